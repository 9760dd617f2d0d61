/* Signals become flags and a readable descriptor. Those that cannot wait restore the terminal. */
#pragma once

#include "base/fault.h"

enum signal_kind { SIGNAL_RESIZE, SIGNAL_SUSPEND, SIGNAL_CONTINUE, SIGNAL_KINDS };

/* Call before curses starts, or it installs handlers of its own. */
bool signals_install(struct fault *fault);

/* Readable when one has come. signals_drain empties it. */
int signals_fd(void);
void signals_drain(void);

/* Whether one has come since the last call. */
bool signals_take(enum signal_kind kind);

/* The signal that is to end the program, or 0. */
int signals_fatal(void);

/* If the program is still here in so many seconds, as when its output is stuck, it exits 0. */
void signals_leave_within(double seconds);

/* Stops until continued. */
void signals_stop(void);

/* If a fatal signal came, dies of it. */
void signals_raise_again(void);
