/* The cues of a show file, in the order of their times. Playing it never changes it. */
#pragma once

#include <wchar.h>

#include "base/fault.h"
#include "base/stage.h"
#include "text/logo.h"

enum { MAX_CUES = 100000, MAX_REPEATS = 64 };

enum cue_kind { CUE_SHELL, CUE_ANY_SHELL, CUE_SEQUENCE, CUE_TEXT, CUE_LOGO, CUE_SETTING };

/* What a cue can set. Each is a range to draw from, which is UNSET if it was not set. */
enum attribute { CUE_X, CUE_Y, CUE_FROM, CUE_SIZE, CUE_COUNT, CUE_WAIT, CUE_HOLD, CUE_ATTRIBUTES };

struct cue {
    int64_t at;    /* the step at which it bursts; -1 for a repeat that is launched at the start */
    int64_t until; /* the last step at which it repeats */
    wchar_t *text; /* owned */
    char *setting; /* owned: a name, a NUL and a value */
    const struct logo *logo;
    struct range attributes[CUE_ATTRIBUTES];
    struct range every; /* seconds between repeats, or zero for a cue that fires once */
    int32_t serial;
    uint8_t kind, row;
    int16_t hue, second; /* or ANY_HUE */
};

/* Start from zero. */
struct script {
    struct cue *cues;
    struct cue repeats[MAX_REPEATS];
    int count, repeat_count;
    int setting_count; /* of the cues */
    bool unsorted, has_text;
};

void cue_free(const struct cue *cue);
void script_free(struct script *script);

/* Takes over what the cue owns, even on a fault. */
bool script_add(struct script *script, struct cue cue, struct fault *fault);

/* Call once cues have been added. Those before `first` are left where they are. */
void script_sort(struct script *script, int first);

/* Forgets the first cues. */
void script_drop(struct script *script, int count);

/* Puts a name for each $1 in the texts, and $ for $$. An empty one takes the space before it away.
 * Returns whether there was a $1. */
bool script_fill_in(struct script *script, const wchar_t *name);

/* Brings the cues closer together, if the last would come after a step. */
void script_squeeze(struct script *script, int64_t latest);

static inline const struct cue *script_first(const struct script *script)
{
    return script->count ? script->cues : NULL;
}

static inline bool script_is_empty(const struct script *script)
{
    return script->count == script->setting_count && script->repeat_count == 0;
}

/* Whether it stops by itself. */
bool script_ends(const struct script *script);
