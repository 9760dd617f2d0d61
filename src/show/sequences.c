#include "show/sequences.h"

#include "show/finale.h"
#include "show/patterns.h"

#define VERY_NEAR 1.75F /* the size of a shell that overflows the window */

/* A grand shell in the middle, answered in one of three ways. */
static void opening(struct placement *placement, const struct run *run)
{
    const int form = run->variant % 3;
    if (run->beat == 0) {
        const struct shell *shell = placement_pick(placement, ROLE_OPENER);
        pattern_at(placement, run,
                   pattern_shell(placement, run, shell, form == 1 ? 1.45F : 1.2F, 0), 0.5F, 0.6F);
        if (form == 2)
            pattern_ground_row(placement, run, ROLE_SHOT, 0.55F, 1);
    } else if (form == 1 && run->last) {
        pattern_wall(placement, run, pattern_pick(placement, run, ROLE_GRAND, 0.9F, 1),
                     (struct range){0.52F, 0.66F});
    } else {
        pattern_mirrored(placement, run, pattern_pick(placement, run, ROLE_GRAND, 0.88F, run->beat),
                         run->beat == 1 ? 0.17F : 0.33F, run->beat == 1 ? 0.55F : 0.7F);
        if (form == 0 && run->last)
            pattern_ground_row(placement, run, ROLE_SHOT, 0.7F, 0);
    }
}

static void single(struct placement *placement, const struct run *run)
{
    const bool near = run->last && run->variant % 2 == 0;
    pattern_freely(placement,
                   pattern_pick(placement, run, near ? ROLE_OPENER : ROLE_GRAND,
                                near ? VERY_NEAR : 1.2F, run->beat),
                   MIDDLE_SKY);
    pattern_far(placement, run, 0.7F, run->beat + 1);
    if (run->beat % 2)
        pattern_far(placement, run, 1.2F, run->beat);
}

static void pair(struct placement *placement, const struct run *run)
{
    const struct request request = pattern_pick(placement, run, run->sequence->roles, 1, run->beat);
    pattern_mirrored(placement, run, request, run->beat % 2 ? 0.31F : 0.2F,
                     run->beat % 2 ? 0.56F : 0.66F);
    pattern_far(placement, run, 1.2F, run->beat + 1);
    if (pattern_extent(placement).x * pattern_extent(placement).y > 1.5F * USUAL_WIDTH)
        pattern_freely(placement, request, ALL_SKY);
}

static void triple(struct placement *placement, const struct run *run)
{
    if (run->beat % 2 == 0)
        pattern_at(placement, run, pattern_pick(placement, run, ROLE_GRAND, 1.15F, 0), 0.5F, 0.64F);
    else
        pattern_mirrored(placement, run, pattern_shell(placement, run, run->shell, 0.82F, 1), 0.16F,
                         0.52F);
}

/* Five shells of different colours, timed to be in bloom together without touching. */
static void bouquet(struct placement *placement, const struct run *run)
{
    static const struct {
        unsigned roles;
        int colour;
        float size, x, y, delay;
    } flowers[] = {{ROLE_CANOPY, 2, 0.95F, 0.5F, 0.72F, 0},
                   {ROLE_OPENER, 0, 0.9F, 0.18F, 0.6F, 0.7F},
                   {ROLE_BALL, 1, 0.38F, 0.33F, 0.3F, 1.1F},
                   {ROLE_OPENER, 0, 0.9F, 0.82F, 0.64F, 0.85F},
                   {ROLE_BALL, 1, 0.38F, 0.68F, 0.33F, 1.25F}};
    for (int i = 0; i < COUNT(flowers); i++) {
        /* The right side has colours of its own. */
        if (i == 3)
            placement_new_theme(placement);
        struct request request =
            pattern_pick(placement, run, flowers[i].roles, flowers[i].size, flowers[i].colour);
        request.launch.due += steps_in(flowers[i].delay);
        pattern_at(placement, run, request, flowers[i].x, flowers[i].y);
    }
}

/* Across the window on an arch, and back as its mirror image in another colour. */
static void sweep(struct placement *placement, const struct run *run)
{
    const bool back = run->done > 0.5F;
    const float across = 1 - fabsf(2 * run->done - 1);
    const float arch = 4 * across * (1 - across);
    struct request request =
        pattern_shell(placement, run, run->shell, run->shell->lift ? 0.74F : 0.85F, back);
    request.launch.lean = back ? -0.2F : 0.2F;
    pattern_at(placement, run, request, mix(0.09F, 0.91F, across),
               back ? 0.66F - 0.18F * arch : 0.52F + 0.24F * arch);
}

/* A sweep from the ground, under an occasional shell. */
static void chase(struct placement *placement, const struct run *run)
{
    sweep(placement, run);
    if (run->beat % 3 == 0)
        pattern_freely(placement, pattern_pick(placement, run, ROLE_GRAND, 0.95F, 2), HIGH_SKY);
}

