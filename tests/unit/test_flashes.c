/* WCAG 2.3.1: at most three flashes in any second, counted at the highest settings. */
#include "support/headless.h"
#include "support/testing.h"

enum { FPS = 60, SECONDS = 12, FRAMES = FPS * SECONDS };

/* The most flashes in any second: pairs of opposite changes of at least `swing`. */
static int worst_second(const float series[FRAMES], float swing)
{
    int turns[FRAMES];
    int count = 0;
    int worst = 0;
    int way = 1;
    float extreme = series[0];
    for (int frame = 0; frame < FRAMES; frame++) {
        const float change = (series[frame] - extreme) * (float)way;
        if (change < 0 || change >= swing)
            extreme = series[frame];
        if (change < swing)
            continue;
        way = -way;
        turns[count++] = frame;
        int first = count - 1;
        while (first > 0 && frame - turns[first - 1] < FPS)
            first--;
        worst = imax(worst, (count - first + 1) / 2);
    }
    return worst;
}

TEST(the_counter_counts)
{
    float series[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++)
        series[frame] = frame % 12 < 6 ? 0 : 0.2F;
    assert_int_equal(worst_second(series, 0.1F), 5);
    assert_int_equal(worst_second(series, 0.3F), 0);
}

/* Any visible change counts, however slight, which covers red flashes too. */
TEST(the_sky_flashes_seldom_and_gently)
{
    static const char *const shows[] = {"--show finale", "--show romance", "--shells salute"};
    static const struct rgb themes[] = {{0, 0, 0}, {70, 70, 70}, {255, 255, 255}};
    for (int i = 0; i < COUNT(shows); i++) {
        struct headless *show =
            headless_start(80, 24, "%s --density 4 --speed 4 --palette rainbow", shows[i]);
        static float series[COUNT(themes) + 2][FRAMES];
        for (int at = 0; at < FRAMES; at++) {
            const struct frame *frame = headless_at(show, 4.0 * at / FPS);
            for (int theme = 0; theme < COUNT(themes); theme++)
                series[theme][at] = rgb_luminance(frame_sky_rgb(frame, themes[theme]));
            series[COUNT(themes)][at] =
                rgb_luminance(rgb_of_colour(frame_sky_colour(frame, DEPTH_256)));
            series[COUNT(themes) + 1][at] = frame->glow.sky;
        }
        for (int kind = 0; kind <= COUNT(themes); kind++) {
            assert_int_equal(worst_second(series[kind], 0.1F), 0);
            assert_between(worst_second(series[kind], 0.004F), 0, 3);
        }
        assert_between(worst_second(series[COUNT(themes) + 1], 0.01F), 1, 3);
        headless_stop(show);
    }
}

static float luminance_of(struct tile tile, const float inks[INK_COUNT])
{
    /* A bold braille dot covers about a twentieth of its cell. */
    if (tile.glyph >= 0x2800)
        return inks[tile.ink] * (float)__builtin_popcount(tile.glyph & 0xffU) / 20;
    return inks[tile.ink] * (tile.glyph == 0x2588   ? 1
                             : tile.glyph >= 0x2580 ? 0.5F
                             : tile.glyph           ? 0.05F
                                                    : 0);
}

/* WCAG's least area is about 170 cells at a usual font size. These patches are 18 by 9. */
static int worst_patch(const char *arguments, int cols, int rows, double speed)
{
    enum { WIDTH = 18, HEIGHT = 9, MOST = 120 };
    struct headless *show = headless_start(cols, rows, "%s --speed %g", arguments, speed);
    static float series[MOST][FRAMES];
    float inks[INK_COUNT];
    memset(series, 0, sizeof series);
    for (int ink = 0; ink < INK_COUNT; ink++)
        inks[ink] = rgb_luminance(rgb_of_colour(frame_pen((uint8_t)ink, DEPTH_256).colour));
    for (int at = 0; at < FRAMES; at++) {
        const struct frame *frame = headless_at(show, speed * at / FPS);
        BITSET_EACH (walk, &frame->lit) {
            const int patch =
                walk.member / cols / HEIGHT * (cols / WIDTH + 1) + walk.member % cols / WIDTH;
            series[patch][at] += luminance_of(frame->tiles[walk.member], inks) / (WIDTH * HEIGHT);
        }
    }
    headless_stop(show);
    int worst = 0;
    for (int patch = 0; patch < MOST; patch++)
        worst = imax(worst, worst_second(series[patch], 0.1F));
    return worst;
}

TEST(no_patch_of_a_finale_flashes_too_often)
{
    assert_between(worst_patch("--show finale --density 4", 200, 50, 4), 0, 3);
    assert_between(worst_patch("--show finale --density 4 --palette white", 80, 24, 4), 0, 3);
    assert_between(worst_patch("--show finale --density 4 --glyphs blocks", 200, 50, 4), 0, 3);
    assert_between(
        worst_patch("--show finale --density 4 --glyphs blocks --palette white", 80, 24, 4), 0, 3);
    assert_between(
        worst_patch("--show finale --density 4 --glyphs blocks --palette white", 200, 50, 1.5), 0,
        3);
    assert_between(worst_patch("--show finale --density 4 -m Happy -m New -m Year", 80, 24, 4), 0,
                   3);
    assert_between(worst_patch("--shells salute,strobe --density 4 --glyphs blocks", 200, 50, 1), 0,
                   3);
}

TEST(calm_has_no_flashes_at_all)
{
    struct headless *show = headless_start(80, 24, "--calm --show newyear --density 4");
    int lit = 0;
    for (int at = 0; at < 30 * FPS; at += 2) {
        const struct frame *frame = headless_at(show, (double)at / FPS);
        assert_true(frame->glow.sky == 0);
        BITSET_EACH (walk, &frame->lit)
            assert_int_not_equal(frame->tiles[walk.member].ink % SHADE_COUNT, SHADE_HOT);
        lit += frame_count(frame, 0);
    }
    assert_true(lit > 100000);
    headless_stop(show);
}

RUN_TESTS(CASE(the_counter_counts), CASE(the_sky_flashes_seldom_and_gently),
          CASE(no_patch_of_a_finale_flashes_too_often), CASE(calm_has_no_flashes_at_all))
