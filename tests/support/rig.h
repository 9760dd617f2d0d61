/* A terminal to run real programs in: a pty, a link of some speed, and libvterm as the screen. */
#pragma once

#include <sys/types.h>
#include <termios.h>
#include <vterm.h>

#include "base/basics.h"

/* All that is left out is an ordinary, fast, dark 80x24 xterm. */
struct rig_setup {
    int cols, rows;
    double rate, trip; /* of the link: bytes a second, and seconds there and back */
    const char *name;  /* that it gives when asked, or NULL */
    bool mute;         /* it answers nothing */
    bool uncontrolled; /* it is not the program's controlling terminal, so no SIGHUP comes */
    bool blind;        /* the screen is left for rig_show, so as not to disturb a measurement */
};

struct arrival {
    double at;
    size_t end;
};

struct reply {
    double due;
    char text[56];
};

enum { RIG_MODES = 2100, RIG_REPLIES = 1024 };

struct rig {
    struct rig_setup setup;
    int master, slave;
    pid_t pid;
    bool ended;
    bool quiet; /* nothing was on its way in either direction at the last look */
    int status;
    bool deaf; /* set it to stop reading */
    struct termios first_modes;

    char *output; /* all that the program has written */
    size_t size, delivered;
    struct arrival *arrivals;
    int arrival_count, oldest;
    double link_free_at, worst_lag;
    struct reply replies[RIG_REPLIES];
    int reply_count;

    VTerm *vterm;
    VTermScreen *screen;
    size_t shown;
    bool modes[RIG_MODES]; /* the private ones */
    int frames, queries;
};

double rig_clock(void);

/* Runs a shell command in which $FW is the program, with a clean environment and no config. */
struct rig *rig_start(struct rig_setup setup, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
void rig_stop(struct rig *rig);

/* Does what a terminal does, for a few milliseconds at the most. */
void rig_pump(struct rig *rig);

/* Feeds the screen up to a byte of the output. */
void rig_show(struct rig *rig, size_t end);

void rig_type(struct rig *rig, const char *bytes);
void rig_resize(struct rig *rig, int cols, int rows);
void rig_hang_up(struct rig *rig);

VTermScreenCell rig_cell(const struct rig *rig, int col, int row);

/* The screen as lines of UTF-8. Valid until the next call. */
const char *rig_text(const struct rig *rig);

/* Cells whose character is in a range. */
int rig_count(const struct rig *rig, uint32_t first, uint32_t last);
