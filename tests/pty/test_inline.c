/* --inline: a strip under the cursor, which hides nothing and leaves nothing. */
#include "support/expect.h"

static int painted(const struct rig *rig)
{
    int count = 0;
    for (int i = 0; i < rig->setup.cols * rig->setup.rows; i++) {
        const VTermScreenCell cell = rig_cell(rig, i % rig->setup.cols, i / rig->setup.cols);
        count += !VTERM_COLOR_IS_DEFAULT_BG(&cell.bg);
    }
    return count;
}

/* The screen without blanks at the ends of its lines. */
static const char *lines_of(const struct rig *rig)
{
    static char text[1 << 14];
    size_t length = 0;
    for (const char *next = rig_text(rig); *next && length + 1 < sizeof text; next++) {
        while (*next == '\n' && length > 0 && text[length - 1] == ' ')
            length--;
        text[length++] = *next;
    }
    text[length] = '\0';
    return text;
}

TEST(it_plays_at_the_top_middle_and_bottom_in_any_colours)
{
    if (!curses_plays_inline())
        skip();
    static const char *const cases[][3] = {{"true", "", "Shipped\nnext"},
                                           {"seq 6", "COLORTERM=truecolor", "5\n6\nShipped\nnext"},
                                           {"seq 40", "TERM=xterm", "39\n40\nShipped\nnext"},
                                           {"seq 40; printf half", "", "40\nhalf\nShipped\nnext"}};
    for (int i = 0; i < COUNT(cases); i++) {
        struct rig *rig = rig_start(PLAIN, "%s; %s $FW --inline -d 1.5 Shipped && echo next",
                                    cases[i][0], cases[i][1]);
        AWAIT(rig, braille(rig) > 150 && painted(rig) == 80 * 12);
        assert_true(i < 2 || strstr(lines_of(rig), "39\n40\n"));
        await_exit(rig);
        assert_contains(lines_of(rig), cases[i][2]);
        assert_int_equal(painted(rig), 0);
        assert_false(wrote(rig, "?1049") || rig->queries);
        assert_clean_exit(rig, 0);
    }
}

TEST(a_signal_or_a_resize_ends_it_cleanly)
{
    if (!curses_plays_inline())
        skip();
    for (int i = 0; i < 3; i++) {
        struct rig *rig = rig_start(PLAIN, "echo above; exec $FW --inline=8 -d 1m --speed 3 Done");
        AWAIT(rig, braille(rig) > 60 && painted(rig) == 80 * 8);
        if (i == 0)
            rig_type(rig, "\003");
        else if (i == 1)
            kill(rig->pid, SIGTERM);
        else
            rig_resize(rig, 100, 30);
        await_exit(rig);
        assert_contains(lines_of(rig), "above\nDone\n");
        assert_int_equal(painted(rig), 0);
        assert_clean_exit(rig, i == 0 ? -SIGINT : i == 1 ? -SIGTERM : 0);
    }
}

TEST(in_a_window_of_two_rows_the_line_above_stays)
{
    if (!curses_plays_inline())
        skip();
    struct rig *rig = rig_start((struct rig_setup){80, 2}, "echo above; exec $FW --inline -d 0.5");
    await_exit(rig);
    assert_contains(lines_of(rig), "above\n");
    assert_clean_exit(rig, 0);
}

TEST(it_reads_no_keys_and_needs_no_terminal)
{
    if (!curses_plays_inline())
        skip();
    struct rig *rig = rig_start(PLAIN, "$FW --inline Shipped | cat; exec $FW --inline -d 1");
    AWAIT(rig, braille(rig) > 20);
    assert_contains(lines_of(rig), "Shipped\n");
    rig_type(rig, "quota\r");
    assert_int_equal(await_exit(rig), 0);
    assert_string_equal(leftover_input(rig), "quota\n");
    rig_stop(rig);
}

RUN_TESTS(CASE(it_plays_at_the_top_middle_and_bottom_in_any_colours),
          CASE(a_signal_or_a_resize_ends_it_cleanly),
          CASE(in_a_window_of_two_rows_the_line_above_stays),
          CASE(it_reads_no_keys_and_needs_no_terminal))
