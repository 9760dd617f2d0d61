/* The light that the fireworks give the sky, the smoke and the water. */
#include "link/allowance.h"
#include "support/files.h"
#include "support/headless.h"
#include "support/testing.h"

enum { COLS = 160, ROWS = 45, NIGHT = 14 };

static struct rgb sky_at(const struct frame *frame, int col, int row)
{
    return frame->backgrounds[row * frame->cols + col];
}

static struct headless *playing(const char *script, const char *options)
{
    return headless_start(COLS, ROWS, "--show %s %s", scratch_text("glow.show", script), options);
}

TEST(a_burst_lights_the_sky_in_its_hue_and_the_far_sky_stays_night)
{
    struct headless *show = playing("2 chrysanthemum x=25% y=50% color=green", "");
    assert_between(sky_at(headless_at(show, 0.1), 40, 22).green, 1, NIGHT);
    const struct frame *frame = headless_at(show, 3);
    const struct rgb inside = sky_at(frame, 50, 22);
    assert_true(inside.green > 30 && inside.green > 2 * inside.red);
    assert_between(sky_at(frame, 78, 22).green, 5, inside.green - 10);
    assert_between(sky_at(frame, 150, 22).green, 0, 5);
    headless_stop(show);
}

TEST(colours_add_where_they_meet)
{
    struct headless *show = playing(
        "2 chrysanthemum x=38% y=50% color=red\n2 chrysanthemum x=62% y=50% color=blue", "");
    const struct frame *frame = headless_at(show, 3);
    assert_true(sky_at(frame, 80, 22).red > 25 && sky_at(frame, 80, 22).blue > 35);
    assert_true(sky_at(frame, 50, 22).red > 2 * sky_at(frame, 110, 22).red);
    headless_stop(show);
}

TEST(a_break_flashes_from_its_centre_and_is_soon_gone)
{
    struct headless *show = playing("2 spider x=50% y=50% count=1 color=red", "");
    const struct frame *frame = headless_at(show, 2.03);
    assert_true(sky_at(frame, 80, 22).red > 80);
    for (int col = 80; col < 130; col += 10)
        assert_true(sky_at(frame, col, 22).red > sky_at(frame, col + 10, 22).red);
    assert_true(sky_at(headless_at(show, 2.6), 80, 22).red < 55);
    headless_stop(show);
}

static int total_light(const struct frame *frame)
{
    int sum = 0;
    for (int i = 0; i < COLS * ROWS; i++)
        sum += frame->backgrounds[i].red;
    return sum;
}

TEST(smoke_shows_only_when_later_light_falls_on_it)
{
    struct headless *clear = playing("8 salute x=50% y=50% color=red", "");
    struct headless *smoky =
        playing("2 spider x=50% y=50% size=1.5\n8 salute x=50% y=50% color=red", "");
    assert_int_equal(total_light(headless_at(smoky, 6.2)), total_light(headless_at(clear, 6.2)));
    assert_true(total_light(headless_at(smoky, 8.1)) > 1.1 * total_light(headless_at(clear, 8.1)));
    headless_stop(clear);
    headless_stop(smoky);
}

TEST(the_glow_option_sets_its_strength)
{
    int before = 0;
    for (int glow = 0; glow <= 2; glow++) {
        char options[32];
        snprintf(options, sizeof options, "--glow %d", glow);
        struct headless *show = playing("2 peony color=red", options);
        const int dark = total_light(headless_at(show, 0.1));
        const int added = total_light(headless_at(show, 3)) - dark;
        assert_true(glow ? added > before * 3 / 2 : added == 0);
        before = added;
        headless_stop(show);
    }
}

TEST(a_ray_has_eight_steps_or_more_and_stands_out_from_its_glow)
{
    for (int hue = 0; hue < HUE_SMOKE; hue++)
        for (int shade = 1; shade < SHADE_COUNT; shade++)
            assert_true(rgb_brightness(rgb_of_colour(hues[hue].ramp[shade])) >
                        rgb_brightness(rgb_of_colour(hues[hue].ramp[shade - 1])));
    struct headless *show = headless_start(80, 24, "--show finale");
    unsigned shades = 0;
    for (int second = 2; second < 30; second++) {
        const struct frame *frame = headless_at(show, second);
        BITSET_EACH (walk, &frame->lit) {
            const struct tile tile = frame->tiles[walk.member];
            shades |= 1U << tile.shade;
            assert_true(tile.shade >= SHADE_PALE ||
                        rgb_brightness(rgb_of_colour(hues[tile.hue].ramp[tile.shade])) >=
                            1.5 * rgb_brightness(frame->backgrounds[walk.member]));
        }
    }
    assert_true(__builtin_popcount(shades) >= 8);
    headless_stop(show);
}

