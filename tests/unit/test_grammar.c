/* What command lines and the lines of show files are taken to mean, and why some are refused. */
#include <unistd.h>

#include "base/text.h"
#include "cli/setup.h"
#include "script/tokens.h"
#include "support/files.h"
#include "support/headless.h"
#include "support/testing.h"

static struct setup setup;
static struct fault fault;
static const struct options *const options = &setup.options;

/* Spaces divide the arguments. */
static bool load(const char *arguments)
{
    char line[1024];
    snprintf(line, sizeof line, "--config=/dev/null %s", arguments);
    setup_free(&setup);
    return headless_load(&setup, line, &fault);
}

static bool load_show(const char *script, const char *arguments)
{
    char line[512];
    snprintf(line, sizeof line, "--show %s %s", scratch_text("read.show", script), arguments);
    return load(line);
}

static const struct cue *cues_of(const char *script)
{
    if (!load_show(script, ""))
        fail_msg("%s", fault.text);
    return setup.script.count ? setup.script.cues : setup.script.repeats;
}

static void assert_words(const wchar_t *text, const char *wanted)
{
    char bytes[256];
    snprintf(bytes, sizeof bytes, "%ls", text);
    assert_string_equal(bytes, wanted);
}

TEST(the_defaults_suit_the_output)
{
    assert_true(load("") && options->fps == 60 && options->mouse && options->keys);
    assert_true(options->scene == SCENE_HARBOUR && options->duration == 0 && !setup_ends(&setup));
    assert_true(options->style.density == 1 && options->style.speed == 1 && !options->style.calm);
    assert_true(load("-s") && options->screensaver && options->fps == 30 && !options->mouse);
    assert_true(load("--inline -s") && options->strip_rows == 12 && options->duration == 4);
    assert_true(options->scene == SCENE_STARS && !options->screensaver);
    assert_true(load("--inline=5 -d9 --scene lake") && options->strip_rows == 5);
    assert_true(options->scene == SCENE_LAKE && options->duration == 9);
    assert_true(load("--record a.gif --start 5") && options->duration == 20);
    assert_true(options->colors == DEPTH_24BIT && options->glyphs == GLYPHS_BRAILLE);
    assert_true(load("--record a.gif --show birthday") && options->duration == 0);
}

TEST(each_kind_of_option_keeps_its_value)
{
    assert_true(load("--size 1000X300") && options->size.cols == 1000 && options->size.rows == 300);
    assert_true(load("--size=1x1 --seed 18446744073709551615") && options->seed == UINT64_MAX);
    assert_true(load("--clock") && options->style.clock == 24);
    assert_true(load("--clock=12") && options->style.clock == 12);
    assert_true(load("--clock=24 --no-clock") && options->style.clock == 0);
    assert_true(load("--no-mouse --calm=on --keys=0") && !options->mouse && !options->keys);
    assert_true(options->style.calm);
    assert_true(load("--print") && options->print_at < 0);
    assert_true(load("--bandwidth 2MB --fps 240") && options->bandwidth == 2e6);
    assert_true(load("--colors truecolor") && options->colors == DEPTH_24BIT);
    assert_true(load("--shells peony, willow") && options->style.shells == 5);
    assert_true(load("-sd 1h 30m") && options->screensaver && options->duration == 5400);
    assert_true(load("--palette red ,white") && options->style.palette.count == 2);
    assert_int_equal(options->style.palette.metal, HUE_WHITE);
    setenv("HOME", "/home/me", true);
    assert_true(load("--record=~/a.cast"));
    assert_string_equal(options->record, "/home/me/a.cast");
}

TEST(bare_words_are_one_message)
{
    static const char *const cases[][2] = {{"Well --calm done", "Well done"},
                                           {"-- -5 --calm", "-5 --calm"},
                                           {"a - b", "a - b"},
                                           {"--countdown 10s 2028", "2028"},
                                           {"--countdown 5 minutes Tea", "Tea"},
                                           {"--palette red Violet", "Violet"},
                                           {"-mone\\ntwo", "one\ntwo"},
                                           {"-m one\\\\ntwo", "one\\ntwo"}};
    for (int i = 0; i < COUNT(cases); i++) {
        assert_true(load(cases[i][0]) && setup.turn_count == 1);
        assert_words(setup.turns[0].text, cases[i][1]);
    }
}

