/* Shells, the grid and the scenery, as they come out in a frame. */
#include "render/glyphs.h"
#include "sim/world.h"
#include "support/headless.h"
#include "support/testing.h"

static struct headless *one_shell(int cols, int rows, const char *cue)
{
    char script[128];
    snprintf(script, sizeof script, "2 %s", cue);
    return headless_play(cols, rows, script);
}

TEST(every_shell_shows_and_then_goes_out)
{
    assert_true(shell_names.count >= 26);
    for (int row = 0; row < shell_names.count; row++) {
        struct headless *show = one_shell(80, 24, shells[row].name);
        assert_between(frame_count(headless_at(show, 3.1), 0), 8, 1000);
        assert_int_equal(frame_count(headless_at(show, 14), 0), 0);
        assert_true(show_is_over(show->engine.show));
        headless_stop(show);
    }
}

TEST(a_burst_is_round_at_the_cells_real_aspect)
{
    for (int tenths = 17; tenths <= 25; tenths += 4) {
        struct headless *show = one_shell(200, 50, "peony x=50% y=50%");
        headless_resize(show, (struct window){200, 50, (float)tenths / 10});
        const struct box box = frame_bounds(headless_at(show, 3), WEIGHT_HEAD);
        assert_near((box.right - box.left) / (box.bottom - box.top), tenths / 10.0, 0.19);
        assert_near((box.right + box.left) / 2, 100, 3);
        headless_stop(show);
    }
}

static int count_shade(const struct frame *frame, int shade)
{
    int count = 0;
    BITSET_EACH (walk, &frame->lit)
        count += frame->tiles[walk.member].shade == shade;
    return count;
}

TEST(a_break_is_white_then_coloured_and_embers_outlive_its_rays)
{
    struct headless *show = one_shell(200, 50, "chrysanthemum color=green");
    assert_true(count_shade(headless_at(show, 2.1), SHADE_HOT) > 10);
    const struct frame *frame = headless_at(show, 3.2);
    assert_true(count_shade(frame, SHADE_FULL) + count_shade(frame, SHADE_MID) >
                frame_count(frame, 0) / 2);
    frame = headless_at(show, 5.7);
    assert_true(frame_count(frame, WEIGHT_HEAD) > 5 &&
                frame_count(frame, WEIGHT_HEAD) == frame_count(frame, 0));
    headless_stop(show);
}

TEST(a_young_burst_is_no_solid_disc)
{
    struct headless *show = one_shell(80, 24, "peony x=50% y=50%");
    for (int step = 4; step < 30; step++) {
        const struct frame *frame = headless_at(show, 2 + step / 60.0);
        int dots = 0;
        int cells = 0;
        BITSET_EACH (walk, &frame->lit) {
            dots += dots_in(frame->tiles[walk.member].glyph & 0xffU);
            cells++;
        }
        assert_between((double)dots / cells, 1, 5);
    }
    headless_stop(show);
}

TEST(counts_grow_with_the_window)
{
    int before = 0;
    for (int rows = 12; rows <= 192; rows *= 2) {
        struct headless *show = one_shell(rows * 4, rows, "chrysanthemum");
        headless_at(show, 2);
        assert_true(show->engine.sim->star_count > before * 3 / 2);
        before = show->engine.sim->star_count;
        headless_stop(show);
    }
}

TEST(the_picture_does_not_depend_on_the_frame_rate)
{
    struct rng rng = {7};
    for (int seed = 0; seed < scene_names.count; seed++) {
        struct headless *often =
            headless_start(120, 40, "--seed %d --scene %s Hi", seed, names_at(&scene_names, seed));
        struct headless *once =
            headless_start(120, 40, "--seed %d --scene %s Hi", seed, names_at(&scene_names, seed));
        for (int step = 0; step < 600; step += 1 + rng_below(&rng, 7))
            headless_at(often, seconds_in(step));
        const struct frame *frame = headless_at(often, 10);
        assert_true(frame_count(frame, WEIGHT_FADING) > 50);
        assert_memory_equal(frame->backgrounds, headless_at(once, 10)->backgrounds,
                            sizeof *frame->backgrounds * 120 * 40);
        assert_memory_equal(frame->tiles, headless_at(once, 10)->tiles,
                            sizeof *frame->tiles * 120 * 40);
        headless_stop(often);
        headless_stop(once);
    }
}

TEST(a_full_pool_loses_its_dimmest)
{
    struct headless *show =
        headless_play(80, 24,
                      "2 peony count=2000\n2 peony count=2000\n2 peony count=2000\n"
                      "3.5 dahlia count=2000\n3.5 dahlia count=2000");
    const struct sim *sim = show->engine.sim;
    headless_at(show, 3.5);
    int young = 0;
    for (int i = 0; i < sim->star_count; i++)
        young += sim->stars[i].age == 0;
    assert_int_equal(young, 4000);
    assert_between(sim->star_count, 6000, sim->star_room);
    headless_stop(show);
}

