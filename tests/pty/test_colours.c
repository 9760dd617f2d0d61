/* The colours that each kind of terminal is sent. */
#include "support/expect.h"

TEST(colours_suit_the_terminal)
{
    static const char *const cases[][4] = {
        /* environment, arguments, what is sent, and what is not */
        {"", "", "\033[48;5;233m", "[48;2"},
        {"COLORTERM=truecolor", "", "\033[48;2;", "[38;2"},
        {"TERM=xterm-kitty", "", "\033[48;2;", "[38;2"},
        {"XTERM_VERSION='XTerm(379)'", "", "\033[48;2;", "[38;2"},
        {"TERM=xterm-direct", "--palette red", "\033[38;5;196m", "[48;5"},
        {"TERM=xterm", "--colors truecolor", "\033[48;2;", "[38;2"},
        {"COLORTERM=truecolor", "--colors 256", "\033[48;5;", "[48;2"},
        {"COLORTERM=truecolor TERM=screen-256color", "", "\033[48;5;", "[48;2"},
        {"COLORTERM=truecolor TMUX=$SCRATCH/none,0,0", "", "\033[48;5;", "[48;2"},
        {"TERM=no-such-terminal", "", "\033[38;5;", "[48;2"},
        {"-u TERM", "", "\033[38;5;", "[48;2"},
        {"TERM=xterm", "", "\033[33m", "38;5"},
        {"TERM=xterm", "--colors 256", "\033[38;5;", "[48;2"},
        {"TERM=xterm-16color", "", "\033[93m", "38;5"},
        {"", "--colors 8", "\033[33m", "38;5"},
        {"NO_COLOR=1", "--palette gold", "\033[0;1m", "\033[40m"},
        {"NO_COLOR=1", "--colors 16", "\033[93m", "38;5"},
        {"", "--colors none", "\033[0;1m", "38;5"},
        {"TERM=vt100", "", "\033[0;1m", "\033[33m"},
        {"COLORTERM=truecolor", "--sky off", "\033[38;5;", "\033[48;"}};
    for (int i = 0; i < COUNT(cases); i++) {
        if (!curses_has_glow() && (strstr(cases[i][2], "[48;") || strstr(cases[i][3], "[48;5")))
            continue;
        struct rig *rig = start_playing(PLAIN, cases[i][0], cases[i][1]);
        AWAIT(rig, wrote(rig, cases[i][2]));
        if (wrote(rig, cases[i][3]))
            fail_msg("with %s %s it sent %s", cases[i][0], cases[i][1], cases[i][3] + 1);
        quit(rig);
    }
}

TEST(it_paints_its_own_night_on_any_theme)
{
    static const char *const environments[] = {"", "COLORTERM=truecolor", "TERM=xterm"};
    for (int i = 0; i < COUNT(environments); i++) {
        struct rig *rig = start_playing(PLAIN, environments[i], "");
        await_frames(rig, 5);
        for (int at = 0; at < 80 * 24; at++) {
            const VTermScreenCell cell = rig_cell(rig, at % 80, at / 80);
            assert_false(VTERM_COLOR_IS_DEFAULT_BG(&cell.bg));
            assert_true(cell.chars[0] >> 8 != 0x28 || cell.attrs.bold || i == 2);
        }
        quit(rig);
    }
}

TEST(a_terminal_that_tells_a_known_name_gets_24_bit_colour)
{
    if (!curses_has_glow())
        skip();
    static const char *const names[] = {"XTerm(379)", "Konsole 22.12", "XTerm(297)", "tmux 3.3a"};
    for (int i = 0; i < COUNT(names); i++) {
        struct rig *rig = start_playing((struct rig_setup){.name = names[i]}, "", "");
        await_frames(rig, 10);
        assert_int_equal(wrote(rig, "[48;2"), i < 2);
        quit(rig);
    }
}

RUN_TESTS(CASE(colours_suit_the_terminal), CASE(it_paints_its_own_night_on_any_theme),
          CASE(a_terminal_that_tells_a_known_name_gets_24_bit_colour))