TEST(a_bad_command_line_is_refused_with_its_cause)
{
    static const char *const cases[][2] = {{"--speed", "needs a value"},
                                           {"--speed 4.1", "0.1 to 4"},
                                           {"--density 0.09", "0.1 to 4"},
                                           {"--fps 1.5", "whole"},
                                           {"--glow 1e0", "not a number"},
                                           {"--size 0x5", "not a size"},
                                           {"--size 5x0", "not a size"},
                                           {"--size 1001x5", "not a size"},
                                           {"--size 5x301", "not a size"},
                                           {"--size 5x5x", "not a size"},
                                           {"--seed -1", "whole"},
                                           {"--seed=", "whole"},
                                           {"--seed 18446744073709551616", "whole"},
                                           {"--clock=13", "12, 24"},
                                           {"--calm=maybe", "yes or no"},
                                           {"--no-calm=1", "no value"},
                                           {"--no-speed", "not a switch"},
                                           {"-seed 1", "'--seed'"},
                                           {"-sx", "'-x'"},
                                           {"--font=", "empty"},
                                           {"--shells=,", "no shell"},
                                           {"--sky pink", "use auto, night or off"},
                                           {"--shells ring heart", "commas"},
                                           {"--palette red #fff", "commas"},
                                           {"--bandwidth 2Mb/s", "bits or bytes"},
                                           {"--calm --shells salute", "calm rules out"},
                                           {"--bell", "--countdown"},
                                           {"--label Tea", "--countdown"},
                                           {"--closing Bye", "--duration"},
                                           {"--inline --print", "--inline"},
                                           {"--inline --record a.gif", "--inline"},
                                           {"--start 1 --countdown 5s", "cannot skip"},
                                           {"--start 5 -d 5", "past the end"},
                                           {"-m - --logo -", "standard input"},
                                           {"--show birthdy", "'birthday'"},
                                           {"--show ./none", "cannot read"},
                                           {"--font ./none", "none"}};
    for (int i = 0; i < COUNT(cases); i++) {
        assert_false(load(cases[i][0]));
        assert_contains(fault.text, cases[i][1]);
    }
}

TEST(cues_are_sorted_by_times_that_may_be_relative_or_in_beats)
{
    const struct cue *cues = cues_of(
        "5 ring\n+ 1.5 ring\ntempo = 120\n4b ring\n+1b heart\n+0 star\n.5 ring\nring wait=2");
    static const double times[] = {0.5, 2, 2.5, 2.5, 3, 5, 6.5};
    assert_int_equal(setup.script.count, COUNT(times));
    for (int i = 0; i < COUNT(times); i++)
        assert_int_equal(cues[i].at, steps_in(times[i]));
    assert_string_equal(shells[cues[2].row].name, "heart");
    assert_true(script_ends(&setup.script));
}

TEST(attributes_are_ranges_in_either_order)
{
    const struct cue *cue =
        cues_of("1\tPeony x=80%..20% y = 50 size=tiny..huge count=7 colour=red, blue # fine");
    assert_true(cue->attributes[CUE_X].low == 0.2F && cue->attributes[CUE_X].high == 0.8F);
    assert_true(cue->attributes[CUE_Y].low == 0.5F && cue->attributes[CUE_COUNT].high == 7);
    assert_true(cue->attributes[CUE_SIZE].low < 0.5F && cue->attributes[CUE_SIZE].high > 1.5F);
    assert_true(cue->hue == HUE_RED && cue->second == HUE_BLUE);
    assert_true(isnan(cue->attributes[CUE_FROM].low));
    cue = cues_of("2 every 1..3 random until=10");
    assert_true(cue->every.low == 1 && cue->every.high == 3 && cue->kind == CUE_ANY_SHELL);
    assert_true(cue->at == steps_in(2) && cue->until == steps_in(10) && script_ends(&setup.script));
    assert_int_equal(cues_of("2 every 1 ring until=2")->until, steps_in(2));
    assert_true(cues_of("every 1 sweep")->kind == CUE_SEQUENCE && !script_ends(&setup.script));
}

