/* What the picture means, which must hold whenever the golden frames are made anew. */
#include "app/print.h"
#include "show/player.h"
#include "support/files.h"
#include "support/headless.h"
#include "support/testing.h"

enum { COLS = 200, ROWS = 50 };

static int count_in(const struct frame *frame, struct box box, int weight)
{
    int count = 0;
    for (int row = (int)box.top; row < (int)box.bottom; row++)
        for (int col = (int)box.left; col < (int)box.right; col++)
            count += frame->tiles[row * frame->cols + col].weight >= weight;
    return count;
}

TEST(the_heart_points_down)
{
    for (int seed = 0; seed < 8; seed++) {
        char script[64];
        snprintf(script, sizeof script, "seed = %d\n2 heart x=50%% y=55%%", seed);
        struct headless *show = headless_play(COLS, ROWS, script);
        const struct frame *frame = headless_at(show, 3.4);
        const struct box box = frame_bounds(frame, WEIGHT_HEAD);
        const float quarter = (box.bottom - box.top) / 4;
        assert_true(
            count_in(frame, (struct box){0, box.top, COLS, box.top + quarter}, WEIGHT_HEAD) >
            count_in(frame, (struct box){0, box.bottom - quarter, COLS, box.bottom}, WEIGHT_HEAD) *
                3 / 2);
        headless_stop(show);
    }
}

/* In a window this small, words are the terminal's own characters. */
TEST(the_countdown_reads_the_time_left)
{
    static const struct {
        double left;
        const wchar_t *text;
    } cases[] = {{754, L"12:34"},
                 {3723, L"1:02:03"},
                 {11, L"0:11"},
                 {7, L"7"},
                 {2 * 86400 + 65, L"2days00:01:05"}};
    for (int i = 0; i < COUNT(cases); i++) {
        struct headless *show = headless_start(20, 2, "--countdown 9d");
        show_tell_time(show->engine.show, show->setup.options.countdown - cases[i].left + 0.5,
                       false);
        assert_true(wcscmp(frame_captions(headless_at(show, 0.1)), cases[i].text) == 0);
        headless_stop(show);
    }
}

TEST(a_colour_changes)
{
    static const char *const scripts[] = {"2 aster color=green,blue", "2 ghost color=green,blue"};
    for (int i = 0; i < COUNT(scripts); i++) {
        struct headless *show = headless_play(COLS, ROWS, scripts[i]);
        const struct frame *frame = headless_at(show, 2.4);
        assert_true(frame_count_hue(frame, HUE_GREEN) > 50 &&
                    frame_count_hue(frame, HUE_BLUE) == 0);
        assert_true(frame_count_hue(headless_at(show, 4.2), HUE_BLUE) > 50);
        headless_stop(show);
    }
}

TEST(buildings_hide_what_is_behind_them)
{
    static const char *const scenes[] = {"none", "city"};
    int seen[2];
    for (int i = 0; i < COUNT(scenes); i++) {
        struct headless *show =
            headless_start(COLS, ROWS, "--scene %s --show %s", scenes[i],
                           scratch_text("low.show", "2 chrysanthemum x=50% y=3% size=2"));
        seen[i] =
            count_in(headless_at(show, 3), (struct box){0, ROWS - 2, COLS, ROWS}, WEIGHT_FADING);
        headless_stop(show);
    }
    assert_true(seen[0] > 40 && seen[1] < seen[0] / 3);
}

TEST(a_burst_in_the_air_is_rescaled_with_the_window)
{
    struct headless *show = headless_play(COLS / 2, ROWS / 2, "2 ring x=50% y=50%");
    const struct box small = frame_bounds(headless_at(show, 3.5), WEIGHT_HEAD);
    headless_resize(show, (struct window){COLS, ROWS, DEFAULT_ASPECT});
    const struct box large = frame_bounds(headless_at(show, 3.52), WEIGHT_HEAD);
    assert_near(large.left, 2 * small.left, 4);
    assert_near(large.right, 2 * small.right, 4);
    assert_near(large.top, 2 * small.top, 3);
    headless_stop(show);
}

