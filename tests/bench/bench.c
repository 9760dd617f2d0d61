/* The benchmark, as Markdown tables. Usage: bench [quick]
 * [headline|links|moments|features|minutes]... */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "bench/meter.h"
#include "support/files.h"

#define WARM_UP 2.0

static const struct rig_setup sizes[] = {{80, 24}, {200, 50}, {632, 158}};
static const struct rig_setup usual = {200, 50};

/* New on every run, so that no show is one that was tuned on. */
static int seed;
static bool quick;

static struct cost measure(struct rig_setup setup, double seconds, int offset,
                           const char *arguments)
{
    char command[512];
    snprintf(command, sizeof command, "$FW --seed %d %s", seed + offset, arguments);
    return meter_run(setup, quick ? WARM_UP / 2 : WARM_UP, seconds, command);
}

static double per_cell(struct cost cost)
{
    return cost.cpu * 1e4 / cost.changed;
}

static void put_heading(void)
{
    puts(
        "| Program | CPU % | of cmatrix | µs a changed cell | of cmatrix | kB/s | fps | Writes a frame | Lit cells | Background only | MB |\n"
        "|---|---|---|---|---|---|---|---|---|---|---|");
}

static void put_row(const char *name, struct cost cost, struct cost base)
{
    printf("| %s | %.2f | %.2f | %.2f | %.2f | %.0f | %.1f | %.1f | %.0f | %.0f%% | %.1f |\n", name,
           cost.cpu, cost.cpu / base.cpu, per_cell(cost), per_cell(cost) / per_cell(base),
           cost.kilobytes, cost.fps, cost.writes, cost.lit, 100 * cost.repainted, cost.megabytes);
}

static void add_share(struct cost *mean, struct cost cost, double share)
{
    mean->cpu += cost.cpu * share;
    mean->megabytes = fmax(mean->megabytes, cost.megabytes);
    mean->fps += cost.fps * share;
    mean->kilobytes += cost.kilobytes * share;
    mean->changed += cost.changed * share;
    mean->repainted += cost.repainted * share;
    mean->writes += cost.writes * share;
    mean->lit += cost.lit * share;
}

/* Turn and turn about, since a shared machine's speed wanders. */
static void headline(void)
{
    static const char *const rows[][2] = {
        {"Default", ""}, {"`--screensaver`, 30 fps", "-s"}, {"`--sky off`", "--sky off"}};
    const int rounds = quick ? 1 : 3;
    const double seconds = quick ? 10 : 40;
    struct cost base = {0};
    struct cost means[COUNT(rows)] = {{0}};
    printf("Round by round, the default's share of cmatrix's CPU:");
    for (int round = 0; round < rounds; round++) {
        const struct cost theirs = meter_run(usual, 2 * WARM_UP, seconds / 4, "cmatrix");
        add_share(&base, theirs, 1.0 / rounds);
        for (int i = 0; i < COUNT(rows); i++) {
            const struct cost ours = measure(usual, seconds, round, rows[i][1]);
            add_share(&means[i], ours, 1.0 / rounds);
            if (i == 0)
                printf(" %.2f", ours.cpu / theirs.cpu);
        }
    }
    puts("\n");
    put_heading();
    put_row("cmatrix", base, base);
    for (int i = 0; i < COUNT(rows); i++)
        put_row(rows[i][0], means[i], base);
    if (quick)
        return;
    put_row("Finale, 400×110", measure((struct rig_setup){400, 110}, 10, 0, "--show finale"), base);
    put_row("Default, 632×158", measure(sizes[2], 10, 0, ""), base);
}