TEST(text_may_be_quoted_in_any_way)
{
    static const char *const cases[][2] = {
        {"1 text Hi # there", "Hi"},
        {"1 text 'x\xc2\xa0y'", "x y"},
        {"1 text \"a # b\" # c", "a # b"},
        {"1 text 'it's so' hold=1", "it's so"},
        {"1 text “so curly”", "so curly"},
        {"1 text “half\"", "half"},
        {"1\xc2\xa0text \"a\\\"b\\\\c\\nd\\e\"", "a\"b\\c\nd\\e"}};
    for (int i = 0; i < COUNT(cases); i++)
        assert_words(cues_of(cases[i][0])->text, cases[i][1]);
    assert_true(load_show("; note\n[part]\nmessage = We are #1 # yes\npalette = #f00, #00f", ""));
    assert_words(setup.turns[0].text, "We are #1");
    assert_int_equal(options->style.palette.count, 2);
    assert_true(load_show("1 text \"$$1 for $1, $2\"", "Al") && setup.turn_count == 0);
    assert_words(setup.script.cues->text, "$1 for Al, $2");
}

TEST(a_bad_cue_is_refused_with_its_cause)
{
    static const char *const cases[][2] = {{"1", "nothing follows"},
                                           {"1 red", "is a colour"},
                                           {"1 ring x=0.5", "unclear"},
                                           {"1 ring x=1", "unclear"},
                                           {"1 ring x=5%%", "percentage"},
                                           {"1 ring y=101%", "0% to 100%"},
                                           {"1 ring from=101%", "0% to 100%"},
                                           {"1 ring size=4.1", "0.1 to 4"},
                                           {"1 ring count=0", "1 to 2000"},
                                           {"1 ring count=2001", "1 to 2000"},
                                           {"1 ring wait=5.1", "0 to 5s"},
                                           {"1 text a hold=61", "to 1m"},
                                           {"1 ring hold=1", "a shell"},
                                           {"1 sweep x=5%", "a sequence"},
                                           {"1 text a count=5", "text or a logo"},
                                           {"1 text a b", "in quotes"},
                                           {"1 text \"a", "not closed"},
                                           {"1 ring until=2", "only to"},
                                           {"5 every 1 ring until=4", "before the start"},
                                           {"every 0.04 ring", "50ms"},
                                           {"1 ring color=red,blue,lime", "one colour or two"},
                                           {"2b ring", "in beats"},
                                           {"tempo = 19", "20 to 400"},
                                           {"tempo = 401", "20 to 400"},
                                           {"1 tempo = 60", "no time"},
                                           {"366d ring\n+1 ring", ":2: the cue is past"},
                                           {"1 seed = 2", "cannot change"},
                                           {"1 speed = 9", "out of range"},
                                           {"fps = 5", "a show file cannot"},
                                           {"message = \"a\" b", "closing quote"},
                                           {"1 logo", "no logo"},
                                           {"1 logo ../a", "own folder"},
                                           {"1 swep", "'sweep'"},
                                           {"1 txet a", "'text'"}};
    for (int i = 0; i < COUNT(cases); i++) {
        assert_false(load_show(cases[i][0], ""));
        assert_contains(fault.text, cases[i][1]);
    }
}

TEST(a_show_cannot_undo_calm)
{
    char line[256];
    snprintf(line, sizeof line, "--config %s", scratch_text("config", "no-mouse = yes\ncalm = on"));
    assert_true(load_show("calm = no", line) && options->style.calm && !options->mouse);
}

