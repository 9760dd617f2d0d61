/* Rates, colours and names. */
#include "base/parse.h"
#include "render/css.h"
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

static int hue_of(const char *text)
{
    struct palette palette;
    assert_true(palette_parse(text, &palette, &fault));
    return palette.hues[0];
}

static int burn_of(const char *text)
{
    return hues[hue_of(text)].ramp[SHADE_FULL];
}

TEST(a_colour_burns_as_itself_and_glows_in_its_exact_value)
{
    static const struct {
        const char *text;
        int colour;
    } cases[] = {{"#ffd1dc", 224}, {"#ffc0cb", 218}, {"#ffd700", 220}, {"#808080", 244},
                 {"FFD700", 220},  {"#f00", 196},    {"209", 209},     {"Coral", 209},
                 {"grey", 244},    {"#0057b8", 25}};
    for (int i = 0; i < COUNT(cases); i++)
        assert_int_equal(burn_of(cases[i].text), cases[i].colour);
    assert_int_equal(rgb_packed(hues[hue_of("#0057b8")].glow), 0x0057b8);
    assert_int_equal(hue_of("purple"), HUE_VIOLET);
    assert_int_equal(hue_of("pink"), HUE_PINK);
}

TEST(dark_colours_are_lifted_in_their_hue_and_rank)
{
    const struct rgb navy = hues[hue_of("#001f3f")].glow;
    const struct rgb burgundy = hues[hue_of("#800020")].glow;
    assert_true(navy.blue > 100 && navy.red == 0 && burgundy.red > 128 && burgundy.green == 0);
    assert_true(rgb_brightness(hues[hue_of("black")].glow) >= 40);
    assert_true(rgb_brightness(navy) < rgb_brightness(burgundy));
    assert_true(burn_of("#001f3f") != burn_of("#0057b8") &&
                burn_of("#001f3f") != burn_of("#36454f"));
    static const char *const bad[] = {"#12345", ",", "15", "256", "#gg0000"};
    for (int i = 0; i < COUNT(bad); i++)
        assert_false(palette_parse(bad[i], &(struct palette){0}, &fault));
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

TEST(every_listed_colour_can_be_named)
{
    for (int row = 0; row < css_names.count; row++)
        assert_true(palette_is_colour(names_at(&css_names, row)));
}

TEST(numbered_colours_are_xterms)
{
    static const int cases[][2] = {{0, 0},          {1, 0xcd0000},  {2, 0x00cd00},  {9, 0xff0000},
                                   {15, 0xffffff},  {16, 0},        {67, 0x5f87af}, {231, 0xffffff},
                                   {232, 0x080808}, {255, 0xeeeeee}};
    for (int i = 0; i < COUNT(cases); i++)
        assert_int_equal(rgb_packed(rgb_of_colour(cases[i][0])), cases[i][1]);
}

TEST(a_fault_shows_no_control_or_broken_character)
{
    assert_false(fault_set(&fault, "a%sb", "\033\n"));
    assert_false(fault_locate(&fault, "file:%d", 3));
    assert_string_equal(fault.text, "file:3: a??b");
}

RUN_TESTS(CASE(rates_need_a_unit), CASE(a_colour_burns_as_itself_and_glows_in_its_exact_value),
          CASE(dark_colours_are_lifted_in_their_hue_and_rank), CASE(a_slip_gets_the_nearest_name),
          CASE(every_listed_colour_can_be_named), CASE(numbered_colours_are_xterms),
          CASE(a_fault_shows_no_control_or_broken_character))
