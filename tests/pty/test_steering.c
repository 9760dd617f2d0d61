/* Seeking, live cues and plain output, on the real binary. */
#include "support/expect.h"

#define LEFT "\033[D"
#define RIGHT "\033[C"
#define NARROW ((struct rig_setup){60, 6})

static void press(struct rig *rig, const char *keys, const char *answer)
{
    rig_type(rig, keys);
    AWAIT(rig, shows(rig, answer));
}

TEST(seeking_is_by_five_seconds_and_keeps_what_keys_have_set)
{
    struct rig *rig = rig_start(NARROW, "exec $FW");
    await_frames(rig, 1);
    press(rig, "p++++", "density 2");
    press(rig, "c", "palette rainbow");
    press(rig, "s", "scene none");
    press(rig, "a", "automatic show off");
    press(rig, "g", "glyphs blocks");
    press(rig, ">>>>", "speed 2");
    press(rig, LEFT LEFT LEFT LEFT LEFT, "0:00.0");
    press(rig, RIGHT RIGHT RIGHT, "0:15.0");
    press(rig, LEFT, "0:10.0");
    press(rig, "g", "glyphs ascii");
    press(rig, ">", "speed 2.4");
    press(rig, "+", "density 2.4");
    press(rig, "c", "palette gold");
    press(rig, "s", "scene stars");
    press(rig, "a", "automatic show on");
    quit(rig);
}

TEST(going_back_undoes_what_cues_have_set)
{
    scratch_text("cues", "4 speed = 2\n4 density = 2\n4 scene = city\n99 peony\n");
    struct rig *rig = rig_start(NARROW, "exec $FW --show $SCRATCH/cues --start 5 --keys");
    await_frames(rig, 1);
    press(rig, "p" LEFT LEFT LEFT LEFT LEFT, "0:00.0");
    press(rig, ">", "speed 1.2");
    press(rig, "+", "density 1.2");
    press(rig, "s", "scene none");
    quit(rig);
}

TEST(seeking_past_the_duration_ends_the_show)
{
    struct rig *rig = rig_start(NARROW, "exec $FW -d 10m --start 9m20s --keys");
    await_frames(rig, 1);
    rig_type(rig, RIGHT RIGHT RIGHT RIGHT RIGHT RIGHT RIGHT RIGHT);
    assert_int_equal(await_exit(rig), 0);
    rig_stop(rig);
}

TEST(a_key_that_cannot_act_says_so)
{
    static const char *const cases[][3] = {
        {"exec $FW --countdown 1h", RIGHT, "cannot seek"},
        {"echo 99 peony | $FW --show - --keys", LEFT, "cannot seek"},
        {"exec env LC_ALL=C $FW", "g", "glyphs ascii"}};
    for (int i = 0; i < COUNT(cases); i++) {
        struct rig *rig = rig_start(NARROW, "%s", cases[i][0]);
        await_frames(rig, 1);
        press(rig, cases[i][1], cases[i][2]);
        quit(rig);
    }
}

TEST(bad_live_lines_are_counted_and_the_first_is_named)
{
    static const char *const cases[][2] = {
        {"seed = 1\n", "input:1: seed cannot change while a show plays\r\n"},
        {"message = Hi\n", "; use a text cue\r\n"},
        {"+1 speed = 9\n", "input:1: speed: 9 is out of range"},
        {"logo art\n", "only a show file can name a logo"},
        {"one\ntwo\n", "fireworks: standard input:1: "},
        {"one\ntwo\nthree\n", " (the first of 3 bad lines)\r\n"}};
    for (int i = 0; i < COUNT(cases); i++) {
        scratch_text("cues", cases[i][0]);
        struct rig *rig = rig_start(NARROW, "exec $FW --speed 4 --show - <$SCRATCH/cues");
        assert_int_equal(await_exit(rig), 0);
        assert_contains(rig->output, cases[i][1]);
        rig_stop(rig);
    }
}

