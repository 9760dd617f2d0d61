#include "cli/logos.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"

static struct logo *load(const char *path, int flags, struct fault *fault)
{
    const int fd = open(path, O_RDONLY | O_NOCTTY | flags);
    if (fd < 0) {
        fault_set(fault, "cannot read %.240s: %s", path, strerror(errno));
        return NULL;
    }
    struct logo *logo = logo_read(fd, path, fault);
    close(fd);
    return logo;
}

bool logos_load_given(struct logos *logos, const char *path, struct fault *fault)
{
    logos->given = strcmp(path, "-") == 0 ? logo_read(STDIN_FILENO, "standard input", fault)
                                          : load(path, 0, fault);
    return logos->given != NULL;
}

/* Someone else's show must not put the user's other files on the screen. */
static struct logo *load_beside(const char *show, const char *name, struct fault *fault)
{
    char path[PATH_MAX];
    struct stat status;
    const char *slash = show ? strrchr(show, '/') : NULL;
    snprintf(path, sizeof path, "%.*s%s", slash ? (int)(slash + 1 - show) : 0, slash ? show : "",
             name);
    if (!show)
        fault_set(fault, "only a show file can name a logo; use --logo, and a bare `logo` cue");
    else if (strchr(name, '/') || (lstat(path, &status) == 0 && !S_ISREG(status.st_mode)))
        fault_set(fault, "logo '%.60s' must be a plain file in the show's own folder", name);
    else
        return load(path, O_NOFOLLOW, fault);
    return NULL;
}

const struct logo *logos_find(struct logos *logos, const char *name, struct fault *fault)
{
    if (!*name) {
        logos->given_is_cued = true;
        if (!logos->given)
            fault_set(fault, "there is no logo; give one with --logo, or name a file here");
        return logos->given;
    }
    name += strncmp(name, "./", 2) == 0 ? 2 : 0;
    for (int i = 0; i < logos->count; i++)
        if (strcmp(logos->named[i].name, name) == 0)
            return logos->named[i].logo;
    if (logos->count == MAX_LOGOS) {
        fault_set(fault, "a show has at most %d logos", MAX_LOGOS);
        return NULL;
    }
    struct logo *logo = load_beside(logos->show, name, fault);
    if (logo) {
        logos->named[logos->count].name =
            memcpy(memory_take((int)strlen(name) + 1, 1), name, strlen(name));
        logos->named[logos->count++].logo = logo;
    }
    return logo;
}

void logos_free(struct logos *logos)
{
    logo_free(logos->given);
    for (int i = 0; i < logos->count; i++) {
        free(logos->named[i].name);
        logo_free(logos->named[i].logo);
    }
}
