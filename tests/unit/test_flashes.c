/* WCAG 2.3.1, counted apart from the limiter: at most three flashes in any second, in any patch. */
#include "support/files.h"
#include "support/headless.h"
#include "support/testing.h"

enum { FPS = 60, SECONDS = 6, FRAMES = FPS * SECONDS, COLS = 80, ROWS = 24 };
enum { FRAMES_A_REPAINT = 5 };                          /* as on a terminal */
enum { WIDTH = 22, HEIGHT = 8, ACROSS = 12, DOWN = 6 }; /* patches, 5 columns and 3 rows apart */

/* The most flashes in any second: halves of a pair of opposite changes of at least `swing`. */
static double worst_second(const float series[FRAMES], float swing)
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
        worst = imax(worst, count - first);
    }
    return worst / 2.0;
}

TEST(the_counter_counts)
{
    float series[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++)
        series[frame] = frame % 12 < 6 ? 0 : 0.2F;
    assert_near(worst_second(series, 0.1F), 5, 0);
    assert_near(worst_second(series, 0.3F), 0, 0);
}

static float linear(uint8_t channel)
{
    static float table[256];
    for (int i = table[255] > 0 ? 256 : 0; i < 256; i++)
        table[i] =
            i <= 10 ? (float)i / 255 / 12.92F : powf(((float)i / 255 + 0.055F) / 1.055F, 2.4F);
    return table[channel];
}

/* A cell's luminance, and its red less its green and blue. */
static struct vec light_of(const struct frame *frame, int index)
{
    const struct tile tile = frame->tiles[index];
    const float cover = tile.glyph >= 0x2800   ? 0.03F * (float)dots_in(tile.glyph & 0xffU)
                        : tile.glyph > 0x2580  ? (float)(tile.glyph & 15) / 8
                        : tile.glyph == 0x2580 ? 0.5F
                                               : 0.03F * (float)(tile.glyph != 0);
    const struct rgb ink = rgb_of_colour(frame_pen(tile.hue, tile.shade, frame->depth).colour);
    const struct rgb back = frame->backgrounds[index];
    const float red = mix(linear(back.red), linear(ink.red), cover);
    const float green = mix(linear(back.green), linear(ink.green), cover);
    const float blue = mix(linear(back.blue), linear(ink.blue), cover);
    return (struct vec){0.2126F * red + 0.7152F * green + 0.0722F * blue, red - green - blue};
}

/* The most general or red flashes. With `limited` false, the limiter is told that frames are far
 * apart. */
static double worst_patch(const char *arguments, bool limited)
{
    static float series[2][ACROSS * DOWN][FRAMES];
    struct headless *show = headless_start(COLS, ROWS, "%s", arguments);
    for (int at = 0; at < FRAMES; at++) {
        struct vec cells[COLS * ROWS];
        while (sim_now(show->engine.sim) < steps_in(show->setup.options.style.speed * at / FPS))
            engine_step(&show->engine);
        const struct frame *frame =
            engine_draw(&show->engine, limited ? (double)at / FPS : at, at % FRAMES_A_REPAINT == 0);
        for (int i = 0; i < COUNT(cells); i++)
            cells[i] = light_of(frame, i);
        for (int patch = 0; patch < ACROSS * DOWN; patch++) {
            struct vec sum = {0, 0};
            for (int i = 0; i < WIDTH * HEIGHT; i++) {
                const struct vec cell =
                    cells[(patch / ACROSS * 3 + i / WIDTH) * COLS + patch % ACROSS * 5 + i % WIDTH];
                sum = (struct vec){sum.x + cell.x, sum.y + cell.y};
            }
            series[0][patch][at] = sum.x / (WIDTH * HEIGHT);
            series[1][patch][at] = fmaxf(sum.y, 0) / (WIDTH * HEIGHT);
        }
    }
    headless_stop(show);
    double worst = 0;
    for (int patch = 0; patch < ACROSS * DOWN; patch++)
        worst = fmax(worst, fmax(worst_second(series[0][patch], 0.1F),
                                 worst_second(series[1][patch], 20.0F / 320)));
    return worst;
}

static const char *hostile(const char *cue, const char *options)
{
    static char arguments[400];
    char script[128];
    snprintf(script, sizeof script, "speed = 4\nevery 0.8 %s x=50%% y=50%% count=2000\n", cue);
    snprintf(arguments, sizeof arguments, "--show %s %s", scratch_text("hostile.show", script),
             options);
    return arguments;
}

TEST(no_file_or_option_passes_three_flashes_a_second)
{
    static const char *const cases[][2] = {{"salute size=2", "--glow 2"},
                                           {"salute size=2 color=red", "--glyphs blocks"},
                                           {"salute size=2", "--colors 8 --glyphs blocks"},
                                           {"salute size=2", "--colors 256 --glyphs blocks"}};
    for (int i = 0; i < COUNT(cases); i++) {
        assert_true(worst_patch(hostile(cases[i][0], cases[i][1]), false) > 3);
        assert_between(worst_patch(hostile(cases[i][0], cases[i][1]), true), 0, 3);
    }
    assert_between(worst_patch(hostile("spider color=white", ""), true), 0, 3);
    /* The last two have flashes that fall between the limiter's patches. */
    static const int seeds[] = {1, 15, 17};
    for (int i = 0; i < COUNT(seeds); i++) {
        char arguments[128];
        snprintf(arguments, sizeof arguments,
                 "--show finale --glyphs blocks --palette red --density 4 --speed 1.5 --seed %d",
                 seeds[i]);
        assert_between(worst_patch(arguments, true), 0, 3);
    }
}

TEST(calm_has_no_flash_at_all)
{
    assert_near(worst_patch(hostile("spider color=white", "--calm --glow 2"), true), 0, 0);
    assert_near(worst_patch("--show finale --calm --glyphs blocks --palette red --speed 4", true),
                0, 0);
    struct headless *show = headless_start(COLS, ROWS, "--calm --show newyear");
    for (int tenth = 0; tenth < 200; tenth++) {
        const struct frame *frame = headless_at(show, tenth / 10.0);
        assert_int_equal(sim_look(show->engine.sim).flash_count, 0);
        BITSET_EACH (walk, &frame->lit)
            assert_int_not_equal(frame->tiles[walk.member].shade, SHADE_HOT);
    }
    headless_stop(show);
}

TEST(the_limiter_leaves_the_default_show_alone)
{
    struct headless *limited = headless_start(COLS, ROWS, "--scene harbour -d 90");
    struct headless *free = headless_start(COLS, ROWS, "--scene harbour -d 90");
    int dimmed = 0;
    for (int at = 0; at < 90 * 20; at++) {
        const struct frame *frame = headless_at(limited, at / 20.0);
        while (sim_now(free->engine.sim) < sim_now(limited->engine.sim))
            engine_step(&free->engine);
        dimmed += memcmp(frame->backgrounds, engine_draw(&free->engine, at, true)->backgrounds,
                         sizeof(struct rgb) * COLS * ROWS) != 0;
    }
    assert_between(dimmed, 0, 90 * 20 * 0.03);
    headless_stop(limited);
    headless_stop(free);
}

RUN_TESTS(CASE(the_counter_counts), CASE(no_file_or_option_passes_three_flashes_a_second),
          CASE(calm_has_no_flash_at_all), CASE(the_limiter_leaves_the_default_show_alone))
