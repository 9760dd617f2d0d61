#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>

static void (*before_failure)(void);

void *memory_take(int count, size_t size)
{
    void *memory = calloc(count > 0 ? (size_t)count : 1, size);
    if (memory)
        return memory;
    if (before_failure)
        before_failure();
    fputs("fireworks: out of memory\n", stderr);
    exit(EXIT_FAILURE);
}

void *memory_replace(void *old, int count, size_t size)
{
    free(old);
    return memory_take(count, size);
}

void memory_before_failure(void (*action)(void))
{
    before_failure = action;
}
