/* What went wrong, as one line that is safe to show whatever a user's text put in it. */
#pragma once

#include <stdbool.h>

struct fault {
    char text[512];
};

/* Both return false, so that a parser can `return fault_set(...)`. */
bool fault_set(struct fault *fault, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Puts where it happened in front: "where: cause". */
bool fault_locate(struct fault *fault, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
