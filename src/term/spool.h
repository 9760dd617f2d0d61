/*
 * The scratch file that curses writes to in place of the terminal, so that a frame's bytes can be
 * counted, and sent in one write that a signal can interrupt.
 */
#pragma once

#include <stdbool.h>
#include <stdio.h>

struct spool {
    FILE *file;
    char *bytes;
    size_t room;
};

/* False on failure, with errno set. */
bool spool_open(struct spool *spool);
void spool_close(struct spool *spool);

/* All that has been written since the last call, with a NUL after it. Valid until the next. */
const char *spool_take(struct spool *spool, size_t *size);

/* Takes that, and appends it to a string, less any NULs of padding. */
void spool_record(struct spool *spool, char *text, size_t room);
