/* Messages, cues and the countdown, as they come out in frames. */
#include "sim/world.h"
#include "support/files.h"
#include "support/headless.h"
#include "support/testing.h"
#include "text/font_data.h"
#include "text/typeset.h"

static struct typeset set;

static const char tiny_font[] =
    "65B0:FFFF800180018001800180018001800180018001800180018001800180018001\r\n"
    "0416:FF818181818181818181818181818181\r\n";

TEST(the_font_covers_ascii_and_latin_1_letters)
{
    headless_stop(headless_start(1, 1, " "));
    for (wchar_t character = L'!'; character <= 0xff; character++)
        if (character <= L'~' || (character >= 0xc0 && character != 0xd7 && character != 0xf7))
            assert_false(typeset_needs_font((wchar_t[]){character, 0}));
    for (const struct accent_row *row = font_accents; row->mark; row++)
        assert_int_equal(wcslen(row->accented), strlen(row->bare));
    assert_false(typeset_needs_font(L"Zoe\u0308"));
    assert_true(typeset_needs_font(L"新"));
}

TEST(no_character_is_dropped_at_any_size)
{
    static const wchar_t alphabet[] = L"aWiÉ新ж  \n";
    struct rng rng = {3};
    for (int round = 0; round < 300; round++) {
        wchar_t text[200] = L"x";
        for (int i = 1, length = rng_below(&rng, COUNT(text)); i < length; i++)
            text[i] = alphabet[rng_below(&rng, COUNT(alphabet) - 1)];
        const int cols = 2 + rng_below(&rng, 200);
        const int rows = 1 + rng_below(&rng, 50);
        const struct fit fit = {cols * 2, rows * 4, rows, 1 + rng_below(&rng, 9)};
        typeset_text(&set, text, NULL, &(struct stage){cols, rows, rows, 2, 1, 1}, fit);
        int next = 0;
        for (const struct line *line = set.lines; line < set.lines + set.line_count; line++) {
            next += (int)wcsspn(text + next, L" \n");
            assert_int_equal(line->first, next);
            assert_between(line->width, line->end > line->first, fit.width);
            next = line->end;
        }
        assert_int_equal(text[next + (int)wcsspn(text + next, L" \n")], 0);
    }
}

TEST(lines_wrap_at_words)
{
    typeset_text(&set, L"Happy New Year", NULL, &(struct stage){80, 24, 24, 2, 1, 1},
                 (struct fit){147, 65, 26, 9});
    assert_int_equal(set.line_count, 2);
    assert_int_equal(set.lines[1].first, 6);
    assert_true(set.metrics.cap >= 18);
}

TEST(a_message_holds_with_shells_behind_it_then_falls_and_returns)
{
    struct headless *show = headless_start(160, 45, "--density 4 Hello");
    const struct frame *frame = headless_at(show, 3.8);
    const struct box box = frame_bounds(frame, WEIGHT_HELD);
    assert_between(box.right - box.left, 60, 150);
    int behind = 0;
    for (int row = (int)box.top; row < (int)box.bottom; row++) {
        for (int i = row * 160 + (int)box.left; i < row * 160 + (int)box.right; i++) {
            const bool other = frame->tiles[i].glyph && frame->tiles[i].weight < WEIGHT_HELD;
            behind += other;
            assert_false(other && frame->tiles[i + 1].weight == WEIGHT_HELD);
            assert_true(frame->tiles[i].glyph != 0x28ff || other ||
                        frame->backgrounds[i].red > 120);
        }
    }
    assert_true(behind > 60);
    assert_int_equal(frame_count(headless_at(show, 8), WEIGHT_HELD), 0);
    assert_true(frame_count(headless_at(show, 46.5), WEIGHT_HELD) > 80);
    headless_stop(show);
}

TEST(emoji_are_as_large_as_letters)
{
    headless_stop(headless_start(1, 1, " "));
    assert_false(
        typeset_needs_font(L"🎉🚀🎂🎈🎁🥂🍾🏆🎄👍🔥😀✨⭐✅❤️"));
}

/* The captions that are ever seen, in order, without their spaces. */
static const wchar_t *captions_seen(struct headless *show, double seconds)
{
    static wchar_t all[2000];
    wchar_t last[1001] = L"";
    all[0] = 0;
    for (int tenth = 0; tenth < seconds * 10; tenth++) {
        const struct frame *frame = headless_at(show, tenth / 10.0);
        const wchar_t *now = frame_captions(frame);
        if (wcscmp(now, last) != 0)
            wcsncat(all, now, COUNT(all) - 1 - wcslen(all));
        wcsncpy(last, now, COUNT(last));
    }
    headless_stop(show);
    return all;
}