TEST(a_shell_with_no_place_finds_free_sky)
{
    for (int seed = 0; seed < 12; seed++) {
        char script[96];
        snprintf(script, sizeof script,
                 "seed = %d\n2 peony x=50%% y=55%% size=0.5\n2 peony size=0.5", seed);
        struct headless *show = headless_play(COLS, ROWS, script);
        const struct box box = frame_bounds(headless_at(show, 2.02), WEIGHT_HEAD);
        assert_true(hypotf((box.right - box.left) / 2, box.bottom - box.top) > 9);
        headless_stop(show);
    }
}

TEST(live_cues_past_the_limit_are_dropped)
{
    struct player player = {0};
    for (int i = 0; i < 5000; i++)
        player_add(&player, (struct cue){.at = i});
    assert_int_equal(player.live.count, 4096);
    script_free(&player.live);
}

TEST(playing_leaves_a_script_as_it_was)
{
    struct headless *show = headless_play(80, 24, "1 peony\nevery 1 ring");
    const struct script before = show->setup.script;
    headless_at(show, 5);
    assert_memory_equal(&before, &show->setup.script, sizeof before);
    headless_stop(show);
}

/* The cells that are lit so long after a shell of one plain layer has burst. */
static int lit_by(struct layer layer, double seconds)
{
    static struct shell shell;
    struct headless *show = headless_play(COLS, ROWS, "99 peony");
    shell = (struct shell){"test", "", .layers = {layer}};
    sim_fire(show->engine.sim,
             &(struct launch){&shell, AT_ONCE, 0.5F, 0.5F, 1, UNSET, UNSET, UNSET});
    const int lit = frame_count(headless_at(show, seconds), WEIGHT_FADING);
    headless_stop(show);
    return lit;
}

TEST(a_row_of_the_shell_table_can_have_a_long_trail_and_no_drag)
{
    struct layer layer = {SHAPE_SPOKES,   20,        .reach = 0.4F,
                          .life = {3, 3}, .head = 1, .trail = {4.2F}};
    const int lit = lit_by(layer, 2);
    assert_true(lit > 200);
    layer.trail.seconds = 6;
    assert_true(lit_by(layer, 2) >= lit);
}

TEST(a_still_show_wakes_for_the_next_second_or_minute)
{
    struct headless *show = headless_start(80, 24, "--countdown 100s");
    show_tell_time(show->engine.show, HEADLESS_NOW + 20.5, true);
    assert_near(show_next_tick(show->engine.show) - HEADLESS_NOW, 21, 0);
    headless_stop(show);
    show = headless_start(80, 24, "--clock");
    assert_true(isinf(show_next_tick(show->engine.show)));
    show_tell_time(show->engine.show, HEADLESS_NOW + 20.5, true);
    assert_near(show_next_tick(show->engine.show) - HEADLESS_NOW, 60, 0);
    headless_stop(show);
}

TEST(a_shows_length_runs_until_its_last_light_is_out)
{
    static const struct {
        const char *script;
        double least, most;
    } cases[] = {{"1 ring\n20 ring", 22, 25},
                 {"speed = 2\n20 ring", 11, 12.5},
                 {"2 every 4 ring until=30", 32, 35},
                 {"every 4 ring", INFINITY, INFINITY}};
    for (int i = 0; i < COUNT(cases); i++) {
        struct headless *show = headless_play(80, 24, cases[i].script);
        assert_between(print_length(&show->setup), cases[i].least, cases[i].most);
        headless_stop(show);
    }
}

RUN_TESTS(CASE(the_heart_points_down), CASE(the_countdown_reads_the_time_left),
          CASE(a_colour_changes), CASE(buildings_hide_what_is_behind_them),
          CASE(a_burst_in_the_air_is_rescaled_with_the_window),
          CASE(a_shell_with_no_place_finds_free_sky), CASE(live_cues_past_the_limit_are_dropped),
          CASE(playing_leaves_a_script_as_it_was),
          CASE(a_row_of_the_shell_table_can_have_a_long_trail_and_no_drag),
          CASE(a_still_show_wakes_for_the_next_second_or_minute),
          CASE(a_shows_length_runs_until_its_last_light_is_out))
