/* Where each star of a layer starts and heads for. */
#pragma once

#include "base/rng.h"
#include "sim/shells.h"

/* How one burst happens to lie. */
struct pose {
    float spin; /* about the line of sight, in radians */
    float tilt; /* a ring's short axis over its long one */
    float lean; /* from upright, in radians, clockwise */
    float turn; /* about the upright, in radians: a flat figure is seen at this angle */
    float side; /* -1 or 1: which way it sweeps, winds or is tossed */
};

/* In units, y down. `way` is in shares of the layer's reach. */
struct course {
    struct vec start, way;
    float nearness; /* from -1 on the far side of its burst to 1 on the near */
};

struct pose shape_pose(struct rng *rng);
struct course shape_course(const struct layer *layer, const struct pose *pose, int index, int count,
                           struct rng *rng);
