/* Lengths of time, and the moments that a countdown runs to. */
#include <time.h>

#include "base/parse.h"
#include "script/when.h"
#include "support/testing.h"

#define NEW_YORK "EST5EDT,M3.2.0,M11.1.0"
#define SUNDAY "2027-01-10 12:10:00 EST"

static struct fault fault;

static void assert_length(const char *text, double wanted)
{
    double seconds = 0;
    if (!parse_time(text, &seconds, &fault))
        seconds = -1;
    check_between(seconds, wanted - 1e-9, wanted + 1e-9, text, __FILE__, __LINE__);
}

TEST(times_are_read_in_every_form)
{
    static const struct {
        const char *text;
        double seconds;
    } cases[] = {{"10", 10},
                 {"2.5s", 2.5},
                 {"500ms", 0.5},
                 {"5M", 300},
                 {"1h30m", 5400},
                 {"1:30", 90},
                 {".5", 0.5},
                 {"1:00:01", 3601},
                 {"2 min", 120},
                 {"1h30", 5400},
                 {"2m30", 150},
                 {"1w", 604800},
                 {"5 Minutes", 300},
                 {"2 hrs", 7200},
                 {"1h 30m", 5400},
                 {"1 hour 30 minutes", 5400},
                 {"1 hour and 5 mins", 3900},
                 {"00:00:02,500", 2.5},
                 {"2 weeks, 1 day and 3 seconds", 1296003},
                 {"1:00,05", 60.05}};
    for (int i = 0; i < COUNT(cases); i++)
        assert_length(cases[i].text, cases[i].seconds);
}

TEST(a_bad_time_is_refused)
{
    static const char *const bad[] = {
        "",       "-1",        "1e3", "nan",      "1:60",     "1:",      "5s5m", "1.2.3",
        "400d",   "1:2:3:4",   "1,5", "10s 2028", "1h 30",    "1h60",    "1s30", "1h,30",
        "1h and", "1h and 30", "1h,", "0:02,",    "0:02.5,5", "0:02,5:1"};
    for (int i = 0; i < COUNT(bad); i++)
        assert_length(bad[i], -1);
}

/* Where a countdown ends, or its fault. `start` and the result are times in New York. */
static const char *end_of(const char *text, const char *start)
{
    static char end[64];
    struct tm time = {0};
    setenv("TZ", NEW_YORK, true);
    assert_non_null(strptime(start, "%Y-%m-%d %H:%M:%S", &time));
    time.tm_isdst = strstr(start, "EDT") != NULL;
    double moment = 0;
    if (!when_parse(text, (double)mktime(&time), &moment, &fault))
        return fault.text;
    strftime(end, sizeof end, "%Y-%m-%d %H:%M:%S %Z",
             localtime_r(&(time_t){(time_t)moment}, &time));
    return end;
}

static void assert_ends(const char *const cases[][2], int count)
{
    for (int i = 0; i < count; i++) {
        assert_contains(end_of(cases[i][0], SUNDAY), cases[i][1]);
        if (!when_is_form(cases[i][0]))
            fail_msg("'%s' is not taken as a form", cases[i][0]);
    }
}

TEST(a_countdown_runs_to_a_time_of_day)
{
    static const char *const cases[][2] = {
        {"30m", "2027-01-10 12:40:00"},     {"In 5 minutes", "2027-01-10 12:15:00"},
        {"7.30", "2027-01-10 12:10:07"},    {"13:30", "2027-01-10 13:30:00"},
        {"1:30", "2027-01-11 01:30:00"},    {"23:59:30", "2027-01-10 23:59:30"},
        {"1:30 PM", "2027-01-10 13:30:00"}, {"7.30pm", "2027-01-10 19:30:00"},
        {"7 p.m.", "2027-01-10 19:00:00"},  {"12am", "2027-01-11 00:00:00"},
        {"24:00", "2027-01-11 00:00:00"},   {"noon", "2027-01-11 12:00:00"},
        {"12 noon", "2027-01-11 12:00:00"}, {"Midnight", "2027-01-11 00:00:00"}};
    assert_ends(cases, COUNT(cases));
}

