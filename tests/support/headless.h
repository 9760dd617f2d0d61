/* The whole show with no terminal, set up from a command line. */
#pragma once

#include "app/engine.h"

#define HEADLESS_NOW 1909137600.0 /* when every show begins: noon UTC on 1 July 2030 */

struct headless {
    struct setup setup;
    struct engine engine;
};

/* Reads a command line, which it cuts up at the spaces, and its files into a new setup. */
bool headless_load(struct setup *setup, char *line, struct fault *fault);

/* Spaces divide the arguments. The seed is $TEST_SEED or 1, the scene none and the colours 24-bit
 * unless they say otherwise. */
struct headless *headless_start(int cols, int rows, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* The same for the text of a show file. */
struct headless *headless_play(int cols, int rows, const char *script);
void headless_stop(struct headless *show);

void headless_resize(struct headless *show, struct window window);

/* Steps on to a time in the show, and draws. */
const struct frame *headless_at(struct headless *show, double seconds);

/* Of the cells that have at least some weight. */
int frame_count(const struct frame *frame, int weight);
struct box frame_bounds(const struct frame *frame, int weight);

int frame_count_hue(const struct frame *frame, int hue);

/* Their characters, in order. Valid until the next call. */
const wchar_t *frame_captions(const struct frame *frame);
