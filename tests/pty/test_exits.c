/* Every way out leaves the terminal as it was. */
#include <poll.h>

#include "support/expect.h"

static struct rig *playing(struct rig_setup setup, const char *arguments)
{
    struct rig *rig = rig_start(setup, "echo before; exec $FW --speed 4 %s", arguments);
    AWAIT(rig, braille(rig) > 60);
    return rig;
}

TEST(keys_quit)
{
    static const char *const keys[] = {"q", "\033", "\003", "\034"};
    static const int statuses[] = {0, 0, -SIGINT, -SIGQUIT};
    for (int i = 0; i < COUNT(keys); i++) {
        struct rig *rig = playing(PLAIN, "");
        assert_false(shows(rig, "before"));
        rig_type(rig, keys[i]);
        await_exit(rig);
        assert_true(shows(rig, "before"));
        assert_false(wrote(rig, "\033[?1l") || wrote(rig, "\033[?12l") || wrote(rig, "\033]"));
        assert_clean_exit(rig, statuses[i]);
    }
}

TEST(signals_are_raised_again_with_no_reply_left_over)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    for (int i = 0; i < COUNT(signals); i++) {
        struct rig *rig = playing((struct rig_setup){.trip = 0.15}, "");
        kill(rig->pid, signals[i]);
        assert_clean_exit(rig, -signals[i]);
    }
}

TEST(a_crash_restores_it_too)
{
    struct rig *rig = playing((struct rig_setup){.mute = true}, "");
    kill(rig->pid, SIGABRT);
    assert_clean_exit(rig, -SIGABRT);
}

TEST(a_duration_ends_it)
{
    const double start = rig_clock();
    assert_clean_exit(playing(PLAIN, "-d 1.5"), 0);
    assert_true(rig_clock() - start >= 1.5);
}

TEST(early_and_late_replies_do_not_reach_the_shell)
{
    for (int frames = 0; frames <= 30; frames += 30) {
        struct rig *rig =
            rig_start((struct rig_setup){.trip = 0.3, .name = "kitty(0.26)"}, "exec $FW");
        AWAIT(rig, rig->queries >= 2 && rig->frames >= frames);
        rig_type(rig, "\033");
        assert_clean_exit(rig, 0);
    }
}

TEST(it_leaves_when_the_terminal_vanishes)
{
    for (int i = 0; i < 4; i++) {
        struct rig *rig = playing((struct rig_setup){.uncontrolled = i % 2}, "");
        if (i >= 2) {
            rig_type(rig, "p");
            AWAIT(rig, shows(rig, "paused"));
        }
        rig_hang_up(rig);
        const int status = await_exit(rig);
        assert_true(status == 1 || (status == -SIGHUP && i % 2 == 0));
        rig_stop(rig);
    }
}

TEST(sigterm_works_when_the_terminal_stops_reading)
{
    struct rig *rig =
        playing((struct rig_setup){200, 50, .mute = true}, "--show finale --density 4");
    rig->deaf = true;
    AWAIT(rig, poll(&(struct pollfd){rig->slave, POLLOUT, 0}, 1, 200) == 0);
    kill(rig->pid, SIGTERM);
    AWAIT(rig, rig->ended);
    rig->deaf = rig->quiet = false;
    assert_clean_exit(rig, -SIGTERM);
}

TEST(ctrl_z_bg_and_fg)
{
    struct rig *rig = rig_start((struct rig_setup){.trip = 0.05},
                                "PS1='ready> ' exec bash --norc --noediting -i");
    rig_type(rig, "set -b; $FW --speed 4\n");
    AWAIT(rig, braille(rig) > 60);
    rig_type(rig, "\032");
    AWAIT(rig, shows(rig, "Stopped") && rig->quiet);
    assert_screen_restored(rig);
    rig_type(rig, "clear; bg\n");
    AWAIT(rig, shows(rig, "&") && strstr(strchr(rig_text(rig), '&'), "Stopped"));
    assert_screen_restored(rig);
    rig_resize(rig, 100, 30);
    rig_type(rig, "clear; fg\n");
    AWAIT(rig, braille(rig) > 60);
    rig_type(rig, "\032");
    AWAIT(rig, shows(rig, "Stopped") && rig->quiet);
    rig_type(rig, "p=$(jobs -p); kill %1; while kill -0 $p; do sleep 0.1; done; echo $((6*7))!\n");
    AWAIT(rig, shows(rig, "42!"));
    assert_false(shows(rig, "[0n"));
    rig_type(rig, "exit 0\n");
    assert_clean_exit(rig, 0);
}

TEST(a_screensaver_swallows_the_key_that_wakes_it)
{
    static char paste[60000];
    memset(paste, 'x', sizeof paste - 1);
    const char *const keys[] = {
        "x",  "\033", "\033[A", "\033[15;2~", "新", "\003", "\032", "\r", "\033[200~ls\r\033[201~",
        paste};
    for (int i = 0; i < COUNT(keys); i++) {
        struct rig *rig = rig_start(PLAIN, "exec $FW -s");
        await_frames(rig, 2);
        assert_false(rig->modes[1000] || shows(rig, "help"));
        rig_type(rig, keys[i]);
        assert_clean_exit(rig, 0);
    }
}

TEST(a_screensaver_waits_for_the_rest_of_a_key_or_paste)
{
    static const char *const halves[][2] = {{"\033[1;", "5A"}, {"\033[200~rm ", "-rf\r\033[201~"}};
    for (int i = 0; i < COUNT(halves); i++) {
        struct rig *rig =
            rig_start((struct rig_setup){.mute = true}, "exec $FW -s --passive --speed 4");
        AWAIT(rig, braille(rig) > 60);
        rig_type(rig, halves[i][0]);
        const double typed = rig_clock();
        AWAIT(rig, rig_clock() > typed + 0.15);
        rig_type(rig, halves[i][1]);
        assert_clean_exit(rig, 0);
    }
}

TEST(only_a_key_wakes_a_screensaver)
{
    struct rig *rig = rig_start(
        PLAIN, "echo 0.5 peony >$SCRATCH/short; exec $FW -s --speed 4 --show $SCRATCH/short");
    await_frames(rig, 2);
    rig_resize(rig, 100, 30);
    rig_type(rig, "\033[I\033[O\033[0n\033]11;rgb:00/00/00\a\033[?1;2c");
    await_frames(rig, 45);
    rig_type(rig, " ");
    assert_clean_exit(rig, 0);
}

RUN_TESTS(CASE(keys_quit), CASE(signals_are_raised_again_with_no_reply_left_over),
          CASE(a_crash_restores_it_too), CASE(a_duration_ends_it),
          CASE(early_and_late_replies_do_not_reach_the_shell),
          CASE(it_leaves_when_the_terminal_vanishes),
          CASE(sigterm_works_when_the_terminal_stops_reading), CASE(ctrl_z_bg_and_fg),
          CASE(a_screensaver_swallows_the_key_that_wakes_it),
          CASE(a_screensaver_waits_for_the_rest_of_a_key_or_paste),
          CASE(only_a_key_wakes_a_screensaver))
