/*
 * The two founding models, stepped here in their own pixels and frames, against our engine.
 * Places agree within 2.5 px of 600, times within 2 frames, and distributions within 0.05.
 */
#include "sim/world.h"
#include "support/headless.h"
#include "support/testing.h"

enum { COLS = 200, ROWS = 50, BURST = 6, MIDDLE = ROWS / 2 * COLS + COLS / 2 };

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
    assert_near(short_lived / 2000.0, 0.5, 0.08); /* whole frames and steps add about 0.03 */
    headless_at(show, 12 + 98 / 60.0);
    assert_int_equal(sim->star_count, 300);
    headless_at(show, 12 + 102 / 60.0);
    assert_int_equal(sim->star_count, 0);
    headless_stop(show);
}

/* The most frames for which a cell stays lit after one star has left it. */
static double tail_frames(const struct model *model)
{
    char script[128];
    snprintf(script, sizeof script, "%s count=1 size=2", model->cue);
    struct headless *show = headless_play(COLS, ROWS, script);
    int left_at[COLS * ROWS] = {0};
    int longest = 0;
    for (int step = 1; step < 3 * STEPS_PER_SECOND; step++) {
        const struct frame *frame = headless_at(show, BURST + seconds_in(step));
        BITSET_EACH (walk, &frame->lit) {
            if (frame->tiles[walk.member].weight >= WEIGHT_HEAD)
                left_at[walk.member] = step;
            else if (left_at[walk.member])
                longest = imax(longest, step - left_at[walk.member]);
        }
    }
    headless_stop(show);
    return (double)seconds_in(longest) * model->fps;
}

/* A tail ends at a fifth of a meteor's light, and a tenth of a romance's. The grid cuts it a little
 * short. */
TEST(tails_last_as_long_as_in_the_models)
{
    assert_between(tail_frames(&meteor) / (log(0.2) / log(0.95)), 0.7, 1.3);
    assert_between(tail_frames(&romance) / (log(0.1) / log(0.8)), 0.5, 1.3);
}

/* The only head in the sky at a step, or a dark one. */
static struct head head_at(struct headless *show, int64_t step)
{
    headless_at(show, seconds_in(step));
    const struct sky_state sky = sim_look(show->engine.sim);
    assert_between(sky.head_count, 0, 1);
    return sky.head_count ? sky.heads[0] : (struct head){0};
}

TEST(a_meteor_star_starts_white_and_flickers_as_it_shrinks)
{
    int flickers = 0;
    for (int seed = 0; seed < 10; seed++) {
        char script[64];
        snprintf(script, sizeof script, "seed = %d\n6 meteor count=1", seed);
        struct headless *show = headless_play(COLS, ROWS, script);
        const struct head first = head_at(show, steps_in(BURST));
        const int life = show->engine.sim->stars[0].life;
        struct head last = first;
        for (int age = 1; age < life; age++) {
            const struct head head = head_at(show, steps_in(BURST) + age);
            assert_near((double)head.shine / first.shine, pow(0.1, (double)age / life), 0.05);
            flickers += head.level > last.level + 30;
            last = head;
        }
        assert_true(first.level >= LEVEL_HOT && last.level < LEVEL_LIGHT);
        assert_true(first.width * first.height > last.width * last.height);
        headless_stop(show);
    }
    assert_between(flickers, 8, 60);
}

TEST(a_romance_star_fades_by_a_hundredth_a_frame)
{
    struct headless *show = headless_play(COLS, ROWS, "6 romance count=1");
    for (int frame = 10; frame < 100; frame++) {
        const double level = head_at(show, steps_in(BURST) + frame).level;
        assert_near((level - LEVEL_DIM) / (LEVEL_PALEST - LEVEL_DIM), 1 - 0.01 * frame, 0.05);
    }
    headless_stop(show);
}

static void widen(struct range *range, double value)
{
    *range = (struct range){fminf(range->low, (float)value), fmaxf(range->high, (float)value)};
}

#define NO_RANGE ((struct range){INFINITY, -INFINITY})

TEST(a_romance_rocket_jitters_under_a_pixel_and_fades_over_the_last_fifty)
{
    struct headless *show = headless_play(COLS, ROWS, "6 romance from=50% x=50% y=75% wait=1");
    struct range jitter = NO_RANGE;
    int fading = 0;
    for (int step = 1; step < steps_in(BURST); step++) {
        const struct head head = head_at(show, step);
        if (!head.level)
            continue;
        const double left = (head.at.y - ROWS * 0.25) * PIXELS_IN_A_ROW;
        assert_near(head.level / 255.0, 0.8 * fmin(left / 50, 1), 0.03);
        assert_true(head.height > head.width);
        widen(&jitter, (head.at.x - COLS * 0.5) * PIXELS_IN_A_ROW / DEFAULT_ASPECT);
        fading += left < 50;
    }
    assert_between(jitter.low, -1, -0.3);
    assert_between(jitter.high, 0.3, 1);
    assert_true(fading > 10);
    headless_stop(show);
}

/* The least and most of each figure over many rockets, in the model's pixels and frames. */
struct launches {
    struct range gap, rise, drift, wait;
    struct range lateness; /* of its arrival, against a romance rocket's */
    struct range x, y;     /* shares of the sky */
};