static struct grid *small_grid(void)
{
    struct grid *grid = grid_create();
    grid_resize(grid, &(struct stage){8, 4, 4, DEFAULT_ASPECT});
    return grid;
}

static struct light light_at(struct grid *grid, int64_t step, const struct streak *streak)
{
    const struct light *lights = NULL;
    grid_deposit(grid, step, streak, streak != NULL);
    return grid_read(grid, &(struct sky_state){0}, true, &lights) ? lights[0] : (struct light){0};
}

TEST(older_dots_go_out_first)
{
    struct grid *grid = small_grid();
    assert_int_equal(
        light_at(grid, 0, &(struct streak){{0.2F, 0}, {0.2F, 0.5F}, HUE_RED, 180, 60}).dots, 0x05);
    assert_int_equal(
        light_at(grid, 10, &(struct streak){{0.2F, 0.5F}, {0.2F, 1}, HUE_RED, 180, 60}).dots, 0x55);
    const struct light later = light_at(grid, 50, NULL);
    assert_int_equal(later.dots, 0x50);
    assert_between(later.level, 10, 90);
    assert_int_equal(light_at(grid, 72, NULL).dots, 0);
    grid_destroy(grid);
}

TEST(light_adds_up_and_the_brightest_sets_the_hue)
{
    struct grid *grid = small_grid();
    light_at(grid, 0, &(struct streak){{0.2F, 0}, {0.2F, 1}, HUE_RED, 180, 60});
    const struct light both =
        light_at(grid, 0, &(struct streak){{0, 0.4F}, {1, 0.4F}, HUE_BLUE, 120, 60});
    assert_int_equal(both.hue, HUE_RED);
    assert_true(both.level > 180);
    grid_destroy(grid);
}

TEST(dots_become_the_right_glyphs)
{
    static const uint16_t braille[] = {0x2801, 0x2808, 0x2802, 0x2810,
                                       0x2804, 0x2820, 0x2840, 0x2880};
    for (int dot = 0; dot < 8; dot++)
        assert_int_equal(glyph_of(GLYPHS_BRAILLE, &(struct light){.dots = (uint8_t)(1 << dot)}),
                         braille[dot]);
    assert_int_equal(glyph_of(GLYPHS_BLOCKS, &(struct light){.dots = 0x0f, .level = 200}), 0x2580);
    assert_int_equal(glyph_of(GLYPHS_ASCII, &(struct light){.dots = 0x55, .level = 200}), '|');
    assert_int_equal(glyph_of(GLYPHS_ASCII, &(struct light){.dots = 0x5a, .level = 200}), '/');
    assert_int_equal(glyph_of(GLYPHS_ASCII, &(struct light){.dots = 0xa5, .level = 200}), '\\');
}

TEST(no_backdrop_stays_on_a_cell_for_an_hour)
{
    const struct settings settings = {.detail = 1};
    for (enum scene scene = SCENE_STARS; scene <= SCENE_HARBOUR; scene++) {
        struct renderer *renderer = renderer_create(5, &settings);
        renderer_set_view(
            renderer,
            &(struct view){
                {80, 24, DEFAULT_ASPECT}, GLYPHS_BRAILLE, scene, DEPTH_24BIT, PAINT_EXACT});
        bool rested[80 * 24] = {false};
        for (int second = 0; second < 3600; second += 20) {
            renderer_deposit(renderer, steps_in(second), NULL, 0);
            const struct frame *frame =
                renderer_draw(renderer, &(struct sky_state){0}, second, true);
            assert_true(frame_count(frame, WEIGHT_BACKDROP) >= 8);
            for (int i = 0; i < COUNT(rested); i++)
                rested[i] |= frame->tiles[i].glyph == GLYPH_BLANK;
        }
        assert_null(memchr(rested, false, sizeof rested));
        renderer_destroy(renderer);
    }
}

RUN_TESTS(CASE(every_shell_shows_and_then_goes_out),
          CASE(a_burst_is_round_at_the_cells_real_aspect),
          CASE(a_break_is_white_then_coloured_and_embers_outlive_its_rays),
          CASE(a_young_burst_is_no_solid_disc), CASE(counts_grow_with_the_window),
          CASE(the_picture_does_not_depend_on_the_frame_rate), CASE(a_full_pool_loses_its_dimmest),
          CASE(older_dots_go_out_first), CASE(light_adds_up_and_the_brightest_sets_the_hue),
          CASE(dots_become_the_right_glyphs), CASE(no_backdrop_stays_on_a_cell_for_an_hour))
