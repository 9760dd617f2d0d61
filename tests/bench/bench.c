/* The benchmark, as Markdown tables. Usage: bench [headline|links|moments|features]... */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "bench/meter.h"
#include "support/files.h"

enum { LONG_RUN = 40, SHORT_RUN = 8 };

static const struct rig_setup sizes[] = {{80, 24}, {200, 50}, {632, 158}};
static const struct rig_setup usual = {200, 50};

/* New on every run, so that no show is one that was tuned on. */
static int seed;

static struct cost measure(struct rig_setup setup, double seconds, int offset,
                           const char *arguments)
{
    char command[512];
    snprintf(command, sizeof command, "$FW --seed %d %s", seed + offset, arguments);
    return meter_run(setup, seconds, command);
}

static double per_cell(struct cost cost)
{
    return cost.cpu * 1e4 / cost.changed;
}

static void put_row(const char *name, struct cost cost, struct cost base)
{
    printf("| %s | %.2f | %.2f | %.2f | %.2f | %.0f | %.1f | %.1f | %.0f | %.1f |\n", name,
           cost.cpu, cost.cpu / base.cpu, per_cell(cost), per_cell(cost) / per_cell(base),
           cost.kilobytes, cost.fps, cost.writes, cost.lit, cost.megabytes);
}

static void add_share(struct cost *mean, struct cost cost, double share)
{
    mean->cpu += cost.cpu * share;
    mean->megabytes = fmax(mean->megabytes, cost.megabytes);
    mean->fps += cost.fps * share;
    mean->kilobytes += cost.kilobytes * share;
    mean->changed += cost.changed * share;
    mean->writes += cost.writes * share;
    mean->lit += cost.lit * share;
}

/* Turn and turn about, since a shared machine's speed wanders. */
static void headline(void)
{
    enum { ROUNDS = 3 };
    struct cost base = {0};
    struct cost at_30 = {0};
    struct cost at_60 = {0};
    double ratios[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        const struct cost theirs = meter_run(usual, LONG_RUN / 2.0, "cmatrix");
        const struct cost ours = measure(usual, LONG_RUN, round, "--fps 30");
        add_share(&base, theirs, 1.0 / ROUNDS);
        add_share(&at_30, ours, 1.0 / ROUNDS);
        add_share(&at_60, measure(usual, LONG_RUN, round, ""), 1.0 / ROUNDS);
        ratios[round] = ours.cpu / theirs.cpu;
    }
    puts(
        "| Program | CPU % | of cmatrix | µs a changed cell | of cmatrix | kB/s | fps | Writes a frame | Lit cells | MB |\n"
        "|---|---|---|---|---|---|---|---|---|---|");
    put_row("cmatrix", base, base);
    put_row("`fireworks --fps 30`", at_30, base);
    put_row("`fireworks`", at_60, base);
    put_row("`fireworks`, 632×158", measure(sizes[2], LONG_RUN, 0, ""), base);
    printf("\nRound by round, `--fps 30` took %.2f, %.2f and %.2f of cmatrix's CPU.\n", ratios[0],
           ratios[1], ratios[2]);
}

static void links(void)
{
    static const struct {
        const char *name, *arguments;
        struct rig_setup setup;
    } rows[] = {
        {"1 Mbit/s, 80 ms", "", {200, 50, 125e3, 0.08}},
        {"256 kbit/s, 80 ms", "", {200, 50, 32e3, 0.08}},
        {"256 kbit/s, 80 ms, densest finale", "--show finale --density 4", {200, 50, 32e3, 0.08}},
        {"Fast, 300 ms", "", {200, 50, 0, 0.3}},
        {"`--bandwidth 256kbit`, finale", "--show finale --bandwidth 256kbit", {200, 50}}};
    puts("| Link | Worst lag, ms | fps | Quit, ms | kB/s | Lit cells |\n|---|---|---|---|---|---|");
    for (int i = 0; i < COUNT(rows); i++) {
        const struct cost cost = measure(rows[i].setup, LONG_RUN, i, rows[i].arguments);
        printf("| %s | %.0f | %.1f | %.0f | %.1f | %.0f |\n", rows[i].name, cost.lag * 1e3,
               cost.fps, cost.quit * 1e3, cost.kilobytes, cost.lit);
    }
}

static void write_long_show(void)
{
    command_output("yes '+0.5 random' | head -n 100000 >\"$SCRATCH/long.show\"", &(int){0});
}

/* Milliseconds from starting a shell until some bytes have been written: the middle of five tries.
 */
