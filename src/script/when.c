/*
 * A text is matched against tables of forms, then checked, then found on the calendar.
 *
 * In a form, a capital stands for a field and a space for any number of spaces:
 *   Y year   N month   B month's name   D day   A weekday's name
 *   H hour   M minute   S second   P am or pm   G sign of an offset   I its hours   J its minutes
 *
 * strptime reads only the names. With numbers it cannot tell 30:00 from a text that is no time at
 * all, and libraries differ on how many digits and spaces it takes.
 */
#include "script/when.h"

#include <ctype.h>
#include <math.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#include "base/parse.h"

enum { MINUTE = 60, HOUR = 3600, DAY = 86400, UNSET = -1 };
enum { LEAP_YEAR = 2000, LONGEST_SEARCH = 8 * 366 /* days from one 29 February to the next */ };

enum kind { ABSENT, PLAIN, EITHER_ORDER, TODAY, TONIGHT, TOMORROW, NEW_YEAR, BARE, NOON, MIDNIGHT };

struct form {
    const char *pattern;
    enum kind kind;
};

/* What a text says. Months count from 1, and weekdays from Sunday as 0. */
struct fields {
    enum kind date, clock, zone;
    int year, month, day, weekday;
    int hour, minute, second;
    int half_day; /* 0 for am, 12 for pm */
    int zone_sign, zone_hours, zone_minutes;
};

/* clang-format off */
static const struct form date_forms[] = {
    {"Y-N-D", PLAIN}, {"Y/N/D", PLAIN}, {"Y.N.D", PLAIN}, {"D.N.Y", PLAIN},
    {"N/D/Y", EITHER_ORDER}, {"N-D-Y", EITHER_ORDER}, {"N/D", EITHER_ORDER},
    {"B D", PLAIN}, {"B D Y", PLAIN}, {"B D, Y", PLAIN},
    {"D B", PLAIN}, {"D B Y", PLAIN}, {"D B, Y", PLAIN}, {"D-B-Y", PLAIN},
    {"D of B", PLAIN}, {"D of B Y", PLAIN},
    {"today", TODAY}, {"tonight", TONIGHT}, {"tomorrow", TOMORROW}, {NULL, ABSENT}};

static const struct form weekday_forms[] = {{"A", PLAIN}, {NULL, ABSENT}};

static const struct form clock_forms[] = {
    {"H:M", PLAIN}, {"H:M:S", PLAIN},
    {"H P", PLAIN}, {"H:M P", PLAIN}, {"H.M P", PLAIN}, {"H:M:S P", PLAIN},
    {"noon", NOON}, {"12 noon", NOON}, {"midnight", MIDNIGHT}, {"12 midnight", MIDNIGHT},
    {NULL, ABSENT}};

static const struct form hour_forms[] = {{"H", BARE}, {NULL, ABSENT}};

static const struct form zone_forms[] = {
    {"z", PLAIN}, {" utc", PLAIN}, {" gmt", PLAIN},
    {"GI", BARE}, {" GI:J", BARE}, {" GIJ", BARE},
    {" utcGI", PLAIN}, {" utcGI:J", PLAIN}, {" gmtGI", PLAIN}, {" gmtGI:J", PLAIN},
    {NULL, ABSENT}};

static const struct form new_year_forms[] = {
    {"new year", NEW_YEAR}, {"new-year", NEW_YEAR}, {"new years", NEW_YEAR},
    {"new year's", NEW_YEAR}, {NULL, ABSENT}};
/* clang-format on */

static const char *past_spaces(const char *text)
{
    return text + strspn(text, " ");
}

static bool skip(const char **text, const char *wanted)
{
    const bool found = strncasecmp(*text, wanted, strlen(wanted)) == 0;
    *text += found ? strlen(wanted) : 0;
    return found;
}

/* Reads `least` to `most` digits. */
static bool scan_digits(const char **text, int least, int most, int *value)
{
    int digits = 0;
    for (*value = 0; digits < most && isdigit((unsigned char)**text); digits++)
        *value = *value * 10 + *(*text)++ - '0';
    return digits >= least;
}

