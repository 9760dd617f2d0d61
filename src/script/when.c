/* A text is matched against the forms, then checked, then found on the calendar. */
#include "script/when.h"

#include <math.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#include "base/parse.h"
#include "script/forms.h"

enum { MINUTE = 60, HOUR = 3600, DAY = 86400 };
enum { LEAP_YEAR = 2000, LONGEST_SEARCH = 8 * 366 /* days from one 29 February to the next */ };

/* Days since 1970. Years are counted from March, which puts a leap day last. Month 13 is valid. */
static int day_number(int year, int month, int day)
{
    const int years = year - (month < 3);
    const int months = month < 3 ? month + 9 : month - 3;
    return years * 365 + years / 4 - years / 100 + years / 400 + (153 * months + 2) / 5 + day -
           719469;
}

static struct tm calendar_day(int number)
{
    struct tm date = {0};
    gmtime_r(&(time_t){(time_t)number * DAY}, &date);
    return date;
}

/* Settles the order of day and month, and refuses a date that no calendar has. */
static bool settle_date(const char *text, struct fields *fields, struct fault *fault)
{
    const int first = fields->month;
    const int second = fields->day;
    if (fields->date == EITHER_ORDER && first > 12) {
        fields->month = second;
        fields->day = first;
    } else if (fields->date == EITHER_ORDER && first != second && imin(first, second) > 0 &&
               second <= 12) {
        if (fields->year == NOT_GIVEN)
            return fault_set(fault, "'%.60s' could be day or month first; name the month", text);
        return fault_set(fault,
                         "'%.60s' could be day or month first; write %d-%02d-%02d or %d-%02d-%02d",
                         text, fields->year, first, second, fields->year, second, first);
    }
    const int year = fields->year == NOT_GIVEN ? LEAP_YEAR : fields->year;
    const int month = fields->month;
    if (fields->day != NOT_GIVEN &&
        (month < 1 || month > 12 || fields->day < 1 ||
         day_number(year, month, fields->day) >= day_number(year, month + 1, 1)))
        return fault_set(fault, "'%.60s' is a date that does not exist", text);
    return true;
}

/* Turns the hour into one from 0 to 24, and refuses a time that no clock shows. */
static bool settle_clock(const char *text, struct fields *fields, struct fault *fault)
{
    const int hour = fields->hour;
    const bool has_half = fields->half_day != NOT_GIVEN;
    const bool fits_half = hour >= 1 && hour <= 12;
    if ((has_half && !fits_half) || fields->minute > 59 || fields->second > 59 ||
        hour * HOUR + fields->minute * MINUTE + fields->second > DAY)
        return fault_set(fault, "'%.60s' is a time of day that does not exist", text);
    if (fields->zone_hours > 14 || fields->zone_minutes > 59)
        return fault_set(fault, "'%.60s' has an offset from UTC that does not exist", text);
    if (fields->clock == ABSENT && (fields->date == TODAY || fields->date == TONIGHT))
        return fault_set(fault, "'%.60s' needs a time of day, such as 9pm", text);
    if (has_half)
        fields->hour = hour % 12 + fields->half_day;
    else if (fields->clock == NOON)
        fields->hour = 12;
    else if (fields->clock == MIDNIGHT) /* It starts a date, but ends "today" or "Friday". */
        fields->hour = fields->day == NOT_GIVEN ? 24 : 0;
    else if (fields->date == TONIGHT) /* 9:30 is in the evening, and 1:30 after midnight. */
        fields->hour += fits_half && hour >= 5 ? 12 : 0;
    else if (fields->clock == BARE && fits_half)
        return fault_set(fault, "'%.60s' needs am or pm", text);
    return true;
}

/*
 * The first moment after `now` at which the clocks read so, or 0. When they go back, a reading
 * comes twice. When they go forward over it, it is taken as if they had not yet.
 */
static double next_reading(struct tm wanted, double now)
{
    double first = INFINITY;
    double latest = 0;
    bool exists = false;
    for (int summer = 0; summer <= 1; summer++) {
        struct tm tried = wanted;
        tried.tm_isdst = summer;
        const double moment = (double)mktime(&tried);
        const bool reads_so = tried.tm_hour == wanted.tm_hour && tried.tm_min == wanted.tm_min;
        exists |= reads_so;
        latest = fmax(latest, moment);
        if (reads_so && moment > now)
            first = fmin(first, moment);
    }
    const double moment = exists ? first : latest;
    return moment > now && isfinite(moment) ? moment : 0;
}

