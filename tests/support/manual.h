/* Pieces of the man page's source, for tests that hold it to the program. */
#pragma once

/* From the first `start` up to the next `end`, or "". Valid until the next call. */
const char *manual_between(const char *start, const char *end);

/* The literal block under a `sample: NAME` comment, saved as a scratch file with 600 s made 3 s. */
const char *manual_sample(const char *name);