TEST(a_built_in_show_greets_a_name_but_not_a_whole_greeting)
{
    assert_true(load("--show birthday Mary Ann") && setup.turn_count == 0);
    assert_true(load("--show birthday Happy 40th") && setup.turn_count == 1);
    assert_true(load("--show birthday to the best of friends") && setup.turn_count == 1);
    int greetings = 0;
    for (const struct cue *cue = setup.script.cues; cue < setup.script.cues + setup.script.count;
         cue++)
        greetings += cue->text && wcscmp(cue->text, L"Happy Birthday!") == 0;
    assert_int_equal(greetings, 1);
}

static bool join_line(void *context, char *line, struct fault *unused)
{
    (void)unused;
    snprintf((char *)context + strlen(context), 64 - strlen(context), "%s|", line);
    return true;
}

TEST(lines_end_in_any_way_and_a_bad_one_is_passed)
{
    static const char bytes[] = "\xef\xbb\xbfx\r\nb\rc\n\nd\0e\nf";
    static struct lines lines;
    char joined[64] = "";
    assert_true(lines_open(&lines, scratch_write("lines", bytes, sizeof bytes - 1), &fault));
    assert_false(lines_read_all(&lines, join_line, joined, &fault));
    assert_contains(fault.text, "lines:5: this is not plain text");
    assert_true(lines_read_all(&lines, join_line, joined, &fault));
    assert_string_equal(joined, "x|b|c||f|");
    close(lines.fd);
}

TEST(times_are_written_to_a_tenth)
{
    char text[TIME_TEXT_SIZE];
    assert_string_equal(format_time(2.54, text), "0:02.5");
    assert_string_equal(format_time(59.99, text), "1:00.0");
    assert_string_equal(format_time(3600, text), "1:00:00.0");
    assert_string_equal(format_time(7384, text), "2:03:04.0");
}

TEST(a_piped_message_loses_only_its_outer_blank_lines)
{
    assert_non_null(freopen(scratch_text("piped", " \nOne\n\ntwo \n\n"), "r", stdin));
    assert_true(load("-m - -m three") && setup.turn_count == 2);
    assert_words(setup.turns[0].text, "One\n\ntwo");
    assert_words(setup.turns[1].text, "three");
}

TEST(an_attribute_is_taken_up_to_its_limits)
{
    static const struct {
        const char *line;
        enum attribute attribute;
        float low, high;
    } cases[] = {{"1 ring x=0..100", CUE_X, 0, 1},
                 {"1 text a x=1%..1.5", CUE_X, 0.01F, 0.015F},
                 {"1 text a y=0%..100%", CUE_Y, 0, 1},
                 {"1 random from=0%..100%", CUE_FROM, 0, 1},
                 {"1 text a size=0.1..4", CUE_SIZE, 0.1F, 4},
                 {"1 ring size=tiny..small", CUE_SIZE, 0.4F, 0.65F},
                 {"1 ring size=medium", CUE_SIZE, 1, 1},
                 {"1 ring size=large..huge", CUE_SIZE, 1.3F, 1.7F},
                 {"1 ring count=1..2000", CUE_COUNT, 1, 2000},
                 {"1 ring wait=0..5s", CUE_WAIT, 0, 5},
                 {"1 TEXT a hold=0.1..1m", CUE_HOLD, 0.1F, 60},
                 {"BPM = 20\n1 ring wait=1B", CUE_WAIT, 3, 3},
                 {"tempo = 400\n1 RANDOM wait=10b", CUE_WAIT, 1.5F, 1.5F}};
    for (int i = 0; i < COUNT(cases); i++) {
        const struct range range = cues_of(cases[i].line)->attributes[cases[i].attribute];
        assert_near(range.low, cases[i].low, 1e-6);
        assert_near(range.high, cases[i].high, 1e-6);
    }
    const struct cue *cue = cues_of("EVERY 50ms..24h sweep color=red until=366d");
    assert_true(cue->every.low == 0.05F && cue->every.high == 86400 && cue->at == -1);
    assert_true(cue->hue == HUE_RED && cue->second == ANY_HUE);
}

