#include "support/files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

static char folder[] = "/tmp/fireworks-test-XXXXXX";

static void remove_folder(void)
{
    command_output("rm -rf \"$SCRATCH\"", &(int){0});
}

const char *scratch_folder(void)
{
    if (strstr(folder, "XXXXXX")) {
        if (!mkdtemp(folder))
            abort();
        setenv("SCRATCH", folder, 1);
        atexit(remove_folder);
    }
    return folder;
}

const char *scratch_write(const char *name, const char *bytes, size_t size)
{
    static char paths[4][256];
    static unsigned calls;
    char *path = paths[calls++ % 4];
    snprintf(path, sizeof paths[0], "%s/%s", scratch_folder(), name);
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes, 1, size, file) != size || fclose(file) != 0)
        abort();
    return path;
}

const char *scratch_text(const char *name, const char *text)
{
    return scratch_write(name, text, strlen(text));
}

static const char *read_all(FILE *file)
{
    static char text[1 << 21];
    text[file ? fread(text, 1, sizeof text - 1, file) : 0] = '\0';
    return text;
}

const char *file_text(const char *path)
{
    FILE *file = fopen(path, "rb");
    const char *text = read_all(file);
    if (file)
        fclose(file);
    return text;
}

const char *command_output(const char *command, int *status)
{
    FILE *pipe = popen(command, "r");
    const char *text = read_all(pipe);
    const int ended = pipe ? pclose(pipe) : -1;
    *status = WIFEXITED(ended) ? WEXITSTATUS(ended) : -1;
    return text;
}
