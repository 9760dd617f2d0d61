#include "script/when.h"

#include <ctype.h>
#include <math.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#include "base/parse.h"

/* Reads `least` to `most` digits. */
static bool scan_field(const char **text, int least, int most, int *value)
{
    int digits = 0;
    for (*value = 0; digits < most && isdigit((unsigned char)**text); digits++)
        *value = *value * 10 + *(*text)++ - '0';
    return digits >= least;
}

static bool skip(const char **text, char wanted)
{
    const bool found = tolower((unsigned char)**text) == wanted;
    *text += found;
    return found;
}

/* 23:59, 23:59:30, 7pm or 7:30 pm. */
static bool scan_time_of_day(const char *text, struct tm *time)
{
    if (strcasecmp(text, "midnight") == 0 || strcasecmp(text, "noon") == 0)
        text = strcasecmp(text, "noon") == 0 ? "12:00" : "0:00";
    if (!scan_field(&text, 1, 2, &time->tm_hour))
        return false;
    const bool has_minutes = skip(&text, ':');
    if ((has_minutes && !scan_field(&text, 2, 2, &time->tm_min)) ||
        (skip(&text, ':') && !scan_field(&text, 2, 2, &time->tm_sec)))
        return false;
    text += strspn(text, " ");
    const bool afternoon = strcasecmp(text, "pm") == 0;
    if (afternoon || strcasecmp(text, "am") == 0) {
        if (time->tm_hour < 1 || time->tm_hour > 12)
            return false;
        time->tm_hour = time->tm_hour % 12 + 12 * afternoon;
    } else if (*text || !has_minutes) {
        return false;
    }
    return time->tm_hour < 24 && time->tm_min < 60 && time->tm_sec < 60;
}

static bool scan_date(const char *text, struct tm *date)
{
    if (!scan_field(&text, 4, 4, &date->tm_year) || !skip(&text, '-') ||
        !scan_field(&text, 1, 2, &date->tm_mon) || !skip(&text, '-') ||
        !scan_field(&text, 1, 2, &date->tm_mday))
        return false;
    date->tm_year -= 1900;
    date->tm_mon -= 1;
    struct tm midday = {
        .tm_year = date->tm_year, .tm_mon = date->tm_mon, .tm_mday = date->tm_mday, .tm_hour = 12};
    if (mktime(&midday) == -1 || midday.tm_mon != date->tm_mon || midday.tm_mday != date->tm_mday)
        return false;
    if (!*text)
        return true;
    return (skip(&text, 't') || skip(&text, ' ')) &&
           scan_time_of_day(text + strspn(text, " "), date);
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

bool when_parse(const char *text, double now, double *moment, struct fault *fault)
{
    struct tm today = {0};
    tzset();
    localtime_r(&(time_t){(time_t)now}, &today);
    struct tm wanted = {.tm_year = today.tm_year, .tm_mon = today.tm_mon, .tm_mday = today.tm_mday};
    if (scan_time_of_day(text, &wanted)) {
        *moment = next_reading(wanted, now);
        wanted.tm_mday++;
        *moment = *moment > 0 ? *moment : next_reading(wanted, now);
        return true;
    }
    wanted = (struct tm){.tm_year = today.tm_year + 1, .tm_mday = 1};
    if (strcasecmp(text, "newyear") == 0 || scan_date(text, &wanted)) {
        *moment = next_reading(wanted, now);
        return *moment > 0 ||
               fault_set(fault, "'%s' has passed; give a moment still to come", text);
    }
    double length = 0;
    if (strchr(text, ':') || !parse_time(text, &length, fault))
        return fault_set(
            fault,
            "'%.60s' is not a moment, such as 10s, 23:59, midnight, newyear or '2030-01-01 00:00'",
            text);
    *moment = now + length;
    return true;
}
