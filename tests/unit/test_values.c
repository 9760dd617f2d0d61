/* Rates, colours and names. */
#include "base/parse.h"
#include "render/palette.h"
#include "sim/shells.h"
#include "support/testing.h"

static struct fault fault;

static double parsed(number_parser parse, const char *text)
{
    double value = 0;
    return parse(text, &value, &fault) ? value : -1;
}

TEST(rates_need_a_unit)
{
    assert_near(parsed(parse_rate, "256kbit"), 32000, 0);
    assert_near(parsed(parse_rate, "2Mbit/s"), 250000, 0);
    assert_near(parsed(parse_rate, "50kB"), 50000, 0);
    assert_near(parsed(parse_rate, "50"), -1, 0);
}

TEST(colours_take_the_nearest_ramp)
{
    struct palette palette;
    assert_true(palette_parse("#FF0000, #000080,Purple #fff", &palette, &fault));
    assert_int_equal(palette.count, 4);
    assert_memory_equal(palette.hues, ((uint8_t[]){HUE_RED, HUE_BLUE, HUE_VIOLET, HUE_WHITE}), 4);
    assert_false(palette_parse("#12345", &palette, &fault));
    assert_false(palette_parse(",", &palette, &fault));
    assert_true(palette_names.count >= 8);
    for (int row = 0; row < palette_names.count; row++)
        assert_true(palette_named(row).count >= 3);
}

TEST(a_slip_gets_the_nearest_name)
{
    static const char *const slips[][2] = {{"peonny", "'peony'"},
                                           {"chrys", "'chrysanthemum'"},
                                           {"WILOW", "'willow'"},
                                           {"rign", "'ring'"}};
    for (int i = 0; i < COUNT(slips); i++) {
        assert_false(names_parse(&shell_names, slips[i][0], &(int){0}, &fault));
        assert_contains(fault.text, slips[i][1]);
    }
}

RUN_TESTS(CASE(rates_need_a_unit), CASE(colours_take_the_nearest_ramp),
          CASE(a_slip_gets_the_nearest_name))
