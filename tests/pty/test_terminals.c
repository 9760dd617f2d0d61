/* Any terminal, locale and size. */
#include "base/rng.h"
#include "support/expect.h"

static int blocks(const struct rig *rig)
{
    return rig_count(rig, 0x2580, 0x2580);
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
        struct rig *rig = start_playing(PLAIN, cases[i].environment, cases[i].arguments);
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

TEST(passive_asks_nothing_and_sets_nothing)
{
    static const char *const ways[][2] = {{"", "--passive"}, {"STY=1.blanker", ""}};
    for (int i = 0; i < COUNT(ways); i++) {
        struct rig *rig = start_playing(PLAIN, ways[i][0], ways[i][1]);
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
    struct rig *rig = start_playing((struct rig_setup){120, 30}, "", "--size 60x20 --scene city");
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

RUN_TESTS(CASE(glyphs_suit_the_locale), CASE(a_terminal_that_cannot_move_its_cursor_gets_one_line),
          CASE(passive_asks_nothing_and_sets_nothing), CASE(any_size_and_any_storm_of_resizes),
          CASE(past_its_size_it_uses_part_of_the_window),
          CASE(keys_come_from_the_terminal_whatever_standard_input_is))
