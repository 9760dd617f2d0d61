/* What each key does to the show, and what is written over it, with no terminal. */
#include "app/keys.h"
#include "app/loop.h"
#include "sim/world.h"
#include "support/headless.h"
#include "support/testing.h"
#include "term/input.h"

static struct loop loop;
static struct headless *show;

static void stop(void)
{
    if (!show)
        return;
    engine_stop(&loop.engine);
    headless_stop(show);
}

static void start(const char *arguments)
{
    stop();
    show = headless_start(80, 24, "%s", arguments);
    loop = (struct loop){&show->setup, .quits_at = INFINITY, .ends_at = INFINITY};
    engine_start(&loop.engine, &show->setup, show->engine.display);
}

static void press(const char *keys)
{
    for (; *keys; keys++)
        keys_press(&loop, *keys, 100);
}

static void run(double seconds)
{
    for (int step = 0; step < steps_in(seconds); step++)
        engine_step(&loop.engine);
}

/* What is written, so many seconds before the line goes. */
static const char *written(double left)
{
    static char text[HUD_CAPTIONS + 1];
    hud_compose(&loop.hud, loop.engine.show, loop.engine.display.window, loop.paused,
                loop.hud.line_until - left);
    for (int i = 0; i < loop.hud.count; i++)
        text[i] = (char)loop.hud.captions[i].cluster.text[0];
    text[loop.hud.count] = '\0';
    return text;
}

TEST(a_key_changes_a_setting_and_says_so)
{
    static const char *const cases[][2] = {{"++==", "density 2"},
                                           {"--__", "density 0.5"},
                                           {">>>>>>>>>>", "speed 4"},
                                           {"<<<<<<<<<<<<<<<<", "speed 0.1"},
                                           {"c", "palette rainbow"},
                                           {"cC", "palette gold"},
                                           {"s", "scene stars"},
                                           {"ssSss", "scene none"},
                                           {"g", "glyphs blocks"},
                                           {"gGg", "glyphs braille"},
                                           {"a", "automatic show off"},
                                           {"aA", "automatic show on"},
                                           {"1", "peony"},
                                           {"3", "willow"},
                                           {"f", "finale"},
                                           {"1p", "paused"},
                                           {"pP", ""}};
    for (int i = 0; i < COUNT(cases); i++) {
        start("");
        press(cases[i][0]);
        assert_string_equal(written(loop.hud.line_until ? 1 : 0), cases[i][1]);
    }
    press("++++<<<<c");
    const struct style *style = &loop.engine.settings.style;
    assert_true(style->density == 2 && style->speed == 0.5 && style->palette.row == 1);
}

TEST(the_line_fades_in_the_bottom_corner)
{
    start("");
    press("f");
    written(1);
    const struct caption first = loop.hud.captions[0];
    assert_true(first.row == 23 && first.col == 1 && loop.hud.captions[1].col == 2);
    written(0.3);
    assert_between(loop.hud.captions[0].level, 1, first.level - 1);
    assert_string_equal(written(0), "");
}

TEST(the_help_is_centred_names_the_shells_and_closes_before_the_show)
{
    start("--shells ring,heart");
    press("?");
    assert_contains(written(0), "1 ring  2 heart  3 ring ");
    assert_contains(written(0), "7 ring  8 heart  9 ring ");
    const struct caption first = loop.hud.captions[0];
    const struct caption last = loop.hud.captions[loop.hud.count - 1];
    assert_near(first.col + last.col, 79, 1);
    assert_near(first.row + last.row, 23, 1);
    press("\033");
    assert_true(!loop.hud.help && isinf(loop.quits_at));
    press("\033");
    assert_true(loop.quits_at == 0);
}

TEST(typing_is_ignored_until_a_pause_or_a_new_line)
{
    start("");
    const double before = steady_clock();
    press("q");
    assert_between(loop.quits_at, before + 0.1, steady_clock() + 1);
    press("p");
    assert_true(isinf(loop.quits_at) && !loop.paused);
    keys_press(&loop, 'q', 101);
    assert_true(isinf(loop.quits_at));
    keys_press(&loop, 'p', 110);
    assert_true(loop.paused);
    press("x\rp");
    assert_false(loop.paused);
    press("q\n");
    assert_true(loop.quits_at == 0);
}

TEST(a_frame_on_is_as_many_steps_as_a_frame_takes)
{
    start("--fps 30 --speed 2");
    press(".");
    assert_true(loop.paused && loop.steps_owed == 4);
}

TEST(with_the_automatic_show_off_only_keys_fire)
{
    start("");
    const struct sim *sim = loop.engine.sim;
    press("a");
    run(5);
    assert_true(sim_is_dark(sim));
    press("2");
    assert_true(sim->rocket_count == 1 && sim->rockets[0].launch.shell == &shells[1]);
    press(" ");
    run(0.9);
    assert_int_equal(sim->cloud_count, 0);
    run(0.2);
    assert_int_equal(sim->cloud_count, 2);
    press("f");
    run(45);
    assert_between((double)sim->cloud_count, 50, 400);
    assert_int_equal(sim->rocket_count, 0);
    press("a");
    run(3);
    assert_false(sim_is_dark(sim));
}

RUN_TESTS(CASE(a_key_changes_a_setting_and_says_so), CASE(the_line_fades_in_the_bottom_corner),
          CASE(the_help_is_centred_names_the_shells_and_closes_before_the_show),
          CASE(typing_is_ignored_until_a_pause_or_a_new_line),
          CASE(a_frame_on_is_as_many_steps_as_a_frame_takes),
          CASE(with_the_automatic_show_off_only_keys_fire))
