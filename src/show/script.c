#include "show/script.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { MOST_WAITING = 4096 }; /* live cues; more are a flood, and are dropped */

void script_free(struct script *script)
{
    for (int i = 0; i < script->count; i++)
        free(script->cues[i].text);
    for (int i = 0; i < script->repeat_count; i++)
        free(script->repeats[i].cue.text);
    free(script->cues);
}

static void forget_fired(struct script *script)
{
    for (int i = 0; i < script->next; i++)
        free(script->cues[i].text);
    script->count -= script->next;
    memmove(script->cues, script->cues + script->next,
            (size_t)script->count * sizeof *script->cues);
    script->next = 0;
}

bool script_add(struct script *script, struct cue cue, struct fault *fault)
{
    if (!script->cues) {
        script->cues = memory_take(script->live ? MOST_WAITING : MAX_CUES, sizeof cue);
        script->sorted = true;
    }
    if (script->live && script->next > 0)
        forget_fired(script);
    if (script->count == (script->live ? MOST_WAITING : MAX_CUES)) {
        free(cue.text);
        return script->live ||
               fault_set(fault, "a show has at most 100,000 cues; use `every` lines");
    }
    if (script->count > 0 && script->cues[script->count - 1].at > cue.at)
        script->sorted = false;
    script->has_text |= cue.text != NULL;
    script->cues[script->count++] = cue;
    return true;
}

bool script_add_repeat(struct script *script, struct cue cue, struct range every,
                       struct fault *fault)
{
    if (script->repeat_count == MAX_REPEATS) {
        free(cue.text);
        return fault_set(fault, "a show has at most %d `every` lines", MAX_REPEATS);
    }
    script->repeats[script->repeat_count++] = (struct repeat){cue, every};
    return true;
}

static int by_time(const void *first, const void *second)
{
    const struct cue *a = first;
    const struct cue *b = second;
    if (a->at != b->at)
        return a->at < b->at ? -1 : 1;
    return (a->serial > b->serial) - (a->serial < b->serial);
}

const struct cue *script_peek(struct script *script)
{
    if (script->next == script->count)
        return NULL;
    if (!script->sorted)
        qsort(script->cues + script->next, (size_t)(script->count - script->next),
              sizeof *script->cues, by_time);
    script->sorted = true;
    return &script->cues[script->next];
}

void script_squeeze(struct script *script, int64_t latest)
{
    if (!script_peek(script))
        return;
    const int64_t last = script->cues[script->count - 1].at;
    for (int i = 0; last > latest && i < script->count; i++)
        script->cues[i].at = script->cues[i].at * latest / last;
}