TEST(what_cannot_fit_is_shown_whole_in_the_terminals_characters)
{
    assert_true(wcscmp(captions_seen(headless_start(10, 2, "one two three four five six"), 20),
                       L"onetwothreefourfivesix") == 0);
    assert_true(wcscmp(captions_seen(headless_start(20, 3, "-d 2 -m first -m second -m third"), 2),
                       L"firstsecondthird") == 0);
}

TEST(a_short_duration_shows_a_long_message_whole)
{
    struct headless *show = headless_start(
        80, 24, "-d 3 The build is green and all of the release notes have been sent to everyone");
    const struct frame *frame = headless_at(show, 1.5);
    const int lit = frame_count(frame, WEIGHT_HELD);
    assert_true(lit > 400);
    assert_int_equal(frame_count(headless_at(show, 2.2), WEIGHT_HELD), lit);
    assert_int_equal(frame_count(headless_at(show, 2.98), 0), 0);
    headless_stop(show);
}

TEST(a_shows_words_and_the_users_all_have_their_turn)
{
    static const struct {
        const char *arguments;
        const wchar_t *seen;
    } cases[] = {{"--show birthday Anna", L"HappyBirthdayAnna!"},
                 {"--show birthday -d 5 Anna", L"HappyBirthdayAnna!"},
                 {"--show newyear -m 2028 -m Yay", L"HappyNewYear2028!Yay"},
                 {"--show newyear -d 3", L"HappyNewYear!"}};
    for (int i = 0; i < COUNT(cases); i++)
        assert_true(wcscmp(captions_seen(headless_start(30, 1, "%s", cases[i].arguments), 20),
                           cases[i].seen) == 0);
    struct headless *show = headless_play(30, 1, "1 text one #1 first\n1 text two #add");
    assert_int_equal(headless_at(show, 3)->captions[0].cluster.text[0], L'o');
    assert_int_equal(headless_at(show, 5)->captions[0].cluster.text[0], L't');
    headless_stop(show);
}

TEST(a_font_gives_other_scripts_and_the_terminal_the_rest)
{
    struct headless *show =
        headless_start(80, 24, "--font %s 新Ж年", scratch_text("tiny.hex", tiny_font));
    const struct frame *frame = headless_at(show, 3);
    assert_true(frame_count(frame, WEIGHT_HELD) > 50);
    assert_int_equal(frame->caption_count, 1);
    assert_int_equal(frame->captions[0].cluster.text[0], L'年');
    assert_int_equal(frame->captions[0].cluster.width, 2);
    headless_stop(show);
}

TEST(a_cue_bursts_on_its_time_and_in_its_place)
{
    struct headless *show = headless_play(
        200, 50, "+4 ring\n3 peony x=25% y=80% from=90% count=77 color=red\n+0.5 heart count=9\n");
    const struct sim *sim = show->engine.sim;
    assert_true(frame_bounds(headless_at(show, 2), 0).left > 60);
    headless_at(show, 3 - 1 / 60.0);
    assert_int_equal(sim->star_count, 0);
    headless_at(show, 3);
    assert_int_equal(sim->star_count, 77);
    assert_near(sim->stars[0].at.x, 50, 0.01);
    assert_near(sim->stars[0].at.y, 10, 0.01);
    assert_int_equal(sim->stars[0].hue, HUE_RED);
    headless_at(show, 3.5);
    assert_int_equal(sim->star_count, 86);
    headless_stop(show);
}

TEST(a_show_ends_unless_it_repeats)
{
    static const char *const names[] = {"birthday", "newyear", "meteor",
                                        "romance",  "finale",  "quiet"};
    for (int i = 0; i < COUNT(names); i++) {
        struct headless *show = headless_start(80, 24, "--show %s", names[i]);
        for (int second = 1; second < 30; second++) {
            headless_at(show, second);
            assert_false(show_is_over(show->engine.show));
        }
        headless_at(show, 62);
        assert_int_equal(show_is_over(show->engine.show), i < 2);
        headless_stop(show);
    }
}