TEST(a_cue_just_over_a_limit_is_refused)
{
    static const char *const cases[][2] = {{"1 ring x=100.1%", "x must be"},
                                           {"1 ring size=0.09", "size must be"},
                                           {"1 text a hold=0.09", "hold must be"},
                                           {"every 86401 ring", "every must be"},
                                           {"1 ring count=1.5", "count: '1.5' is not a whole"},
                                           {"1 ring size=larg", "'large'"},
                                           {"1 text a from=5%", "does not apply"},
                                           {"1 text a wait=1", "does not apply"},
                                           {"1 sweep y=5%", "does not apply"},
                                           {"1 sweep size=1", "does not apply"},
                                           {"1 randon", "'random'"},
                                           {"1 lgo", "'logo'"},
                                           {"evry 1 ring", "'every'"},
                                           {"1 wilow", "'willow'"},
                                           {"every", "not a time"},
                                           {"everyone", "unknown shell"},
                                           {"[part", "unknown shell"},
                                           {"1 ring color=\"red", "not closed"},
                                           {"message = 'a", "not closed"}};
    for (int i = 0; i < COUNT(cases); i++) {
        assert_false(load_show(cases[i][0], ""));
        assert_contains(fault.text, cases[i][1]);
    }
}

TEST(a_hash_starts_a_comment_unless_it_is_a_colour_or_a_number)
{
    static const char *const cases[][2] = {
        {"#a = 1", ""},
        {"a = b #c!", "a = b #c!"},
        {"a = b #1, c #2. #x", "a = b #1, c #2."},
        {"+1 a = b #1", "+1 a = b #1"},
        {".5 a = b #1", ".5 a = b #1"},
        {"a = b #1st", "a = b"},
        {"1 ring #1", "1 ring"},
        {"1 ring color=#f00, #00f #1", "1 ring color=#f00, #00f"},
        {"1 ring color = #f00", "1 ring color = #f00"},
        {"1 text C# #x", "1 text C#"},
        {"a='b #x' #y", "a='b #x'"},
        {"\fa\vb\t", "a b"}};
    for (int i = 0; i < COUNT(cases); i++) {
        char line[64];
        snprintf(line, sizeof line, "%s", cases[i][0]);
        char *tidy = tokens_tidy(line);
        tokens_cut_comment(tidy);
        assert_string_equal(tidy, cases[i][1]);
    }
    assert_words(cues_of("1 text 'a\\' b'")->text, "a' b");
}

static bool keep_cue(void *script, struct cue cue, struct fault *why)
{
    return script_add(script, cue, why);
}

/* How many of so many copies of a line are kept. */
static int feed(struct reader *reader, const char *text, int copies)
{
    const struct script *script = reader->context;
    const int before = script->count;
    for (int i = 0; i < copies; i++) {
        char line[64];
        snprintf(line, sizeof line, "%s", text);
        assert_true(reader_line(reader, line, &fault));
    }
    return script->count - before;
}

TEST(a_flood_of_live_cues_is_thinned_but_timed_ones_are_kept)
{
    struct script script = {0};
    struct reader reader = {.add = keep_cue, .context = &script, .live = true};
    assert_int_equal(feed(&reader, "ring", 100), 40);
    reader.now = steps_in(2);
    assert_int_equal(feed(&reader, "ring", 100), 16);
    assert_int_equal(feed(&reader, "2 ring", 100), 100);
    reader.now = steps_in(100);
    assert_int_equal(feed(&reader, "1 ring", 100), 40);
    assert_int_equal(script.cues[script.count - 1].at, steps_in(101));
    reader.live = false;
    assert_int_equal(feed(&reader, "mine", 100), 100);
    assert_int_equal(script.cues[script.count - 1].at, steps_in(100));
    script_free(&script);
}

TEST(a_script_holds_so_many_cues_and_can_be_squeezed)
{
    struct script script = {0};
    for (int i = 0; i <= 64; i++)
        assert_int_equal(script_add(&script, (struct cue){.every = {1, 1}}, &fault), i < 64);
    assert_contains(fault.text, "at most 64");
    for (int i = 0; i <= 100000; i++)
        assert_int_equal(script_add(&script, (struct cue){.at = i + 1}, &fault), i < 100000);
    assert_contains(fault.text, "at most 100,000");
    script_squeeze(&script, 200000);
    assert_int_equal(script.cues[99].at, 100);
    script_squeeze(&script, 50000);
    script_drop(&script, 99);
    assert_true(script.cues[0].at == 50 && script.cues[script.count - 1].at == 50000);
    script_free(&script);
}

