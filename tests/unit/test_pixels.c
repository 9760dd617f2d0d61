/* Glyphs and backgrounds as the pixels of a recording. */
#include "export/pixels.h"
#include "export/stamp.h"
#include "support/files.h"
#include "support/testing.h"

/* The ink in a box, in whole pixels. */
static double ink(const struct stamp *stamp, int left, int top, int right, int bottom)
{
    int sum = 0;
    for (int y = top; y < bottom; y++)
        for (int x = left; x < right; x++)
            sum += stamp->cover[y][x];
    return sum / 255.0;
}

static double all_ink(const struct stamp *stamp)
{
    return ink(stamp, 0, 0, STAMP_SIDE, STAMP_SIDE);
}

static struct stamp stamp_of(wchar_t character, int cell_width)
{
    struct stamp stamp;
    stamp_make(&stamp, &(struct cluster){{character}, 1}, cell_width, NULL);
    return stamp;
}

TEST(each_braille_dot_has_its_place)
{
    static const wchar_t dots[4][2] = {{L'⠁', L'⠈'}, {L'⠂', L'⠐'}, {L'⠄', L'⠠'}, {L'⡀', L'⢀'}};
    for (int pitch = 3; pitch <= 4; pitch++) {
        for (int i = 0; i < 8; i++) {
            const struct stamp stamp = stamp_of(dots[i / 2][i % 2], 2 * pitch);
            const int x = i % 2 * pitch;
            const int y = i / 2 * pitch;
            assert_between(ink(&stamp, x, y, x + pitch, y + pitch), 4, pitch == 3 ? 4 : 6);
            assert_near(all_ink(&stamp), ink(&stamp, x, y, x + pitch, y + pitch), 0.01);
        }
    }
}

TEST(other_glyphs_cover_their_part_of_the_cell)
{
    static const struct {
        wchar_t character;
        int top, bottom;
        double least, most;
    } cases[] = {{L'▀', 0, 8, 64, 64},   {L'▄', 8, 16, 64, 64}, {L'█', 0, 16, 128, 128},
                 {L'▁', 14, 16, 16, 16}, {L'·', 6, 10, 4, 6},   {L' ', 0, 16, 0, 0},
                 {L'H', 2, 14, 15, 45},  {L'.', 9, 14, 0.5, 6}};
    for (int i = 0; i < COUNT(cases); i++) {
        const struct stamp stamp = stamp_of(cases[i].character, 8);
        const double inside = ink(&stamp, 0, cases[i].top, 8, cases[i].bottom);
        assert_between(inside, cases[i].least, cases[i].most);
        assert_near(all_ink(&stamp), inside, 0.01);
    }
}

TEST(another_script_comes_from_the_font_or_is_a_question_mark)
{
    const struct stamp unknown = stamp_of(L'新', 8);
    const struct stamp question = stamp_of(L'?', 8);
    assert_memory_equal(unknown.cover, question.cover, sizeof unknown.cover);
    struct unifont *font = unifont_open(
        scratch_text("f.hex",
                     "65B0:8000000000000000000000000000000000000000000000000000000000000003\n"),
        &(struct fault){""});
    struct stamp stamp;
    stamp_make(&stamp, &(struct cluster){L"新", 2}, 8, font);
    assert_true(all_ink(&stamp) == 3 && stamp.cover[0][0] && ink(&stamp, 14, 15, 16, 16) == 2);
    unifont_close(font);
}

static struct frame frame;
static struct pixels pixels;

/* Two cells by two: a colour at the top left, and another in the rest. */
static void start(struct rgb corner, struct rgb rest)
{
    frame = (struct frame){.depth = DEPTH_24BIT, .paint = PAINT_EXACT};
    frame_resize(&frame, 2, 2);
    for (int i = 0; i < 4; i++)
        frame.backgrounds[i] = i ? rest : corner;
    pixels_start(&pixels, 2, 2, 8, NULL);
}

static void stop(void)
{
    pixels_stop(&pixels);
    frame_free(&frame);
}

static struct rgb at(int x, int y)
{
    return pixels.image[y * pixels.width + x];
}

TEST(backgrounds_blend_evenly_between_the_middles_of_cells)
{
    start((struct rgb){10, 200, 50}, (struct rgb){170, 40, 210});
    pixels_draw(&pixels, &frame);
    assert_int_equal(rgb_packed(at(0, 0)), rgb_packed(frame.backgrounds[0]));
    assert_int_equal(rgb_packed(at(15, 31)), rgb_packed(frame.backgrounds[3]));
    for (int i = 0; i < 8; i++) {
        const struct rgb across = at(4 + i, 0);
        assert_true(across.red == 20 + 20 * i && across.green == 190 - 20 * i);
        assert_int_equal(across.blue, 60 + 20 * i);
    }
    for (int i = 0; i < 16; i++) {
        const struct rgb down = at(0, 8 + i);
        assert_true(down.red == 15 + 10 * i && down.green == 195 - 10 * i);
        assert_int_equal(down.blue, 55 + 10 * i);
    }
    stop();
}

TEST(a_silhouette_keeps_its_sharp_edge)
{
    start((struct rgb){0}, (struct rgb){0, 0, 90});
    pixels_draw(&pixels, &frame);
    for (int y = 0; y < 32; y++)
        for (int x = 0; x < 16; x++)
            assert_int_equal(at(x, y).blue, x < 8 && y < 16 ? 0 : 90);
    stop();
}

TEST(glyphs_and_captions_are_inked_in_their_own_cells)
{
    const struct rgb sky = {0, 0, 30};
    const struct tile tile = {L'▄', HUE_RED, SHADE_FULL, WEIGHT_HEAD};
    start(sky, sky);
    frame_put(&frame, 1, tile);
    frame_caption(&frame, &(struct caption){{L"▀", 1}, 0, 1, HUE_GREEN, LEVEL_FULL});
    pixels_draw(&pixels, &frame);
    const uint32_t red = rgb_packed(rgb_of_colour(frame_colour(&frame, tile)));
    const uint32_t green = rgb_packed(rgb_of_colour(frame_colour(&frame, frame.tiles[2])));
    for (int y = 0; y < 32; y++)
        for (int x = 0; x < 16; x++)
            assert_int_equal(rgb_packed(at(x, y)), x >= 8 && y / 8 == 1  ? red
                                                   : x < 8 && y / 8 == 2 ? green
                                                                         : rgb_packed(sky));
    stop();
}

TEST(only_pure_black_is_a_silhouette)
{
    static const struct rgb colours[] = {{160, 0, 0}, {0, 160, 0}, {0, 0, 160}};
    for (int i = 0; i < COUNT(colours); i++) {
        start(colours[i], (struct rgb){80, 80, 80});
        pixels_draw(&pixels, &frame);
        assert_int_not_equal(rgb_packed(at(7, 0)), rgb_packed(colours[i]));
        assert_int_not_equal(rgb_packed(at(0, 15)), rgb_packed(colours[i]));
        stop();
    }
}

RUN_TESTS(CASE(each_braille_dot_has_its_place), CASE(other_glyphs_cover_their_part_of_the_cell),
          CASE(another_script_comes_from_the_font_or_is_a_question_mark),
          CASE(backgrounds_blend_evenly_between_the_middles_of_cells),
          CASE(a_silhouette_keeps_its_sharp_edge),
          CASE(glyphs_and_captions_are_inked_in_their_own_cells),
          CASE(only_pure_black_is_a_silhouette))
