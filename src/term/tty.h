/* The terminal device on standard output. Its state is global, since signal handlers need it. */
#pragma once

#include "base/clock.h"
#include "base/fault.h"
#include "base/stage.h"

/* Finds the device, and changes nothing. */
bool tty_open(struct fault *fault);
int tty_input(void);
struct window tty_window(void);

bool tty_is_foreground(void);

/* Asking also notices a hang-up where nothing is being read. */
bool tty_is_gone(void);

enum keyboard {
    KEYBOARD_UNREAD,  /* all that is typed waits for the shell */
    KEYBOARD_IF_IDLE, /* unread if something has been typed already, and otherwise commands */
    KEYBOARD_COMMANDS,
    KEYBOARD_ANY_KEY, /* Ctrl-C and Ctrl-Z too are plain keys, and the first is swallowed whole */
};

/*
 * Waits for the foreground, and for any other copy of the program to finish. Then saves the modes,
 * sets ours, and settles KEYBOARD_IF_IDLE. False if a signal or an error came first.
 */
bool tty_take(enum keyboard *keyboard);

/* The signal that the tty would have sent for a byte, or 0. */
int tty_signal_for(uint8_t byte);

/* Sets our modes again, after a stop that we could not see coming. */
void tty_retake(void);
void tty_give_back(void);

/* Output is gathered, to go out in one write. tty_flush returns false once the terminal is gone. */
void tty_add(const char *bytes, size_t size);
void tty_add_text(const char *text);
size_t tty_gathered(void);
bool tty_flush(void);

/* What undoes all that has been sent so far. It is kept for tty_rescue. */
void tty_set_farewell(const char *bytes);
void tty_add_farewell(void);

/* Restores what it can without ever waiting. Safe in a signal handler. */
void tty_rescue(void);