static void add_launch(struct launches *all, const struct rocket *rocket, int fps)
{
    const struct launch *launch = &rocket->launch;
    const double frames = (double)seconds_in(rocket->arrival - rocket->lifts_off) * fps;
    const double height = launch->y * 600 / launch->size;
    int romance_frames = 0;
    for (double risen = 0; risen < height; romance_frames++)
        risen += 3 - 0.005 * romance_frames;
    widen(&all->lateness, frames - romance_frames);
    widen(&all->rise, height / frames);
    widen(&all->drift, (launch->x - launch->from) * 1200 / launch->size / frames);
    widen(&all->wait, (double)seconds_in(launch->due - rocket->arrival) * fps);
    widen(&all->x, launch->x);
    widen(&all->y, launch->y);
}

static struct launches launches_of(struct headless *show, int fps)
{
    struct launches all = {NO_RANGE, NO_RANGE, NO_RANGE, NO_RANGE, NO_RANGE, NO_RANGE, NO_RANGE};
    const struct sim *sim = show->engine.sim;
    for (int64_t last = 0; sim->now < steps_in(120);) {
        engine_step(&show->engine);
        for (int i = 0; i < sim->rocket_count; i++) {
            if (sim->rockets[i].lifts_off != sim->now)
                continue;
            if (last) {
                add_launch(&all, &sim->rockets[i], fps);
                widen(&all.gap, (double)seconds_in(sim->now - last) * fps);
            }
            last = sim->now;
        }
    }
    headless_stop(show);
    return all;
}

#define assert_spans(range, from, to, slack)                                                       \
    (assert_near((range).low, from, slack), assert_near((range).high, to, slack))

TEST(meteor_rockets_keep_the_models_gaps_speeds_and_drift)
{
    const struct launches all = launches_of(headless_start(COLS, ROWS, "--show meteor"), 50);
    assert_spans(all.gap, 40, 40, 2);
    assert_spans(all.rise, 4, 7, 0.3);
    assert_spans(all.drift, -3, 3, 0.6);
    assert_spans(all.wait, 0, 0, 0);
}

TEST(romance_rockets_keep_the_models_gaps_climb_and_wait)
{
    const struct launches all = launches_of(headless_start(COLS, ROWS, "--show romance"), 60);
    assert_spans(all.gap, 30, 60, 3);
    assert_spans(all.wait, 30, 60, 3);
    assert_spans(all.lateness, 0, 0, 2);
    assert_spans(all.drift, 0, 0, 0.01);
    assert_spans(all.x, 0.15, 0.85, 0.15);
    assert_spans(all.y, 0.6, 0.8, 0.1);
    const struct launches plain = launches_of(headless_play(COLS, ROWS, "every 0.7 romance"), 60);
    assert_spans(plain.wait, 30, 60, 3);
    assert_spans(plain.lateness, 0, 0, 2);
}

TEST(a_burst_has_one_hue_and_the_shows_have_them_all)
{
    static const char *const names[] = {"meteor", "romance"};
    for (int i = 0; i < COUNT(names); i++) {
        struct headless *show = headless_start(COLS, ROWS, "--show %s", names[i]);
        const struct sim *sim = show->engine.sim;
        unsigned seen = 0;
        while (sim->now < steps_in(60)) {
            unsigned fresh = 0;
            const uint64_t before = sim->cloud_count;
            engine_step(&show->engine);
            for (int star = 0; star < sim->star_count; star++)
                fresh |= (unsigned)(sim->stars[star].age == 0) << sim->stars[star].hue;
            assert_between(__builtin_popcount(fresh), 0, (double)(sim->cloud_count - before));
            seen |= fresh;
        }
        assert_true(__builtin_popcount(seen) >= 10);
        headless_stop(show);
    }
}

TEST(the_romance_sky_rests_at_a_dark_blue)
{
    struct headless *show = headless_start(COLS, ROWS, "--show romance");
    const struct rgb sky = headless_at(show, 0)->backgrounds[MIDDLE];
    assert_true(sky.blue > sky.red && sky.blue >= sky.green);
    assert_between(sky.blue, 5, 30);
    headless_stop(show);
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
        const struct rgb sky = headless_at(show, 6 + frame / 60.0)->backgrounds[MIDDLE + 3];
        assert_near(sky.red, 82 * (1 - 0.01 * frame) * 0.8, 28);
        assert_true(sky.red > sky.green);
    }
    assert_between(headless_at(show, 8)->backgrounds[MIDDLE].red, 0, 5);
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
          CASE(stars_live_as_long_as_in_the_models), CASE(tails_last_as_long_as_in_the_models),
          CASE(a_meteor_star_starts_white_and_flickers_as_it_shrinks),
          CASE(a_romance_star_fades_by_a_hundredth_a_frame),
          CASE(a_romance_rocket_jitters_under_a_pixel_and_fades_over_the_last_fifty),
          CASE(meteor_rockets_keep_the_models_gaps_speeds_and_drift),
          CASE(romance_rockets_keep_the_models_gaps_climb_and_wait),
          CASE(a_burst_has_one_hue_and_the_shows_have_them_all),
          CASE(the_romance_sky_rests_at_a_dark_blue), CASE(a_romance_rocket_waits_unseen),
          CASE(a_romance_burst_lights_the_sky_in_its_hue_as_it_fades),
          CASE(the_romance_show_opens_soon_with_bursts_a_third_of_the_height))
