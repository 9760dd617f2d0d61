/* What terminal.c (its life and its frames) and events.c (waiting and reading) share. */
#pragma once

#include "link/allowance.h"
#include "link/pacer.h"
#include "term/controls.h"
#include "term/terminal.h"
#include "term/truecolor.h"

struct terminal {
    struct terminal_setup setup;
    struct window window, whole; /* what we use, and all that there is */
    struct controls controls;
    struct damage *damage;
    struct pacer pacer;
    struct allowance allowance;
    enum truecolor truecolor;
    double budget, bytes_per_cell, painted_at;
    bool entered, gone, repainted;

    struct input input;
    double byte_at; /* when the last one came */
    double typed_at;
    int keys;
    bool mid_line; /* the last key was text, with no Enter after it */
    bool clicked, leaving, impatient;
};

/* terminal.c */
bool session_enter(struct terminal *terminal);
void session_leave(struct terminal *terminal);
void session_ask(struct terminal *terminal);
void session_fit(struct terminal *terminal);

/* events.c: reads until no reply, and no part of a key or a line, is left to reach the shell. */
void events_swallow(struct terminal *terminal);
