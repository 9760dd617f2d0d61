/* What a full-screen program costs, measured from outside on a pty. It reads Linux's /proc. */
#pragma once

#include "support/rig.h"

struct cost {
    double cpu;                     /* percent of a core, kernel time included */
    double megabytes;               /* peak resident */
    double fps, kilobytes, changed; /* each a second */
    double writes;                  /* a frame */
    double lit;                     /* cells, on average */
    double repainted; /* the share of changed cells in which only the background changed */
    double lag, quit; /* seconds */
};

/* Runs a command to warm up, measures it for so many more seconds, and ends it with Ctrl-C. */
struct cost meter_run(struct rig_setup setup, double warm_up, double seconds, const char *command);

/* A number from one of a process's files in /proc. */
double meter_field(pid_t pid, const char *file, const char *name);

void meter_pump_for(struct rig *rig, double seconds);
