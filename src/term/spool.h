/*
 * The scratch file that curses writes to in place of the terminal, so that a frame's bytes can be
 * counted, and sent in one write that a signal can interrupt.
 */
#pragma once

#include <stdio.h>

/* NULL on failure, with errno set. */
FILE *spool_open(void);

/* Ends a batch of writes, and returns its size. Read it before anything more is written. */
size_t spool_cut(FILE *spool);

/* Adds a batch to the tty's output. */
void spool_send(FILE *spool, size_t size);

/* Ends a batch and appends it to a string, less any NULs of padding. */
void spool_record(FILE *spool, char *text, size_t room);
