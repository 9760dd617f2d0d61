#include "base/parse.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

struct unit {
    const char *name;
    double worth;
};

/* Digits with at most one point. Unlike strtod, it takes no sign, exponent, hex or "nan". */
static bool scan_number(const char **text, double *value)
{
    const char *at = *text;
    double digits = 0;
    double scale = 1;
    int count = 0;
    for (bool fraction = false; isdigit((unsigned char)*at) || (*at == '.' && !fraction); at++) {
        if (*at == '.') {
            fraction = true;
            continue;
        }
        digits = digits * 10 + (*at - '0');
        scale *= fraction ? 10 : 1;
        count++;
    }
    *text = at;
    *value = digits / scale;
    return count > 0 && count < 40;
}

/* Returns the worth of the unit at `*text`, or 0 if it is none of them. */
static double scan_unit(const char **text, const struct unit *units, int count)
{
    *text += strspn(*text, " ");
    size_t length = 0;
    while (isalpha((unsigned char)(*text)[length]))
        length++;
    for (int i = 0; i < count; i++) {
        if (strlen(units[i].name) == length && strncasecmp(*text, units[i].name, length) == 0) {
            *text += length;
            *text += strspn(*text, " ");
            return units[i].worth;
        }
    }
    return 0;
}

bool parse_number(const char *text, double *value, struct fault *fault)
{
    const char *rest = text;
    if (scan_number(&rest, value) && !*rest)
        return true;
    return fault_set(fault, "'%.60s' is not a number such as 2 or 0.5", text);
}

bool parse_whole(const char *text, double *value, struct fault *fault)
{
    if (parse_number(text, value, fault) && *value == floor(*value))
        return true;
    return fault_set(fault, "'%.60s' is not a whole number, such as 30", text);
}

/* Subtitle files write the fraction after a comma: 00:00:02,500. */
static bool scan_comma_fraction(const char *text, double *seconds)
{
    const size_t digits = strspn(text, "0123456789");
    double fraction = 0;
    if (text[digits] || !scan_number(&text, &fraction))
        return false;
    *seconds += fraction / pow(10, (double)digits);
    return true;
}

static bool scan_clock_time(const char *text, double *seconds)
{
    double part = 0;
    for (int parts = 0; parts < 3 && scan_number(&text, &part); parts++) {
        if (parts > 0 && part >= 60)
            return false;
        *seconds = *seconds * 60 + part;
        if (!*text)
            return true;
        if (part != floor(part))
            return false;
        if (*text == ',' && parts > 0)
            return scan_comma_fraction(text + 1, seconds);
        if (*text++ != ':')
            return false;
    }
    return false;
}

/* What may stand between two parts: "1 hour, 5 minutes and 2 seconds". */
static const char *past_joiner(const char *text)
{
    if (*text == ',')
        text += 1 + strspn(text + 1, " ");
    if (strncasecmp(text, "and ", 4) == 0)
        text += 4 + strspn(text + 4, " ");
    return text;
}

static bool scan_unit_time(const char *text, double *seconds)
{
    /* clang-format off */
    static const struct unit units[] = {
        {"w", 604800}, {"wk", 604800}, {"wks", 604800}, {"week", 604800}, {"weeks", 604800},
        {"d", 86400}, {"day", 86400}, {"days", 86400},
        {"h", 3600}, {"hr", 3600}, {"hrs", 3600}, {"hour", 3600}, {"hours", 3600},
        {"m", 60}, {"min", 60}, {"mins", 60}, {"minute", 60}, {"minutes", 60},
        {"s", 1}, {"sec", 1}, {"secs", 1}, {"second", 1}, {"seconds", 1},
        {"ms", 0.001}, {"millisecond", 0.001}, {"milliseconds", 0.001}};
    /* clang-format on */
    double larger = INFINITY;
    bool attached = false;
    for (double part = 0; scan_number(&text, &part); text = past_joiner(text)) {
        /* The 30 of 1h30 or 2m30. After a space it could be the start of a message. */
        if (!*text && attached && part < 60 && (larger == 3600 || larger == 60)) {
            *seconds += part * larger / 60;
            return true;
        }
        const double worth = scan_unit(&text, units, COUNT(units));
        if (worth == 0 || worth >= larger)
            return false;
        *seconds += part * worth;
        if (!*text)
            return true;
        larger = worth;
        attached = text[-1] != ' ' && isdigit((unsigned char)*text);
    }
    return false;
}

static bool scan_time(const char *text, double *seconds)
{
    const bool bare = !text[strspn(text, "0123456789.,:")];
    *seconds = 0;
    return (bare ? scan_clock_time : scan_unit_time)(text, seconds);
}

bool parse_is_time(const char *text)
{
    return scan_time(text, &(double){0});
}

bool parse_time(const char *text, double *value, struct fault *fault)
{
    if (!scan_time(text, value))
        return fault_set(fault, "'%.60s' is not a time, such as 10, 2.5s, 500ms, 1h30m or 1:30",
                         text);
    return *value <= LONGEST_TIME || fault_set(fault, "'%.60s' is over the limit of 366d", text);
}

bool parse_rate(const char *text, double *value, struct fault *fault)
{
    static const struct unit units[] = {{"kbit", 125},   {"kbps", 125}, {"mbit", 125e3},
                                        {"mbps", 125e3}, {"kB", 1e3},   {"MB", 1e6}};
    const char *rest = text;
    const double worth = scan_number(&rest, value) ? scan_unit(&rest, units, COUNT(units)) : 0;
    *value *= worth;
    if (worth > 0 && (!*rest || strcasecmp(rest, "/s") == 0))
        return true;
    return fault_set(fault, "'%.60s' is not a rate, such as 256kbit, 2mbit or 50kB", text);
}

bool parse_item(const char **list, char item[MAX_ITEM])
{
    static const char breaks[] = ", \t";
    *list += strspn(*list, breaks);
    const size_t length = strcspn(*list, breaks);
    snprintf(item, MAX_ITEM, "%.*s", (int)length, *list);
    *list += length;
    return length > 0;
}

const char *format_time(double seconds, char text[TIME_TEXT_SIZE])
{
    const long long tenths = llround(seconds * 10);
    const int hours = tenths >= 36000 ? snprintf(text, TIME_TEXT_SIZE, "%lld:", tenths / 36000) : 0;
    snprintf(text + hours, (size_t)(TIME_TEXT_SIZE - hours), "%0*lld:%04.1f", hours ? 2 : 1,
             tenths / 600 % 60, (double)(tenths % 600) / 10);
    return text;
}
