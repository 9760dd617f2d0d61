/* Cues that arrive on standard input while the show plays. */
#pragma once

#include "app/engine.h"
#include "app/hud.h"

struct live {
    struct setup *setup;
    struct engine *engine;
    struct hud *hud;
    struct reader reader;
    struct fault first_bad_line;
    int64_t bad_lines;
};

/* It must not move afterwards. */
void live_start(struct live *live, struct setup *setup, struct engine *engine, struct hud *hud);

/* Takes what has come, without waiting. */
void live_read(struct live *live);

/* Names the first bad line, if there was one, on standard error. */
void live_report(const struct live *live);
