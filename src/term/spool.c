/* For memfd_create. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#include "term/spool.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/memory.h"

/* In memory where the system allows, so that a full or read-only disk does not matter. */
bool spool_open(struct spool *spool)
{
#ifdef MFD_CLOEXEC
    const int fd = memfd_create("fireworks", MFD_CLOEXEC);
    *spool = (struct spool){.file = fd < 0 ? NULL : fdopen(fd, "w+")};
#else
    *spool = (struct spool){.file = tmpfile()};
#endif
    return spool->file != NULL;
}

void spool_close(struct spool *spool)
{
    fclose(spool->file);
    free(spool->bytes);
}

const char *spool_take(struct spool *spool, size_t *size)
{
    const int fd = fileno(spool->file);
    fflush(spool->file);
    const off_t end = lseek(fd, 0, SEEK_CUR);
    const size_t wanted = end > 0 ? (size_t)end : 0;
    if (wanted >= spool->room) {
        spool->room = 2 * wanted + (1 << 16);
        spool->bytes = memory_replace(spool->bytes, 1, spool->room);
    }
    const ssize_t count = pread(fd, spool->bytes, wanted, 0);
    lseek(fd, 0, SEEK_SET);
    *size = count > 0 ? (size_t)count : 0;
    spool->bytes[*size] = '\0';
    return spool->bytes;
}

void spool_record(struct spool *spool, char *text, size_t room)
{
    size_t size = 0;
    size_t used = strlen(text);
    const char *bytes = spool_take(spool, &size);
    for (size_t i = 0; i < size && used + 1 < room; i++) {
        text[used] = bytes[i];
        used += bytes[i] != '\0';
    }
    text[used] = '\0';
}
