/* Nothing typed is lost, leaked or run in part, and a celebration never fails a build. */
#include "support/expect.h"

static void assert_left_for_the_shell(struct rig *rig, const char *typed)
{
    assert_int_equal(await_exit(rig), 0);
    assert_string_equal(leftover_input(rig), typed);
    assert_false(rig->queries || wrote(rig, "?100") || wrote(rig, "?2004"));
    rig_stop(rig);
}

TEST(a_short_show_reads_and_asks_nothing)
{
    static const char *const ways[] = {"-d 1", "--no-keys --show $SCRATCH/short --speed 3"};
    scratch_text("short", "1 peony\n");
    for (int i = 0; i < COUNT(ways); i++) {
        struct rig *rig = rig_start(PLAIN, "exec $FW %s", ways[i]);
        AWAIT(rig, shows(rig, "Ctrl-C ends it"));
        rig_type(rig, "cat a | uniq > keep.txt\rqq");
        assert_left_for_the_shell(rig, "cat a | uniq > keep.txt\nqq");
    }
}

TEST(a_show_that_ends_leaves_the_keys_alone_if_some_are_waiting)
{
    static const char *const typed[] = {"ls\n", "half a li"};
    scratch_text("short", "1 peony\n");
    for (int i = 0; i < COUNT(typed); i++) {
        struct rig *rig = rig_start(PLAIN, "read go; exec $FW --show $SCRATCH/short --speed 4");
        char line[32];
        snprintf(line, sizeof line, "\n%s", typed[i]);
        rig_type(rig, line);
        assert_left_for_the_shell(rig, typed[i]);
    }
}

TEST(keys_are_live_in_other_shows)
{
    static const char *const ways[] = {"-d 16", "-d 15 --keys", "-d 15 --countdown 9s"};
    for (int i = 0; i < COUNT(ways); i++) {
        struct rig *rig = rig_start(PLAIN, "exec $FW %s", ways[i]);
        AWAIT(rig, shows(rig, "q quit"));
        quit(rig);
    }
}

TEST(a_q_in_the_midst_of_typing_is_no_command)
{
    static const char *const lines[] = {"cat a | uniq", "quota"};
    struct rig *rig = rig_start(PLAIN, "exec $FW -d 1m");
    for (int i = 0; i < COUNT(lines); i++) {
        await_frames(rig, 1);
        rig_type(rig, lines[i]);
        AWAIT(rig, shows(rig, "Esc quits"));
        await_frames(rig, 45);
        rig_type(rig, " > keep.txt\r");
    }
    rig_type(rig, "q\r");
    assert_clean_exit(rig, 0);
}

TEST(a_line_that_outlasts_the_show_is_swallowed_whole)
{
    struct rig *rig = rig_start(PLAIN, "exec $FW -d 1 --keys");
    await_frames(rig, 1);
    rig_type(rig, "cat a | sort");
    AWAIT(rig, !rig->modes[1049]);
    await_silence(rig, 0.2);
    rig_type(rig, " > keep.txt\rls\r");
    assert_int_equal(await_exit(rig), 0);
    assert_string_equal(leftover_input(rig), "ls\n");
    rig_stop(rig);
}

TEST(a_late_reply_never_reaches_the_shell)
{
    assert_clean_exit(rig_start((struct rig_setup){.trip = 1.2}, "exec $FW -d 0.5 --keys"), 0);
    struct rig *rig = rig_start(PLAIN, "exec $FW");
    await_frames(rig, 5);
    rig->setup.trip = 3.5;
    const int queries = rig->queries;
    AWAIT(rig, rig->queries > queries);
    rig->setup.trip = 0;
    quit(rig);
}

