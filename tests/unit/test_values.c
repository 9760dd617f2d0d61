/* Times, rates, colours, moments and names. */
#include <time.h>

#include "base/parse.h"
#include "render/palette.h"
#include "script/when.h"
#include "sim/shells.h"
#include "support/testing.h"

static struct fault fault;

static double parsed(number_parser parse, const char *text)
{
    double value = 0;
    return parse(text, &value, &fault) ? value : -1;
}

TEST(times_are_read_in_every_form)
{
    static const struct {
        const char *text;
        double seconds;
    } cases[] = {{"10", 10},   {"2.5s", 2.5}, {"500ms", 0.5},    {"5M", 300},    {"1h30m", 5400},
                 {"1:30", 90}, {".5", 0.5},   {"1:00:01", 3601}, {"2 min", 120}, {"", -1},
                 {"-1", -1},   {"1e3", -1},   {"nan", -1},       {"1:60", -1},   {"1:", -1},
                 {"1h30", -1}, {"5s5m", -1},  {"1.2.3", -1},     {"400d", -1},   {"1:2:3:4", -1},
                 {"1,5", -1}};
    for (int i = 0; i < COUNT(cases); i++)
        assert_near(parsed(parse_time, cases[i].text), cases[i].seconds, 1e-9);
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

/* Hours from a UTC moment in 2027 to the end of a countdown in New York, or -1. */
static double hours_to(const char *text, int month, int day, double hour)
{
    setenv("TZ", "UTC0", true);
    const double now =
        (double)mktime(&(struct tm){.tm_year = 127, .tm_mon = month - 1, .tm_mday = day}) +
        hour * 3600;
    double moment = 0;
    setenv("TZ", "EST5EDT,M3.2.0,M11.1.0", true);
    return when_parse(text, now, &moment, &fault) ? (moment - now) / 3600 : -1;
}

TEST(a_countdown_runs_to_local_time)
{
    assert_near(hours_to("30m", 1, 10, 17), 0.5, 0);
    assert_near(hours_to("13:30", 1, 10, 17), 1.5, 0);
    assert_near(hours_to("1:30 PM", 1, 10, 17), 1.5, 0);
    assert_near(hours_to("11:00", 1, 10, 17), 23, 0);
    assert_near(hours_to("noon", 1, 10, 17), 24, 0);
    assert_near(hours_to("Midnight", 1, 31, 17), 12, 0);
    assert_near(hours_to("newyear", 12, 31, 17), 12, 0);
    assert_near(hours_to("2027-01-11 00:00", 1, 10, 17), 12, 0);
    assert_near(hours_to("2027-01-11", 1, 10, 17), 12, 0);
}

TEST(a_countdown_crosses_clock_changes)
{
    assert_near(hours_to("12:00", 3, 13, 17), 23, 0);
    assert_near(hours_to("2:30", 3, 14, 5), 2.5, 0); /* a time that is skipped */
    assert_near(hours_to("12:00", 11, 6, 16), 25, 0);
    assert_near(hours_to("1:30", 11, 7, 5), 0.5, 0); /* and one that comes twice */
    assert_near(hours_to("1:30", 11, 7, 6), 0.5, 0);
}

TEST(a_bad_moment_is_refused)
{
    static const char *const bad[] = {"25:00", "12:60", "2030-02-30",      "2030-13-01",
                                      "13pm",  "soon",  "2030-01-01 24:00"};
    for (int i = 0; i < COUNT(bad); i++)
        assert_near(hours_to(bad[i], 1, 10, 17), -1, 0);
    assert_near(hours_to("2027-01-10 11:00", 1, 10, 17), -1, 0);
    assert_contains(fault.text, "has passed");
}

RUN_TESTS(CASE(times_are_read_in_every_form), CASE(rates_need_a_unit),
          CASE(colours_take_the_nearest_ramp), CASE(a_slip_gets_the_nearest_name),
          CASE(a_countdown_runs_to_local_time), CASE(a_countdown_crosses_clock_changes),
          CASE(a_bad_moment_is_refused))
