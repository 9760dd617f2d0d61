/* The cues of a show file, in the order of their times. */
#pragma once

#include <wchar.h>

#include "base/fault.h"
#include "base/stage.h"

enum { MAX_CUES = 100000, MAX_REPEATS = 64 };

enum cue_kind { CUE_SHELL, CUE_ANY_SHELL, CUE_SEQUENCE, CUE_TEXT };

/* What a cue can set. Each is a range to draw from, which is NAN if it was not set. */
enum attribute { CUE_X, CUE_Y, CUE_FROM, CUE_SIZE, CUE_COUNT, CUE_WAIT, CUE_HOLD, CUE_ATTRIBUTES };

struct cue {
    int64_t at;    /* the step at which it bursts; for one that repeats, when it next fires */
    wchar_t *text; /* owned */
    struct range attributes[CUE_ATTRIBUTES];
    int32_t serial;
    uint8_t kind, row;
    int8_t hue, second; /* or ANY_HUE */
};

struct repeat {
    struct cue cue;
    struct range every; /* seconds */
};

/* Start from zero. */
struct script {
    struct cue *cues;
    int count, next; /* those before `next` have been fired */
    struct repeat repeats[MAX_REPEATS];
    int repeat_count;
    bool live; /* cues are added as it plays, and forgotten once fired */
    bool open; /* more may come */
    bool sorted, has_text;
};

void script_free(struct script *script);

/* Both take over the cue's text, even on a fault. */
bool script_add(struct script *script, struct cue cue, struct fault *fault);
bool script_add_repeat(struct script *script, struct cue cue, struct range every,
                       struct fault *fault);

/* Brings the cues closer together, if the last would come after a step. */
void script_squeeze(struct script *script, int64_t latest);

/* The earliest cue not yet fired, or NULL. */
const struct cue *script_peek(struct script *script);

static inline bool script_is_empty(const struct script *script)
{
    return !script->live && script->count == 0 && script->repeat_count == 0;
}