TEST(each_of_the_last_ten_seconds_has_its_numeral_at_any_speed)
{
    for (int i = 0; i < 3; i++) {
        const double speed = pow(4, i - 1);
        struct headless *show = headless_start(80, 24, "--countdown 12s --speed %g Go", speed);
        const double zero = show->setup.options.countdown;
        int changes = 0;
        for (int tick = 0; tick < 120; tick++) {
            changes +=
                TICK_NONE != show_tell_time(show->engine.show, zero - 11.95 + tick / 10.0, false);
            const struct box box =
                frame_bounds(headless_at(show, (tick + 1) / 10.0 * speed), WEIGHT_HELD);
            if (tick % 10 == 5)
                assert_between(box.bottom - box.top, tick < 20 ? 6 : 13, tick < 20 ? 11 : 17);
        }
        assert_int_equal(changes, 12);
        const int before = show->engine.sim->star_count;
        assert_true(show_tell_time(show->engine.show, zero, false));
        engine_step(&show->engine);
        assert_true(show->engine.sim->star_count > before + 400);
        headless_stop(show);
    }
}

TEST(the_clock_drifts)
{
    struct headless *show = headless_start(80, 24, "--clock");
    bool rested[80 * 24] = {false};
    for (int second = 0; second < 600; second += 10) {
        show_tell_time(show->engine.show, 1.8e9 + second, false);
        const struct frame *frame = headless_at(show, second / 600.0);
        assert_true(frame_count(frame, WEIGHT_HELD) > 50);
        for (int i = 0; i < COUNT(rested); i++)
            rested[i] |= frame->tiles[i].weight != WEIGHT_HELD;
    }
    assert_null(memchr(rested, false, sizeof rested));
    headless_stop(show);
}

TEST(close_text_cues_each_come_on_their_time)
{
    char script[256] = "";
    for (int i = 0; i < 12; i++)
        snprintf(script + strlen(script), sizeof script - strlen(script), "%g text %c\n",
                 2 + 0.4 * i, 'a' + i);
    struct headless *show = headless_play(30, 1, script);
    for (int i = 0; i < 12; i++)
        assert_int_equal(*frame_captions(headless_at(show, 2.05 + 0.4 * i)), 'a' + i);
    headless_stop(show);
}

TEST(midnight_is_the_biggest_sky_and_the_show_goes_on)
{
    struct headless *show = headless_start(160, 45, "--sky off --countdown 8s --show newyear");
    const double zero = show->setup.options.countdown;
    int lit[140];
    for (int tenth = 0; tenth < COUNT(lit) * 10; tenth++) {
        show_tell_time(show->engine.show, zero - 8 + tenth / 10.0, false);
        lit[tenth / 10] = frame_count(headless_at(show, (tenth + 1) / 10.0), WEIGHT_FADING);
        if (tenth == 75)
            assert_true(show->engine.sim->rocket_count >= 20);
    }
    assert_true(lit[8] > 160 * 45 * 0.55);
    for (int second = 9; second < 68; second++)
        assert_true(lit[second] > 160 * 45 / 5);
    assert_true(lit[COUNT(lit) - 1] > 0 && !show_is_over(show->engine.show));
    headless_stop(show);
}

TEST(a_built_in_show_takes_the_users_palette_and_fills_a_duration)
{
    struct headless *show =
        headless_start(80, 24, "--sky off --show birthday --palette teal,pink -d 90 Zoë");
    for (int second = 2; second < 86; second++) {
        const struct frame *frame = headless_at(show, second);
        assert_true(frame_count(frame, 0) > 20);
        assert_int_equal(frame_count_hue(frame, HUE_GOLD) + frame_count_hue(frame, HUE_RED), 0);
    }
    headless_stop(show);
    show = headless_start(30, 1, "--show birthday -d 5 --speed 4 Anna");
    int seen = 0;
    for (int tenth = 0; tenth < 50; tenth++)
        seen += wcsstr(frame_captions(headless_at(show, tenth * 0.4)), L"Anna") != NULL;
    assert_true(seen >= 25);
    headless_stop(show);
}

RUN_TESTS(CASE(the_font_covers_ascii_and_latin_1_letters),
          CASE(no_character_is_dropped_at_any_size), CASE(lines_wrap_at_words),
          CASE(a_message_holds_with_shells_behind_it_then_falls_and_returns),
          CASE(emoji_are_as_large_as_letters), CASE(close_text_cues_each_come_on_their_time),
          CASE(midnight_is_the_biggest_sky_and_the_show_goes_on),
          CASE(a_built_in_show_takes_the_users_palette_and_fills_a_duration),
          CASE(what_cannot_fit_is_shown_whole_in_the_terminals_characters),
          CASE(a_short_duration_shows_a_long_message_whole),
          CASE(a_font_gives_other_scripts_and_the_terminal_the_rest),
          CASE(a_cue_bursts_on_its_time_and_in_its_place), CASE(a_show_ends_unless_it_repeats),
          CASE(each_of_the_last_ten_seconds_has_its_numeral_at_any_speed), CASE(the_clock_drifts),
          CASE(a_shows_words_and_the_users_all_have_their_turn))