TEST(with_no_cue_or_no_terminal_the_words_are_said_plainly)
{
    static const struct {
        const char *command, *said;
        int status;
    } cases[] = {{"$FW -d 4 -m One -m Two --closing Bye | cat", "One\r\nTwo\r\nBye\r\n", 0},
                 {"mkfifo $SCRATCH/idle; $FW -d 0.1 --show - Done <>$SCRATCH/idle", "Done\r\n", 0},
                 {"$FW --show -",
                  "fireworks: --show - reads cues from a pipe or a file; pipe some in\r\n", 2}};
    for (int i = 0; i < COUNT(cases); i++) {
        struct rig *rig = rig_start(PLAIN, "%s", cases[i].command);
        assert_int_equal(await_exit(rig), cases[i].status);
        assert_string_equal(rig->output, cases[i].said);
        rig_stop(rig);
    }
}

TEST(zero_is_silent_without_the_bell)
{
    struct rig *rig = rig_start(NARROW, "exec $FW --countdown 0.3s -d 0.1");
    assert_int_equal(await_exit(rig), 0);
    assert_false(wrote(rig, "\a"));
    rig_stop(rig);
}

TEST(a_still_leaves_a_row_for_the_prompt_and_suits_the_terminal)
{
    static const struct {
        const char *environment, *code;
        bool present;
    } cases[] = {{"COLORTERM=truecolor", ";48;2;", true},
                 {"COLORTERM=", ";48;5;", true},
                 {"NO_COLOR=", ";48;", true},
                 {"NO_COLOR=1", "\033", false}};
    for (int i = 0; i < COUNT(cases); i++) {
        struct rig *rig = rig_start(NARROW, "%s $FW --print=1 --sky night", cases[i].environment);
        assert_int_equal(await_exit(rig), 0);
        int lines = 0;
        for (const char *next = rig->output; *next; next++)
            lines += *next == '\n';
        assert_int_equal(lines, 5);
        assert_int_equal(wrote(rig, cases[i].code), cases[i].present);
        rig_stop(rig);
    }
}

TEST(plain_output_copes_with_a_bad_config_and_an_ascii_locale)
{
    static const char *const cases[][2] = {
        {"$FW --config /none --help", "Usage: "},
        {"$FW --config /none --version", "fireworks " FIREWORKS_VERSION},
        {"$FW --config /none --list shells", "peony "},
        {"$FW --config /none --completion zsh", "#compdef "},
        {"LC_ALL=C $FW --size 30x2 --scene none --print Zoë~", "Zo?~"},
        {"echo every 1 peony until=60 | $FW --show - --check --speed 2", "1 cue; it lasts 0:3"},
        {"echo 60 peony | $FW --show - --check -d 9", "it lasts 0:09.0"}};
    for (int i = 0; i < COUNT(cases); i++) {
        struct rig *rig = rig_start(PLAIN, "%s", cases[i][0]);
        assert_int_equal(await_exit(rig), 0);
        assert_contains(rig->output, cases[i][1]);
        rig_stop(rig);
    }
}

TEST(with_no_seed_each_show_is_new)
{
    int status = 0;
    assert_string_equal(
        command_output(
            "for run in 1 2; do $FW --config /dev/null --size 60x20 --print=3 | cksum; done | uniq | grep -c .",
            &status),
        "2\n");
}

RUN_TESTS(CASE(seeking_is_by_five_seconds_and_keeps_what_keys_have_set),
          CASE(going_back_undoes_what_cues_have_set), CASE(seeking_past_the_duration_ends_the_show),
          CASE(a_key_that_cannot_act_says_so),
          CASE(bad_live_lines_are_counted_and_the_first_is_named),
          CASE(with_no_cue_or_no_terminal_the_words_are_said_plainly),
          CASE(zero_is_silent_without_the_bell),
          CASE(a_still_leaves_a_row_for_the_prompt_and_suits_the_terminal),
          CASE(plain_output_copes_with_a_bad_config_and_an_ascii_locale),
          CASE(with_no_seed_each_show_is_new))
