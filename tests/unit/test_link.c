/* The limits and waits by which a link is given more or less to carry. */
#include "link/allowance.h"
#include "link/pacer.h"
#include "support/testing.h"

#define FULL 480e3 /* the rate that this frame's glow needs */
#define TICK 0.05

static const struct frame wide = {.cols = 200, .rows = 50, .paint = PAINT_EXACT};

/* Carries a share of the full rate until the glow comes or goes. Returns the wait, or -1. */
static double until_change(struct allowance *allowance, double share, double seconds)
{
    const bool was = allowance->on;
    for (int tick = 1; tick * TICK <= seconds; tick++) {
        allowance_update(allowance, &wide, share * FULL, 1, allowance->now + TICK);
        if (allowance->on != was)
            return tick * TICK;
    }
    return -1;
}

static struct allowance started_at(double share)
{
    struct allowance allowance = {0};
    allowance_update(&allowance, &wide, share * FULL, 1, 0);
    return allowance;
}

TEST(on_a_borderline_link_the_glow_stays_as_it_is)
{
    static const struct {
        double first, then;
        bool on;
    } cases[] = {{1, 0.35, true},    {1, 0.27, true},    {1, 0.25, false},
                 {0.1, 0.27, false}, {0.1, 0.35, false}, {0.1, 0.37, true}};
    for (int i = 0; i < COUNT(cases); i++) {
        struct allowance allowance = started_at(cases[i].first);
        until_change(&allowance, cases[i].then, 60);
        assert_int_equal(allowance.on, cases[i].on);
        assert_true(until_change(&allowance, cases[i].then, 60) < 0);
    }
}

TEST(the_glow_needs_less_when_small_or_grey_and_goes_before_any_star)
{
    static const struct {
        int cols;
        enum paint paint;
        double share;
        float detail, shown, coarseness;
    } cases[] = {{200, PAINT_EXACT, 9, 1, 1, 1},       {200, PAINT_EXACT, 9, 0.99F, 0, 1},
                 {200, PAINT_EXACT, 0.7, 1, 1, 1.5F},  {200, PAINT_EXACT, 0.1, 1, 0, 3},
                 {200, PAINT_GREYS, 0.17, 1, 1, 2.5F}, {200, PAINT_GREYS, 0.155, 1, 0, 3},
                 {50, PAINT_EXACT, 0.135, 1, 1, 2.5F}, {50, PAINT_EXACT, 0.12, 1, 0, 3}};
    for (int i = 0; i < COUNT(cases); i++) {
        const struct frame frame = {.cols = cases[i].cols, .rows = 50, .paint = cases[i].paint};
        struct allowance allowance = {0};
        allowance_update(&allowance, &frame, cases[i].share * FULL, cases[i].detail, 5);
        assert_near(allowance.share, cases[i].shown, 0);
        assert_near(allowance.coarseness, cases[i].coarseness, 0);
    }
}

TEST(the_glow_rests_longer_each_time_until_it_has_lasted)
{
    static const double rests[] = {1, 3, 7, 15, 30, 30};
    struct allowance allowance = started_at(1);
    for (int i = 0; i < COUNT(rests); i++) {
        assert_near(until_change(&allowance, 0.1, 60), i ? 0.7 : 2.2, 0.1);
        assert_near(until_change(&allowance, 1, 60), rests[i], 0.1);
    }
    until_change(&allowance, 1, 31);
    assert_near(until_change(&allowance, 0.1, 60), 0.7, 0.1);
    until_change(&allowance, 0.1, 0.41);
    assert_near(allowance.share, 0.47, 0.08);
    assert_near(until_change(&allowance, 1, 60), 2.6, 0.1);
}

/* One whose first query was answered at time 0. */
static struct pacer answered_in(double trip)
{
    struct pacer pacer;
    pacer_start(&pacer, INFINITY, INFINITY, -trip);
    assert_true(pacer_send(&pacer, 10, true, -trip));
    pacer_hear(&pacer, 0);
    return pacer;
}

TEST(a_silent_link_stalls_then_trickles_and_settles_before_it_is_used_again)
{
    struct pacer pacer = answered_in(0.1);
    const double rate = pacer_rate(&pacer);
    assert_true(pacer_send(&pacer, 10, true, 1));
    assert_true(pacer_budget(&pacer, 1.39) > 0);
    assert_true(pacer_budget(&pacer, 1.41) == 0 && pacer_budget(&pacer, 3.9) == 0);
    assert_true(pacer_budget(&pacer, 4.1) > 0 && pacer_rate(&pacer) == 4e3);
    assert_true(pacer_send(&pacer, 10, true, 4.1));
    assert_false(pacer_send(&pacer, 10, true, 5));
    assert_true(pacer_send(&pacer, 10, true, 5.2));
    pacer_hear(&pacer, 6);
    assert_true(pacer_budget(&pacer, 6.4) == 0 && pacer_awaits(&pacer) > 6.4);
    assert_true(pacer_budget(&pacer, 6.6) > 0 && pacer_rate(&pacer) == rate);
    assert_true(pacer_awaits(&pacer) == 0);
}