TEST(a_countdown_runs_to_a_named_day)
{
    static const char *const cases[][2] = {
        {"tomorrow", "2027-01-11 00:00:00"},        {"tomorrow 9am", "2027-01-11 09:00:00"},
        {"9pm TOMORROW", "2027-01-11 21:00:00"},    {"tomorrow at 9am", "2027-01-11 09:00:00"},
        {"today 5pm", "2027-01-10 17:00:00"},       {"today at midnight", "2027-01-11 00:00:00"},
        {"tonight 9:30", "2027-01-10 21:30:00"},    {"tonight at 9", "2027-01-10 21:00:00"},
        {"tonight 1am", "2027-01-11 01:00:00"},     {"tonight 12:30", "2027-01-11 00:30:00"},
        {"Friday", "2027-01-15 00:00:00"},          {"5pm on Thurs", "2027-01-14 17:00:00"},
        {"sun 9am", "2027-01-17 09:00:00"},         {"sunday 9pm", "2027-01-10 21:00:00"},
        {"friday midnight", "2027-01-16 00:00:00"}, {"newyear", "2028-01-01 00:00:00"},
        {"New Year", "2028-01-01 00:00:00"}};
    assert_ends(cases, COUNT(cases));
}

TEST(a_countdown_runs_to_a_date)
{
    static const char *const cases[][2] = {{"2027-01-11", "2027-01-11 00:00:00"},
                                           {"2027-1-11 7pm", "2027-01-11 19:00:00"},
                                           {"2027-01-11T08:15", "2027-01-11 08:15:00"},
                                           {"2027-12-31 midnight", "2027-12-31 00:00:00"},
                                           {"2029-12-31 24:00", "2030-01-01 00:00:00"},
                                           {"Dec 25", "2027-12-25 00:00:00"},
                                           {"jan 9", "2028-01-09 00:00:00"},
                                           {"Jan 10 9am", "2028-01-10 09:00:00"},
                                           {"Feb 29", "2028-02-29 00:00:00"},
                                           {"6pm Sept. 1st", "2027-09-01 18:00:00"},
                                           {"4th of July", "2027-07-04 00:00:00"},
                                           {"25th December 2028", "2028-12-25 00:00:00"},
                                           {"December 25, 2028 6pm", "2028-12-25 18:00:00"},
                                           {"Sat, 25 Dec", "2027-12-25 00:00:00"},
                                           {"2028/01/02", "2028-01-02 00:00:00"},
                                           {"01.02.2028", "2028-02-01 00:00:00"},
                                           {"25/12/2028", "2028-12-25 00:00:00"},
                                           {"12/25/2028", "2028-12-25 00:00:00"},
                                           {"01/01/2028", "2028-01-01 00:00:00"}};
    assert_ends(cases, COUNT(cases));
}

TEST(a_moment_may_name_its_zone)
{
    static const char *const cases[][2] = {{"2027-12-25T00:00:00Z", "2027-12-24 19:00:00"},
                                           {"2027-07-01t00:00:00.000z", "2027-06-30 20:00:00"},
                                           {"2027-12-25 00:00 UTC", "2027-12-24 19:00:00"},
                                           {"2027-12-25T00:00+05:30", "2027-12-24 13:30:00"},
                                           {"2027-12-25 00:00:00 -0800", "2027-12-25 03:00:00"},
                                           {"2100-03-01T12:00+01", "2100-03-01 06:00:00"},
                                           {"tomorrow 9am UTC+9", "2027-01-11 19:00:00"}};
    assert_ends(cases, COUNT(cases));
}

TEST(a_countdown_crosses_clock_changes)
{
    assert_string_equal(end_of("12:00", "2027-03-13 12:30:00 EST"), "2027-03-14 12:00:00 EDT");
    assert_string_equal(end_of("12:00", "2027-11-06 12:30:00 EDT"), "2027-11-07 12:00:00 EST");
    /* A time that is skipped, and one that comes twice. */
    assert_string_equal(end_of("2:30", "2027-03-14 00:00:00 EST"), "2027-03-14 03:30:00 EDT");
    assert_string_equal(end_of("1:30", "2027-11-07 01:00:00 EDT"), "2027-11-07 01:30:00 EDT");
    assert_string_equal(end_of("1:30", "2027-11-07 01:00:00 EST"), "2027-11-07 01:30:00 EST");
}

TEST(a_moment_just_past_is_now)
{
    static const struct {
        const char *text, *last_start, *late_start, *late_end;
    } cases[] = {{"newyear", "2028-01-01 00:59:59", "2028-01-01 01:00:00", "2029-01-01 00:00:00"},
                 {"midnight", "2027-02-01 00:04:59", "2027-02-01 00:05:00", "2027-02-02 00:00:00"},
                 {"noon", "2027-02-01 12:00:59", "2027-02-01 12:01:00", "2027-02-02 12:00:00"},
                 {"23:59:30", "2027-02-01 00:00:29", "2027-02-01 00:00:30", "2027-02-01 23:59:30"},
                 {"Dec 25", "2027-12-25 23:59:59", "2027-12-26 00:00:00", "2028-12-25 00:00:00"},
                 {"2027-02-01 9am", "2027-02-01 09:00:59", "2027-02-01 09:01:00", "has passed"}};
    for (int i = 0; i < COUNT(cases); i++) {
        assert_contains(end_of(cases[i].text, cases[i].last_start), cases[i].last_start);
        assert_contains(end_of(cases[i].text, cases[i].late_start), cases[i].late_end);
    }
}

