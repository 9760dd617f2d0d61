/* Rates, colours and names. */
#include <locale.h>

#include "base/parse.h"
#include "base/text.h"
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
    assert_int_equal(hue_of("amber"), HUE_GOLD);
    assert_int_equal(hue_of("silver"), HUE_WHITE);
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

TEST(numbers_and_rates_are_read_whole_and_in_every_unit)
{
    static const struct {
        number_parser parse;
        const char *text;
        double value;
    } cases[] = {{parse_rate, "8kbps", 1e3},
                 {parse_rate, "8Mbps", 1e6},
                 {parse_rate, "8mbit", 1e6},
                 {parse_rate, "1.5 MB/S", 1.5e6},
                 {parse_rate, "2 kB /s", 2e3},
                 {parse_rate, "2kB/h", -1},
                 {parse_rate, "2k", -1},
                 {parse_rate, "kB", -1},
                 {parse_number, "2.", 2},
                 {parse_number, "0.25", 0.25},
                 {parse_number, ".", -1},
                 {parse_number, "1.2.3", -1},
                 {parse_number, "000000000000000000000000000000000000007", 7},
                 {parse_number, "0000000000000000000000000000000000000007", -1},
                 {parse_whole, "3.0", 3},
                 {parse_whole, "3.5", -1}};
    for (int i = 0; i < COUNT(cases); i++)
        check_between(parsed(cases[i].parse, cases[i].text), cases[i].value, cases[i].value,
                      cases[i].text, __FILE__, __LINE__);
}

TEST(commas_and_blanks_divide_a_list)
{
    const char *list = " a,b c\td,, ";
    char item[MAX_ITEM];
    for (const char *wanted = "abcd"; *wanted; wanted++)
        assert_true(parse_item(&list, item) && item[0] == *wanted && !item[1]);
    assert_false(parse_item(&list, item));
}

TEST(a_longer_name_may_have_more_slips)
{
    static const char *const rows[] = {"up", "fan", "ring", "rings", "willow", "crossette"};
    static const struct names names = NAMES("thing", rows, false);
    static const char *const cases[][2] = {{"fn", "fan"},
                                           {"xp", ""},
                                           {"fun", "fan"},
                                           {"fna", ""},
                                           {"rign", "ring"},
                                           {"wxllo", ""},
                                           {"wililow", "willow"},
                                           {"wixloww", ""},
                                           {"crxsette", "crossette"},
                                           {"CRXSSXTTE", "crossette"},
                                           {"wixlowww", ""},
                                           {"cr", ""},
                                           {"CRO", "crossette"},
                                           {"rin", "ring"},
                                           {"ringss", "rings"},
                                           {"crossettecrossettecrossettecrossettecrossette", ""}};
    for (int i = 0; i < COUNT(cases); i++) {
        struct guess guess = {0};
        names_guess(&names, cases[i][0], &guess);
        assert_string_equal(guess.name ? guess.name : "", cases[i][1]);
    }
    assert_false(names_parse(&shell_names, "zzzzzz", &(int){0}, &fault));
    assert_contains(fault.text, "'zzzzzz'; see --list shells");
}

TEST(a_message_has_plain_spaces_and_no_change_of_direction)
{
    static const struct {
        const char *typed;
        const wchar_t *wanted;
    } cases[] = {{"a\tb\u00a0c\ufeffd\u2003e", L"a b c d e"},
                 {"a\u202f\u2065\u206a", L"a\u202f\u2065\u206a"},
                 {" \n\u200e\u200f\u061c", NULL},
                 {"a\xff", NULL}};
    static const wchar_t turning[] = {0x202a, 0x202e, 0x2066, 0x2069};
    assert_non_null(setlocale(LC_CTYPE, "C.UTF-8"));
    for (int i = 0; i < COUNT(cases); i++) {
        wchar_t *text = text_decode(cases[i].typed, &fault);
        assert_true(cases[i].wanted ? text && wcscmp(text, cases[i].wanted) == 0 : !text);
        free(text);
    }
    for (int i = 0; i < COUNT(turning); i++)
        assert_true(text_is_control(turning[i]));
    fault_set(&fault, "\u00e9%s", "\xc3");
    assert_string_equal(fault.text, "\u00e9?");
}

TEST(a_cell_holds_one_character_and_a_few_marks)
{
    static const struct {
        const wchar_t *typed, *held, *rest;
        int width;
    } cases[] = {{L"\u0301x", L"\u25cc\u0301", L"x", 1},
                 {L"\u4e2dx", L"\u4e2d", L"x", 2},
                 {L"\nx", L"\n", L"x", 1},
                 {L"\U000dfff0x", L"?", L"x", 1},
                 {L"\U0001f44d\U0001f3fbx", L"\U0001f44d", L"x", 2},
                 {L"e\u0301\u0302\u0303\u0304\u0305", L"e\u0301\u0302\u0303\u0304", L"\u0305", 1}};
    assert_non_null(setlocale(LC_CTYPE, "C.UTF-8"));
    for (int i = 0; i < COUNT(cases); i++) {
        struct cluster cluster;
        assert_int_equal(wcscmp(text_cluster(cases[i].typed, &cluster), cases[i].rest), 0);
        assert_int_equal(wcscmp(cluster.text, cases[i].held), 0);
        assert_int_equal(cluster.width, cases[i].width);
    }
}

RUN_TESTS(CASE(rates_need_a_unit), CASE(a_colour_burns_as_itself_and_glows_in_its_exact_value),
          CASE(dark_colours_are_lifted_in_their_hue_and_rank), CASE(a_slip_gets_the_nearest_name),
          CASE(every_listed_colour_can_be_named), CASE(numbered_colours_are_xterms),
          CASE(a_fault_shows_no_control_or_broken_character),
          CASE(numbers_and_rates_are_read_whole_and_in_every_unit),
          CASE(commas_and_blanks_divide_a_list), CASE(a_longer_name_may_have_more_slips),
          CASE(a_message_has_plain_spaces_and_no_change_of_direction),
          CASE(a_cell_holds_one_character_and_a_few_marks))