TEST(a_query_follows_a_pause_or_many_bytes)
{
    struct pacer pacer = answered_in(0.1);
    const double rate = pacer_rate(&pacer);
    assert_false(pacer_send(&pacer, 1, true, 0.39));
    assert_true(pacer_send(&pacer, 1, true, 0.41));
    assert_false(pacer_send(&pacer, (size_t)(rate * 0.015), true, 0.41));
    assert_true(pacer_send(&pacer, (size_t)(rate * 0.01), true, 0.41));
    int asked = 2;
    for (int i = 0; i < 2 * MAX_PINGS; i++)
        asked += pacer_send(&pacer, 100000, true, 0.41);
    assert_int_equal(asked, MAX_PINGS - 1);
    assert_true(pacer_budget(&pacer, 0.42) == 0);
}

TEST(an_idle_link_saves_up_little_and_a_tight_one_gets_fewer_frames)
{
    struct pacer pacer;
    pacer_start(&pacer, 2e3, INFINITY, 0);
    assert_near(pacer_budget(&pacer, 100), 1000, 1);
    pacer_start(&pacer, 5e4, INFINITY, 0);
    assert_near(pacer_budget(&pacer, 100), 3500, 1);
    pacer_drawn(&pacer, 1, 100);
    assert_true(pacer_budget(&pacer, 100.016) > 0);
    pacer_drawn(&pacer, 0.9, 101);
    assert_true(pacer_budget(&pacer, 101.03) == 0 && pacer_budget(&pacer, 101.034) > 0);
    pacer_drawn(&pacer, 1, 102);
    assert_true(pacer_budget(&pacer, 102.016) > 0);
}

TEST(detail_follows_the_share_of_each_frame_that_is_carried)
{
    static const struct {
        double share;
        int tenths;
        double detail;
    } steps[] = {{1, 50, 1},      {0.44, 7, 1},   {0.44, 13, 0.5}, {0.45, 20, 0.5},
                 {0.79, 20, 0.5}, {0.8, 10, 0.8}, {0, 50, 0.1}};
    struct pacer pacer;
    int tenth = 0;
    pacer_start(&pacer, INFINITY, INFINITY, 0);
    for (int i = 0; i < COUNT(steps); i++) {
        for (int left = steps[i].tenths; left > 0; left--)
            pacer_drawn(&pacer, steps[i].share, ++tenth / 10.0);
        assert_near(pacer_detail(&pacer), steps[i].detail, 0.01);
    }
    pacer_drawn(&pacer, 1, 1000);
    assert_near(pacer_detail(&pacer), 0.16, 0.01);
}

TEST(only_a_clear_and_lasting_rise_in_the_trip_is_a_new_route)
{
    static const double cases[][2] = {{0.16, 0.1}, {0.18, 0.18}, {0.05, 0.05}};
    for (int i = 0; i < COUNT(cases); i++) {
        struct pacer pacer = answered_in(0.1);
        for (int second = 1; second <= 10; second++) {
            pacer_ask(&pacer, second);
            pacer_hear(&pacer, second + cases[i][0]);
            assert_true(second > 6 || pacer.trip < 0.101);
        }
        assert_near(pacer.trip, cases[i][1], 0.001);
    }
}

/* The factor by which the rate changes on a reply that takes so long. */
static double gain(struct pacer *pacer, double asked_at, double trip)
{
    const double before = pacer_rate(pacer);
    pacer_ask(pacer, asked_at);
    pacer_hear(pacer, asked_at + trip);
    return pacer_rate(pacer) / before;
}

TEST(a_terminal_near_by_is_given_more_until_a_queue_shows)
{
    static const double cases[][3] = {{0.019, 0.019, 1.12},
                                      {0.021, 0.021, 1},
                                      {0.01, 0.05, 1.12},
                                      {0.01, 0.06, 1},
                                      {0.01, 0.075, 1}};
    static const double waits[] = {0.5, 1.5, 3.5, 7.5, 15.5, 30, 30};
    for (int i = 0; i < COUNT(cases); i++) {
        struct pacer pacer = answered_in(cases[i][0]);
        assert_near(gain(&pacer, 1, cases[i][1]), cases[i][2], 0.001);
    }
    struct pacer pacer = answered_in(0.01);
    double now = 1;
    for (int i = 0; i < COUNT(waits); i++) {
        gain(&pacer, now, 0.01);
        assert_true(gain(&pacer, now + 0.1, 0.1) < 1 && pacer_rate(&pacer) == 2e3);
        now += 0.2 + waits[i];
        gain(&pacer, now - 0.2, 0.01);
        assert_near(gain(&pacer, now - 0.1, 0.01), 1, 0.001);
        assert_near(gain(&pacer, now + 0.1, 0.01), 1.12, 0.001);
        now += 0.2;
    }
}

RUN_TESTS(CASE(on_a_borderline_link_the_glow_stays_as_it_is),
          CASE(the_glow_needs_less_when_small_or_grey_and_goes_before_any_star),
          CASE(the_glow_rests_longer_each_time_until_it_has_lasted),
          CASE(a_silent_link_stalls_then_trickles_and_settles_before_it_is_used_again),
          CASE(a_query_follows_a_pause_or_many_bytes),
          CASE(an_idle_link_saves_up_little_and_a_tight_one_gets_fewer_frames),
          CASE(detail_follows_the_share_of_each_frame_that_is_carried),
          CASE(only_a_clear_and_lasting_rise_in_the_trip_is_a_new_route),
          CASE(a_terminal_near_by_is_given_more_until_a_queue_shows))
