#include "base/lines.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <unistd.h>

static bool cannot_read(const struct lines *lines, struct fault *fault)
{
    return fault_set(fault, "cannot read %.240s: %s", lines->name, strerror(errno));
}

bool lines_open(struct lines *lines, const char *path, struct fault *fault)
{
    *lines = (struct lines){.fd = open(path, O_RDONLY | O_NOCTTY), .name = path};
    return lines->fd >= 0 || cannot_read(lines, fault);
}

bool lines_wait(const struct lines *lines, double seconds)
{
    const int64_t micro = seconds > 0 ? (int64_t)(seconds * 1e6) : 0;
    struct timeval limit = {(time_t)(micro / 1000000), (suseconds_t)(micro % 1000000)};
    fd_set ready;
    FD_ZERO(&ready);
    FD_SET(lines->fd, &ready);
    return select(lines->fd + 1, &ready, NULL, NULL, &limit) > 0;
}

bool lines_fill(struct lines *lines, struct fault *fault)
{
    lines->end -= lines->start;
    memmove(lines->buffer, lines->buffer + lines->start, lines->end);
    lines->start = 0;
    const size_t room = sizeof lines->buffer - 1 - lines->end;
    const ssize_t got = read(lines->fd, lines->buffer + lines->end, room);
    if (got > 0) {
        lines->end += (size_t)got;
        lines->total += got;
    }
    lines->buffer[lines->end] = '\0';
    lines->ended = got == 0 || (got < 0 && errno != EINTR && errno != EAGAIN);
    return got == 0 || !lines->ended || cannot_read(lines, fault);
}

/* The length of the line at `start`, NUL bytes and all, or of all there is if none has ended. */
static size_t line_length(const struct lines *lines)
{
    size_t at = lines->start;
    while ((at += strcspn(lines->buffer + at, "\r\n")) < lines->end && !lines->buffer[at])
        at++;
    return at - lines->start;
}

bool lines_has_line(const struct lines *lines)
{
    const size_t length = line_length(lines);
    return lines->ended || length > MAX_LINE || lines->start + length < lines->end;
}

static bool hand_over(char *line, size_t length, line_handler handle, void *context,
                      struct fault *fault)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    if (length > MAX_LINE)
        return fault_set(fault, "the line is over %d bytes; shorten it", MAX_LINE);
    if (strlen(line) < length)
        return fault_set(fault, "this is not plain text; save it as UTF-8");
    /* On any line, since files get joined. */
    const bool marked = strncmp(line, byte_order_mark, 3) == 0;
    return handle(context, marked ? line + 3 : line, fault);
}

bool lines_drain(struct lines *lines, line_handler handle, void *context, struct fault *fault)
{
    while (lines->start < lines->end && lines_has_line(lines)) {
        char *line = lines->buffer + lines->start;
        const size_t length = line_length(lines);
        const bool whole = lines->start + length < lines->end;
        const bool passed = lines->skipping || (lines->after_cr && *line == '\n');
        lines->after_cr = line[length] == '\r';
        lines->skipping = !whole;
        lines->offset = lines->total - (int64_t)(lines->end - lines->start);
        lines->start += length + whole;
        line[length] = '\0';
        lines->number += !passed;
        if (!passed && !hand_over(line, length, handle, context, fault))
            return fault_locate(fault, "%.200s:%" PRId64, lines->name, lines->number);
    }
    return true;
}

bool lines_read_all(struct lines *lines, line_handler handle, void *context, struct fault *fault)
{
    struct stat status;
    const int64_t size = fstat(lines->fd, &status) == 0 ? status.st_size : 0;
    while (size <= MAX_FILE && lines->total <= MAX_FILE) {
        if (lines->ended)
            return true;
        if (!lines_fill(lines, fault) || !lines_drain(lines, handle, context, fault))
            return false;
    }
    return fault_set(fault, "%.240s: the file is over %d MB", lines->name, MAX_FILE >> 20);
}