/* The same, but no digit may follow, so that "Dec 252028" is not split into a day and a year. */
static bool scan_number(const char **text, int least, int most, int *value)
{
    return scan_digits(text, least, most, value) && !isdigit((unsigned char)**text);
}

/* Takes three letters or more of a name, since people write "Sept" and "Thurs". */
static bool scan_name(const char **text, const char *format, struct tm *named)
{
    size_t length = 0;
    while (isalpha((unsigned char)(*text)[length]))
        length++;
    if (length < 3)
        return false;
    const char start[] = {(*text)[0], (*text)[1], (*text)[2], '\0'};
    char name[32];
    if (!strptime(start, format, named) || !strftime(name, sizeof name, format, named) ||
        strncasecmp(*text, name, length) != 0)
        return false;
    *text += length;
    skip(text, ".");
    return true;
}

static bool scan_day(const char **text, int *day)
{
    static const char *const endings[] = {"st", "nd", "rd", "th"};
    if (!scan_number(text, 1, 2, day))
        return false;
    for (int i = 0; i < COUNT(endings); i++) {
        if (skip(text, endings[i]))
            break;
    }
    return true;
}

/* Drops a fraction, which programs put in the times that they print. */
static bool scan_second(const char **text, int *second)
{
    if (!scan_number(text, 2, 2, second))
        return false;
    if (**text == '.' && isdigit((unsigned char)(*text)[1]))
        *text += 1 + strspn(*text + 1, "0123456789");
    return true;
}

static bool scan_symbol(const char **text, char symbol, struct fields *fields)
{
    struct tm named = {0};
    bool found = false;
    switch (symbol) {
    case 'Y':
        return scan_number(text, 4, 4, &fields->year);
    case 'N':
        return scan_number(text, 1, 2, &fields->month);
    case 'B':
        found = scan_name(text, "%B", &named);
        fields->month = named.tm_mon + 1;
        return found;
    case 'D':
        return scan_day(text, &fields->day);
    case 'A':
        found = scan_name(text, "%A", &named);
        fields->weekday = named.tm_wday;
        return found;
    case 'H':
        return scan_number(text, 1, 2, &fields->hour);
    case 'M':
        return scan_number(text, 2, 2, &fields->minute);
    case 'S':
        return scan_second(text, &fields->second);
    case 'P':
        fields->half_day = tolower((unsigned char)**text) == 'p' ? 12 : 0;
        return (skip(text, "a") || skip(text, "p")) &&
               (skip(text, "m") || skip(text, ".m.") || skip(text, ".m"));
    case 'G':
        fields->zone_sign = **text == '-' ? -1 : 1;
        return skip(text, "+") || skip(text, "-");
    case 'I':
        return scan_digits(text, 1, 2, &fields->zone_hours);
    case 'J':
        return scan_number(text, 2, 2, &fields->zone_minutes);
    case ' ':
        *text = past_spaces(*text);
        return true;
    default:
        return skip(text, (char[]){symbol, '\0'});
    }
}

/* Takes the form that matches the most text. With none, it changes nothing. */
static enum kind scan_form(const char **text, const struct form *forms, struct fields *fields)
{
    const char *const start = *text;
    const struct fields before = *fields;
    enum kind kind = ABSENT;
    for (; forms->pattern; forms++) {
        const char *rest = start;
        const char *symbol = forms->pattern;
        struct fields tried = before;
        while (*symbol && scan_symbol(&rest, *symbol, &tried))
            symbol++;
        if (!*symbol && rest > *text) {
            *text = rest;
            *fields = tried;
            kind = forms->kind;
        }
    }
    return kind;
}

static bool skip_gap(const char **text)
{
    const size_t length = strspn(*text, ", ");
    *text += length;
    return length > 0;
}

/* A date, a weekday, or a weekday and its date. */
static bool scan_date(const char **text, struct fields *fields)
{
    if (skip(text, "on "))
        *text = past_spaces(*text);
    const enum kind weekday = scan_form(text, weekday_forms, fields);
    const char *rest = *text;
    if (weekday == ABSENT || skip_gap(&rest))
        fields->date = scan_form(&rest, date_forms, fields);
    if (fields->date == ABSENT)
        fields->date = weekday;
    else
        *text = rest;
    return fields->date != ABSENT;
}

