/* The values that options and files share. Each parser takes the whole text, or faults. */
#pragma once

#include "base/basics.h"
#include "base/fault.h"

#define LONGEST_TIME (366 * 86400.0)

typedef bool (*number_parser)(const char *text, double *value, struct fault *fault);

bool parse_number(const char *text, double *value, struct fault *fault);
bool parse_whole(const char *text, double *value, struct fault *fault);

/* In seconds: 10, 2.5s, 500ms, 5m, 1h30m, 1h30, 2 weeks, 1:30, 1:00:00 or 0:02,500. */
bool parse_time(const char *text, double *value, struct fault *fault);

/* Writes seconds as 1:02.5 or 1:00:02.5, and returns the text. */
enum { TIME_TEXT_SIZE = 40 };
const char *format_time(double seconds, char text[TIME_TEXT_SIZE]);

/* True if the text has the form of a time, even one over the limit. */
bool parse_is_time(const char *text);

/* In bytes a second: 256kbit, 2mbit or 50kB. */
bool parse_rate(const char *text, double *value, struct fault *fault);

/* Moves `*list` past its next item, which commas or blanks end. False when there is none. */
enum { MAX_ITEM = 64 };
bool parse_item(const char **list, char item[MAX_ITEM]);