static void links(void)
{
    static const struct {
        const char *name, *arguments;
        struct rig_setup setup;
    } rows[] = {{"1 Mbit/s, 80 ms", "", {200, 50, 125e3, 0.08}},
                {"256 kbit/s, 80 ms", "", {200, 50, 32e3, 0.08}},
                {"256 kbit/s, 80 ms, finale", "--show finale", {200, 50, 32e3, 0.08}},
                {"4 Mbit/s, 40 ms", "", {200, 50, 5e5, 0.04}},
                {"Fast, 300 ms", "", {200, 50, 0, 0.3}}};
    puts(
        "| Link | Worst lag, ms | fps | Quit, ms | kB/s | Lit cells | Background only |\n|---|---|---|---|---|---|---|");
    for (int i = 0; i < (quick ? 2 : COUNT(rows)); i++) {
        const struct cost cost = measure(rows[i].setup, quick ? 8 : 30, i, rows[i].arguments);
        printf("| %s | %.0f | %.1f | %.0f | %.1f | %.0f | %.0f%% |\n", rows[i].name, cost.lag * 1e3,
               cost.fps, cost.quit * 1e3, cost.kilobytes, cost.lit, 100 * cost.repainted);
    }
}

static void write_inputs(void)
{
    command_output(
        "cd $SCRATCH; yes '+0.5 random' | head -n 100000 >long.show; echo 365d peony >late.show; yes 'every 0.05 random' | head -n 64 >dense.show; "
        "{ echo P5 2048 2048 255; yes \"$(printf '%0127d' 0 | sed 's/0\\{40\\}/&~~~~~~~~~~~~~~~~~~~~~/')\" | head -c 4194304; } >logo.pgm",
        &(int){0});
}

/* Milliseconds from starting a shell until some bytes have been written: the middle of some tries.
 */
static double time_to(const char *bytes, struct rig_setup setup, const char *arguments)
{
    double times[3];
    const int tries = quick ? 1 : COUNT(times);
    setup.blind = true;
    for (int i = 0; i < tries; i++) {
        struct rig *rig =
            rig_start(setup, "cd $SCRATCH; COLORTERM=truecolor $FW --seed %d %s; echo ended", seed,
                      arguments);
        const double start = rig_clock();
        while (!strstr(rig->output, bytes) && rig_clock() < start + 20)
            rig_pump(rig);
        int place = i;
        for (; place > 0 && times[place - 1] > rig_clock() - start; place--)
            times[place] = times[place - 1];
        times[place] = rig_clock() - start;
        rig_stop(rig);
    }
    return 1e3 * times[tries / 2];
}

static void while_paused(void)
{
    struct rig *rig = rig_start(usual, "exec $FW");
    meter_pump_for(rig, 1);
    rig_type(rig, "p");
    meter_pump_for(rig, 1);
    const size_t bytes = rig->size;
    const double wakes = meter_field(rig->pid, "status", "\nvoluntary_ctxt_switches:");
    meter_pump_for(rig, 3);
    printf("\nPaused for 3 s: %.0f wake-ups and %zu bytes.\n",
           meter_field(rig->pid, "status", "\nvoluntary_ctxt_switches:") - wakes,
           rig->size - bytes);
    rig_stop(rig);
}

static void recordings(void)
{
    static const char *const rows[][2] = {{"`.cast`", "-d 30 --record a.cast"},
                                          {"`.mp4`, with ffmpeg's time", "-d 30 --record a.mp4"},
                                          {"`.gif`, with ffmpeg's time", "-d 30 --record a.gif"}};
    puts("\n| Recording 30 s | Times real time |\n|---|---|");
    for (int i = 0; i < (quick ? 1 : COUNT(rows)); i++)
        printf("| %s | %.1f |\n", rows[i][0], 30e3 / time_to("ended", sizes[0], rows[i][1]));
}