TEST(a_bad_moment_is_refused_with_its_cause)
{
    static const char *const cases[][2] = {{"25:00", "time of day that does not"},
                                           {"24:01", "time of day that does not"},
                                           {"12:60", "time of day that does not"},
                                           {"13pm", "time of day that does not"},
                                           {"2030-02-30", "date that does not"},
                                           {"2030-13-01", "date that does not"},
                                           {"Feb 29 2100", "date that does not"},
                                           {"Dec 32", "date that does not"},
                                           {"13/13/2028", "date that does not"},
                                           {"01/02/2028", "2028-01-02 or 2028-02-01"},
                                           {"1/2", "name the month"},
                                           {"2027-01-10 11:00", "has passed"},
                                           {"today 9am", "has passed"},
                                           {"tonight", "needs a time"},
                                           {"tomorrow at 9", "am or pm"},
                                           {"Fri Dec 25", "wrong weekday"},
                                           {"2028-01-01T00:00+25:00", "offset"},
                                           {"400 days", "over the limit"}};
    assert_ends(cases, COUNT(cases));
}

TEST(a_message_is_not_part_of_a_moment)
{
    static const char *const texts[] = {"",
                                        "soon",
                                        "in",
                                        "newyear 2028",
                                        "new year 2028",
                                        "10s 2028",
                                        "1h 30",
                                        "400d Go",
                                        "5 minutes and",
                                        "7:30 pm Dinner",
                                        "7:30 Amy",
                                        "7:30 a",
                                        "7pm 2028",
                                        "7pm Z",
                                        "7pm +1",
                                        "09:00-10:00",
                                        "tomorrow at",
                                        "tomorrow 9",
                                        "Dec 25 40",
                                        "Dec 2028",
                                        "5 Marching",
                                        "noon Sunshine",
                                        "friday 13",
                                        "midnight on",
                                        "2028-01-01 2028",
                                        "in 1:30"};
    for (int i = 0; i < COUNT(texts); i++) {
        if (when_is_form(texts[i]))
            fail_msg("'%s' is taken as a form", texts[i]);
        assert_contains(end_of(texts[i], SUNDAY), "is not a moment");
    }
}

TEST(every_unit_of_time_has_its_worth)
{
    static const struct {
        const char *names;
        double seconds;
    } units[] = {{"w wk wks week weeks", 604800},  {"d day days", 86400},
                 {"h hr hrs hour hours", 3600},    {"m min mins minute minutes", 60},
                 {"s sec secs second seconds", 1}, {"ms millisecond milliseconds", 0.001}};
    for (int i = 0; i < COUNT(units); i++) {
        char text[1 + MAX_ITEM] = "3";
        for (const char *list = units[i].names; parse_item(&list, text + 1);)
            assert_length(text, 3 * units[i].seconds);
    }
}

TEST(a_length_of_time_is_read_up_to_each_limit)
{
    static const struct {
        const char *text;
        double seconds;
    } cases[] = {{"366d", 31622400}, {"366d1s", -1},        {"1:59.5", 119.5}, {"90:00", 5400},
                 {"1:60:00", -1},    {"1.5:00", -1},        {"1h59", 7140},    {"1d12", -1},
                 {"1m1m", -1},       {"1h,  AND  1s", 3601}};
    for (int i = 0; i < COUNT(cases); i++)
        assert_length(cases[i].text, cases[i].seconds);
}

TEST(tonight_runs_from_five_in_the_evening_into_the_morning)
{
    static const char *const cases[][2] = {
        {"tonight 5:30", "2027-01-10 17:30"},    {"tonight at 5", "2027-01-10 17:00"},
        {"tonight 4:59", "2027-01-11 04:59"},    {"tonight 11:59", "2027-01-10 23:59"},
        {"tonight 13:00", "2027-01-10 13:00"},   {"tonight 0:30", "2027-01-11 00:30"},
        {"tonight 11am", "2027-01-11 11:00"},    {"tonight noon", "has passed"},
        {"tonight midnight", "2027-01-11 00:00"}};
    assert_ends(cases, COUNT(cases));
}

