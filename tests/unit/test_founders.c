/*
 * The two founding models, stepped here in their own pixels and frames, against our engine.
 * Places agree within 2.5 px of 600, times within 2 frames, and distributions within 0.05.
 */
#include "sim/world.h"
#include "support/headless.h"
#include "support/testing.h"

enum { COLS = 200, ROWS = 50, BURST = 6 };

#define PIXELS_IN_A_ROW (600.0 / ROWS)
#define PLACE_SLACK 2.5

struct body {
    double x, y, vx, vy;
};

static void meteor_frame(struct body *star)
{
    star->vx *= 0.92;
    star->vy = star->vy * 0.92 + 0.2;
    star->x += star->vx;
    star->y += star->vy;
}

static void romance_frame(struct body *star)
{
    star->x += star->vx;
    star->y += star->vy;
    star->vy = (star->vy + 0.02) * 0.98;
    star->vx *= 0.98;
}

struct model {
    const char *cue;
    void (*frame)(struct body *star);
    int fps, count;
    double frames_of_reach; /* how far a speed of 1 takes a star in all */
};

static const struct model meteor = {"6 meteor x=50% y=75%", meteor_frame, 50, 80, 0.92 / 0.08};
static const struct model romance = {"6 romance x=50% y=75%", romance_frame, 60, 300, 1 / 0.02};

/* The model's first velocity that has the same reach as one of our new stars. */
static struct body body_of(const struct star *star, const struct model *model)
{
    const double scale = star->keep / (1 - star->keep) * PIXELS_IN_A_ROW / model->frames_of_reach;
    return (struct body){0, 0, star->speed.x * scale / DEFAULT_ASPECT, star->speed.y * scale};
}

static void check_trajectories(const struct model *model, int tenths)
{
    struct headless *show = headless_play(COLS, ROWS, model->cue);
    struct sim *sim = show->engine.sim;
    headless_at(show, BURST);
    assert_int_equal(sim->star_count, model->count);
    struct body bodies[300];
    for (int i = 0; i < model->count; i++)
        bodies[i] = body_of(&sim->stars[i], model);
    for (int tenth = 0; tenth < tenths; tenth++) {
        sim->wind = 0; /* the models have none */
        for (int step = 0; step < STEPS_PER_SECOND / 10; step++, sim->now++)
            stars_step(sim);
        for (int i = 0; i < model->count; i++) {
            for (int frame = 0; frame < model->fps / 10; frame++)
                model->frame(&bodies[i]);
            assert_near((sim->stars[i].at.x - COLS * 0.5) * PIXELS_IN_A_ROW / DEFAULT_ASPECT,
                        bodies[i].x, PLACE_SLACK);
            assert_near((sim->stars[i].at.y - ROWS * 0.25) * PIXELS_IN_A_ROW, bodies[i].y,
                        PLACE_SLACK);
        }
    }
    headless_stop(show);
}

TEST(meteor_stars_follow_the_model)
{
    check_trajectories(&meteor, 6);
}

TEST(romance_stars_follow_the_model)
{
    check_trajectories(&romance, 16);
}

/* Frames until a size of 10 is under 1. */
static int meteor_life(double factor)
{
    int frames = 0;
    double size = 10;
    for (; size >= 1; frames++)
        size *= factor;
    return frames;
}

static void check_speeds(const struct model *model, double fastest, double (*share_under)(double))
{
    char script[128];
    snprintf(script, sizeof script, "%s count=2000", model->cue);
    struct headless *show = headless_play(COLS, ROWS, script);
    const struct sim *sim = show->engine.sim;
    headless_at(show, BURST);
    for (int tenth = 1; tenth <= 10; tenth++) {
        int slower = 0;
        int before = 0;
        for (int i = 0; i < sim->star_count; i++) {
            const struct body body = body_of(&sim->stars[i], model);
            slower += hypot(body.vx, body.vy) <= fastest * tenth / 10;
            before += atan2(body.vy, body.vx) / TAU + 0.5 <= tenth / 10.0;
        }
        assert_near(slower / 2000.0, share_under(tenth / 10.0), 0.05);
        assert_near(before / 2000.0, tenth / 10.0, 0.05);
    }
    headless_stop(show);
}

static double cosine_share(double speed)
{
    return 1 - acos(speed) / (TAU / 4);
}

TEST(speeds_and_directions_are_spread_as_in_the_models)
{
    check_speeds(&meteor, 15, cosine_share);
    check_speeds(&romance, 1.2, fabs);
}

