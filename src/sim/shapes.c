#include "sim/shapes.h"

#include <math.h>

#define GOLDEN_ANGLE 2.3999632F
#define UP (-TAU / 4)

static struct vec polar(float angle, float radius)
{
    return (struct vec){radius * cosf(angle), radius * sinf(angle)};
}

/* From -1 to 1, in an order that looks random but leaves no clumps or holes. */
static float scattered(int index)
{
    return 2 * fmodf((float)index * GOLDEN_ANGLE / TAU, 1) - 1;
}

static struct vec turned(struct vec point, float angle)
{
    const struct vec by = polar(angle, 1);
    return (struct vec){point.x * by.x - point.y * by.y, point.x * by.y + point.y * by.x};
}

/*
 * Equal steps in depth cover a sphere evenly. The golden angle keeps every ray clear of its
 * neighbours, and two stars in five go to the far side, so that none hides behind another.
 */
static struct course sphere(int index, float depth, float spin, struct rng *rng)
{
    const float nearness = index % 5 == 1 || index % 5 == 3 ? -depth : depth;
    const float radius =
        sqrtf(1 - depth * depth) * rng_between(rng, 0.9F, 1.02F) * (1 + 0.07F * nearness);
    return (struct course){
        .way = polar(spin + GOLDEN_ANGLE * (float)index + rng_between(rng, -0.03F, 0.03F), radius),
        .nearness = nearness};
}

/* A flat figure, turned away from us and seen in perspective. */
static struct course figure(struct vec point, const struct pose *pose)
{
    const float nearness = point.x * sinf(pose->turn);
    const float scale = 1 + 0.14F * nearness;
    return (struct course){
        .way =
            turned((struct vec){point.x * cosf(pose->turn) * scale, point.y * scale}, pose->lean),
        .nearness = nearness};
}

/* Two arcs on two straight sides, which spaces the stars evenly where a formula crowds the cusps.
 */
static struct vec heart(float along)
{
    const float side = along < 0.5F ? 1 : -1;
    const float half = 1 - fabsf(2 * along - 1);
    const float arc_share = 0.58F;
    const struct vec lobe = polar(TAU * mix(0.55F, 1.125F, fminf(half / arc_share, 1)), 0.52F);
    const float down = fmaxf(half - arc_share, 0) / (1 - arc_share);
    return (struct vec){side * mix(0.49F + lobe.x, 0, down), mix(lobe.y - 0.32F, 1, down)};
}

static struct vec star(float along)
{
    const int edge = (int)(along * 10);
    const float share = along * 10 - (float)edge;
    const struct vec from = polar(UP + TAU * (float)edge / 10, edge % 2 ? 0.42F : 1);
    const struct vec to = polar(UP + TAU * (float)(edge + 1) / 10, edge % 2 ? 1 : 0.42F);
    return (struct vec){mix(from.x, to.x, share), mix(from.y, to.y, share)};
}

/* The eyes and the mouth. Another layer draws the face round them. */
static struct vec smile(float along)
{
    if (along >= 0.4F)
        return polar(TAU * mix(0.07F, 0.43F, (along - 0.4F) / 0.6F), 0.62F);
    const struct vec eye = polar(TAU * along / 0.2F, 0.1F);
    return (struct vec){(along < 0.2F ? -0.36F : 0.36F) + 0.6F * eye.x, eye.y - 0.3F};
}

static struct vec spiral(int index, float along, const struct pose *pose)
{
    const float radius = sqrtf(along + 0.003F);
    return polar(pose->spin + TAU * (pose->side * radius * 1.2F + (float)(index % 2) / 2), radius);
}

static struct course ring(float along, const struct layer *layer, const struct pose *pose)
{
    const struct vec flat = polar(TAU * along, 1);
    const float tilt = layer->spread > 0 ? layer->spread : pose->tilt;
    const float scale = 1 + 0.08F * flat.y;
    return (struct course){.way = turned((struct vec){flat.x * scale, flat.y * tilt * scale},
                                         pose->side * 0.35F + pose->lean),
                           .nearness = flat.y};
}

static struct vec cone(int index, float along, const struct layer *layer, float lean,
                       struct rng *rng)
{
    /* A jet swells as it catches, and dwindles as it burns out. */
    const float force = layer->pour > 0 ? fclamp(0.55F + 4 * fminf(along, 1 - along), 0, 1) : 1;
    const float speed = force * sqrtf(rng_between(rng, 0.3F, 1));
    return polar(UP + lean + layer->spread * scattered(index), speed);
}

static struct course flat(struct vec way)
{
    return (struct course){.way = way};
}

struct course shape_course(const struct layer *layer, const struct pose *pose, int index, int count,
                           struct rng *rng)
{
    const float along = (float)index / (float)count;
    const float centred = ((float)index + 0.5F) / (float)count;
    switch (layer->shape) {
    case SHAPE_SPHERE:
        return sphere(index, centred, pose->spin, rng);
    case SHAPE_RIM:
        return flat(
            polar(pose->spin + GOLDEN_ANGLE * (float)index, cosf(rng_between(rng, 0, TAU / 4))));
    case SHAPE_DISC: {
        const float speed = rng_unit(rng);
        return flat(polar(rng_between(rng, 0, TAU), speed));
    }
    case SHAPE_SPOKES:
        return flat(polar(pose->spin + TAU * along, 1));
    case SHAPE_LEGS:
        return flat(polar(pose->spin + TAU * (along + rng_between(rng, -0.4F, 0.4F) / (float)count),
                          rng_between(rng, 0.72F, 1)));
    case SHAPE_RING:
        return ring(along, layer, pose);
    case SHAPE_CIRCLE:
        return figure(polar(TAU * along, 1), pose);
    case SHAPE_HEART:
        return figure(heart(along), pose);
    case SHAPE_STAR:
        return figure(star(along), pose);
    case SHAPE_SMILEY:
        return figure(smile(centred), pose);
    case SHAPE_SPIRAL:
        return figure(spiral(index, along, pose), pose);
    case SHAPE_CONE:
        return (struct course){.way = cone(index, along, layer, pose->lean, rng),
                               .nearness = scattered(index * 3)};
    case SHAPE_FAN:
        return flat(polar(UP + pose->lean + pose->side * layer->spread * (2 * centred - 1), 1));
    case SHAPE_CURTAIN:
        return (struct course){{layer->spread * scattered(index), 0},
                               polar(-UP + rng_between(rng, -0.5F, 0.5F), 1),
                               scattered(index * 3)};
    }
    return flat((struct vec){0, 0});
}

struct pose shape_pose(struct rng *rng)
{
    struct pose pose;
    pose.spin = rng_between(rng, 0, TAU);
    pose.tilt = rng_between(rng, 0.35F, 0.75F);
    pose.lean = rng_between(rng, -0.2F, 0.2F);
    pose.side = rng_chance(rng, 0.5F) ? 1 : -1;
    pose.turn = pose.side * rng_between(rng, 0.2F, 0.6F);
    return pose;
}
