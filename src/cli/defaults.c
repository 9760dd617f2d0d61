#include "cli/defaults.h"

#include <stdlib.h>
#include <unistd.h>

enum { FPS = 60, SCREENSAVER_FPS = 30 };

#define STRIP_SECONDS 4.0

static void suit_recording(struct options *options)
{
    options->screensaver = false;
    if (options->glyphs == GLYPHS_AUTO)
        options->glyphs = GLYPHS_BRAILLE;
    if (options->colors == DEPTH_AUTO)
        options->colors = DEPTH_24BIT;
}

static void suit_strip(struct options *options)
{
    options->screensaver = false;
    if (options->duration == 0)
        options->duration = STRIP_SECONDS;
    if (!options_is_set(options, "scene"))
        options->scene = SCENE_STARS;
}

void defaults_settle(struct options *options)
{
    const char *no_color = getenv("NO_COLOR");
    if (options->record)
        suit_recording(options);
    if (options->strip_rows > 0)
        suit_strip(options);
    /* Screensavers on two monitors start in the same instant. */
    if (!options_is_set(options, "seed"))
        options->seed = (uint64_t)(options->now * 1e6) ^ (uint64_t)getpid() << 44;
    if (options->fps == 0 && !options->record)
        options->fps = options->screensaver ? SCREENSAVER_FPS : FPS;
    if (options->colors == DEPTH_AUTO && no_color && *no_color)
        options->colors = DEPTH_NONE;
    options->mouse &= !options->screensaver;
}
