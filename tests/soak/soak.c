/*
 * Plays the default show at 200x50 with no terminal, as fast as it can, and compares its last hour
 * with its first. Between them it draws every ten seconds. Usage: soak TIME
 */
#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

#include "sim/world.h"
#include "support/headless.h"

enum { HOUR = 3600, FPS = 5 };

struct hour {
    double lit, stars, microseconds, megabytes;
    int shells;
};

static struct hour watch(struct headless *show, double start)
{
    const struct sim *sim = show->engine.sim;
    const clock_t began = clock();
    struct hour hour = {0};
    uint64_t seen = 0;
    for (int frame = 0; frame < HOUR * FPS; frame++) {
        hour.lit += frame_count(headless_at(show, start + (double)frame / FPS), WEIGHT_FADING) /
                    (double)(HOUR * FPS);
        hour.stars += sim->star_count / (double)(HOUR * FPS);
        for (int i = 0; i < sim->rocket_count; i++)
            seen |= UINT64_C(1) << (sim->rockets[i].launch.shell - shells);
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    hour.microseconds = 1e6 * (double)(clock() - began) / CLOCKS_PER_SEC / (HOUR * FPS);
    hour.megabytes = (double)usage.ru_maxrss / 1024;
    hour.shells = __builtin_popcountll(seen);
    printf(
        "hour %3.0f: %4.0f lit cells, %3.0f stars, %d kinds of shell, %.0f us a frame, %.2f MB\n",
        start / HOUR + 1, hour.lit, hour.stars, hour.shells, hour.microseconds, hour.megabytes);
    fflush(stdout);
    return hour;
}

int main(int argc, char *argv[])
{
    double length = 0;
    struct fault fault;
    if (argc != 2 || !parse_time(argv[1], &length, &fault) || length < 2 * HOUR) {
        fputs("usage: soak TIME, of 2h or more\n", stderr);
        return 2;
    }
    struct headless *show = headless_start(200, 50, "--seed 2027 --scene harbour");
    const struct hour first = watch(show, 0);
    for (int second = HOUR; second < length - HOUR; second += 10)
        headless_at(show, second);
    const struct hour last = watch(show, length - HOUR);
    headless_stop(show);
    /* Time is only reported. The work done is judged by the stars and cells, which a busy machine
     * cannot sway. */
    const bool flat = fabs(last.lit / first.lit - 1) < 0.1 &&
                      fabs(last.stars / first.stars - 1) < 0.1 && last.shells == first.shells &&
                      last.megabytes < first.megabytes + 0.5;
    puts(flat ? "no drift" : "the show has drifted");
    return !flat;
}