static void pyramid(struct placement *placement, const struct run *run)
{
    if (run->last)
        pattern_at(placement, run, pattern_pick(placement, run, ROLE_GRAND, 1.25F, 1), 0.5F, 0.66F);
    else
        pattern_mirrored(placement, run,
                         pattern_shell(placement, run, run->shell, mix(0.55F, 0.75F, run->done), 0),
                         mix(0.07F, 0.47F, run->done), mix(0.38F, 0.85F, run->done));
}

/* From the middle outwards, at heights in a wave. */
static void barrage(struct placement *placement, const struct run *run)
{
    const struct request request = pattern_shell(placement, run, run->shell, 0.68F, run->beat % 2);
    const float height = 0.6F + 0.15F * cosf((float)run->beat * 2.4F);
    if (run->beat == 0)
        pattern_at(placement, run, request, 0.5F, height);
    else
        pattern_mirrored(placement, run, request, mix(0.5F, 0.08F, run->done), height);
}

static void volley(struct placement *placement, const struct run *run)
{
    pattern_freely(placement,
                   pattern_shell(placement, run, run->shell,
                                 rng_between(&placement->rng, 0.8F, 1.1F), run->beat % 2),
                   ALL_SKY);
    if (run->beat % 2 == 0)
        pattern_far(placement, run, 0.3F, 2);
}

static void medley(struct placement *placement, const struct run *run)
{
    pattern_freely(placement, pattern_pick(placement, run, run->sequence->roles, 1.02F, run->beat),
                   ALL_SKY);
    pattern_far(placement, run, 0.5F, run->beat + 1);
}

/* A set piece that burns for a while, and shells in the sky that it leaves. */
static void garden(struct placement *placement, const struct run *run)
{
    if (run->beat == 0)
        pattern_ground_row(placement, run, ROLE_JET, 0.85F, 0);
    pattern_freely(placement, pattern_pick(placement, run, ROLE_BALL, 0.88F, run->beat % 2),
                   HIGH_SKY);
}

static void curtain(struct placement *placement, const struct run *run)
{
    if (run->beat == 0)
        pattern_at(placement, run,
                   pattern_shell(placement, run, run->shell,
                                 fminf(pattern_extent(placement).x * 0.6F, 1.3F), 0),
                   0.5F, 0.58F);
    pattern_mirrored(placement, run, pattern_pick(placement, run, ROLE_BALL, 0.75F, run->beat),
                     run->beat % 2 ? 0.16F : 0.37F, 0.8F);
}

static void quiet(struct placement *placement, const struct run *run)
{
    pattern_freely(
        placement,
        pattern_pick(placement, run, run->beat % 2 ? ROLE_HANGING : ROLE_CANOPY, 1.15F, 0),
        HIGH_SKY);
}

static void vigil(struct placement *placement, const struct run *run)
{
    pattern_freely(placement, pattern_pick(placement, run, run->sequence->roles, 0.9F, 0), ALL_SKY);
    pattern_far(placement, run, 1.2F, 1);
}

static void build(struct placement *placement, const struct run *run)
{
    pattern_freely(placement,
                   pattern_pick(placement, run, run->beat % 4 == 3 ? ROLE_NOVELTY : ROLE_BALL,
                                mix(0.8F, 1, run->done), run->beat),
                   ALL_SKY);
    if (run->beat % 2)
        pattern_far(placement, run, 0.3F, run->beat);
    if (run->beat % 7 == 6)
        pattern_ground_row(placement, run, ROLE_SHOT, 0.65F, run->beat);
}

enum { ANY_TIME = ACT_SINGLES | ACT_SCENES, ROLE_PLAIN = ROLE_HANGING | ROLE_BALL };