static int zone_offset(const struct fields *fields)
{
    return fields->zone_sign * (fields->zone_hours * HOUR + fields->zone_minutes * MINUTE);
}

static int today_number(const struct fields *fields, double now)
{
    if (fields->zone != ABSENT)
        return (int)floor((now + zone_offset(fields)) / DAY);
    struct tm today = {0};
    tzset();
    localtime_r(&(time_t){(time_t)now}, &today);
    return day_number(today.tm_year + 1900, today.tm_mon + 1, today.tm_mday);
}

/* How long after a moment someone who names it still means that one. */
static int grace(const struct fields *fields)
{
    if (fields->date == NEW_YEAR)
        return HOUR;
    const bool midnight = fields->hour % 24 == 0 && fields->minute == 0 && fields->second == 0;
    return midnight ? 5 * MINUTE : MINUTE;
}

/* The time of day on that day if it comes after `since`, or 0. */
static double moment_on(int day, const struct fields *fields, double since)
{
    if (fields->zone != ABSENT) {
        const int clock = fields->hour * HOUR + fields->minute * MINUTE + fields->second;
        const double moment = (double)day * DAY + clock - zone_offset(fields);
        return moment > since ? moment : 0;
    }
    struct tm wanted = calendar_day(day + fields->hour / 24);
    wanted.tm_hour = fields->hour % 24;
    wanted.tm_min = fields->minute;
    wanted.tm_sec = fields->second;
    return next_reading(wanted, since);
}

static bool is_named_day(int day, int today, const struct fields *fields)
{
    if (fields->date == TODAY || fields->date == TOMORROW)
        return day == today + (fields->date == TOMORROW);
    if (fields->date == TONIGHT) /* The night runs on into the next morning. */
        return day == today || (day == today + 1 && fields->hour < 12);
    const struct tm date = calendar_day(day);
    if (fields->day != NOT_GIVEN)
        return date.tm_mon + 1 == fields->month && date.tm_mday == fields->day;
    return fields->weekday == NOT_GIVEN || date.tm_wday == fields->weekday;
}

static bool find_moment(const char *text, const struct fields *fields, double now, double *moment,
                        struct fault *fault)
{
    const int today = today_number(fields, now);
    const bool has_year = fields->year != NOT_GIVEN;
    const bool all_day = !has_year && fields->clock == ABSENT && fields->date != NEW_YEAR;
    /* From yesterday, whose last minute may be only just past. */
    const int first = has_year ? day_number(fields->year, fields->month, fields->day) : today - 1;
    const int last = has_year ? first : today + LONGEST_SEARCH;
    for (int day = first; day <= last; day++) {
        if (!is_named_day(day, today, fields))
            continue;
        const double found =
            all_day && day == today ? now : moment_on(day, fields, now - grace(fields));
        if (found == 0)
            continue;
        if (fields->weekday != NOT_GIVEN && calendar_day(day).tm_wday != fields->weekday)
            return fault_set(fault, "'%.60s' names the wrong weekday for its date", text);
        *moment = fmax(found, now);
        return true;
    }
    return fault_set(fault, "'%.60s' has passed; give a moment still to come", text);
}

/* The length of time in "5m" or "in 5m", or NULL. Here 1:30 is a time of day, never a length. */
static const char *find_length(const char *text)
{
    text += strspn(text, " ");
    text += strncasecmp(text, "in ", 3) == 0 ? 2 + strspn(text + 2, " ") : 0;
    return !strchr(text, ':') && parse_is_time(text) ? text : NULL;
}

bool when_is_form(const char *text)
{
    struct fields fields;
    return find_length(text) || forms_scan(text, &fields);
}

bool when_parse(const char *text, double now, double *moment, struct fault *fault)
{
    const char *length = find_length(text);
    if (length) {
        double seconds = 0;
        if (!parse_time(length, &seconds, fault))
            return false;
        *moment = now + seconds;
        return true;
    }
    struct fields fields;
    if (!forms_scan(text, &fields))
        return fault_set(fault,
                         "'%.60s' is not a moment, such as 10s, 23:59, 'tomorrow 9am', 'Dec 25', "
                         "newyear or '2030-01-01 00:00'",
                         text);
    return settle_date(text, &fields, fault) && settle_clock(text, &fields, fault) &&
           find_moment(text, &fields, now, moment, fault);
}
