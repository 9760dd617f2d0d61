/* For memfd_create. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#include "term/spool.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "term/tty.h"

/* In memory where the system allows, so that a full or read-only disk does not matter. */
FILE *spool_open(void)
{
#ifdef MFD_CLOEXEC
    const int fd = memfd_create("fireworks", MFD_CLOEXEC);
    return fd < 0 ? NULL : fdopen(fd, "w+");
#else
    return tmpfile();
#endif
}

size_t spool_cut(FILE *spool)
{
    fflush(spool);
    const off_t size = lseek(fileno(spool), 0, SEEK_CUR);
    if (size <= 0)
        return 0;
    lseek(fileno(spool), 0, SEEK_SET);
    return (size_t)size;
}

void spool_send(FILE *spool, size_t size)
{
    char bytes[1 << 14];
    for (size_t done = 0; done < size;) {
        const size_t wanted = size - done < sizeof bytes ? size - done : sizeof bytes;
        const ssize_t count = pread(fileno(spool), bytes, wanted, (off_t)done);
        if (count <= 0)
            return;
        tty_add(bytes, (size_t)count);
        done += (size_t)count;
    }
}

void spool_record(FILE *spool, char *text, size_t room)
{
    const size_t size = spool_cut(spool);
    size_t used = strlen(text);
    for (size_t i = 0; i < size && used + 1 < room; i++)
        used += pread(fileno(spool), text + used, 1, (off_t)i) == 1 && text[used];
    text[used] = '\0';
}