TEST(a_date_may_be_written_in_every_form)
{
    static const char *const texts[] = {
        "2028.3.22",   "22.3.2028",          "3-22-2028",
        "22-3-2028",   "Mar 22 2028",        "22 Mar, 2028",
        "22-Mar-2028", "22nd of March 2028", "  on  Wed 2028-03-22 "};
    for (int i = 0; i < COUNT(texts); i++)
        assert_string_equal(end_of(texts[i], SUNDAY), "2028-03-22 00:00:00 EDT");
    static const char *const cases[][2] = {
        {"May 3rd", "2027-05-03"},     {"13/12", "2027-12-13"},       {"12/13", "2027-12-13"},
        {"Feb 29 2400", "2400-02-29"}, {"new-year", "2028-01-01"},    {"New Years", "2028-01-01"},
        {"New Year's", "2028-01-01"},  {"Sunday", "2027-01-10 12:10"}};
    assert_ends(cases, COUNT(cases));
    assert_contains(end_of("Feb 29", "2096-03-01 12:00:00"), "2104-02-29");
}

TEST(a_time_of_day_and_its_zone_may_be_written_in_every_form)
{
    static const char *const cases[][2] = {{"1:02:03 pm", "01-10 13:02:03"},
                                           {"7 p.m", "01-10 19:00"},
                                           {"12:30pm", "01-10 12:30"},
                                           {"12 midnight", "01-11 00:00"},
                                           {"23:59:59", "01-10 23:59:59"},
                                           {"at 13", "01-10 13:00"},
                                           {"at 0", "01-11 00:00"},
                                           {"20:00 GMT", "01-10 15:00"},
                                           {"20:00 GMT-2", "01-10 17:00"},
                                           {"20:00 gmt+1:30", "01-10 13:30"},
                                           {"20:00:07 utc-1:59", "01-10 16:59:07"},
                                           {"today 9am UTC+14", "01-10 14:00"},
                                           {" in   5m", "01-10 12:15"}};
    assert_ends(cases, COUNT(cases));
}

TEST(a_moment_just_over_a_limit_is_refused)
{
    static const char *const cases[][2] = {{"0am", "time of day that does not"},
                                           {"1:00:60", "time of day that does not"},
                                           {"24:00:01", "time of day that does not"},
                                           {"9am UTC+15", "offset"},
                                           {"9am UTC+1:60", "offset"},
                                           {"2030-00-10", "date that does not"},
                                           {"2030-01-00", "date that does not"},
                                           {"0/5", "date that does not"},
                                           {"Apr 31", "date that does not"},
                                           {"12/11", "name the month"},
                                           {"11/12", "name the month"},
                                           {"today", "needs a time"},
                                           {"at 1", "am or pm"},
                                           {"at 12", "am or pm"}};
    static const char *const no_forms[] = {"Dec 252028", "Ma 5",     "1:5",       "1:05:5",
                                           "1:05:05.",   "28-01-02", "FriDec 25", "tomorrowT9:00"};
    assert_ends(cases, COUNT(cases));
    for (int i = 0; i < COUNT(no_forms); i++)
        assert_contains(end_of(no_forms[i], SUNDAY), "is not a moment");
    assert_contains(end_of("0:01", "2027-02-01 00:02:00"), "2027-02-02");
    assert_contains(end_of("0:00:01", "2027-02-01 00:02:00"), "2027-02-02");
    assert_contains(end_of("17:09 UTC", SUNDAY), "2027-01-11");
}

RUN_TESTS(CASE(times_are_read_in_every_form), CASE(a_bad_time_is_refused),
          CASE(a_countdown_runs_to_a_time_of_day), CASE(a_countdown_runs_to_a_named_day),
          CASE(a_countdown_runs_to_a_date), CASE(a_moment_may_name_its_zone),
          CASE(a_countdown_crosses_clock_changes), CASE(a_moment_just_past_is_now),
          CASE(a_bad_moment_is_refused_with_its_cause), CASE(a_message_is_not_part_of_a_moment),
          CASE(every_unit_of_time_has_its_worth), CASE(a_length_of_time_is_read_up_to_each_limit),
          CASE(tonight_runs_from_five_in_the_evening_into_the_morning),
          CASE(a_date_may_be_written_in_every_form),
          CASE(a_time_of_day_and_its_zone_may_be_written_in_every_form),
          CASE(a_moment_just_over_a_limit_is_refused))
