/* Waiting for things to happen on a rig, and what every way out must leave behind. */
#pragma once

#include <signal.h>
#include <sys/wait.h>

#include "support/files.h"
#include "support/rig.h"
#include "support/testing.h"
#include "support/version.h"

#define PLAIN ((struct rig_setup){0})
#define PATIENCE 20.0 /* seconds: reached only when a test fails */

#define AWAIT(rig, condition)                                                                      \
    for (const double limit = rig_clock() + PATIENCE; !(condition); rig_pump(rig))                 \
        if (rig_clock() > limit)                                                                   \
    fail_msg("gave up waiting for %s, with this on the screen:\n%.2500s", #condition, rig_text(rig))

static inline int braille(const struct rig *rig)
{
    return rig_count(rig, 0x2801, 0x28ff);
}

static inline int lit(const struct rig *rig)
{
    return rig_count(rig, '!', 0xffff);
}

/* Returns once there is a burst on the screen. */
static inline struct rig *start_playing(struct rig_setup setup, const char *environment,
                                        const char *arguments)
{
    struct rig *rig = rig_start(setup, "exec env %s $FW --speed 4 --seed 1 --scene stars %s",
                                environment, arguments);
    AWAIT(rig, lit(rig) > 150);
    return rig;
}

static inline bool shows(const struct rig *rig, const char *text)
{
    return strstr(rig_text(rig), text) != NULL;
}

static inline bool wrote(const struct rig *rig, const char *bytes)
{
    return strstr(rig->output, bytes) != NULL;
}

/* Until it has drawn so many more frames. */
void await_frames(struct rig *rig, int count);

/* Until it has written nothing for so long. */
void await_silence(struct rig *rig, double seconds);

/* Returns its exit status, or minus the signal that ended it. */
int await_exit(struct rig *rig);

/* The bytes that a shell would read next. */
const char *leftover_input(struct rig *rig);

void assert_screen_restored(const struct rig *rig);

/* It exits so, with the terminal as it was and nothing left to read. This stops the rig. */
void assert_clean_exit(struct rig *rig, int status);

static inline void quit(struct rig *rig)
{
    rig_type(rig, "q");
    assert_clean_exit(rig, 0);
}