TEST(gold_light_is_yellower_where_it_is_brighter)
{
    struct headless *show = playing("2 chrysanthemum x=50% y=50% color=gold", "");
    const struct frame *frame = headless_at(show, 2.1);
    float ratios[2] = {0}; /* of green to red, less the white: where it is dim, and brightest */
    int most = 0;
    for (int i = 0; i < frame->cols * frame->rows; i++) {
        const struct rgb rgb = frame->backgrounds[i];
        if (rgb.red > most || (rgb.red > 40 && rgb.red < 60))
            ratios[rgb.red > 60] = (float)(rgb.green - rgb.blue) / (float)(rgb.red - rgb.blue);
        most = imax(most, rgb.red);
    }
    assert_between(ratios[0], 0.05, 0.33);
    assert_between(ratios[1], 0.5, 0.95);
    headless_stop(show);
}

TEST(with_256_colours_the_haze_is_grey)
{
    struct headless *show = playing("2 chrysanthemum x=25% y=50% color=blue", "--colors 256");
    const struct frame *frame = headless_at(show, 3);
    for (int i = 0; i < COLS * ROWS; i++)
        assert_true(frame->backgrounds[i].red == frame->backgrounds[i].blue &&
                    frame->backgrounds[i].red <= 48);
    assert_true(sky_at(frame, 50, 22).red >= 18 && sky_at(frame, 150, 22).red == 8);
    headless_stop(show);
}

TEST(buildings_are_black_against_the_horizon_and_water_mirrors_the_glow)
{
    struct headless *show = playing("2 chrysanthemum x=25% y=60% color=green", "--scene harbor");
    const struct frame *frame = headless_at(show, 3);
    const int ground = sim_stage(show->engine.sim)->ground;
    int left = 0;
    int right = 0;
    for (int col = 0; col < 40; col++) {
        assert_int_equal(rgb_packed(sky_at(frame, col, ground - 1)), 0);
        left += sky_at(frame, 20 + col, ROWS - 3).green;
        right += sky_at(frame, 120 + col, ROWS - 3).green;
    }
    assert_true(left > 3 * right);
    assert_true(sky_at(frame, 150, ground * 2 / 3).blue > sky_at(frame, 150, 0).blue);
    assert_true(frame_count_hue(frame, HUE_GOLD) > 30);
    headless_stop(show);
}

/* Returns how often the glow came or went. */
static int carry(struct allowance *allowance, double rate, double wobble, int seconds)
{
    const struct frame frame = {200, 50, .paint = PAINT_EXACT};
    int changes = 0;
    for (int i = 0; i < seconds * 30; i++) {
        const bool was = allowance->on;
        allowance_update(allowance, &frame, rate * (1 + wobble * sin(allowance->now * 2)), 1,
                         allowance->now + 1 / 30.0);
        changes += allowance->on != was;
    }
    return changes;
}

TEST(on_a_slow_link_the_glow_coarsens_then_goes_and_comes_back_steadily)
{
    struct allowance allowance = {0};
    carry(&allowance, 1e7, 0, 2);
    assert_true(allowance.share == 1 && allowance.coarseness == 1);
    carry(&allowance, 2.2e5, 0, 2);
    assert_true(allowance.share == 1 && allowance.coarseness >= 2);
    carry(&allowance, 1e5, 0, 3);
    assert_true(allowance.share == 0);
    assert_between(carry(&allowance, 1.5e5, 0.5, 120), 0, 14);
    carry(&allowance, 1e7, 0, 32);
    assert_true(allowance.share == 1 && allowance.coarseness == 1);
}

RUN_TESTS(CASE(a_burst_lights_the_sky_in_its_hue_and_the_far_sky_stays_night),
          CASE(colours_add_where_they_meet), CASE(a_break_flashes_from_its_centre_and_is_soon_gone),
          CASE(smoke_shows_only_when_later_light_falls_on_it),
          CASE(the_glow_option_sets_its_strength),
          CASE(a_ray_has_eight_steps_or_more_and_stands_out_from_its_glow),
          CASE(gold_light_is_yellower_where_it_is_brighter),
          CASE(with_256_colours_the_haze_is_grey),
          CASE(buildings_are_black_against_the_horizon_and_water_mirrors_the_glow),
          CASE(on_a_slow_link_the_glow_coarsens_then_goes_and_comes_back_steadily))
