#include "show/patterns.h"

#include <stdlib.h>

#define COLOURED_METAL 0.45F /* the share of willows and the like that take the scene's colour */

struct request pattern_shell(struct placement *placement, const struct run *run,
                             const struct shell *shell, float size, int colour)
{
    struct request request = placement_request(shell, run->at);
    request.launch.size = size * rng_between(&placement->rng, 0.95F, 1.05F);
    request.launch.automatic = true;
    request.hue = placement->theme[colour % THEME_SIZE];
    request.second = placement->theme[(colour + 1) % THEME_SIZE];
    request.exact_hue = shell->layers[0].tint == TINT_METAL && !shell->layers[1].count &&
                        shell->lift && rng_chance(&placement->rng, COLOURED_METAL);
    if (run->hue != ANY_HUE) {
        const int other = run->second == ANY_HUE ? run->hue : run->second;
        request.hue = colour % 2 ? other : run->hue;
        request.second = colour % 2 ? run->hue : other;
        request.exact_hue = true;
    }
    return request;
}

struct request pattern_pick(struct placement *placement, const struct run *run, unsigned roles,
                            float size, int colour)
{
    return pattern_shell(placement, run, placement_pick(placement, roles), size, colour);
}

void pattern_at(struct placement *placement, const struct run *run, struct request request, float x,
                float y)
{
    request.launch.x = run->flipped ? 1 - x : x;
    request.launch.y = y;
    request.launch.lean *= run->flipped ? -1 : 1;
    placement_fire(placement, request);
}

void pattern_mirrored(struct placement *placement, const struct run *run, struct request request,
                      float x, float y)
{
    pattern_at(placement, run, request, x, y);
    request.launch.lean = -request.launch.lean;
    if (run->variant % 2) {
        const int hue = request.hue;
        request.hue = request.second;
        request.second = hue;
    }
    /* No two real shells are alike, or break together. */
    request.launch.due += rng_below(&placement->rng, 14);
    request.launch.size *= rng_between(&placement->rng, 0.86F, 1.08F);
    y += rng_between(&placement->rng, -0.06F, 0.06F);
    pattern_at(placement, run, request, 1 - x, y);
}

void pattern_freely(struct placement *placement, struct request request, struct range heights)
{
    const struct vec extent = pattern_extent(placement);
    const float room = fclamp(extent.x * extent.y / USUAL_WIDTH, 1, 8);
    request.heights = extent.y > 1.3F ? (struct range){0.22F, 0.9F} : heights;
    for (int copies = (int)(room + rng_unit(&placement->rng) * 0.9F); copies > 0; copies--) {
        placement_fire(placement, request);
        request.launch.due += 9;
    }
}

void pattern_far(struct placement *placement, const struct run *run, float delay, int colour)
{
    const float haze = rng_between(&placement->rng, 0.3F, 0.8F);
    struct request request =
        pattern_pick(placement, run, ROLE_BALL, mix(0.66F, 0.32F, haze), colour);
    request.launch.haze = haze;
    request.launch.due += steps_in(delay / placement_pace(placement));
    pattern_freely(placement, request, LOW_SKY);
}

void pattern_ground_row(struct placement *placement, const struct run *run, unsigned roles,
                        float size, int colour)
{
    if (!placement_has(placement, roles))
        return;
    struct request request = pattern_pick(placement, run, roles, size, colour);
    const bool slender = request.launch.shell->layers[0].spread < 0.1F;
    const int count = iclamp(iround(pattern_extent(placement).x * (slender ? 2.6F : 1.5F)), 1, 16);
    for (int i = 0; i < count; i++) {
        const float x = ((float)i + 0.5F) / (float)count;
        request.launch.lean = slender ? (x - 0.5F) * 0.5F : 0;
        pattern_at(placement, run, request, x, UNSET);
    }
}

void pattern_wall(struct placement *placement, const struct run *run, struct request request,
                  struct range heights)
{
    const int count =
        iclamp(iround(pattern_extent(placement).x * 1.45F / request.launch.size), 1, 16) | 1;
    for (int i = 0; i < count; i++) {
        struct request next = request;
        const bool high = (i + count / 2) % 2 == 0;
        next.launch.size *= rng_between(&placement->rng, 0.94F, 1.06F) * (high ? 1 : 0.88F);
        next.launch.due += next.launch.in_salvo ? 0 : abs(i - count / 2) * 5 + i % 2 * 3;
        next.hue = high ? request.hue : request.second;
        next.second = high ? request.second : request.hue;
        pattern_at(placement, run, next,
                   ((float)i + rng_between(&placement->rng, 0.35F, 0.65F)) / (float)count,
                   high ? heights.high : heights.low);
    }
}
