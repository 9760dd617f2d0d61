/* Each folder of src includes only those below it, and the lower ones do no I/O. */
#include "support/files.h"
#include "support/testing.h"

static void assert_finds_nothing(const char *command)
{
    assert_string_equal(command_output(command, &(int){0}), "");
}

TEST(includes_point_down)
{
    static const char *const layers[][2] = {
        {"main.c", "app/"},
        {"cli", "cli/|show/sequences.h|term/charset.h|script/|text/|sim/shells.h|render/|base/"},
        {"show", "show/|script/script.h|text/|sim/|render/palette.h|base/"},
        {"script", "script/|text/logo.h|sim/shells.h|render/palette.h|base/"},
        {"text", "text/|base/"},
        {"sim", "sim/|base/"},
        {"render", "render/|base/"},
        {"link", "link/|render/frame.h|base/"},
        {"term", "term/|link/|render/frame.h|base/"},
        {"export", "export/|text/|render/frame.h|base/"},
        {"base", "base/"}};
    for (int i = 0; i < COUNT(layers); i++) {
        char command[256];
        snprintf(command, sizeof command, "grep -r '^#include \"' src/%s 2>&1 | grep -Ev '\"(%s)'",
                 layers[i][0], layers[i][1]);
        assert_finds_nothing(command);
    }
}

TEST(one_file_uses_curses)
{
    assert_string_equal(command_output("grep -rlE '<(n?curses|term)\\.h>' src", &(int){0}),
                        "src/term/screen.c\n");
}

TEST(the_simulation_and_the_renderer_have_no_io_or_clock)
{
    assert_finds_nothing("grep -rE '<(stdio|unistd|time)\\.h>' src/sim src/render src/link 2>&1");
}

RUN_TESTS(CASE(includes_point_down), CASE(one_file_uses_curses),
          CASE(the_simulation_and_the_renderer_have_no_io_or_clock))
