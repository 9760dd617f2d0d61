/* Countdowns, the clock and lost time, on the real binary. */
#include "support/expect.h"

TEST(a_timer_counts_through_a_pause_rings_celebrates_and_exits)
{
    const double start = rig_clock();
    struct rig *rig = rig_start((struct rig_setup){40, 2},
                                "exec $FW --countdown 2.5s -d 1.5 --bell --label Focus Break");
    AWAIT(rig, shows(rig, "Focus"));
    rig_type(rig, "p");
    AWAIT(rig, shows(rig, "paused") && shows(rig, "1"));
    assert_false(wrote(rig, "\a"));
    AWAIT(rig, shows(rig, "Break") && wrote(rig, "\a"));
    assert_clean_exit(rig, 0);
    assert_true(rig_clock() - start >= 4);
}

TEST(a_live_setting_of_the_clock_shows_it)
{
    struct rig *rig = rig_start((struct rig_setup){40, 3},
                                "printf 'clock = 12\n99 peony\n' | $FW --show - --keys");
    AWAIT(rig, shows(rig, " am") || shows(rig, " pm"));
    quit(rig);
}

TEST(zero_ends_a_pause)
{
    const double start = rig_clock();
    struct rig *rig =
        rig_start((struct rig_setup){20, 3}, "exec $FW --countdown 2s --speed 0.2 Hooray");
    await_frames(rig, 1);
    rig_type(rig, "p");
    AWAIT(rig, shows(rig, "paused"));
    AWAIT(rig, shows(rig, "Hooray"));
    assert_true(rig_clock() - start >= 2);
    quit(rig);
}

TEST(after_a_sleep_it_carries_on_where_it_was)
{
    struct rig *rig = rig_start(
        PLAIN, "echo 4 peony >$SCRATCH/late; exec $FW --scene none --speed 2 --show $SCRATCH/late");
    await_frames(rig, 1);
    kill(rig->pid, SIGSTOP);
    await_silence(rig, 3.2);
    kill(rig->pid, SIGCONT);
    AWAIT(rig, braille(rig) > 40);
    assert_clean_exit(rig, 0);
}

RUN_TESTS(CASE(a_timer_counts_through_a_pause_rings_celebrates_and_exits),
          CASE(a_live_setting_of_the_clock_shows_it), CASE(zero_ends_a_pause),
          CASE(after_a_sleep_it_carries_on_where_it_was))
