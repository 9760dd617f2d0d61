#include "show/sequences.h"

#define DEFAULT_WIDTH 1.9F /* units, between 80x24 and 200x50 */

static struct vec extent_of(const struct placement *placement)
{
    return stage_extent(sim_stage(placement->sim));
}

/* A shell on this beat, in one of the scene's colours, wherever there is room. */
static struct request shell_of(struct placement *placement, const struct run *run,
                               const struct shell *shell, float size, int colour)
{
    struct request request = placement_request(shell, run->at);
    request.launch.size = size * rng_between(&placement->rng, 0.95F, 1.05F);
    request.launch.automatic = true;
    request.hue = placement->theme[colour % THEME_SIZE];
    request.second = placement->theme[(colour + 1) % THEME_SIZE];
    return request;
}

static void fire_at(struct placement *placement, const struct run *run, struct request request,
                    float x, float y)
{
    request.launch.x = run->flipped ? 1 - x : x;
    request.launch.y = y;
    request.launch.lean *= run->flipped ? -1 : 1;
    placement_fire(placement, request);
}

static void fire_mirrored(struct placement *placement, const struct run *run,
                          struct request request, float x, float y)
{
    fire_at(placement, run, request, x, y);
    request.launch.lean = -request.launch.lean;
    fire_at(placement, run, request, 1 - x, y);
}

/* Once in the usual window, and more often, a moment apart, in one with more sky. */
static void fire_freely(struct placement *placement, struct request request, struct range heights)
{
    const struct vec extent = extent_of(placement);
    const float room = fclamp(extent.x * extent.y / DEFAULT_WIDTH, 1, 8);
    request.heights = extent.y > 1.3F ? (struct range){0.22F, 0.9F} : heights;
    for (int copies = (int)(room + rng_unit(&placement->rng) * 0.9F); copies > 0; copies--) {
        placement_fire(placement, request);
        request.launch.due += 9;
    }
}

/* A row of something from the ground, if any such shell is allowed. */
static void fire_row(struct placement *placement, const struct run *run, unsigned roles, float size,
                     int colour)
{
    if (!placement_has(placement, roles))
        return;
    struct request request =
        shell_of(placement, run, placement_pick(placement, roles), size, colour);
    const bool slender = request.launch.shell->layers[0].spread < 0.1F;
    const int count = iclamp(iround(extent_of(placement).x * (slender ? 2.6F : 1.5F)), 1, 12);
    for (int i = 0; i < count; i++) {
        const float x = ((float)i + 0.5F) / (float)count;
        request.launch.lean = slender ? (x - 0.5F) * 0.5F : 0;
        fire_at(placement, run, request, x, UNSET);
    }
}

static void opening(struct placement *placement, const struct run *run)
{
    if (run->beat == 0) {
        fire_at(placement, run, shell_of(placement, run, run->shell, 1.1F, 0), 0.5F, 0.62F);
        return;
    }
    fire_mirrored(placement, run,
                  shell_of(placement, run, placement_pick(placement, ROLE_BALL), 0.72F, run->beat),
                  run->beat == 1 ? 0.17F : 0.33F, run->beat == 1 ? 0.52F : 0.7F);
    if (run->last)
        fire_row(placement, run, ROLE_SHOT, 0.7F, 0);
}

static void single(struct placement *placement, const struct run *run)
{
    fire_freely(placement,
                shell_of(placement, run, placement_pick(placement, ROLE_GRAND), 1.15F, run->beat),
                MIDDLE_SKY);
}

static void pair(struct placement *placement, const struct run *run)
{
    const struct request request =
        shell_of(placement, run, placement_pick(placement, run->sequence->roles), 0.95F, run->beat);
    fire_mirrored(placement, run, request, run->beat % 2 ? 0.3F : 0.21F,
                  run->beat % 2 ? 0.52F : 0.66F);
    if (extent_of(placement).x * extent_of(placement).y > 1.5F * DEFAULT_WIDTH)
        fire_freely(placement, request, ALL_SKY);
}

static void triple(struct placement *placement, const struct run *run)
{
    if (run->beat % 2 == 0)
        fire_at(placement, run,
                shell_of(placement, run, placement_pick(placement, ROLE_GRAND), 1.05F, 0), 0.5F,
                0.64F);
    else
        fire_mirrored(placement, run, shell_of(placement, run, run->shell, 0.72F, 1), 0.16F, 0.45F);
}

/* Across the window on an arch, and back as its mirror image in another colour. */
static void sweep(struct placement *placement, const struct run *run)
{
    const bool back = run->done > 0.5F;
    const float across = 1 - fabsf(2 * run->done - 1);
    const float arch = 4 * across * (1 - across);
    struct request request =
        shell_of(placement, run, run->shell, run->shell->lift ? 0.6F : 0.8F, back);
    request.launch.lean = back ? -0.2F : 0.2F;
    fire_at(placement, run, request, mix(0.09F, 0.91F, across),
            back ? 0.62F - 0.2F * arch : 0.5F + 0.26F * arch);
}

