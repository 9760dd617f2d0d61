#include "bench/meter.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/memory.h"
#include "support/files.h"

#define BETWEEN_FRAMES 0.003 /* output closer together than this is one frame */

double meter_field(pid_t pid, const char *file, const char *name)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/%s", (int)pid, file);
    const char *found = strstr(file_text(path), name);
    return found ? strtod(found + strlen(name), NULL) : 0;
}

void meter_pump_for(struct rig *rig, double seconds)
{
    for (const double end = rig_clock() + seconds;
         rig_clock() < end && !(rig->ended && rig->quiet);)
        rig_pump(rig);
}

struct reading {
    double at, cpu, writes, bytes;
    int arrivals;
};

static struct reading take_reading(const struct rig *rig)
{
    clockid_t clock = 0;
    struct timespec used = {0};
    if (rig->ended || clock_getcpuclockid(rig->pid, &clock) != 0 ||
        clock_gettime(clock, &used) != 0) {
        fprintf(stderr, "the program ended early: %.200s\n", rig->output);
        exit(1);
    }
    return (struct reading){rig_clock(), (double)used.tv_sec + (double)used.tv_nsec / 1e9,
                            meter_field(rig->pid, "io", "syscw:"), (double)rig->size,
                            rig->arrival_count};
}

struct look {
    uint32_t glyph, ink, background;
};

static uint32_t packed(const struct rig *rig, VTermColor colour)
{
    vterm_screen_convert_color_to_rgb(rig->screen, &colour);
    return (uint32_t)colour.rgb.red << 16 | (uint32_t)colour.rgb.green << 8 | colour.rgb.blue;
}

/* Updates `seen` from the screen, and adds to the counts. Returns whether anything differed. */
static bool compare(const struct rig *rig, struct look *seen, struct cost *sums)
{
    int lit = 0;
    int changed = 0;
    for (int i = 0; i < rig->setup.cols * rig->setup.rows; i++) {
        VTermScreenCell cell = rig_cell(rig, i % rig->setup.cols, i / rig->setup.cols);
        const bool shows = cell.chars[0] > ' ';
        const struct look look = {shows ? cell.chars[0] : 0, shows ? packed(rig, cell.fg) : 0,
                                  packed(rig, cell.bg)};
        const bool drawn = look.glyph != seen[i].glyph || look.ink != seen[i].ink;
        const bool painted = look.background != seen[i].background;
        lit += shows;
        changed += drawn || painted;
        sums->repainted += painted && !drawn;
        seen[i] = look;
    }
    sums->lit += changed ? lit : 0;
    sums->changed += changed;
    return changed > 0;
}

/* The screen is worked out afterwards, so that doing so takes nothing from the program. */
static struct cost count_cells(struct rig *rig, int first, int end)
{
    struct cost sums = {0};
    struct look *seen = memory_take(rig->setup.cols * rig->setup.rows, sizeof *seen);
    rig_show(rig, rig->arrivals[first - 1].end);
    compare(rig, seen, &(struct cost){0});
    for (int i = first; i < end; i++) {
        if (i + 1 < end && rig->arrivals[i + 1].at - rig->arrivals[i].at < BETWEEN_FRAMES)
            continue;
        rig_show(rig, rig->arrivals[i].end);
        sums.fps += compare(rig, seen, &sums);
    }
    free(seen);
    return sums;
}

struct cost meter_run(struct rig_setup setup, double warm_up, double seconds, const char *command)
{
    setup.blind = true;
    struct rig *rig = rig_start(setup, "COLORTERM=truecolor exec %s", command);
    meter_pump_for(rig, warm_up);
    const struct reading start = take_reading(rig);
    meter_pump_for(rig, seconds);
    const struct reading end = take_reading(rig);
    const double kilobytes = meter_field(rig->pid, "status", "VmHWM:");
    /* The key takes its share of the round trip too. */
    meter_pump_for(rig, setup.trip);
    rig_type(rig, "\003");
    meter_pump_for(rig, 20);
    const double quit = rig_clock() - end.at;

    const struct cost sums = count_cells(rig, start.arrivals, end.arrivals);
    const double length = end.at - start.at;
    const struct cost cost = {.cpu = 100 * (end.cpu - start.cpu) / length,
                              .megabytes = kilobytes / 1024,
                              .fps = sums.fps / length,
                              .kilobytes = (end.bytes - start.bytes) / 1000 / length,
                              .changed = sums.changed / length,
                              .writes = (end.writes - start.writes) / sums.fps,
                              .lit = sums.lit / sums.fps,
                              .repainted = sums.repainted / sums.changed,
                              .lag = rig->worst_lag,
                              .quit = quit};
    rig_stop(rig);
    return cost;
}
