#include "app/record.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "app/engine.h"
#include "app/print.h"
#include "base/clock.h"
#include "export/cast.h"
#include "export/ffmpeg.h"
#include "export/output.h"
#include "export/pixels.h"
#include "term/screen.h"
#include "term/signals.h"

enum { LONGEST_RECORDING = 3600 };
enum { CAST_FADING_TURNS = 2 };

static const struct {
    const char *extension;
    int fps, cell_width;
    struct size size;
} formats[] = {[FORMAT_CAST] = {".cast", 30, 0, {120, 36}},
               [FORMAT_GIF] = {".gif", 12, 6, {90, 26}},
               [FORMAT_MP4] = {".mp4", 30, 8, {120, 36}},
               [FORMAT_WEBM] = {".webm", 30, 8, {120, 36}},
               [FORMAT_PNG] = {".png", 1, 8, {120, 36}}};

struct recording {
    const struct setup *setup;
    struct window window;
    struct video video;
    struct engine engine;
    struct output output;
    int frames, done;
    int64_t first_step;
    double told_at; /* when progress was last shown, or 0 */
};

static bool is_stopped(void)
{
    if (signals_take(SIGNAL_SUSPEND))
        signals_stop();
    return signals_fatal() != 0;
}

static void tell_progress(struct recording *recording)
{
    const double now = steady_clock();
    if (now - recording->told_at < 0.1 || !isatty(STDERR_FILENO))
        return;
    fprintf(stderr, "\rrecording: %3d%%", 100 * recording->done / recording->frames);
    recording->told_at = now;
}

/* NULL at the end. The time is from the start of the recording. */
static const struct frame *next_frame(struct recording *recording, double *time)
{
    struct engine *engine = &recording->engine;
    *time = (double)recording->done / recording->video.fps;
    if (recording->done == recording->frames || is_stopped())
        return NULL;
    const int64_t step =
        recording->first_step + steps_in(*time * recording->setup->options.style.speed);
    while (sim_now(engine->sim) < step)
        engine_step_offline(engine);
    /* As in a live show, backgrounds are sent at most 12 times a second. */
    const bool repaint = recording->video.format != FORMAT_CAST ||
                         recording->done % ((recording->video.fps + 11) / 12) == 0;
    recording->done++;
    tell_progress(recording);
    return engine_draw(engine, *time, repaint);
}

static bool record_cast(struct recording *recording, struct fault *fault)
{
    const struct window window = recording->window;
    FILE *file = recording->output.file;
    setenv("TERM", "xterm-256color", true);
    const struct screen_traits *traits =
        screen_open(recording->engine.display.depth, false, window.cols, window.rows, fault);
    if (!traits)
        return false;
    recording->engine.display.paint =
        (enum paint)imin((int)recording->engine.display.paint, (int)traits->paint);
    engine_refresh(&recording->engine);
    struct damage *damage = damage_create();
    damage_resize(damage, window.cols, window.rows);
    cast_begin(file, window.cols, window.rows);
    cast_add(file, 0, traits->greeting);
    cast_add(file, 0, "\033[?25l\033[r");
    double time = 0;
    for (const struct frame *frame = NULL;
         !ferror(file) && (frame = next_frame(recording, &time));) {
        const struct change_list list = damage_list(
            damage, frame,
            (struct change_limits){INT32_MAX, recording->done > 1 ? CAST_FADING_TURNS : 1, 1});
        screen_put(frame, list.changes, list.count);
        cast_add(file, time, screen_update(&(size_t){0}));
    }
    cast_add(file, time, traits->farewell);
    cast_add(file, time, "\033[m\033[?25h");
    damage_destroy(damage);
    screen_close();
    return true;
}

static bool record_pixels(struct recording *recording, struct fault *fault)
{
    const struct window window = recording->window;
    struct pixels pixels;
    struct ffmpeg ffmpeg;
    pixels_start(&pixels, window.cols, window.rows, formats[recording->video.format].cell_width,
                 recording->setup->font);
    recording->video.width = pixels.width;
    recording->video.height = pixels.height;
    const bool started = ffmpeg_start(&ffmpeg, &recording->video, recording->output.draft, fault);
    for (const struct frame *frame = NULL;
         started && (frame = next_frame(recording, &(double){0}));) {
        pixels_draw(&pixels, frame);
        if (!ffmpeg_write(&ffmpeg, pixels.image,
                          (size_t)pixels.width * (size_t)pixels.height * sizeof *pixels.image))
            break;
    }
    pixels_stop(&pixels);
    return started && ffmpeg_finish(&ffmpeg, is_stopped, fault);
}

static bool plan(struct recording *recording, struct fault *fault)
{
    static const struct names extensions = NAMES("extension", formats, false);
    const struct setup *setup = recording->setup;
    const struct options *options = &setup->options;
    const char *dot = strrchr(options->record, '.');
    const int format = dot ? names_find(&extensions, dot) : -1;
    if (format < 0)
        return fault_set(fault, "--record: '%.200s' must end in .gif, .mp4, .webm, .png or .cast",
                         options->record);
    struct video *video = &recording->video;
    *video = (struct video){(enum format)format,
                            .fps = options->fps > 0 ? (int)options->fps : formats[format].fps};
    const struct size size = options->size.cols ? options->size : formats[format].size;
    recording->window = (struct window){size.cols, size.rows, DEFAULT_ASPECT};
    if (format == FORMAT_PNG) {
        recording->first_step = print_moment(setup, recording->window);
        recording->frames = 1;
        return true;
    }
    if (options_is_set(options, "print"))
        return fault_set(fault, "--print picks a moment only for a .png; use --start");
    const double seconds =
        options_wait(options, options->now) + print_length(setup) - options->start;
    if (seconds > LONGEST_RECORDING || seconds <= 0)
        return fault_set(
            fault,
            seconds > 0
                ? "a recording is at most an hour; shorten it with --duration, or the countdown"
                : "--start is past the end of the show");
    recording->first_step = steps_in(options->start * options->style.speed);
    recording->frames = imax((int)lround(seconds * video->fps), 1);
    return true;
}

enum outcome record_show(const struct setup *setup, struct fault *fault)
{
    const struct options *options = &setup->options;
    const enum depth depth = (enum depth)options->colors;
    struct recording recording = {.setup = setup};
    if (!plan(&recording, fault))
        return OUTCOME_BAD_INPUT;
    if (!signals_install(fault) || !output_open(&recording.output, options->record, fault))
        return OUTCOME_NO_OUTPUT;
    signals_never_hurry();
    /* These then show as errors, which are reported. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    engine_start(&recording.engine, setup,
                 (struct display){recording.window, depth, frame_paint_for(depth)});
    engine_seek(&recording.engine, recording.first_step);
    bool good =
        (recording.video.format == FORMAT_CAST ? record_cast : record_pixels)(&recording, fault);
    if (signals_fatal())
        good = fault_set(fault, "stopped; %.240s was not written", options->record);
    good = output_close(&recording.output, good, fault);
    engine_stop(&recording.engine);
    if (recording.told_at > 0)
        fprintf(stderr, "\r%20s\r", "");
    return good ? OUTCOME_DONE : OUTCOME_NO_OUTPUT;
}