/* A sweep from the ground, under an occasional shell. */
static void chase(struct placement *placement, const struct run *run)
{
    sweep(placement, run);
    if (run->beat % 5 == 0)
        fire_freely(placement,
                    shell_of(placement, run, placement_pick(placement, ROLE_BALL), 0.8F, 2),
                    HIGH_SKY);
}

static void pyramid(struct placement *placement, const struct run *run)
{
    if (run->last)
        fire_at(placement, run,
                shell_of(placement, run, placement_pick(placement, ROLE_GRAND), 1.05F, 1), 0.5F,
                0.66F);
    else
        fire_mirrored(placement, run, shell_of(placement, run, run->shell, 0.52F, 0),
                      mix(0.07F, 0.47F, run->done), mix(0.3F, 0.85F, run->done));
}

/* From the middle outwards, at heights in a wave. */
static void barrage(struct placement *placement, const struct run *run)
{
    const struct request request = shell_of(placement, run, run->shell, 0.55F, run->beat % 2);
    const float height = 0.58F + 0.17F * cosf((float)run->beat * 2.4F);
    if (run->beat == 0)
        fire_at(placement, run, request, 0.5F, height);
    else
        fire_mirrored(placement, run, request, mix(0.5F, 0.08F, run->done), height);
}

static void volley(struct placement *placement, const struct run *run)
{
    fire_freely(
        placement,
        shell_of(placement, run, run->shell, rng_between(&placement->rng, 0.7F, 1), run->beat % 2),
        ALL_SKY);
}

static void medley(struct placement *placement, const struct run *run)
{
    fire_freely(
        placement,
        shell_of(placement, run, placement_pick(placement, run->sequence->roles), 0.95F, run->beat),
        ALL_SKY);
}

/* A set piece that burns for a while, and small shells in the sky that it leaves. */
static void garden(struct placement *placement, const struct run *run)
{
    if (run->beat == 0)
        fire_row(placement, run, ROLE_JET, 0.85F, 0);
    fire_freely(
        placement,
        shell_of(placement, run, placement_pick(placement, ROLE_BALL), 0.72F, run->beat % 2),
        HIGH_SKY);
}

static void curtain(struct placement *placement, const struct run *run)
{
    if (run->beat == 0)
        fire_at(placement, run,
                shell_of(placement, run, run->shell, fminf(extent_of(placement).x * 0.6F, 1.3F), 0),
                0.5F, 0.56F);
    fire_mirrored(placement, run,
                  shell_of(placement, run, placement_pick(placement, ROLE_BALL), 0.55F, run->beat),
                  run->beat % 2 ? 0.16F : 0.37F, 0.8F);
}

static void quiet(struct placement *placement, const struct run *run)
{
    fire_freely(placement,
                shell_of(placement, run, placement_pick(placement, ROLE_HANGING), 1.1F, 0),
                HIGH_SKY);
}

static void vigil(struct placement *placement, const struct run *run)
{
    fire_freely(placement,
                shell_of(placement, run, placement_pick(placement, run->sequence->roles), 0.95F, 0),
                ALL_SKY);
}

static void build(struct placement *placement, const struct run *run)
{
    const struct shell *shell =
        placement_pick(placement, run->beat % 4 == 3 ? ROLE_NOVELTY : ROLE_BALL);
    fire_freely(placement, shell_of(placement, run, shell, mix(0.65F, 0.9F, run->done), run->beat),
                ALL_SKY);
    if (run->beat % 7 == 6)
        fire_row(placement, run, ROLE_SHOT, 0.65F, run->beat);
}

/* Shells side by side across the whole sky. */
static void fire_wall(struct placement *placement, const struct run *run, const struct shell *shell,
                      bool coloured)
{
    const int count = iclamp(iround(extent_of(placement).x * 1.6F), 1, 12) | 1;
    for (int i = 0; i < count; i++) {
        const bool high = (i + count / 2) % 2 == 0;
        fire_at(placement, run,
                shell_of(placement, run, shell, high ? 1.05F : 0.9F, coloured && !high),
                ((float)i + 0.5F) / (float)count, high ? 0.7F : 0.58F);
    }
}

/* All three layers at once, then thunder, and one canopy to hang over the silence. */
static void finale(struct placement *placement, const struct run *run)
{
    /* Shells are small beside words, so it takes more of them to make a finale. */
    for (int extra = run->beat ? 1 : 5;
         extra > 0 && !run->last && placement_has_words(placement, run->at); extra--)
        fire_freely(placement,
                    shell_of(placement, run, placement_pick(placement, ROLE_BALL), 1, extra),
                    ALL_SKY);
    if (run->last || run->beat == 0) {
        fire_wall(placement, run, run->last ? placement_pick(placement, ROLE_CANOPY) : run->shell,
                  !run->last);
        return;
    }
    if (run->end - run->at < STEPS_PER_SECOND && run->done > 0.8F &&
        placement_has(placement, ROLE_LOUD)) {
        fire_freely(placement,
                    shell_of(placement, run, placement_pick(placement, ROLE_LOUD), 0.8F, 0),
                    ALL_SKY);
        return;
    }
    const struct shell *shell =
        placement_pick(placement, run->beat % 5 == 4 ? ROLE_NOVELTY : ROLE_BALL);
    const bool high = run->beat % 2;
    fire_freely(placement, shell_of(placement, run, shell, high ? 0.88F : 0.66F, run->beat),
                high ? HIGH_SKY : MIDDLE_SKY);
    if (run->beat % 8 == 3)
        fire_row(placement, run, ROLE_SHOT, 0.6F, run->beat);
}

