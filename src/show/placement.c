#include "show/placement.h"

enum { CANDIDATES = 16, ALIKE = 40, OPPOSITE = 115 };

#define LARGEST_FIGURE 0.37F /* its radius, as a share of the sky */
#define WIND_DRIFT 0.06F     /* units, in the life of a figure */
#define CALM_PACE 0.6F

void placement_restyle(struct placement *placement)
{
    placement->allowed = shells_allowed(&placement->settings->style);
    if (!placement->allowed)
        placement->allowed = 1;
    placement_new_theme(placement);
}

static uint8_t any_hue(struct placement *placement)
{
    return placement->settings->style.palette
        .hues[rng_below(&placement->rng, placement->settings->style.palette.count)];
}

/* In degrees round the colour wheel. White goes with anything. */
static int hue_gap(int a, int b)
{
    const int gap = (hues[a].angle - hues[b].angle + 360) % 360;
    return a == b ? 0 : hues[a].angle < 0 || hues[b].angle < 0 ? 2 * ALIKE : imin(gap, 360 - gap);
}

/* A hue that differs from two others, if the palette has one, and is not opposite the first, with
 * which it would mix to grey. */
static uint8_t contrasting(struct placement *placement, int first, int second)
{
    uint8_t hue = any_hue(placement);
    for (int tries = 0; tries < 24; tries++) {
        const bool alike = hue_gap(hue, first) < ALIKE || hue_gap(hue, second) < ALIKE;
        if (hue == first || (tries < 16 && alike) || (tries < 10 && hue_gap(hue, first) > OPPOSITE))
            hue = any_hue(placement);
    }
    return hue;
}

void placement_new_theme(struct placement *placement)
{
    uint8_t *theme = placement->theme;
    const uint8_t last = theme[0];
    for (int tries = 0; tries == 0 || (tries < 8 && hue_gap(theme[0], last) < ALIKE); tries++)
        theme[0] = any_hue(placement);
    theme[1] = contrasting(placement, theme[0], theme[0]);
    theme[2] = contrasting(placement, theme[0], theme[1]);
}

static uint64_t with_roles(const struct placement *placement, unsigned roles)
{
    uint64_t set = 0;
    for (int row = 0; row < shell_names.count; row++)
        set |= (uint64_t)((shells[row].roles & roles) != 0) << row;
    return set & placement->allowed;
}

bool placement_has(const struct placement *placement, unsigned roles)
{
    return with_roles(placement, roles) != 0;
}

const struct shell *placement_pick(struct placement *placement, unsigned roles)
{
    uint64_t set = with_roles(placement, roles);
    if (!set)
        set = placement->allowed;
    const uint64_t others =
        placement->last_pick ? set & ~(UINT64_C(1) << (placement->last_pick - shells)) : 0;
    if (others)
        set = others;
    for (int tickets = 0; set; set &= set - 1) {
        const struct shell *shell = &shells[__builtin_ctzll(set)];
        const int own = imax(shell->favour, 1);
        tickets += own;
        if (rng_below(&placement->rng, tickets) < own)
            placement->last_pick = shell;
    }
    return placement->last_pick;
}

/* A small window has few dots to a shell, so it looks as full only with more and larger ones. */
static float smallness(const struct placement *placement)
{
    const float unit = stage_unit(sim_stage(placement->sim));
    return mix(1, 1.08F, fclamp((44 - unit) / 20, 0, 1)) *
           mix(1, 1.25F, stage_lowness(sim_stage(placement->sim)));
}

float placement_pace(const struct placement *placement)
{
    return (float)placement->settings->style.density * smallness(placement) *
           (placement->settings->style.calm ? CALM_PACE : 1);
}

struct request placement_request(const struct shell *shell, int64_t due)
{
    return (struct request){.launch = {shell, due, .x = UNSET, .y = UNSET, .size = 1, .from = UNSET,
                                       .wait = UNSET, .lean = UNSET},
                            .heights = ALL_SKY,
                            .hue = ANY_HUE,
                            .second = ANY_HUE};
}

void placement_keep_clear(struct placement *placement, enum text_slot slot, struct box box,
                          int64_t from, int64_t until)
{
    const struct stage *stage = sim_stage(placement->sim);
    const float down = stage_unit(stage);
    const float across = down * stage->aspect;
    const float ground = (float)stage->ground;
    const struct box units = {box.left / across, (ground - box.top) / down, box.right / across,
                              (ground - box.bottom) / down};
    placement->words[slot] = (struct claim){units, from, until};
}

/* From a point to the nearest part of the claims that overlap a stretch of time. */
static float room_at(struct vec point, const struct claim *claims, int count, struct claim when)
{
    float least = 4;
    for (const struct claim *claim = claims; claim < claims + count; claim++) {
        if (claim->until <= when.from || claim->from >= when.until)
            continue;
        const float x = point.x - fclamp(point.x, claim->box.left, claim->box.right);
        const float y = point.y - fclamp(point.y, claim->box.bottom, claim->box.top);
        least = least < x * x + y * y ? least : x * x + y * y;
    }
    return sqrtf(least);
}

static float radius_of(const struct launch *launch)
{
    const struct layer *layer = &launch->shell->layers[0];
    if (layer->shape == SHAPE_CURTAIN)
        return layer->spread * launch->size;
    return launch->shell->lift ? (layer->reach + layer->toss) * launch->size : 0.15F;
}

