/* The part of a line that says what to fire, and how. */
#pragma once

#include "script/reader.h"

extern const struct names attribute_names;

/* A time as parse_time reads it, or a number of beats, such as 8b. */
bool cue_parse_time(const struct reader *reader, const char *text, double *seconds,
                    struct fault *fault);

/* The interval of an `every` line. */
bool cue_parse_interval(const struct reader *reader, char *text, struct range *every,
                        struct fault *fault);

/* Fills in a cue whose `every` is set. On a fault it owns nothing. */
bool cue_parse(const struct reader *reader, char *rest, struct cue *cue, struct fault *fault);