enum { ANY_TIME = ACT_SINGLES | ACT_SCENES, ROLE_PLAIN = ROLE_HANGING | ROLE_BALL };

/* clang-format off */
const struct sequence sequences[] = {
    /* name     acts         roles         fire     beats spans  gap    last   rest */
    {"opening", ACT_OPENING, ROLE_BALL,    opening, 3,    false, 1.5F,  0,     2.6F},
    {"singles", ACT_SINGLES, ROLE_GRAND,   single,  4,    false, 2.4F,  0,     2.2F},
    {"pairs",   ANY_TIME,    ROLE_GRAND,   pair,    3,    false, 2.9F,  0,     2.7F},
    {"triple",  ANY_TIME,    ROLE_BALL,    triple,  4,    false, 1.8F,  0,     2.1F},
    {"sweep",   ACT_SCENES,  ROLE_BALL,    sweep,   10,   true,  0.59F, 0,     2.2F},
    {"chase",   ACT_SCENES,  ROLE_SHOT,    chase,   12,   true,  0.5F,  0,     1.8F},
    {"pyramid", ACT_SCENES,  ROLE_BALL,    pyramid, 4,    true,  0.65F, 0,     2.7F},
    {"barrage", ACT_SCENES,  ROLE_BALL,    barrage, 4,    true,  0.59F, 0,     2.5F},
    {"volley",  ACT_SCENES,  ROLE_NOVELTY, volley,  5,    false, 1.1F,  0,     2.2F},
    {"figures", ACT_SCENES,  ROLE_FIGURE,  medley,  5,    false, 1.4F,  0,     2},
    {"medley",  ANY_TIME,    ROLE_AERIAL,  medley,  6,    false, 1.4F,  0,     2},
    {"garden",  ACT_SCENES,  ROLE_JET,     garden,  5,    false, 1.4F,  0,     1.9F},
    {"curtain", ACT_SCENES,  ROLE_CURTAIN, curtain, 4,    false, 1.8F,  0,     2.3F},
    {"quiet",   ACT_QUIET,   ROLE_HANGING, quiet,   6,    false, 2.6F,  0,     2.8F},
    {"vigil",   ACT_VIGIL,   ROLE_PLAIN,   vigil,   2,    false, 2.4F,  0,     2.4F},
    {"build",   ACT_BUILD,   ROLE_BALL,    build,   12,   false, 1.5F,  0.71F, 1.2F},
    {"finale",  ACT_FINALE,  ROLE_BALL,    finale,  24,   false, 0.65F, 0.35F, 6.2F},
};
/* clang-format on */

const struct names sequence_names = NAMES("sequence", sequences, false);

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

struct run sequence_start(struct placement *placement, const struct sequence *sequence, int64_t at,
                          int64_t length)
{
    const float width =
        sequence->spans ? fclamp(extent_of(placement).x / DEFAULT_WIDTH, 0.7F, 4) : 1;
    struct run run = {.sequence = sequence, .start = at, .at = at};
    run.beats = iround((float)sequence->beats * width);
    run.shell = placement_pick(placement, sequence->roles);
    run.flipped = rng_chance(&placement->rng, 0.5F);
    /* One that quickens is played to a length: a denser show has more beats in the same time. */
    if (!length && sequence->last_gap > 0)
        length = steps_in((float)sequence->beats * (sequence->gap + sequence->last_gap) / 2);
    run.end = length ? at + length : NEVER;
    placement_new_theme(placement);
    return run;
}

void sequence_beat(struct placement *placement, struct run *run)
{
    const struct sequence *sequence = run->sequence;
    const bool timed = run->end != NEVER;
    run->done = timed ? (float)(run->at - run->start) / (float)(run->end - run->start)
                      : (float)run->beat / (float)(run->beats - 1);
    run->last = run->done >= 1;
    sequence->fire(placement, run);

    const float width = (float)run->beats / (float)sequence->beats;
    const float gap =
        mix(sequence->gap, sequence->last_gap > 0 ? sequence->last_gap : sequence->gap, run->done);
    /* The dark after a finale is for the canopy to fade in, whatever the pace. */
    const float rest =
        sequence->rest / (sequence->acts & ACT_FINALE ? 1 : placement_pace(placement));
    run->at += 1 + steps_in(run->last ? rest : gap / width / placement_pace(placement));
    if (run->last)
        run->sequence = NULL;
    else if (run->at > run->end)
        run->at = run->end;
    run->beat++;
}