TEST(a_second_ctrl_c_ends_the_wait_for_a_terminal_that_has_gone_silent)
{
    static const char *const commands[] = {"exec $FW", "$FW; true"};
    for (int i = 0; i < COUNT(commands); i++) {
        struct rig *rig = rig_start(PLAIN, "%s", commands[i]);
        await_frames(rig, 5);
        rig->setup.mute = true;
        const int queries = rig->queries;
        AWAIT(rig, rig->queries > queries);
        rig_type(rig, "\003");
        AWAIT(rig, !rig->modes[1049]);
        await_silence(rig, 1.2);
        assert_false(rig->ended);
        rig_type(rig, "\003");
        assert_clean_exit(rig, -SIGINT);
    }
}

TEST(two_shows_on_one_terminal_take_turns)
{
    assert_clean_exit(rig_start(PLAIN, "$FW -d 0.6 & sleep .2; $FW -d 0.8; wait"), 0);
}

TEST(a_prompt_upstream_keeps_the_keyboard_until_the_first_cue)
{
    struct rig *rig =
        rig_start(PLAIN, "{ read shell </dev/tty; echo $shell; } | $FW --speed 4 --show -");
    AWAIT(rig, shows(rig, "waiting for the first cue"));
    assert_false(wrote(rig, "\033"));
    rig_type(rig, "peony\r");
    AWAIT(rig, braille(rig) > 60);
    assert_clean_exit(rig, 0);
}

TEST(every_fatal_signal_restores_the_terminal_and_is_raised_again)
{
    const int signals[] = {SIGTRAP, SIGSYS,  SIGVTALRM, SIGPROF,  SIGIO,   SIGALRM,
                           SIGSEGV, SIGUSR1, SIGPIPE,   SIGRTMIN, SIGRTMAX};
    for (int i = 0; i < COUNT(signals); i++) {
        struct rig *rig = rig_start((struct rig_setup){.trip = 0.02}, "exec $FW -d 1m");
        await_frames(rig, 2);
        kill(rig->pid, signals[i]);
        assert_clean_exit(rig, -signals[i]);
    }
}

TEST(with_no_usable_terminal_a_celebration_is_a_plain_line)
{
    static const char *const commands[] = {
        "$FW -d 4 Shipped | cat", "TERM=dumb $FW -d 4 Shipped", "timeout 9 $FW -d 4 Shipped; exit",
        "$FW -d 4 Shipped >$SCRATCH/log && $FW -d 4 x >/dev/full && cat $SCRATCH/log"};
    for (int i = 0; i < COUNT(commands); i++) {
        struct rig *rig = rig_start(PLAIN, "%s", commands[i]);
        await_exit(rig);
        assert_string_equal(rig->output, "Shipped\r\n");
        assert_clean_exit(rig, 0);
    }
    assert_clean_exit(rig_start(PLAIN, "$FW -d 4 --countdown 2s >/dev/null"), 1);
}

TEST(in_the_background_it_says_why_nothing_shows)
{
    struct rig *rig = rig_start(PLAIN, "timeout 0.5 $FW; exit");
    await_exit(rig);
    assert_contains(rig->output, "waiting in the background");
    assert_clean_exit(rig, 124);
}

RUN_TESTS(CASE(a_short_show_reads_and_asks_nothing),
          CASE(a_show_that_ends_leaves_the_keys_alone_if_some_are_waiting),
          CASE(keys_are_live_in_other_shows), CASE(a_q_in_the_midst_of_typing_is_no_command),
          CASE(a_line_that_outlasts_the_show_is_swallowed_whole),
          CASE(a_late_reply_never_reaches_the_shell),
          CASE(a_second_ctrl_c_ends_the_wait_for_a_terminal_that_has_gone_silent),
          CASE(two_shows_on_one_terminal_take_turns),
          CASE(a_prompt_upstream_keeps_the_keyboard_until_the_first_cue),
          CASE(every_fatal_signal_restores_the_terminal_and_is_raised_again),
          CASE(with_no_usable_terminal_a_celebration_is_a_plain_line),
          CASE(in_the_background_it_says_why_nothing_shows))