static bool scan_clock(const char **text, struct fields *fields)
{
    const bool after_at = skip(text, "at ");
    *text = past_spaces(*text);
    fields->clock = scan_form(text, clock_forms, fields);
    if (fields->clock == ABSENT && after_at)
        fields->clock = scan_form(text, hour_forms, fields);
    if (fields->clock == ABSENT)
        return false;
    fields->zone = scan_form(text, zone_forms, fields);
    /* Without a full date, 09:00-10:00 is more likely a range than an offset. */
    return fields->zone != BARE || fields->year != UNSET;
}

static bool at_end(const char *text)
{
    return !*past_spaces(text);
}

static bool scan_moment(const char *text, struct fields *fields)
{
    static const struct fields empty = {
        .year = UNSET, .day = UNSET, .weekday = UNSET, .half_day = UNSET};
    const char *rest = text = past_spaces(text);
    *fields = empty;
    if (scan_form(&rest, new_year_forms, fields) != ABSENT) {
        fields->date = NEW_YEAR;
        fields->month = fields->day = 1;
        return at_end(rest);
    }
    if (scan_date(&rest, fields)) {
        if (at_end(rest))
            return true;
        const bool joined =
            skip_gap(&rest) || (isdigit((unsigned char)rest[-1]) && skip(&rest, "t"));
        return joined && scan_clock(&rest, fields) && at_end(rest);
    }
    *fields = empty;
    return scan_clock(&text, fields) &&
           (at_end(text) || (skip_gap(&text) && scan_date(&text, fields) && at_end(text)));
}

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
        if (fields->year == UNSET)
            return fault_set(fault, "'%.60s' could be day or month first; name the month", text);
        return fault_set(fault,
                         "'%.60s' could be day or month first; write %d-%02d-%02d or %d-%02d-%02d",
                         text, fields->year, first, second, fields->year, second, first);
    }
    const int year = fields->year == UNSET ? LEAP_YEAR : fields->year;
    const int month = fields->month;
    if (fields->day != UNSET &&
        (month < 1 || month > 12 || fields->day < 1 ||
         day_number(year, month, fields->day) >= day_number(year, month + 1, 1)))
        return fault_set(fault, "'%.60s' is a date that does not exist", text);
    return true;
}

/* Turns the hour into one from 0 to 24, and refuses a time that no clock shows. */
static bool settle_clock(const char *text, struct fields *fields, struct fault *fault)
{
    const int hour = fields->hour;
    const bool has_half = fields->half_day != UNSET;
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
        fields->hour = fields->day == UNSET ? 24 : 0;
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
    if (fields->day != UNSET)
        return date.tm_mon + 1 == fields->month && date.tm_mday == fields->day;
    return fields->weekday == UNSET || date.tm_wday == fields->weekday;
}

static bool find_moment(const char *text, const struct fields *fields, double now, double *moment,
                        struct fault *fault)
{
    const int today = today_number(fields, now);
    const bool has_year = fields->year != UNSET;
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
        if (fields->weekday != UNSET && calendar_day(day).tm_wday != fields->weekday)
            return fault_set(fault, "'%.60s' names the wrong weekday for its date", text);
        *moment = fmax(found, now);
        return true;
    }
    return fault_set(fault, "'%.60s' has passed; give a moment still to come", text);
}

/* The length of time in "5m" or "in 5m", or NULL. Here 1:30 is a time of day, never a length. */
static const char *find_length(const char *text)
{
    text = past_spaces(text);
    if (skip(&text, "in "))
        text = past_spaces(text);
    return !strchr(text, ':') && parse_is_time(text) ? text : NULL;
}

bool when_is_form(const char *text)
{
    struct fields fields;
    return find_length(text) || scan_moment(text, &fields);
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
    if (!scan_moment(text, &fields))
        return fault_set(fault,
                         "'%.60s' is not a moment, such as 10s, 23:59, 'tomorrow 9am', 'Dec 25', "
                         "newyear or '2030-01-01 00:00'",
                         text);
    return settle_date(text, &fields, fault) && settle_clock(text, &fields, fault) &&
           find_moment(text, &fields, now, moment, fault);
}