TEST(stars_live_as_long_as_in_the_models)
{
    struct headless *show = headless_play(COLS, ROWS, "6 meteor count=2000\n12 romance");
    const struct sim *sim = show->engine.sim;
    headless_at(show, BURST);
    int short_lived = 0;
    for (int i = 0; i < sim->star_count; i++) {
        const double frames = sim->stars[i].life * 50.0 / STEPS_PER_SECOND;
        assert_between(frames, meteor_life(0.93) - 2, meteor_life(0.98) + 2);
        short_lived += frames < meteor_life(0.955);
    }
    assert_near(short_lived / 2000.0, 0.5, 0.05);
    headless_at(show, 12 + 98 / 60.0);
    assert_int_equal(sim->star_count, 300);
    headless_at(show, 12 + 102 / 60.0);
    assert_int_equal(sim->star_count, 0);
    headless_stop(show);
}

/* Calls `check` for each rocket of a built-in show, with the seconds since the one before. */
static void each_launch(const char *name, void (*check)(const struct rocket *rocket, double gap))
{
    struct headless *show = headless_start(COLS, ROWS, "--show %s", name);
    const struct sim *sim = show->engine.sim;
    int64_t last = 0;
    int launches = 0;
    while (sim->now < steps_in(40)) {
        engine_step(&show->engine);
        for (int i = 0; i < sim->rocket_count; i++) {
            if (sim->rockets[i].lifts_off != sim->now)
                continue;
            if (launches++)
                check(&sim->rockets[i], seconds_in(sim->now - last));
            last = sim->now;
        }
    }
    assert_between(launches, 40, 80);
    headless_stop(show);
}

static void check_meteor_launch(const struct rocket *rocket, double gap)
{
    const double frames = seconds_in(rocket->arrival - rocket->lifts_off) * 50;
    assert_near(gap, 0.8, 2 / 50.0);
    assert_between(rocket->launch.y * 600 / rocket->launch.size / frames, 3.9, 7.1);
    assert_between(fabsf(rocket->launch.x - rocket->launch.from) * 1200 / rocket->launch.size /
                       frames,
                   0, 3.1);
    assert_int_equal(rocket->launch.due, rocket->arrival);
}

static void check_romance_launch(const struct rocket *rocket, double gap)
{
    int frames = 0;
    double height = 0;
    for (; height < rocket->launch.y * 600 / rocket->launch.size; frames++)
        height += 3 - 0.005 * frames;
    assert_between(gap * 60, 30, 60);
    assert_near((double)(rocket->arrival - rocket->lifts_off), frames, 2);
    assert_between((double)(rocket->launch.due - rocket->arrival), 30, 60);
}

TEST(rockets_keep_the_models_timings)
{
    each_launch("meteor", check_meteor_launch);
    each_launch("romance", check_romance_launch);
}

TEST(a_romance_rocket_waits_unseen)
{
    struct headless *show = headless_play(COLS, ROWS, "6 romance wait=1");
    assert_true(frame_count(headless_at(show, 4), WEIGHT_HEAD) > 0);
    assert_int_equal(frame_count(headless_at(show, 5.3), 0), 0);
    assert_int_equal(frame_count(headless_at(show, 5.98), 0), 0);
    assert_true(frame_count(headless_at(show, 6.1), WEIGHT_HEAD) > 0);
    headless_stop(show);
}

/* The model's sky peaks at 20% lightness and 60% saturation, which is 82 in its strongest channel.
 */
TEST(a_romance_burst_lights_the_sky_in_its_hue_as_it_fades)
{
    struct headless *show =
        headless_play(COLS, ROWS, "6 romance color=red x=50% y=50% size=4 count=1");
    for (int frame = 14; frame < 90; frame += 12) {
        const struct rgb sky =
            headless_at(show, 6 + frame / 60.0)->backgrounds[ROWS / 2 * COLS + COLS / 2 + 3];
        assert_near(sky.red, 82 * (1 - 0.01 * frame) * 0.75, 22);
        assert_true(sky.red > sky.green);
    }
    assert_between(headless_at(show, 8)->backgrounds[ROWS / 2 * COLS + COLS / 2].red, 0, 5);
    headless_stop(show);
}

TEST(the_romance_show_opens_soon_with_bursts_a_third_of_the_height)
{
    for (int seed = 0; seed < 10; seed++) {
        struct headless *show = headless_start(COLS, ROWS, "--show romance --seed %d", seed);
        headless_at(show, 2);
        assert_true(show->engine.sim->star_count >= 300);
        const struct box box = frame_bounds(headless_at(show, 2.8), WEIGHT_HEAD);
        assert_true(box.bottom - box.top >= ROWS / 3.0 &&
                    frame_count(headless_at(show, 2.8), 0) > 150);
        headless_stop(show);
    }
}

RUN_TESTS(CASE(meteor_stars_follow_the_model), CASE(romance_stars_follow_the_model),
          CASE(speeds_and_directions_are_spread_as_in_the_models),
          CASE(stars_live_as_long_as_in_the_models), CASE(rockets_keep_the_models_timings),
          CASE(a_romance_rocket_waits_unseen),
          CASE(a_romance_burst_lights_the_sky_in_its_hue_as_it_fades),
          CASE(the_romance_show_opens_soon_with_bursts_a_third_of_the_height))
