#include "export/output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool cannot_write(const struct output *output, struct fault *fault)
{
    return fault_set(fault, "cannot write %.240s: %s", output->path, strerror(errno));
}

bool output_open(struct output *output, const char *path, struct fault *fault)
{
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    /* A link stays a link. */
    if (!exists || !realpath(path, output->path))
        snprintf(output->path, sizeof output->path, "%s", path);
    if (exists && !S_ISREG(old.st_mode))
        return fault_set(fault, "cannot write %.240s: it is not a plain file", path);
    if (exists && access(path, W_OK) < 0)
        return cannot_write(output, fault);
    const char *slash = strrchr(output->path, '/');
    snprintf(output->draft, sizeof output->draft, "%.*s.fireworks-XXXXXX",
             slash ? (int)(slash + 1 - output->path) : 0, output->path);
    const int fd = mkstemp(output->draft);
    if (fd < 0)
        return cannot_write(output, fault);
    const mode_t mask = umask(0);
    umask(mask);
    fchmod(fd, exists ? old.st_mode & 0777 : 0666 & ~mask);
    output->file = fdopen(fd, "w");
    return true;
}

bool output_close(struct output *output, bool good, struct fault *fault)
{
    const bool written = fflush(output->file) == 0 && !ferror(output->file);
    const bool closed = fclose(output->file) == 0;
    if (good && !(written && closed && rename(output->draft, output->path) == 0))
        good = cannot_write(output, fault);
    if (!good)
        unlink(output->draft);
    return good;
}
