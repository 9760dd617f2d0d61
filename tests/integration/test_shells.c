/* Type-ahead and job control, through a real interactive bash, dash and zsh. */
#include "support/expect.h"

enum { TRIES = 100 };

static const char *const shells[] = {"bash --norc -i", "dash -i", "zsh -fi"};

static struct rig *at_a_prompt(const char *shell, double trip)
{
    struct rig *rig =
        rig_start((struct rig_setup){.trip = trip},
                  "cd $SCRATCH; unset MAKEFLAGS ENV; HOME=$PWD PS1='ready> ' exec %s", shell);
    AWAIT(rig, shows(rig, "ready>"));
    return rig;
}

static void leave(struct rig *rig)
{
    rig_type(rig, "exit 0\r");
    assert_clean_exit(rig, 0);
}

TEST(lines_typed_before_and_during_a_celebration_run_whole)
{
    scratch_text("a", "one\none\ntwo\n");
    for (int i = 0; i < COUNT(shells); i++) {
        struct rig *rig = at_a_prompt(shells[i], 0);
        rig_type(rig, "rm -f keep.txt; sleep 0.3 && $FW -d 1 Shipped\recho pasted$((6*7))\r");
        AWAIT(rig, braille(rig) > 30);
        rig_type(rig, "cat a | uniq > keep.txt\recho $(cat keep.txt)!\r");
        AWAIT(rig, shows(rig, "one two!"));
        assert_non_null(strstr(strstr(rig_text(rig), "pasted42"), "one two!"));
        leave(rig);
    }
}

TEST(no_part_of_a_line_runs_where_keys_are_live)
{
    for (int i = 0; i < COUNT(shells); i++) {
        char path[256];
        snprintf(path, sizeof path, "%s", scratch_text("keep.txt", "kept\n"));
        struct rig *rig = at_a_prompt(shells[i], 0);
        rig_type(rig, "$FW -d 1m; echo over$?\r");
        await_frames(rig, 2);
        rig_type(rig, "cat a | uniq > keep.txt\r");
        await_frames(rig, 40);
        rig_type(rig, "\033");
        AWAIT(rig, shows(rig, "over0"));
        leave(rig);
        assert_string_equal(file_text(path), "kept\n");
    }
}

static bool draws_after(const char *output, const char *text)
{
    const char *typed = strstr(output, "ready>");
    const char *resumed = typed ? strstr(typed, text) : NULL;
    return resumed && strstr(resumed, "\033[38;5;");
}

static void suspend_under_make(const char *shell, const char *options, double trip, int tries)
{
    char makefile[64];
    snprintf(makefile, sizeof makefile, "all:\n\t@$(FW) %s\n", options);
    scratch_text("Makefile", makefile);
    struct rig *rig = at_a_prompt(shell, trip);
    rig_type(rig, "make\r");
    for (int try = 0; try < tries; try++) {
        AWAIT(rig, rig->modes[1049] && braille(rig) > 0 && !shows(rig, "ready>"));
        const size_t before = rig->size;
        rig_type(rig, "\032");
        AWAIT(rig, strstr(rig->output + before, "ready>"));
        rig_type(rig, "fg\r");
        AWAIT(rig, draws_after(rig->output + before, "make"));
    }
    rig_type(rig, "\003");
    /* make 4.3 says the second if its child has died by the time that it takes the signal. */
    AWAIT(rig, !rig->modes[1049] && (wrote(rig, "Interrupt") || wrote(rig, "No child processes")) &&
                   rig->quiet);
    assert_false(wrote(rig, "[0n") || wrote(rig, "not found"));
    leave(rig);
}

TEST(ctrl_z_and_fg_under_make_always_go_on)
{
    for (int i = 0; i < COUNT(shells); i++) {
        suspend_under_make(shells[i], "", 0, TRIES);
        suspend_under_make(shells[i], "--no-keys", 0, TRIES);
        suspend_under_make(shells[i], "", 0.08, TRIES);
    }
}

TEST(a_duration_runs_on_while_the_machine_sleeps)
{
    scratch_text("now", "+0\n");
    struct rig *rig =
        rig_start(PLAIN, "FAKETIME_TIMESTAMP_FILE=$SCRATCH/now FAKETIME_NO_CACHE=1 "
                         "exec faketime --exclude-monotonic -f +0 env -u FAKETIME $FW -d 10m");
    await_frames(rig, 2);
    rig_type(rig, "p");
    AWAIT(rig, shows(rig, "paused"));
    scratch_text("now", "+1h\n");
    assert_clean_exit(rig, 0);
}

RUN_TESTS(CASE(lines_typed_before_and_during_a_celebration_run_whole),
          CASE(no_part_of_a_line_runs_where_keys_are_live),
          CASE(ctrl_z_and_fg_under_make_always_go_on),
          CASE(a_duration_runs_on_while_the_machine_sleeps))
