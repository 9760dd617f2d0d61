/* The one grammar of config files, show files, built-in shows and live cues. */
#pragma once

#include "base/names.h"
#include "script/script.h"

/* Start from zero, with the first group set. Only `set` is needed where cues do not belong. */
struct reader {
    bool (*set)(void *context, const char *name, const char *value, struct fault *fault);
    bool (*add)(void *context, struct cue cue, struct fault *fault);
    /* The name is empty for a bare `logo`. Returns NULL on a fault. */
    const struct logo *(*find_logo)(void *context, const char *name, struct fault *fault);
    void *context;
    const struct names *sequences;
    bool live;

    int64_t now;  /* the script's step, which the caller keeps up for live cues */
    double last;  /* the time of the cue before, in seconds */
    double beat;  /* seconds, or 0 until a tempo is set */
    float credit; /* live cues that may still fire at once */
    int64_t credited;
    int32_t serial;
};

/* A line_handler, whose context is a reader. It cuts the line up. */
bool reader_line(void *context, char *line, struct fault *fault);

/* The shows that are compiled in. */
struct builtin_show {
    const char *name, *description;
    const char *text;
};

extern const struct builtin_show builtin_shows[];
extern const struct names show_names;

bool reader_builtin(struct reader *reader, int row, struct fault *fault);
