/* The ways in which people write a date or a time of day. */
#pragma once

#include "base/basics.h"

enum { NOT_GIVEN = -1 };

enum kind { ABSENT, PLAIN, EITHER_ORDER, TODAY, TONIGHT, TOMORROW, NEW_YEAR, BARE, NOON, MIDNIGHT };

/* What a text says. Months count from 1, and weekdays from Sunday as 0. */
struct fields {
    enum kind date, clock, zone;
    int year, month, day, weekday;
    int hour, minute, second;
    int half_day; /* 0 for am, 12 for pm */
    int zone_sign, zone_hours, zone_minutes;
};

/* False if the text has no such form. The numbers are not checked. */
bool forms_scan(const char *text, struct fields *fields);
