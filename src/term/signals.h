/* Signals become flags and a readable descriptor. Those that cannot wait restore the terminal. */
#pragma once

#include "base/fault.h"

enum signal_kind { SIGNAL_RESIZE, SIGNAL_SUSPEND, SIGNAL_CONTINUE, SIGNAL_KINDS };

bool signals_install(struct fault *fault);

/* Readable when one has come. signals_drain empties it. */
int signals_fd(void);
void signals_drain(void);

/* For Ctrl-C, Ctrl-\ or Ctrl-Z read as a key. The whole job gets the signal once we have left. */
void signals_press(int number);

/* Whether one has come since the last call. */
bool signals_take(enum signal_kind kind);

/* The signal that is to end the program, or 0. */
int signals_fatal(void);

/* How many times Ctrl-C has been pressed. */
int signals_interrupts(void);

/* If the program is still here in so many seconds, as when its output is stuck, it exits 0. */
void signals_leave_within(double seconds);

/* Cancels that, and the time limit after Ctrl-C, once output is known not to be stuck. */
void signals_allow_time(void);

/* For work that must clean up after a fatal signal, however long that takes. */
void signals_never_hurry(void);

/* Stops until continued. */
void signals_stop(void);

/* If a fatal signal came, dies of it. */
void signals_raise_again(void);
