/* Beats, repeats, timed settings, logos, closing words and seeking. */
#include "sim/world.h"
#include "support/files.h"
#include "support/headless.h"
#include "support/testing.h"

/* The steps at which shells burst, up to a time. Returns how many. */
static int bursts(struct headless *show, double seconds, int64_t steps[], uint8_t main_hues[])
{
    const struct sim *sim = show->engine.sim;
    int count = 0;
    for (uint64_t seen = 0; sim->now < steps_in(seconds); engine_step(&show->engine)) {
        for (; seen < sim->cloud_count; seen++, count++) {
            steps[count] = sim->clouds[seen % MAX_CLOUDS].born;
            main_hues[count] = sim->clouds[seen % MAX_CLOUDS].hue;
        }
    }
    headless_stop(show);
    return count;
}

static int64_t steps[512];
static uint8_t main_hues[512];

TEST(a_repeat_bursts_on_every_beat_from_its_start_to_its_end)
{
    assert_int_equal(
        bursts(headless_play(80, 24, "density = 3\ntempo = 128\n8b every 1b peony until=200b"), 99,
               steps, main_hues),
        193);
    for (int beat = 8; beat <= 200; beat++)
        assert_near((double)steps[beat - 8], beat * 60.0 * 60 / 128, 1);
}

TEST(a_timed_palette_holds_for_what_bursts_from_then_on)
{
    assert_int_equal(
        bursts(
            headless_play(
                80, 24,
                "palette = red\n10 palette = #0000ff # blue\n9.5 peony\n10 peony\n5 every 4 ring until=13"),
            15, steps, main_hues),
        5);
    for (int i = 0; i < 5; i++)
        assert_int_equal(main_hues[i] == HUE_RED, steps[i] < steps_in(10));
}

TEST(a_timed_scene_changes_on_its_time)
{
    struct headless *show = headless_play(80, 24, "5 scene = lake\n20 peony");
    assert_int_equal(frame_count(headless_at(show, 4.9), 0), 0);
    assert_true(frame_count(headless_at(show, 5.1), 0) > 20);
    headless_stop(show);
}

TEST(cues_keep_the_colours_that_they_are_given)
{
    const int count =
        bursts(headless_play(80, 24, "1 sweep color=teal,pink"), 12, steps, main_hues);
    assert_true(count >= 8);
    for (int i = 0; i < count; i++)
        assert_int_equal(main_hues[i], i < count / 2   ? HUE_TEAL
                                       : i > count / 2 ? HUE_PINK
                                                       : main_hues[i]);
    struct headless *show =
        headless_play(200, 50, "2 saturn color=red,blue\n8 pistil color=red,red");
    const struct frame *frame = headless_at(show, 3);
    assert_true(frame_count_hue(frame, HUE_RED) > 50 && frame_count_hue(frame, HUE_BLUE) > 50);
    frame = headless_at(show, 9);
    assert_int_equal(frame_count_hue(frame, HUE_RED), frame_count(frame, 0));
    headless_stop(show);
}

TEST(the_first_message_fills_in_the_name_and_closing_words_come_last)
{
    struct headless *show =
        headless_start(40, 1, "--show %s --closing Bye Ada",
                       scratch_text("named.show", "1 text \"Hi $1, $$5\"\n9 peony"));
    assert_true(wcscmp(frame_captions(headless_at(show, 2)), L"HiAda,$5") == 0);
    assert_true(wcscmp(frame_captions(headless_at(show, 8)), L"") == 0);
    assert_true(wcscmp(frame_captions(headless_at(show, 12)), L"Bye") == 0);
    headless_at(show, 20);
    assert_true(show_is_over(show->engine.show));
    headless_stop(show);
    show = headless_start(40, 1, "-d 45 --show birthday --closing Bye Ada");
    assert_true(wcscmp(frame_captions(headless_at(show, 41)), L"Bye") == 0);
    headless_stop(show);
}

TEST(a_logo_keeps_its_shape_and_its_colours_and_then_falls)
{
    const char *path = scratch_text(
        "flag.ppm",
        "P3 6 3 255\n0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n0 0 0 255 0 0 255 0 0 0 87 184 0 87 184 0 0 0\n0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n");
    struct headless *show = headless_start(160, 45, "--logo %s", path);
    const struct frame *frame = headless_at(show, 4);
    const struct box box = frame_bounds(frame, WEIGHT_HELD);
    assert_near((box.right - box.left) / (box.bottom - box.top), 8, 0.6);
    assert_between(box.right - box.left, 100, 150);
    const struct tile *middle = &frame->tiles[(ptrdiff_t)((box.top + box.bottom) / 2) * 160];
    assert_int_equal(rgb_packed(hues[middle[50].hue].glow), 0xff0000);
    assert_int_equal(rgb_packed(hues[middle[110].hue].glow), 0x0057b8);
    assert_int_equal(frame_count(headless_at(show, 9), WEIGHT_HELD), 0);
    headless_stop(show);
}

TEST(seeking_gives_the_picture_that_playing_would)
{
    struct headless *played = headless_start(80, 24, "--scene harbour Hello");
    struct headless *sought = headless_start(80, 24, "--scene harbour Hello");
    engine_seek(&sought->engine, steps_in(92));
    const struct frame *frame = headless_at(played, 92);
    const struct frame *other = headless_at(sought, 92);
    int differing = 0;
    for (int i = 0; i < 80 * 24; i++)
        differing += frame->tiles[i].glyph != other->tiles[i].glyph;
    assert_true(frame_count(frame, WEIGHT_FADING) > 200);
    assert_between(differing, 0, 40);
    headless_stop(played);
    headless_stop(sought);
}

TEST(seeking_far_on_jumps_and_keeps_the_settings)
{
    struct headless *show =
        headless_play(80, 24, "100d palette = green\n200d text Gone\n365d peony");
    engine_seek(&show->engine, steps_in(365 * 86400.0 + 1));
    const struct frame *frame = engine_draw(&show->engine, 0, true);
    assert_true(frame_count_hue(frame, HUE_GREEN) > 50 && frame_count(frame, WEIGHT_HELD) == 0);
    headless_stop(show);
}

RUN_TESTS(CASE(a_repeat_bursts_on_every_beat_from_its_start_to_its_end),
          CASE(a_timed_palette_holds_for_what_bursts_from_then_on),
          CASE(a_timed_scene_changes_on_its_time), CASE(cues_keep_the_colours_that_they_are_given),
          CASE(the_first_message_fills_in_the_name_and_closing_words_come_last),
          CASE(a_logo_keeps_its_shape_and_its_colours_and_then_falls),
          CASE(seeking_gives_the_picture_that_playing_would),
          CASE(seeking_far_on_jumps_and_keeps_the_settings))
