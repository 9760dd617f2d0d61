/*
 * Lines from a file or a pipe, however they were saved: LF, CRLF or CR, with or without a byte
 * order mark or a last line break.
 */
#pragma once

#include "base/basics.h"
#include "base/fault.h"

enum { MAX_LINE = 4096, MAX_FILE = 16 << 20 };

/* Start from zero, with `fd` and `name` set. */
struct lines {
    int fd;
    const char *name;
    int64_t number; /* of the line last returned */
    int64_t offset; /* of that line in the file */
    int64_t total;  /* bytes read */
    bool ended, after_cr, skipping;
    size_t start, end;
    char buffer[8 * MAX_LINE + 1];
};

typedef bool (*line_handler)(void *context, char *line, struct fault *fault);

/* Opens a path for reading. The caller closes `fd`. */
bool lines_open(struct lines *lines, const char *path, struct fault *fault);

/* Whether there is something to read within so many seconds. */
bool lines_wait(const struct lines *lines, double seconds);

/* Whether a whole line has been read, or no more of one can be. */
bool lines_has_line(const struct lines *lines);

/* Reads once, so it does not block if `fd` is ready. */
bool lines_fill(struct lines *lines, struct fault *fault);

/*
 * Hands over each whole line read so far. It stops at a bad one, with the name and line number
 * in the fault, and can be called again to go on from the next.
 */
bool lines_drain(struct lines *lines, line_handler handle, void *context, struct fault *fault);

/* Hands over every line to the end of the file, which may be no larger than MAX_FILE. */
bool lines_read_all(struct lines *lines, line_handler handle, void *context, struct fault *fault);
