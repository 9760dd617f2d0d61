/* The endless show, and shows shaped to a time. */
#include "sim/world.h"
#include "support/headless.h"
#include "support/testing.h"

/* Steps once, and returns the shells that burst in that step, as a set. Adds to their count. */
static uint64_t step_bursts(struct headless *show, int *count)
{
    const struct sim *sim = show->engine.sim;
    uint64_t set = 0;
    show_step(show->engine.show);
    for (const struct rocket *rocket = sim->rockets; rocket < sim->rockets + sim->rocket_count;
         rocket++) {
        if (rocket->launch.due == sim->now + 1) {
            set |= UINT64_C(1) << (rocket->launch.shell - shells);
            ++*count;
        }
    }
    const struct streak *streaks = NULL;
    const int streak_count = sim_step(show->engine.sim, &streaks);
    renderer_deposit(show->engine.renderer, sim->now, streaks, streak_count);
    return set;
}

static int bursts_until(struct headless *show, double seconds, uint64_t *set)
{
    int count = 0;
    show->engine.settings.seen_from = steps_in(seconds + 11);
    while (sim_now(show->engine.sim) < steps_in(seconds))
        *set |= step_bursts(show, &count);
    show->engine.settings.seen_from = 0;
    return count;
}

TEST(it_opens_on_a_grand_shell_within_a_second_and_a_half)
{
    for (int seed = 30; seed < 60; seed++) {
        struct headless *show = headless_start(80, 24, "--seed %d", seed);
        uint64_t set = 0;
        unsigned roles = 0;
        bursts_until(show, 1.3, &set);
        for (; set; set &= set - 1)
            roles |= shells[__builtin_ctzll(set)].roles;
        assert_true(roles & ROLE_OPENER);
        headless_stop(show);
    }
}

TEST(the_sky_is_seldom_thin_and_not_mostly_gold)
{
    for (int seed = 11; seed < 13; seed++) {
        struct headless *show = headless_start(160, 45, "--seed %d --sky off", seed);
        int lit = 0;
        int gold = 0;
        int thin = 0;
        for (int sample = 0; sample < 1000; sample++) {
            const struct frame *frame = headless_at(show, 1.5 + sample / 2.0);
            lit += frame_count(frame, WEIGHT_FADING);
            gold += frame_count_hue(frame, HUE_GOLD);
            thin += frame_count(frame, WEIGHT_FADING) < 160 * 45 / 25;
        }
        assert_between(thin, 0, 30);
        assert_between(lit / 1000.0, 1500, 3500);
        assert_between((double)gold / lit, 0.05, 0.42);
        headless_stop(show);
    }
}

TEST(a_finale_builds_for_half_a_minute_and_leaves_one_canopy)
{
    struct headless *show = headless_play(160, 45, "1 finale");
    uint64_t set = 0;
    const int early = bursts_until(show, 9, &set);
    bursts_until(show, 24, &set);
    assert_true(bursts_until(show, 32, &set) > 1.3 * early);
    bursts_until(show, 32.6, &set);
    set = 0;
    assert_true(bursts_until(show, 60, &set) >= 3);
    assert_int_equal(__builtin_popcountll(set), 1);
    assert_true(shells[__builtin_ctzll(set)].roles & ROLE_CANOPY);
    headless_stop(show);
}

TEST(no_figure_is_cut_off)
{
    for (int seed = 0; seed < 4; seed++) {
        struct headless *show = headless_start(
            seed % 2 ? 50 : 120, 30,
            "--seed %d --sky off --shells heart,star,smiley,ring,saturn,spiral", seed);
        for (int tenth = 0; tenth < 400; tenth += 3) {
            const struct box box = frame_bounds(headless_at(show, tenth / 10.0), WEIGHT_FADING);
            assert_true(box.top > 0 && box.left > 0 && box.right < (seed % 2 ? 50 : 120));
        }
        headless_stop(show);
    }
}

