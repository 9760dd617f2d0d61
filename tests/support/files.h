/* Scratch files, and reading whole ones. */
#pragma once

#include <stddef.h>

/* A folder that is removed at exit. $SCRATCH names it too. */
const char *scratch_folder(void);

/* Writes a file there, and returns its path, which is valid for the next three calls. */
const char *scratch_write(const char *name, const char *bytes, size_t size);
const char *scratch_text(const char *name, const char *text);

/* Both are valid until the next call of either. */
const char *file_text(const char *path);
const char *command_output(const char *command, int *status);
