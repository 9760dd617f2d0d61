/* The man page against the program's tables, and its examples against the real binary. */
#include "app/keys.h"
#include "cli/values.h"
#include "script/cue.h"
#include "show/sequences.h"
#include "support/expect.h"
#include "support/manual.h"
#include "support/version.h"

static void assert_mentions(const char *text, const char *format, const char *first,
                            const char *second)
{
    char wanted[256];
    snprintf(wanted, sizeof wanted, format, first, second);
    assert_contains(text, wanted);
}

static int occurrences(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

TEST(every_option_is_there_with_its_range_and_default)
{
    assert_int_equal(occurrences(manual_between(".Sh OPTIONS", ".Sh KEYS"), "\n.It Fl "),
                     option_names.count);
    for (const struct option *option = option_table; option < option_table + option_names.count;
         option++) {
        char heading[64];
        if (option->letter)
            snprintf(heading, sizeof heading, ".It Fl %c , Fl -%s", option->letter, option->name);
        else
            snprintf(heading, sizeof heading, ".It Fl -%s", option->name);
        const char *entry = manual_between(heading, option[0].letter == 'V' ? ".Sh" : "\n.It Fl ");
        assert_contains(entry, heading);
        if (option->least)
            assert_mentions(entry, "rom %s to %s", option->least, option->most);
        if (option->initial && option->argument)
            assert_mentions(entry, "default is %s", option->initial, NULL);
        for (int i = 0; option->kind == VALUE_CHOICE && i < option->choices->count; i++)
            assert_contains(entry, names_at(option->choices, i));
        if (option->scope >= SCOPE_SHOW)
            assert_contains(manual_between("It may set only", ".Pp"), option->name);
    }
}

TEST(every_name_and_key_is_there)
{
    const struct names *const listed[] = {&shell_names, &show_names, &palette_names};
    for (int i = 0; i < COUNT(listed); i++)
        for (int row = 0; row < listed[i]->count; row++)
            assert_mentions(manual_between(".Sh SHELLS", ".Sh WORDS"), ".It Cm %s\n",
                            names_at(listed[i], row), NULL);
    for (int row = 0; row < sequence_names.count; row++)
        assert_contains(manual_between("director's sequences", ".Pp"),
                        names_at(&sequence_names, row));
    for (int row = 0; row < attribute_names.count; row++)
        assert_mentions(manual_between(".Sh SHOW FILES", ".Ss"),
                        "Ic %s=", names_at(&attribute_names, row), NULL);
    const struct names colours = colour_names();
    for (int row = 0; row < colours.count; row++)
        assert_contains(manual_between("The colours are", ".Li"), names_at(&colours, row));
    for (int row = 0; row < key_names.count; row++)
        assert_mentions(manual_between(".Sh KEYS", ".Sh"), "%s\n", key_table[row].label, NULL);
}

TEST(every_example_runs)
{
    char *examples = strdup(command_output(
        "sed -n 's/^\\.Dl //p' man/fireworks.6 | sed 's/\\\\(dq/\"/g; s/\\\\(aq/'\\''/g'",
        &(int){0}));
    assert_true(occurrences(examples, "\n") >= 5);
    scratch_text("Makefile", "test:\n\t@true\n");
    scratch_text("app.log", "one\ntwo\n");
    for (char *line = strtok(examples, "\n"); line; line = strtok(NULL, "\n")) {
        /* Recording has tests of its own, which need ffmpeg. */
        if (strstr(line, "--record") || (strstr(line, "--inline") && !curses_plays_inline()))
            continue;
        struct rig *rig = rig_start(
            PLAIN, "cd $SCRATCH; unset MAKEFLAGS; PATH=${FW%%/*}:$PATH; %s && cat hello.txt", line);
        AWAIT(rig, braille(rig) > 100);
        rig_stop(rig);
    }
    free(examples);
}

TEST(its_sample_files_are_read)
{
    char config[256];
    snprintf(config, sizeof config, "%s", manual_sample("config"));
    struct rig *rig =
        rig_start(PLAIN, "exec $FW --config %s --show %s --print=6", config, manual_sample("show"));
    assert_int_equal(await_exit(rig), 0);
    assert_true(braille(rig) > 200);
    rig_stop(rig);
}

RUN_TESTS(CASE(every_option_is_there_with_its_range_and_default), CASE(every_name_and_key_is_there),
          CASE(every_example_runs), CASE(its_sample_files_are_read))