TEST(it_uses_the_whole_window_wide_or_tall)
{
    static const struct size sizes[] = {{300, 24}, {50, 70}};
    for (int i = 0; i < COUNT(sizes); i++) {
        struct headless *show = headless_start(sizes[i].cols, sizes[i].rows, "--seed 2");
        int ninths[9] = {0};
        int all = 0;
        for (int second = 0; second < 120; second++) {
            const struct frame *frame = headless_at(show, second);
            BITSET_EACH (walk, &frame->lit)
                ninths[walk.member / frame->cols * 3 / frame->rows * 3 +
                       walk.member % frame->cols * 3 / frame->cols]++;
            all += frame_count(frame, 0);
        }
        for (int ninth = 0; ninth < 9; ninth++)
            assert_between((double)ninths[ninth] / all, 0.015, 0.3);
        headless_stop(show);
    }
}

TEST(every_shell_has_its_turn)
{
    struct headless *show = headless_start(200, 50, "--seed 3");
    uint64_t seen = 0;
    bursts_until(show, 1200, &seen);
    assert_int_equal(seen, (UINT64_C(1) << shell_names.count) - 1);
    headless_stop(show);
}

TEST(only_the_chosen_shells_and_colours_are_fired)
{
    for (int row = 0; row < shell_names.count; row++) {
        struct headless *show =
            headless_start(80, 24, "--shells %s --palette green", shells[row].name);
        uint64_t seen = 0;
        assert_true(bursts_until(show, 30, &seen) > 10);
        assert_int_equal(seen, UINT64_C(1) << row);
        const struct frame *frame = headless_at(show, 34);
        BITSET_EACH (walk, &frame->lit) {
            const int hue = frame->tiles[walk.member].hue;
            assert_true(hue == HUE_GREEN || hue >= HUE_WHITE);
        }
        headless_stop(show);
    }
}

TEST(density_and_calm_set_the_pace)
{
    static const char *const paces[] = {"--density 0.25", "--calm", "--density 1", "--density 3"};
    int before = 0;
    for (int i = 0; i < COUNT(paces); i++) {
        struct headless *show = headless_start(200, 50, "%s", paces[i]);
        const int count = bursts_until(show, 400, &(uint64_t){0});
        assert_true(count > before * 5 / 4);
        before = count;
        headless_stop(show);
    }
}

TEST(a_duration_closes_with_a_finale_that_has_faded)
{
    static const double durations[] = {1, 3, 5, 10, 30, 100, 400, 3600};
    for (int i = 0; i < COUNT(durations) * 3; i++) {
        const double duration = durations[i / 3];
        const double speed = duration < 1000 ? exp2(i % 3 - 1) : 1;
        struct headless *show =
            headless_start(80, 24, "-d %g --speed %g --seed %d", duration, speed, i);
        const double end = duration * speed;
        const double fade = fmin(0.42 * end, 5.2);
        const double closing = fmin(end / 4, 8);
        const int before = bursts_until(show, end - fade - closing, &(uint64_t){0});
        int last = 0;
        while (sim_now(show->engine.sim) < steps_in(end - 0.05))
            step_bursts(show, &last);
        assert_true(end < 2 ? before + last > 0 : last >= 3);
        if (end >= 30)
            assert_true(last / closing > 1.4 * before / (end - fade - closing));
        const struct frame *frame = headless_at(show, end - 0.02);
        assert_int_equal(frame_count(frame, 0), 0);
        assert_true(sim_look(show->engine.sim).flash_count == 0);
        headless_stop(show);
    }
}

RUN_TESTS(CASE(it_opens_on_a_grand_shell_within_a_second_and_a_half), CASE(no_figure_is_cut_off),
          CASE(a_finale_builds_for_half_a_minute_and_leaves_one_canopy),
          CASE(the_sky_is_seldom_thin_and_not_mostly_gold),
          CASE(it_uses_the_whole_window_wide_or_tall), CASE(every_shell_has_its_turn),
          CASE(only_the_chosen_shells_and_colours_are_fired), CASE(density_and_calm_set_the_pace),
          CASE(a_duration_closes_with_a_finale_that_has_faded))