TEST(a_name_fills_repeats_too_and_an_empty_one_takes_its_space)
{
    static wchar_t name[MAX_MESSAGE + 1];
    assert_true(load_show("every 9 text \"Go $1\"", "Al") && setup.turn_count == 0);
    assert_words(setup.script.repeats->text, "Go Al");
    struct script script = {0};
    assert_true(script_add(&script, (struct cue){.text = wcsdup(L"$1Go $1!$1")}, &fault));
    assert_true(script_fill_in(&script, L""));
    assert_words(script.cues->text, "Go!");
    script_drop(&script, 1);
    assert_true(script_add(&script, (struct cue){.text = wcsdup(L"a $1 b")}, &fault));
    assert_true(script_fill_in(&script, wmemset(name, L'x', MAX_MESSAGE)));
    assert_int_equal(wcslen(script.cues->text), MAX_MESSAGE);
    script_free(&script);
}

static bool count_line(void *count, char *line, struct fault *unused)
{
    (void)unused;
    *(int *)count += strlen(line) > 0;
    return true;
}

TEST(a_line_too_long_is_passed_whole_and_a_file_too_large_is_refused)
{
    static const int lengths[] = {4096, 4097, 100000};
    static char bytes[100003];
    static struct lines lines;
    for (int i = 0; i < COUNT(lengths); i++) {
        int count = 0;
        memset(bytes, 'x', sizeof bytes);
        bytes[lengths[i]] = '\n';
        assert_true(lines_open(&lines, scratch_write("long", bytes, lengths[i] + 2), &fault));
        assert_int_equal(lines_read_all(&lines, count_line, &count, &fault), i == 0);
        assert_true(i == 0 || strstr(fault.text, "long:1: the line is over 4096"));
        assert_true(lines_drain(&lines, count_line, &count, &fault));
        assert_true(lines_read_all(&lines, count_line, &count, &fault));
        assert_true(count == 1 + (i == 0) && lines.number == 2 && lines.offset == lengths[i] + 1);
        close(lines.fd);
    }
    for (int over = 0; over <= 1; over++) {
        const char *path = scratch_text("large", "");
        assert_true(truncate(path, (16 << 20) + over) == 0 && lines_open(&lines, path, &fault));
        assert_false(lines_read_all(&lines, count_line, &(int){0}, &fault));
        assert_contains(fault.text, over ? "over 16 MB" : "the line is over");
        close(lines.fd);
    }
}

RUN_TESTS(CASE(the_defaults_suit_the_output), CASE(each_kind_of_option_keeps_its_value),
          CASE(bare_words_are_one_message), CASE(a_bad_command_line_is_refused_with_its_cause),
          CASE(cues_are_sorted_by_times_that_may_be_relative_or_in_beats),
          CASE(attributes_are_ranges_in_either_order), CASE(text_may_be_quoted_in_any_way),
          CASE(a_bad_cue_is_refused_with_its_cause), CASE(a_show_cannot_undo_calm),
          CASE(a_built_in_show_greets_a_name_but_not_a_whole_greeting),
          CASE(lines_end_in_any_way_and_a_bad_one_is_passed), CASE(times_are_written_to_a_tenth),
          CASE(a_piped_message_loses_only_its_outer_blank_lines),
          CASE(an_attribute_is_taken_up_to_its_limits), CASE(a_cue_just_over_a_limit_is_refused),
          CASE(a_hash_starts_a_comment_unless_it_is_a_colour_or_a_number),
          CASE(a_flood_of_live_cues_is_thinned_but_timed_ones_are_kept),
          CASE(a_script_holds_so_many_cues_and_can_be_squeezed),
          CASE(a_name_fills_repeats_too_and_an_empty_one_takes_its_space),
          CASE(a_line_too_long_is_passed_whole_and_a_file_too_large_is_refused))