/* Tries a few places for whatever is unset, and takes the one with the most room. */
static struct vec find_room(struct placement *placement, const struct request *request,
                            struct claim when)
{
    const struct launch *launch = &request->launch;
    const struct vec extent = stage_extent(sim_stage(placement->sim));
    /* A ball may run off the edge a little, but a figure must be whole. */
    const bool whole = launch->shell->roles & ROLE_FIGURE;
    const float clear = radius_of(launch) * (whole ? 1.26F : 0.75F);
    const float margin = fminf(clear + (whole ? WIND_DRIFT : 0), extent.x / 2);
    struct vec best = {0, 0};
    float most = -1;
    for (int i = 0; i < CANDIDATES; i++) {
        struct vec point = {launch->x * extent.x, launch->y * extent.y};
        if (isnan(launch->x))
            point.x = rng_between(&placement->rng, margin, extent.x - margin);
        else if (whole && launch->automatic)
            point.x = fclamp(point.x, margin, extent.x - margin);
        if (isnan(launch->y))
            point.y = rng_in(&placement->rng, request->heights) * extent.y;
        if (launch->shell->lift && (isnan(launch->y) || launch->automatic))
            point.y = fmaxf(fminf(point.y, extent.y - clear),
                            whole ? clear : fminf(point.y, 0.5F * extent.y));
        /* Enough room is enough: seeking the most would send every shell to a corner. */
        const float room =
            fminf(fminf(room_at(point, placement->bursts, REMEMBERED, when),
                        6 * room_at(point, placement->words, SLOT_COUNT, when) + 0.1F),
                  1.3F * margin);
        if (room > most) {
            most = room;
            best = point;
        }
        if (room >= 1.3F * margin || !(isnan(launch->x) || isnan(launch->y)))
            break;
    }
    return best;
}

static void place(struct placement *placement, struct request *request)
{
    struct launch *launch = &request->launch;
    const struct vec extent = stage_extent(sim_stage(placement->sim));
    struct claim claim = {.from = launch->due == AT_ONCE
                                      ? sim_now(placement->sim) + steps_in(CLIMB_SECONDS)
                                      : launch->due};
    claim.until = claim.from + steps_in(launch->shell->layers[0].life.low * 0.85);
    if (launch->automatic && launch->shell->roles & ROLE_FIGURE)
        launch->size *= fminf(
            LARGEST_FIGURE * fminf(extent.x - 2 * WIND_DRIFT, extent.y) / radius_of(launch), 1);
    const struct vec point = find_room(placement, request, claim);
    launch->x = point.x / extent.x;
    launch->y = point.y / extent.y;
    /* Balls may overlap, but a figure needs all its room to be read. */
    const float core = radius_of(launch) * (launch->shell->roles & ROLE_FIGURE ? 0.9F : 0.5F);
    claim.box = (struct box){point.x - core, point.y + core, point.x + core, point.y - core};
    if (launch->shell->lift)
        placement->bursts[placement->burst_count++ % REMEMBERED] = claim;
}

static bool has_metal(const struct shell *shell)
{
    return shell->layers[0].trail.metal ||
           (shell->layers[0].tint == TINT_METAL && shell->layers[1].count);
}

static void cast_hues(struct placement *placement, struct request *request)
{
    uint8_t *cast = request->launch.hues;
    const uint8_t metal = placement->settings->style.palette.metal;
    cast[TINT_MAIN] = request->hue == ANY_HUE ? any_hue(placement) : (uint8_t)request->hue;
    /* A head must stand out from a metal tail. */
    const struct shell *shell = request->launch.shell;
    if (!request->exact_hue && has_metal(shell) && hue_gap(cast[TINT_MAIN], metal) < ALIKE)
        cast[TINT_MAIN] = contrasting(placement, metal, metal);
    cast[TINT_SECOND] = request->second == ANY_HUE
                            ? contrasting(placement, cast[TINT_MAIN], cast[TINT_MAIN])
                            : (uint8_t)request->second;
    cast[TINT_METAL] = metal;
    cast[TINT_WHITE] = HUE_WHITE;
    cast[TINT_SMOKE] = HUE_SMOKE;
    const enum tint first = shell->layers[0].tint;
    if (request->exact_hue && first != TINT_SECOND && !has_metal(shell))
        cast[first] = cast[TINT_MAIN];
}

void placement_fire(struct placement *placement, struct request request)
{
    struct launch *launch = &request.launch;
    if (launch->shell != &shell_empty && !(placement->allowed >> (launch->shell - shells) & 1))
        launch->shell = placement_pick(placement, launch->shell->roles);
    if (launch->automatic) {
        placement->credit = fminf(placement->credit, 1) + sqrtf(placement->settings->detail);
        if (placement->credit < 1)
            return;
        placement->credit -= 1;
        launch->size *= shell_default_size(launch->shell) * smallness(placement);
    }
    if (launch->shell->roles & (ROLE_CURTAIN | ROLE_HANGING) && launch->haze == 0)
        request.heights = (struct range){0.66F, 0.82F};
    cast_hues(placement, &request);
    place(placement, &request);
    sim_fire(placement->sim, launch);
}
