/* From a frame to the screen: what is chosen, what curses sends, and what a terminal then shows. */
#include <stdlib.h>
#include <vterm.h>

#include "base/rng.h"
#include "support/headless.h"
#include "support/testing.h"
#include "support/version.h"
#include "term/screen.h"

enum { COLS = 80, ROWS = 24, FRAMES_A_REPAINT = 5 };

static uint32_t packed(VTermColor colour)
{
    return VTERM_COLOR_IS_DEFAULT_BG(&colour) ? UINT32_MAX
           : VTERM_COLOR_IS_INDEXED(&colour)
               ? 1U << 24 | colour.indexed.idx
               : rgb_packed((struct rgb){colour.rgb.red, colour.rgb.green, colour.rgb.blue});
}

static void assert_shows(VTerm *vterm, const struct change *change, enum paint paint)
{
    VTermScreenCell cell;
    vterm_screen_get_cell(vterm_obtain_screen(vterm), (VTermPos){change->row, change->col}, &cell);
    assert_int_equal(cell.chars[0], change->glyph);
    assert_true(cell.attrs.bold);
    assert_int_equal(packed(cell.fg), 1 << 24 | change->pen.colour);
    assert_int_equal(packed(cell.bg), paint == PAINT_NONE ? UINT32_MAX
                                      : paint == PAINT_GREYS
                                          ? 1U << 24 | grey_nearest(change->background.green)
                                          : rgb_packed(change->background));
}

/* Each colour is often that of the cell before, and often at an end of its range. */
static uint8_t next_value(struct rng *rng, int last, int least, int most)
{
    const int kind = rng_below(rng, 8);
    return kind < 5    ? last
           : kind == 5 ? least
           : kind == 6 ? most
                       : least + rng_below(rng, most - least);
}

TEST(any_colours_reach_the_terminal_as_given)
{
    if (!curses_has_glow())
        skip();
    setenv("TERM", "xterm-256color", true);
    setenv("LC_ALL", "C.UTF-8", true);
    charset_adopt();
    VTerm *vterm = vterm_new(ROWS, COLS);
    vterm_set_utf8(vterm, true);
    vterm_screen_reset(vterm_obtain_screen(vterm), true);
    assert_non_null(screen_open(DEPTH_24BIT, false, COLS, ROWS, &(struct fault){""}));
    struct rng rng = {3};
    struct change next = {.pen = {16, true}};
    for (int round = 0; round < 90; round++) {
        static const enum paint paints[] = {PAINT_EXACT, PAINT_NONE, PAINT_GREYS};
        const struct frame frame = {.paint = paints[round / 5 % COUNT(paints)]};
        struct change changes[COLS * ROWS];
        int count = 0;
        for (int index = 0; index < COLS * ROWS;
             index += 1 + rng_below(&rng, 3) * rng_below(&rng, 4)) {
            const struct rgb was = next.background;
            changes[count++] = next = (struct change){
                index % COLS,
                index / COLS,
                0x2801 + rng_below(&rng, 2),
                {next_value(&rng, next.pen.colour, 16, 255), true},
                {next_value(&rng, was.red, 0, 254) & ~1, next_value(&rng, was.green, 0, 255),
                 next_value(&rng, was.blue, 0, 240) & ~1}};
        }
        size_t size = 0;
        screen_put(&frame, changes, count);
        const char *bytes = screen_update(&size);
        vterm_input_write(vterm, bytes, size);
        for (int i = 0; i < count; i++)
            assert_shows(vterm, &changes[i], frame.paint);
    }
    screen_close();
    vterm_free(vterm);
}

static const struct frame *play_frame(struct headless *show, int number, bool repaint)
{
    engine_step_offline(&show->engine);
    return engine_draw(&show->engine, seconds_in(number), repaint);
}

/* A shade follows an exact background, which is older in one of the two. */
static bool is_alike(struct tile a, struct tile b, enum paint paint)
{
    return a.glyph == b.glyph && a.hue == b.hue && a.weight == b.weight &&
           (paint == PAINT_EXACT || a.shade == b.shade);
}

static void assert_keeps_up(const char *colours)
{
    static const char arguments[] = "--scene harbour --clock --shells peony,brocade,mine";
    struct headless *kept = headless_start(COLS, ROWS, "%s --colors %s", arguments, colours);
    struct headless *whole = headless_start(COLS, ROWS, "%s --colors %s", arguments, colours);
    int moving = 0;
    for (int number = 0; number < 900; number++) {
        const struct frame *frame = play_frame(kept, number, number % FRAMES_A_REPAINT == 0);
        const struct frame *wanted = play_frame(whole, number, true);
        for (int i = 0; i < COLS * ROWS; i++) {
            const bool moves =
                imax(frame->tiles[i].weight, wanted->tiles[i].weight) > WEIGHT_FADING;
            assert_true(!moves || is_alike(frame->tiles[i], wanted->tiles[i], frame->paint));
            moving += moves && !frame->repainted;
        }
    }
    assert_true(moving > 10000);
    headless_stop(kept);
    headless_stop(whole);
}

TEST(between_repaints_all_but_fading_light_and_scenery_is_up_to_date)
{
    assert_keeps_up("truecolor");
    assert_keeps_up("256");
}

TEST(what_a_frame_had_no_room_for_is_sent_before_the_next_repaint)
{
    struct headless *show = headless_start(COLS, ROWS, "--scene harbour");
    struct damage *damage = damage_create();
    damage_resize(damage, COLS, ROWS);
    damage_list(damage, headless_at(show, 3), (struct change_limits){COLS * ROWS, 1, 1});
    assert_false(
        damage_list(damage, headless_at(show, 4), (struct change_limits){9, 1, 1}).complete);
    const struct frame *frame = engine_draw(&show->engine, 4, false);
    assert_false(frame->repainted);
    assert_true(damage_list(damage, frame, (struct change_limits){COLS * ROWS, 1, 1}).chosen > 99);
    frame = engine_draw(&show->engine, 4, true);
    assert_in_range(
        damage_list(damage, frame, (struct change_limits){COLS * ROWS, 1, 1}).stars_sent, 0, 5);
    damage_destroy(damage);
    headless_stop(show);
}

RUN_TESTS(CASE(any_colours_reach_the_terminal_as_given),
          CASE(between_repaints_all_but_fading_light_and_scenery_is_up_to_date),
          CASE(what_a_frame_had_no_room_for_is_sent_before_the_next_repaint))
