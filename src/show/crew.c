#include "show/crew.h"

enum { CANDIDATES = 16, TYPICAL_RISE = 80 };

#define CALM_PACE 0.6F
#define BUSIEST 6.0F /* density times speed, past which a patch of sky could flash too often */
#define BESIDE_WORDS 0.58F /* the largest size while words are up */

void crew_set_look(struct crew *crew, const struct look *look)
{
    crew->look = *look;
    crew->allowed = look_allowed_shells(look);
    if (!crew->allowed)
        crew->allowed = 1;
    sim_rules(crew->sim)->calm = look->calm;
    crew_new_theme(crew);
}

static uint8_t any_hue(struct crew *crew)
{
    return crew->look.palette.hues[rng_below(&crew->rng, crew->look.palette.count)];
}

static bool are_alike(int a, int b)
{
    const int gap = (hues[a].angle - hues[b].angle + 360) % 360;
    return a == b || (hues[a].angle >= 0 && hues[b].angle >= 0 && imin(gap, 360 - gap) < 50);
}

/* A hue that stands out from two others, if the palette has one. */
static uint8_t contrasting(struct crew *crew, int first, int second)
{
    uint8_t hue = any_hue(crew);
    for (int tries = 0; tries < 16; tries++)
        if (tries < 8 ? are_alike(hue, first) || are_alike(hue, second) : hue == first)
            hue = any_hue(crew);
    return hue;
}

void crew_new_theme(struct crew *crew)
{
    crew->theme[0] = contrasting(crew, crew->theme[0], crew->look.palette.metal);
    crew->theme[1] = contrasting(crew, crew->theme[0], crew->theme[0]);
    crew->theme[2] = contrasting(crew, crew->theme[0], crew->theme[1]);
}

static uint64_t with_roles(const struct crew *crew, unsigned roles)
{
    uint64_t set = 0;
    for (int row = 0; row < shell_names.count; row++)
        set |= (uint64_t)((shells[row].roles & roles) != 0) << row;
    return set & crew->allowed;
}

bool crew_has(const struct crew *crew, unsigned roles)
{
    return with_roles(crew, roles) != 0;
}

const struct shell *crew_pick(struct crew *crew, unsigned roles)
{
    uint64_t set = with_roles(crew, roles);
    if (!set)
        set = crew->allowed;
    const uint64_t others =
        crew->last_pick ? set & ~(UINT64_C(1) << (crew->last_pick - shells)) : 0;
    if (others)
        set = others;
    for (int tickets = 0; set; set &= set - 1) {
        const struct shell *shell = &shells[__builtin_ctzll(set)];
        const int own = imax(shell->favour, 1);
        tickets += own;
        if (rng_below(&crew->rng, tickets) < own)
            crew->last_pick = shell;
    }
    return crew->last_pick;
}

/* A small window has few dots to a shell, so it looks as full only with more and larger ones. */
static float smallness(const struct crew *crew)
{
    return mix(1, 1.16F, fclamp((44 - stage_unit(sim_stage(crew->sim))) / 20, 0, 1));
}

float crew_pace(const struct crew *crew)
{
    const float most = BUSIEST / sim_rules(crew->sim)->speed;
    return fminf((float)crew->look.density * smallness(crew), most) *
           (crew->look.calm ? CALM_PACE : 1);
}

struct wish crew_wish(const struct shell *shell, int64_t due)
{
    return (struct wish){.order = {shell, due, .x = OPEN, .y = OPEN, .size = 1, .from = OPEN,
                                   .wait = OPEN, .lean = OPEN},
                         .heights = ALL_SKY,
                         .hue = ANY_HUE,
                         .second = ANY_HUE};
}

