/* Any terminal, locale, size and link. */
#include "base/rng.h"
#include "support/expect.h"

static int blocks(const struct rig *rig)
{
    return rig_count(rig, 0x2580, 0x2580);
}

static int lit(const struct rig *rig)
{
    return rig_count(rig, '!', 0xffff);
}

static struct rig *playing(struct rig_setup setup, const char *environment, const char *arguments)
{
    struct rig *rig = rig_start(setup, "exec env %s $FW --speed 4 --seed 1 --scene stars %s",
                                environment, arguments);
    AWAIT(rig, lit(rig) > 150);
    return rig;
}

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
        struct rig *rig = playing(PLAIN, cases[i][0], cases[i][1]);
        AWAIT(rig, wrote(rig, cases[i][2]));
        if (wrote(rig, cases[i][3]))
            fail_msg("with %s %s it sent %s", cases[i][0], cases[i][1], cases[i][3] + 1);
        quit(rig);
    }
}

TEST(glyphs_suit_the_locale)
{
    static const struct {
        const char *environment, *arguments;
        bool braille, blocks;
    } cases[] = {{"LC_ALL=xx_XX.UTF-8", "", true},
                 {"-u LC_ALL LC_CTYPE=UTF-8", "", true},
                 {"-u LC_ALL LANG=C.UTF-8 LC_TIME=xx", "", true},
                 {"LC_ALL=C", "Zoë"},
                 {"LC_ALL=xx_XX.ISO-8859-1", ""},
                 {"LC_ALL=C", "--glyphs braille", true},
                 {"TERM=linux", ""},
                 {"", "--glyphs blocks", false, true},
                 {"", "--glyphs ascii"}};
    for (int i = 0; i < COUNT(cases); i++) {
        struct rig *rig = playing(PLAIN, cases[i].environment, cases[i].arguments);
        assert_int_equal(braille(rig) > 0, cases[i].braille);
        assert_int_equal(blocks(rig) > 0, cases[i].blocks);
        rig_type(rig, "q");
        await_exit(rig);
        assert_int_equal(lit(rig), 0);
        assert_clean_exit(rig, 0);
    }
}

TEST(a_terminal_that_cannot_move_its_cursor_gets_one_line)
{
    struct rig *rig = rig_start(PLAIN, "TERM=dumb exec $FW");
    await_exit(rig);
    assert_string_equal(
        rig->output,
        "fireworks: terminal 'dumb' cannot move its cursor; set TERM, or use --print\r\n");
    assert_clean_exit(rig, 1);
}

TEST(it_paints_its_own_night_on_any_theme)
{
    static const char *const environments[] = {"", "COLORTERM=truecolor", "TERM=xterm"};
    for (int i = 0; i < COUNT(environments); i++) {
        struct rig *rig = playing(PLAIN, environments[i], "");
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
        struct rig *rig = playing((struct rig_setup){.name = names[i]}, "", "");
        await_frames(rig, 10);
        assert_int_equal(wrote(rig, "[48;2"), i < 2);
        quit(rig);
    }
}

TEST(passive_asks_nothing_and_sets_nothing)
{
    static const char *const ways[][2] = {{"", "--passive"}, {"STY=1.blanker", ""}};
    for (int i = 0; i < COUNT(ways); i++) {
        struct rig *rig = playing(PLAIN, ways[i][0], ways[i][1]);
        assert_false(rig->queries || wrote(rig, "\033]") || wrote(rig, "?20") ||
                     wrote(rig, "?100"));
        quit(rig);
    }
}

static bool lit_beyond(const struct rig *rig, int first_col)
{
    for (int i = 0; i < rig->setup.cols * rig->setup.rows; i++)
        if (i % rig->setup.cols >= first_col &&
            rig_cell(rig, i % rig->setup.cols, i / rig->setup.cols).chars[0] > ' ')
            return true;
    return false;
}

TEST(any_size_and_any_storm_of_resizes)
{
    struct rng rng = {4};
    struct rig *rig = rig_start((struct rig_setup){1, 1},
                                "LINES=5 COLUMNS=9 exec $FW --speed 4 --scene city Hello");
    for (int i = 0; i < 150; i++) {
        rig_resize(rig, rng_below(&rng, i % 3 ? 200 : 4), rng_below(&rng, i % 5 ? 60 : 4));
        rig_pump(rig);
    }
    rig_resize(rig, 40000, 3);
    await_frames(rig, 3);
    rig_resize(rig, 150, 40);
    await_frames(rig, 5);
    AWAIT(rig, lit_beyond(rig, 140) && braille(rig) > 300);
    quit(rig);
}

TEST(past_its_size_it_uses_part_of_the_window)
{
    struct rig *rig = playing((struct rig_setup){120, 30}, "", "--size 60x20 --scene city");
    await_frames(rig, 30);
    assert_true(lit_beyond(rig, 55) && !lit_beyond(rig, 60));
    quit(rig);
}

TEST(keys_come_from_the_terminal_whatever_standard_input_is)
{
    static const char *const commands[] = {"yes q | $FW", "exec $FW </dev/null", "exec $FW <&-",
                                           "exec $FW <&- >/dev/tty"};
    for (int i = 0; i < COUNT(commands); i++) {
        struct rig *rig = rig_start(PLAIN, "%s", commands[i]);
        await_frames(rig, 10);
        quit(rig);
    }
}

TEST(a_cap_holds_and_a_blind_link_gets_one)
{
    static const struct {
        const char *environment, *arguments;
        bool mute;
        double cap;
    } cases[] = {{"", "--bandwidth 256kbit", false, 32e3},
                 {"SSH_TTY=x TMUX=x", "", false, 75e3},
                 {"SSH_TTY=x ZELLIJ=0", "", false, 75e3},
                 {"SSH_TTY=x", "", true, 75e3}};
    for (int i = 0; i < COUNT(cases); i++) {
        const double start = rig_clock();
        struct rig *rig = rig_start(
            (struct rig_setup){200, 50, .mute = cases[i].mute, .blind = true},
            "%s exec $FW --show finale --speed 4 %s", cases[i].environment, cases[i].arguments);
        AWAIT(rig, rig->size > 1.5 * cases[i].cap);
        assert_between((double)rig->size / (rig_clock() - start), 0, 1.1 * cases[i].cap);
        rig_stop(rig);
    }
}

TEST(a_slow_link_never_has_much_in_flight)
{
    struct rig *rig = playing((struct rig_setup){200, 50, 32e3, 0.08}, "", "--show finale");
    size_t most = 0;
    while (rig->delivered < 100000 && !rig->ended) {
        rig_pump(rig);
        most = rig->size - rig->delivered > most ? rig->size - rig->delivered : most;
    }
    assert_between((double)most, 1, 32e3);
    quit(rig);
}

RUN_TESTS(CASE(colours_suit_the_terminal), CASE(glyphs_suit_the_locale),
          CASE(a_terminal_that_cannot_move_its_cursor_gets_one_line),
          CASE(it_paints_its_own_night_on_any_theme),
          CASE(a_terminal_that_tells_a_known_name_gets_24_bit_colour),
          CASE(passive_asks_nothing_and_sets_nothing), CASE(any_size_and_any_storm_of_resizes),
          CASE(past_its_size_it_uses_part_of_the_window),
          CASE(keys_come_from_the_terminal_whatever_standard_input_is),
          CASE(a_cap_holds_and_a_blind_link_gets_one), CASE(a_slow_link_never_has_much_in_flight))
