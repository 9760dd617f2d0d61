#include "script/script.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

void cue_free(const struct cue *cue)
{
    free(cue->text);
    free(cue->setting);
}

void script_free(struct script *script)
{
    script_drop(script, script->count);
    for (int i = 0; i < script->repeat_count; i++)
        cue_free(&script->repeats[i]);
    free(script->cues);
}

void script_drop(struct script *script, int count)
{
    for (int i = 0; i < count; i++)
        cue_free(&script->cues[i]);
    script->count -= count;
    if (count > 0)
        memmove(script->cues, script->cues + count, (size_t)script->count * sizeof *script->cues);
}

bool script_add(struct script *script, struct cue cue, struct fault *fault)
{
    const bool repeats = cue.every.low > 0;
    if (repeats ? script->repeat_count == MAX_REPEATS : script->count == MAX_CUES) {
        cue_free(&cue);
        return repeats ? fault_set(fault, "a show has at most %d `every` lines", MAX_REPEATS)
                       : fault_set(fault, "a show has at most 100,000 cues; use `every` lines");
    }
    if (repeats) {
        script->repeats[script->repeat_count++] = cue;
        return true;
    }
    if (!script->cues)
        script->cues = memory_take(MAX_CUES, sizeof cue);
    script->unsorted |= script->count > 0 && script->cues[script->count - 1].at > cue.at;
    script->has_text |= cue.text || cue.logo;
    script->setting_count += cue.kind == CUE_SETTING;
    script->cues[script->count++] = cue;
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

void script_sort(struct script *script, int first)
{
    if (script->unsorted)
        qsort(script->cues + first, (size_t)(script->count - first), sizeof *script->cues, by_time);
    script->unsorted = false;
}

void script_squeeze(struct script *script, int64_t latest)
{
    const int64_t last = script->count ? script->cues[script->count - 1].at : 0;
    for (int i = 0; last > latest && i < script->count; i++)
        script->cues[i].at = script->cues[i].at * latest / last;
}

static bool fill_in(struct cue *cue, const wchar_t *name)
{
    if (!cue->text || !wcschr(cue->text, L'$'))
        return false;
    wchar_t filled[MAX_MESSAGE + 1];
    int length = 0;
    bool used = false;
    for (const wchar_t *next = cue->text; *next && length < MAX_MESSAGE; next++) {
        const bool named = next[0] == L'$' && next[1] == L'1';
        next += named || (next[0] == L'$' && next[1] == L'$');
        used |= named;
        if (!named)
            filled[length++] = *next;
        else if (!*name && length > 0 && filled[length - 1] == L' ')
            length--;
        for (const wchar_t *letter = name; named && *letter && length < MAX_MESSAGE; letter++)
            filled[length++] = *letter;
    }
    cue->text =
        wmemcpy(memory_replace(cue->text, length + 1, sizeof *filled), filled, (size_t)length);
    return used;
}

bool script_fill_in(struct script *script, const wchar_t *name)
{
    bool used = false;
    for (int i = 0; i < script->count; i++)
        used |= fill_in(&script->cues[i], name);
    for (int i = 0; i < script->repeat_count; i++)
        used |= fill_in(&script->repeats[i], name);
    return used;
}

bool script_ends(const struct script *script)
{
    for (int i = 0; i < script->repeat_count; i++)
        if (script->repeats[i].until == NEVER)
            return false;
    return !script_is_empty(script);
}