static void moments(void)
{
    static const char frame_end[] = "\033[?2026l";
    static const char *const rows[][3] = {
        {"First frame, mute terminal", frame_end, ""},
        {"First frame, Unifont message", frame_end, "新年快乐"},
        {"First frame, 100,000 cues", frame_end, "--show long.show"},
        {"First frame, 2048×2048 logo", frame_end, "--logo logo.pgm"},
        {"First frame, `--start 40`", frame_end, "--start 40"},
        {"First frame, `--start 30d`", frame_end, "--start 30d Hello"},
        {"`--print`", "ended", "--print"},
        {"`--print`, a cue at 365d", "ended", "--print --show late.show"},
        {"`--print=24h`, 64 dense repeats", "ended", "--print=24h --show dense.show"}};
    const int count = quick ? 2 : COUNT(sizes);
    puts(quick ? "| Milliseconds to | 80×24 | 200×50 |\n|---|---|---|"
               : "| Milliseconds to | 80×24 | 200×50 | 632×158 |\n|---|---|---|---|");
    for (int i = 0; i < COUNT(rows); i++) {
        printf("| %s |", rows[i][0]);
        for (int size = 0; size < count; size++)
            printf(" %.0f |",
                   time_to(rows[i][1],
                           (struct rig_setup){sizes[size].cols, sizes[size].rows, .mute = true},
                           rows[i][2]));
        putchar('\n');
    }
    while_paused();
    recordings();
}

static void features(void)
{
    static const char *const rows[][2] = {{"Default", ""},
                                          {"256 colours", "--colors 256"},
                                          {"Finale", "--show finale"},
                                          {"Midnight, with words", "--countdown 2s Happy New Year"},
                                          {"A logo", "--logo $SCRATCH/logo.pgm"},
                                          {"`--inline`", "--inline -d 1m"},
                                          {"`--scene none`", "--scene none"},
                                          {"`--scene stars`", "--scene stars"},
                                          {"`--scene city`", "--scene city"},
                                          {"`--scene lake`", "--scene lake"},
                                          {"`--glyphs blocks`", "--glyphs blocks"},
                                          {"`--calm`", "--calm"}};
    static const struct rig_setup windows[] = {{80, 24}, {240, 67}};
    puts("| CPU %, kB/s, fps, MB | 80×24 | 240×67 |\n|---|---|---|");
    for (int i = 0; i < (quick ? 6 : COUNT(rows)); i++) {
        printf("| %s |", rows[i][0]);
        for (int size = 0; size < COUNT(windows); size++) {
            const struct cost cost = measure(windows[size], quick ? 2.5 : 5, 0, rows[i][1]);
            printf(" %.1f, %.0f, %.0f, %.1f |", cost.cpu, cost.kilobytes, cost.fps, cost.megabytes);
        }
        putchar('\n');
    }
}

/* The same minute of the show, at the start of a run and after nine minutes of play. */
static void minutes(void)
{
    char command[64];
    if (quick)
        return;
    snprintf(command, sizeof command, "$FW --seed %d", seed);
    const struct cost first = measure(usual, 58, 0, "--start 540");
    const struct cost tenth = meter_run(usual, 540 + WARM_UP, 58, command);
    printf(
        "| Minute of the run | CPU %% | kB/s | MB |\n|---|---|---|---|\n| First | %.2f | %.0f | %.1f |\n| Tenth | %.2f | %.0f | %.1f |\n",
        first.cpu, first.kilobytes, first.megabytes, tenth.cpu, tenth.kilobytes, tenth.megabytes);
}

int main(int argc, char *argv[])
{
    static const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {{"headline", headline},
                 {"links", links},
                 {"moments", moments},
                 {"features", features},
                 {"minutes", minutes}};
    setvbuf(stdout, NULL, _IOLBF, 0);
    scratch_folder();
    write_inputs();
    const char *given = getenv("SEED");
    seed = given ? (int)strtol(given, NULL, 10) : (int)(time(NULL) % 100000);
    quick = argc > 1 && strcmp(argv[1], "quick") == 0;
    printf("Seeds from %d.\n", seed);
    for (int part = 0; part < COUNT(parts); part++) {
        bool wanted = argc == 1 + quick;
        for (int i = 1; i < argc; i++)
            wanted |= strcmp(argv[i], parts[part].name) == 0;
        if (wanted) {
            putchar('\n');
            parts[part].run();
        }
    }
    return 0;
}
