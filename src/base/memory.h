/* Allocation that cannot fail: without memory, the program says so and exits 1. */
#pragma once

#include <stddef.h>

/* Zeroed. Pages that are never touched cost nothing, so pools are taken at their full size. */
void *memory_take(int count, size_t size);

/* Frees `old`, whose contents are not kept, and takes anew. */
void *memory_replace(void *old, int count, size_t size);

/* The same, in place, for a pointer to items of its own type. */
#define MEMORY_RENEW(items, count) ((items) = memory_replace(items, count, sizeof *(items)))

/* Names what to do before speaking of a failure: give the terminal back. */
void memory_before_failure(void (*action)(void));
