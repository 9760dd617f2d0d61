/* What fires when: the director or a script, with words and a countdown over them. */
#pragma once

#include "script/script.h"
#include "show/countdown.h"
#include "sim/sim.h"
#include "text/message.h"
#include "text/unifont.h"

/* What it points to must outlive the show. */
struct show_config {
    const struct script *script;
    const struct message *messages;
    int message_count;
    const wchar_t *closing, *label; /* each may be NULL */
    const struct unifont *font;     /* and so may this */
    double zero;                    /* of a countdown, in seconds since the epoch, or 0 */
    bool names_zero;                /* the countdown says what moment that is */
    bool live;                      /* cues will be added as it plays */
    bool one_page;                  /* every message is seen whole in one frame */
    bool then_director;             /* the director goes on where a script ends */
    bool endless;                   /* a script that ends starts again */
    void (*set)(void *context, const char *name, const char *value); /* for timed settings */
    void *context;
};

struct show;

struct show *show_create(struct sim *sim, uint64_t seed, const struct settings *settings,
                         const struct show_config *config);
void show_destroy(struct show *show);

/* Call after the style has changed. */
void show_restyle(struct show *show);

/* Call after the simulation's stage has changed. */
void show_restage(struct show *show);

/* Call before each step of the simulation. */
void show_step(struct show *show);

/* Jumps to a later step, leaving out all that lies between. */
void show_skip_to(struct show *show, int64_t step);

/* Tells it the wall clock's time. With `still`, no step will follow. */
enum tick show_tell_time(struct show *show, double now, bool still);

/* When it next needs to be told the time, and when its countdown ends. Infinity for never. */
double show_next_tick(const struct show *show);
double show_zero(const struct show *show);

/* The step that the script has reached. */
int64_t show_script_time(const struct show *show);

/* For live cues. The first takes over the cue's text. */
void show_add_cue(struct show *show, struct cue cue);
void show_end_cues(struct show *show);

bool show_is_over(const struct show *show);
bool show_has_legible_words(const struct show *show);

/* For SLOT_NONE, those under the count. */
int show_captions(struct show *show, enum text_slot slot, const struct caption **captions);

/* The name of the shell that show_launch would fire. */
const char *show_shell_name(const struct show *show, int nth);

/* Fires the nth allowed shell, or any for -1, at a place that may be UNSET. Returns its name. */
const char *show_launch(struct show *show, int nth, bool small, float x, float y);
void show_finale(struct show *show);

/* Returns whether the automatic show is now on. */
bool show_toggle_automatic(struct show *show);