static double time_to(const char *bytes, struct rig_setup setup, const char *arguments)
{
    double times[5];
    setup.blind = true;
    for (int i = 0; i < COUNT(times); i++) {
        struct rig *rig = rig_start(setup, "$FW --seed %d %s; echo ended", seed, arguments);
        const double start = rig_clock();
        while (!strstr(rig->output, bytes) && rig_clock() < start + 20)
            rig_pump(rig);
        int place = i;
        for (; place > 0 && times[place - 1] > rig_clock() - start; place--)
            times[place] = times[place - 1];
        times[place] = rig_clock() - start;
        rig_stop(rig);
    }
    return 1e3 * times[COUNT(times) / 2];
}

static void while_paused(void)
{
    struct rig *rig = rig_start(usual, "exec $FW");
    meter_pump_for(rig, 2);
    rig_type(rig, "p");
    meter_pump_for(rig, 1);
    const size_t bytes = rig->size;
    const double wakes = meter_field(rig->pid, "status", "\nvoluntary_ctxt_switches:");
    meter_pump_for(rig, 5);
    printf("\nPaused for 5 s: %.0f wake-ups and %zu bytes.\n",
           meter_field(rig->pid, "status", "\nvoluntary_ctxt_switches:") - wakes,
           rig->size - bytes);
    rig_stop(rig);
}

static void moments(void)
{
    static const char frame_end[] = "\033[?2026l";
    static const char *const rows[][3] = {
        {"First frame, mute terminal", frame_end, ""},
        {"First frame, Unifont message", frame_end, "新年快乐"},
        {"First frame, 100,000 cues", frame_end, "--show $SCRATCH/long.show"},
        {"`--print`", "ended", "--print"},
        {"`--print=1h`", "ended", "--print=1h"}};
    write_long_show();
    puts("| Milliseconds to | 80×24 | 200×50 | 632×158 |\n|---|---|---|---|");
    for (int i = 0; i < COUNT(rows); i++) {
        printf("| %s |", rows[i][0]);
        for (int size = 0; size < COUNT(sizes); size++)
            printf(" %.0f |",
                   time_to(rows[i][1],
                           (struct rig_setup){sizes[size].cols, sizes[size].rows, .mute = true},
                           rows[i][2]));
        putchar('\n');
    }
    while_paused();
    printf(
        "A countdown's message came %.0f ms after zero, at `--fps 5 --speed 0.1`.\n",
        time_to("Hooray", (struct rig_setup){20, 3}, "--countdown 2s --fps 5 --speed 0.1 Hooray") -
            2000);
}

static void features(void)
{
    static const char *const rows[] = {"",
                                       "--show finale --density 4",
                                       "--scene none",
                                       "--scene city",
                                       "--scene lake",
                                       "--sky night",
                                       "--sky off",
                                       "--glyphs blocks",
                                       "--glyphs ascii",
                                       "Happy New Year",
                                       "新年快乐",
                                       "--countdown 1h",
                                       "--show $SCRATCH/long.show"};
    write_long_show();
    puts("| CPU %, kB/s, fps, lit cells, MB | 80×24 | 200×50 | 632×158 |\n|---|---|---|---|");
    for (int i = 0; i < COUNT(rows); i++) {
        printf(strchr(rows[i], '$') ? "| 100,000 cues |"
               : *rows[i]           ? "| `%s` |"
                                    : "| Default |",
               rows[i]);
        for (int size = 0; size < COUNT(sizes); size++) {
            const struct cost cost = measure(sizes[size], SHORT_RUN, 0, rows[i]);
            printf(" %.2f, %.0f, %.0f, %.0f, %.1f |", cost.cpu, cost.kilobytes, cost.fps, cost.lit,
                   cost.megabytes);
        }
        putchar('\n');
    }
}

int main(int argc, char *argv[])
{
    static const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {
        {"headline", headline}, {"links", links}, {"moments", moments}, {"features", features}};
    setvbuf(stdout, NULL, _IOLBF, 0);
    scratch_folder();
    const char *given = getenv("SEED");
    seed = given ? (int)strtol(given, NULL, 10) : (int)(time(NULL) % 100000);
    printf("Seeds from %d.\n", seed);
    for (int part = 0; part < COUNT(parts); part++) {
        bool wanted = argc == 1;
        for (int i = 1; i < argc; i++)
            wanted |= strcmp(argv[i], parts[part].name) == 0;
        if (wanted) {
            putchar('\n');
            parts[part].run();
        }
    }
    return 0;
}