void crew_keep_clear(struct crew *crew, enum tag tag, struct box box, int64_t from, int64_t until)
{
    const struct stage *stage = sim_stage(crew->sim);
    const float down = stage_unit(stage);
    const float across = down * stage->aspect;
    const float ground = (float)stage->ground;
    const struct box units = {box.left / across, (ground - box.top) / down, box.right / across,
                              (ground - box.bottom) / down};
    crew->words[tag] = (struct claim){units, from, until};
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

bool crew_has_words(const struct crew *crew, int64_t step)
{
    for (int tag = 0; tag < TAG_COUNT; tag++)
        if (crew->words[tag].from <= step + STEPS_PER_SECOND && step < crew->words[tag].until)
            return true;
    return false;
}

static float radius_of(const struct order *order)
{
    const struct layer *layer = &order->shell->layers[0];
    if (layer->shape == SHAPE_CURTAIN)
        return layer->spread * order->size;
    return order->shell->lift ? (layer->reach + layer->toss) * order->size : 0.15F;
}

/* Tries a few places for whatever is open, and takes the one with the most room. */
static struct vec find_room(struct crew *crew, const struct wish *wish, struct claim when)
{
    const struct order *order = &wish->order;
    const struct vec extent = stage_extent(sim_stage(crew->sim));
    const float margin = fminf(0.85F * radius_of(order), extent.x / 2);
    struct vec best = {0, 0};
    float most = -1;
    for (int i = 0; i < CANDIDATES; i++) {
        struct vec point = {order->x * extent.x, order->y * extent.y};
        if (isnan(order->x))
            point.x = rng_between(&crew->rng, margin, extent.x - margin);
        if (isnan(order->y))
            point.y = rng_in(&crew->rng, wish->heights) * extent.y;
        if (order->shell->lift && (isnan(order->y) || order->automatic) && !wish->beside_words)
            point.y = fmaxf(fminf(point.y, extent.y - margin), 0.3F * extent.y);
        /* Enough room is enough: seeking the most would send every shell to a corner. */
        const float room = fminf(fminf(room_at(point, crew->bursts, REMEMBERED, when),
                                       2 * room_at(point, crew->words, TAG_COUNT, when)),
                                 1.3F * margin);
        if (room > most) {
            most = room;
            best = point;
        }
        if (room >= 1.3F * margin || !(isnan(order->x) || isnan(order->y)))
            break;
    }
    return best;
}

/* Returns false if there is no place for it. */
static bool place(struct crew *crew, struct wish *wish)
{
    struct order *order = &wish->order;
    const struct vec extent = stage_extent(sim_stage(crew->sim));
    struct claim claim = {.from = order->due == AT_ONCE ? sim_now(crew->sim) + TYPICAL_RISE
                                                        : order->due};
    claim.until = claim.from + steps_in(order->shell->layers[0].life.low * 0.85);
    const bool gives_way = order->automatic && !(order->shell->roles & ROLE_GROUND);
    if (order->automatic && crew_has_words(crew, claim.from)) {
        order->size *= BESIDE_WORDS;
        wish->heights = (struct range){0.14F, 0.92F};
        wish->beside_words = true;
    }
    struct vec point = find_room(crew, wish, claim);
    if (gives_way && room_at(point, crew->words, TAG_COUNT, claim) < radius_of(order) / 3) {
        order->x = order->y = order->from = OPEN;
        point = find_room(crew, wish, claim);
        if (room_at(point, crew->words, TAG_COUNT, claim) <= 0)
            return false;
    }
    order->x = point.x / extent.x;
    order->y = point.y / extent.y;
    const float core = radius_of(order) / 2;
    claim.box = (struct box){point.x - core, point.y + core, point.x + core, point.y - core};
    if (order->shell->lift)
        crew->bursts[crew->burst_count++ % REMEMBERED] = claim;
    return true;
}

static void cast_hues(struct crew *crew, struct wish *wish)
{
    uint8_t *cast = wish->order.hues;
    const uint8_t metal = crew->look.palette.metal;
    cast[TINT_MAIN] = wish->hue == ANY_HUE ? any_hue(crew) : (uint8_t)wish->hue;
    /* A head must stand out from a metal tail. */
    if (!wish->insist && wish->order.shell->layers[0].trail.metal &&
        are_alike(cast[TINT_MAIN], metal))
        cast[TINT_MAIN] = contrasting(crew, metal, metal);
    cast[TINT_SECOND] = wish->second == ANY_HUE
                            ? contrasting(crew, cast[TINT_MAIN], cast[TINT_MAIN])
                            : (uint8_t)wish->second;
    cast[TINT_METAL] = metal;
    cast[TINT_WHITE] = HUE_WHITE;
    cast[TINT_SMOKE] = HUE_SMOKE;
    if (wish->insist)
        cast[wish->order.shell->layers[0].tint] = cast[TINT_MAIN];
}

void crew_fire(struct crew *crew, struct wish wish)
{
    struct order *order = &wish.order;
    if (order->shell != &shell_courier && !(crew->allowed >> (order->shell - shells) & 1))
        order->shell = crew_pick(crew, order->shell->roles);
    if (order->automatic) {
        crew->credit = fminf(crew->credit, 1) + sqrtf(sim_rules(crew->sim)->detail);
        if (crew->credit < 1)
            return;
        crew->credit -= 1;
        order->size *= shell_usual_size(order->shell) * smallness(crew);
    }
    if (order->shell->roles & (ROLE_CURTAIN | ROLE_HANGING))
        wish.heights = (struct range){0.66F, 0.82F};
    cast_hues(crew, &wish);
    if (place(crew, &wish))
        sim_fire(crew->sim, order);
}
