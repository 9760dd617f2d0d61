/* What the libFuzzer targets share. */
#pragma once

#include <locale.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/fault.h"
#include "base/memory.h"
#include "support/files.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Whatever went in, a fault is one line with no controls. */
static inline void check_fault(const struct fault *fault)
{
    for (const char *next = fault->text; *next; next++)
        if ((unsigned char)*next < ' ' || *next == '\177')
            abort();
}
