#include "app/live.h"

#include <inttypes.h>
#include <stdio.h>

#include "show/sequences.h"

#define BAD_LINE_TIME 5.0 /* seconds */

enum { MOST_READS = 2 }; /* a frame: the most that a flood can cost */

static bool set(void *context, const char *name, const char *value, struct fault *fault)
{
    struct live *live = context;
    const bool good = options_change(&live->engine->options, name, value, fault);
    engine_refresh(live->engine);
    return good;
}

static bool add(void *context, struct cue cue, struct fault *fault)
{
    struct live *live = context;
    if (!setup_check_cue(live->setup, &cue, fault))
        return false;
    show_add_cue(live->engine->show, cue);
    return true;
}

static const struct logo *find_logo(void *context, const char *name, struct fault *fault)
{
    struct live *live = context;
    return logos_find(&live->setup->logos, name, fault);
}

void live_start(struct live *live, struct setup *setup, struct engine *engine, struct hud *hud)
{
    *live = (struct live){setup, engine, hud,
                          .reader = {set, add, find_logo, live, &sequence_names, .live = true}};
}

static void note_bad_line(struct live *live, const struct fault *fault)
{
    if (live->bad_lines++ == 0)
        live->first_bad_line = *fault;
    hud_say(live->hud, BAD_LINE_TIME, "%s", fault->text);
}

void live_read(struct live *live)
{
    struct lines *lines = &live->setup->lines;
    struct fault fault;
    live->reader.now = show_script_time(live->engine->show);
    for (int reads = 0; reads < MOST_READS; reads++) {
        const bool ready = !lines->ended && lines_wait(lines, 0);
        if (ready && !lines_fill(lines, &fault))
            note_bad_line(live, &fault);
        while (!lines_drain(lines, reader_line, &live->reader, &fault))
            note_bad_line(live, &fault);
        if (!ready)
            break;
    }
    if (lines->ended)
        show_end_cues(live->engine->show);
}

void live_report(const struct live *live)
{
    if (live->bad_lines)
        fprintf(stderr,
                live->bad_lines > 1 ? "fireworks: %s (the first of %" PRId64 " bad lines)\n"
                                    : "fireworks: %s\n",
                live->first_bad_line.text, live->bad_lines);
}
