#include "support/headless.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "support/files.h"

static struct display display_for(const struct headless *show, struct window window)
{
    const enum depth depth =
        show->setup.options.colors ? (enum depth)show->setup.options.colors : DEPTH_24BIT;
    return (struct display){window, depth, frame_paint_for(depth)};
}

void headless_resize(struct headless *show, struct window window)
{
    show->engine.display = display_for(show, window);
    engine_refresh(&show->engine);
}

bool headless_load(struct setup *setup, char *line, struct fault *fault)
{
    char *words[1024];
    int count = 0;
    for (char *word = strtok(line, " "); word && count < COUNT(words); word = strtok(NULL, " "))
        words[count++] = word;
    memset(setup, 0, sizeof *setup);
    setenv("LC_ALL", "C.UTF-8", true);
    unsetenv("NO_COLOR");
    setup->charset = charset_adopt();
    options_init(&setup->options);
    setup->options.now = HEADLESS_NOW;
    return options_parse(&setup->options, count, words, fault) && setup_load(setup, fault);
}

struct headless *headless_start(int cols, int rows, const char *format, ...)
{
    char line[8192] = "";
    const char *seed = getenv("TEST_SEED");
    char config[64];
    snprintf(config, sizeof config, "seed = %s\nscene = none\n", seed ? seed : "1");
    snprintf(line, sizeof line, "--config=%s ", scratch_text("headless", config));
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line + strlen(line), sizeof line - strlen(line), format, arguments);
    va_end(arguments);

    struct headless *show = memory_take(1, sizeof *show);
    struct fault fault;
    unsetenv("TERM");
    if (!headless_load(&show->setup, line, &fault)) {
        fprintf(stderr, "%s\n", fault.text);
        abort();
    }
    engine_start(&show->engine, &show->setup,
                 display_for(show, (struct window){cols, rows, DEFAULT_ASPECT}));
    return show;
}

struct headless *headless_play(int cols, int rows, const char *script)
{
    return headless_start(cols, rows, "--show %s", scratch_text("played.show", script));
}

void headless_stop(struct headless *show)
{
    engine_stop(&show->engine);
    setup_free(&show->setup);
    free(show);
}

const struct frame *headless_at(struct headless *show, double seconds)
{
    while (sim_now(show->engine.sim) < steps_in(seconds))
        engine_step(&show->engine);
    return engine_draw(&show->engine, seconds / show->setup.options.style.speed, true);
}

int frame_count(const struct frame *frame, int weight)
{
    int count = 0;
    BITSET_EACH (walk, &frame->lit)
        count += frame->tiles[walk.member].weight >= weight;
    return count;
}

struct box frame_bounds(const struct frame *frame, int weight)
{
    struct box box = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    BITSET_EACH (walk, &frame->lit) {
        const int col = walk.member % frame->cols;
        const int row = walk.member / frame->cols;
        if (frame->tiles[walk.member].weight >= weight)
            box = (struct box){fminf(box.left, (float)col), fminf(box.top, (float)row),
                               fmaxf(box.right, (float)col + 1), fmaxf(box.bottom, (float)row + 1)};
    }
    return box;
}

int frame_count_hue(const struct frame *frame, int hue)
{
    int count = 0;
    BITSET_EACH (walk, &frame->lit)
        count += frame->tiles[walk.member].hue == hue;
    return count;
}

const wchar_t *frame_captions(const struct frame *frame)
{
    static wchar_t text[MAX_CAPTIONS + 1];
    for (int i = 0; i < frame->caption_count; i++)
        text[i] = frame->captions[i].cluster.text[0];
    text[frame->caption_count] = 0;
    return text;
}