/* clang-format off */
const struct sequence sequences[] = {
    /* name, description,
     acts         roles         fire     beats spans  gap    last   rest */
    {"opening", "a grand shell, and its answer",
     ACT_OPENING, ROLE_BALL,    opening, 3,    false, 1.3F,  0,     2.1F},
    {"singles", "one large shell at a time",
     ACT_SINGLES, ROLE_GRAND,   single,  4,    false, 1.8F,  0,     1.9F},
    {"pairs", "two of a kind, left and right",
     ANY_TIME,    ROLE_GRAND,   pair,    3,    false, 2.3F,  0,     2.1F},
    {"triple", "one high in the middle, then two at the sides",
     ANY_TIME,    ROLE_BALL,    triple,  4,    false, 1.3F,  0,     1.6F},
    {"bouquet", "a canopy between four shells of other colours",
     ANY_TIME,    ROLE_CANOPY,  bouquet, 3,    false, 3.5F,  0,     3.3F},
    {"sweep", "shells across the sky and back",
     ACT_SCENES,  ROLE_BALL,    sweep,   10,   true,  0.52F, 0,     1.4F},
    {"chase", "shots from the ground, across and back",
     ACT_SCENES,  ROLE_SHOT,    chase,   12,   true,  0.46F, 0,     1},
    {"pyramid", "pairs that climb inwards to a crown",
     ACT_SCENES,  ROLE_BALL,    pyramid, 4,    true,  0.6F,  0,     2},
    {"barrage", "from the middle outwards",
     ACT_SCENES,  ROLE_BALL,    barrage, 4,    true,  0.55F, 0,     1.7F},
    {"volley", "a run of one unusual shell",
     ACT_SCENES,  ROLE_NOVELTY, volley,  5,    false, 0.9F,  0,     1.3F},
    {"figures", "hearts, rings and other shapes",
     ACT_SCENES,  ROLE_FIGURE,  medley,  5,    false, 1.2F,  0,     1.3F},
    {"medley", "a little of everything",
     ANY_TIME,    ROLE_AERIAL,  medley,  6,    false, 1.15F, 0,     1.3F},
    {"garden", "fountains under shells",
     ACT_SCENES,  ROLE_JET,     garden,  5,    false, 1.25F, 0,     1.4F},
    {"curtain", "a waterfall under small shells",
     ACT_SCENES,  ROLE_CURTAIN, curtain, 4,    false, 1.7F,  0,     1.6F},
    {"quiet", "slow shells that hang",
     ACT_QUIET,   ROLE_HANGING, quiet,   6,    false, 2.2F,  0,     2.2F},
    {"vigil", "a restrained show, as under a countdown",
     ACT_VIGIL,   ROLE_PLAIN,   vigil,   2,    false, 2.2F,  0,     2.2F},
    {"build", "shells that come ever faster",
     ACT_BUILD,   ROLE_BALL,    build,   12,   false, 1.15F, 0.7F,  1},
    {"finale", "waves that build to a wall of light, and a canopy",
     ACT_FINALE,  ROLE_BALL,    finale_beat, 84, false, 0.49F, 0.272F, 5},
    {"midnight", "a minute of celebration, as after a countdown",
     ACT_MIDNIGHT, ROLE_BALL,   finale_midnight_beat, 170, false, 0.38F, 0.36F, 5},
};
/* clang-format on */

const struct names sequence_names = NAMES("sequence", sequences, true);

const struct sequence *sequence_pick(struct placement *placement, enum act act,
                                     const struct sequence *const recent[], int recent_count)
{
    const struct sequence *best = NULL;
    float best_score = -1;
    for (const struct sequence *next = sequences; next < sequences + COUNT(sequences); next++) {
        if (!(next->acts & act))
            continue;
        float score =
            rng_unit(&placement->rng) + (placement_has(placement, next->roles) ? 4.0F : 1.0F);
        for (int i = 0; i < recent_count; i++)
            score -= next == recent[i] ? mix(1, 0.2F, (float)i / (float)recent_count) : 0;
        if (!best || score > best_score) {
            best_score = score;
            best = next;
        }
    }
    return best;
}

float sequence_seconds(const struct sequence *sequence)
{
    if (sequence->last_gap > 0)
        return (float)sequence->beats * (sequence->gap + sequence->last_gap) / 2;
    return (float)(sequence->beats - 1) * sequence->gap;
}

struct run sequence_start(struct placement *placement, const struct sequence *sequence, int64_t at,
                          int64_t length)
{
    const float width =
        sequence->spans ? fclamp(pattern_extent(placement).x / USUAL_WIDTH, 0.7F, 4) : 1;
    struct run run = {
        .sequence = sequence, .start = at, .at = at, .hue = ANY_HUE, .second = ANY_HUE};
    run.beats = iround((float)sequence->beats * width);
    run.shell = placement_pick(placement, sequence->roles);
    run.variant = rng_below(&placement->rng, 6);
    run.flipped = rng_chance(&placement->rng, 0.5F);
    /* One that quickens is played to a length: a denser show has more beats in the same time. */
    if (!length && sequence->last_gap > 0)
        length = steps_in(sequence_seconds(sequence));
    run.end = length ? at + length : NEVER;
    placement_new_theme(placement);
    return run;
}

void sequence_beat(struct placement *placement, struct run *run)
{
    const struct sequence *sequence = run->sequence;
    const bool timed = run->end != NEVER;
    run->before = run->done;
    run->done = timed ? (float)(run->at - run->start) / (float)(run->end - run->start)
                      : (float)run->beat / (float)(run->beats - 1);
    run->last = run->done >= 1;
    sequence->fire(placement, run);

    const float width = (float)run->beats / (float)sequence->beats;
    const float gap =
        mix(sequence->gap, sequence->last_gap > 0 ? sequence->last_gap : sequence->gap, run->done);
    /* The dark after a finale is for the canopy to fade in, whatever the pace. */
    const float rest =
        sequence->rest /
        (sequence->acts & (ACT_FINALE | ACT_MIDNIGHT) ? 1 : placement_pace(placement));
    run->at += 1 + steps_in(run->last ? rest : gap / width / placement_pace(placement));
    if (run->last)
        run->sequence = NULL;
    else if (run->at > run->end)
        run->at = run->end;
    run->beat++;
}
