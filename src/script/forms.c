/*
 * A text is matched against tables of forms.
 *
 * In a form, a capital stands for a field and a space for any number of spaces:
 *   Y year   N month   B month's name   D day   A weekday's name
 *   H hour   M minute   S second   P am or pm   G sign of an offset   I its hours   J its minutes
 *
 * strptime reads only the names. With numbers it cannot tell 30:00 from a text that is no time at
 * all, and libraries differ on how many digits and spaces it takes.
 */
#include "script/forms.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>
#include <time.h>

struct form {
    const char *pattern;
    enum kind kind;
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
    return fields->zone != BARE || fields->year != NOT_GIVEN;
}

static bool at_end(const char *text)
{
    return !*past_spaces(text);
}

bool forms_scan(const char *text, struct fields *fields)
{
    static const struct fields empty = {
        .year = NOT_GIVEN, .day = NOT_GIVEN, .weekday = NOT_GIVEN, .half_day = NOT_GIVEN};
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
