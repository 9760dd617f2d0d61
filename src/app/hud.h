/* What is written over the show: the help, and one line that comes and goes. */
#pragma once

#include "base/clock.h"
#include "base/light.h"
#include "show/show.h"
#include "term/tty.h"

enum { HUD_LINE = 256, HUD_CAPTIONS = 2048 };

/* Start from zero. Times are on steady_clock. */
struct hud {
    bool help;
    wchar_t line[HUD_LINE];
    double line_until;
    struct caption captions[HUD_CAPTIONS];
    int count;
};

void hud_say(struct hud *hud, double seconds, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Says how to stop a show of so many seconds. */
void hud_hint(struct hud *hud, enum keyboard keyboard, double length);

/* Fills in `captions` and `count`. */
void hud_compose(struct hud *hud, const struct show *show, struct window window, bool paused,
                 double now);
