#include "show/lettering.h"

#include <stdlib.h>

#include "base/memory.h"
#include "show/emblem.h"
#include "text/typeset.h"

enum { SPARKS_BY_A_CAPTION = 6, MOST_ROCKETS = 5 };
enum { LOGO_LENGTH = 40 }; /* the characters that a logo is worth, in time to look at it */

struct lettering {
    struct placement *placement;
    const struct unifont *font;
    struct typeset set;
    struct canvas canvas;
    struct caption captions[SLOT_COUNT][MAX_MESSAGE];
    int caption_counts[SLOT_COUNT];
};

/* A page being spelled. */
struct job {
    struct page page;
    const struct line *lines;
    int line_count;
    int middle, top; /* dots */
    struct formation formation;
    uint8_t hue;
};

struct lettering *lettering_create(struct placement *placement, const struct unifont *font)
{
    struct lettering *lettering = memory_take(1, sizeof *lettering);
    lettering->placement = placement;
    lettering->font = font;
    return lettering;
}

void lettering_destroy(struct lettering *lettering)
{
    free(lettering);
}

/* Centres a page of so many dots where the words ask, as far as the window allows. */
static void place_page(struct job *job, const struct words *words, const struct stage *stage,
                       int width, int height)
{
    const int across = stage->cols * DOTS_ACROSS;
    const int down = stage->ground * DOTS_DOWN;
    job->middle =
        iclamp(iround(words->centre.x * (float)across), width / 2, across - (width + 1) / 2);
    job->top = iclamp(iround((1 - words->centre.y) * (float)down) - height / 2, 0, down - height);
    job->top -= job->top % DOTS_DOWN;
    job->page.box = (struct box){((float)job->middle - (float)width / 2) / DOTS_ACROSS,
                                 (float)job->top / DOTS_DOWN,
                                 ((float)job->middle + (float)width / 2) / DOTS_ACROSS,
                                 (float)(job->top + height) / DOTS_DOWN};
}

static struct job lay_out_logo(const struct words *words, const struct stage *stage)
{
    const struct emblem emblem = emblem_fit(words, stage);
    struct job job = {.page = {.length = LOGO_LENGTH, .left = 1}};
    place_page(&job, words, stage, emblem.across * emblem.width, emblem.down * emblem.height);
    return job;
}

static struct job lay_out(struct lettering *lettering, const struct words *words)
{
    const struct stage *stage = sim_stage(lettering->placement->sim);
    if (words->logo)
        return lay_out_logo(words, stage);
    const struct typeset *set = &lettering->set;
    const int across = stage->cols * DOTS_ACROSS;
    const int down = stage->ground * DOTS_DOWN;
    typeset_text(&lettering->set, words->text, lettering->font, stage,
                 (struct fit){iround(words->room.x * (float)across),
                              iround(words->room.y * (float)down),
                              iround(words->largest * (float)down), words->most_pages});
    int first = 0;
    while (first + set->lines_per_page < set->line_count &&
           set->lines[first + set->lines_per_page].first <= words->from)
        first += set->lines_per_page;
    struct job job = {.lines = set->lines + first, .line_count = typeset_page_length(set, first)};
    int width = 0;
    for (int i = 0; i < job.line_count; i++) {
        width = imax(width, job.lines[i].width);
        job.page.length += job.lines[i].end - job.lines[i].first;
    }
    const struct metrics *m = &set->metrics;
    const int height = job.line_count * (m->above + m->below + m->leading) - m->leading;
    place_page(&job, words, stage, width, height);
    job.page.left = typeset_pages(set) - first / set->lines_per_page;
    job.page.next = job.page.left > 1 ? job.lines[job.line_count].first : 0;
    return job;
}

struct page lettering_measure(struct lettering *lettering, const struct words *words)
{
    return lay_out(lettering, words).page;
}

static int rocket_count(const struct lettering *lettering, struct box box)
{
    const struct stage *stage = sim_stage(lettering->placement->sim);
    return iclamp(iround((box.right - box.left) / stage->aspect / stage_unit(stage) * 2), 1,
                  MOST_ROCKETS);
}

/* Each rocket bursts in the middle of its own strip of the page. */
static struct vec rocket_burst(struct box box, int index, int count)
{
    return (struct vec){mix(box.left, box.right, ((float)index + 0.5F) / (float)count),
                        (box.top + box.bottom) / 2};
}

void lettering_send(struct lettering *lettering, const struct words *words, int64_t due)
{
    const struct stage *stage = sim_stage(lettering->placement->sim);
    const struct box box = lettering_measure(lettering, words).box;
    const int count = rocket_count(lettering, box);
    for (int i = 0; i < count; i++) {
        const struct vec burst = rocket_burst(box, i, count);
        struct request request = placement_request(&shell_empty, due);
        request.launch.x = burst.x / (float)stage->cols;
        request.launch.y = 1 - burst.y / (float)stage->ground;
        request.launch.wait = 0;
        placement_fire(lettering->placement, request);
    }
}

/* A star that covers a block of dots, from its top left. */
static void put_star(struct lettering *lettering, struct job *job, int x, int y, int width,
                     int height)
{
    const struct box box = job->page.box;
    const struct vec to = {((float)x + (float)width / 2) / DOTS_ACROSS,
                           ((float)y + (float)height / 2) / DOTS_DOWN};
    const int count = rocket_count(lettering, box);
    const int strip =
        iclamp(ifloor((to.x - box.left) / (box.right - box.left) * (float)count), 0, count - 1);
    job->formation.width = width;
    job->formation.height = height;
    sim_hold(lettering->placement->sim, &job->formation, rocket_burst(box, strip, count), to,
             job->hue);
}

static void put_strokes(struct lettering *lettering, struct job *job, const struct letter *letter,
                        int left, int baseline)
{
    const struct metrics *m = &lettering->set.metrics;
    const int cap_pixels = m->cap / m->pixel_y;
    const struct vec scale = {(float)m->cap / FONT_CAP / (float)m->pixel_x,
                              (float)cap_pixels / FONT_CAP};
    const int top = baseline - (cap_pixels + m->nib_y) * m->pixel_y;
    font_draw(letter, scale, (struct vec){(float)m->nib_x, (float)m->nib_y}, &lettering->canvas);
    for (int y = 0; y < CANVAS_SIZE; y++)
        for (int x = 0; x < CANVAS_SIZE; x++)
            if (lettering->canvas.inked[y][x])
                put_star(lettering, job, left + (x - CANVAS_MARGIN) * m->pixel_x,
                         top + (y - CANVAS_MARGIN) * m->pixel_y, m->pixel_x, m->pixel_y);
}

static void put_bitmap(struct lettering *lettering, struct job *job, const struct bitmap *bitmap,
                       int left, int baseline)
{
    const int size = lettering->set.metrics.bitmap_pixel;
    for (int y = 0; y < BITMAP_ROWS; y++)
        for (int x = 0; x < bitmap->width; x++)
            if (bitmap->rows[y] << x & 0x8000)
                put_star(lettering, job, left + x * size, baseline + (y - BITMAP_BASELINE) * size,
                         size, size);
}

/* The terminal's own character, with sparks that settle above and below the page to light it. */
static void put_caption(struct lettering *lettering, struct job *job, const struct cluster *cluster,
                        int left, int baseline)
{
    const enum text_slot slot = (enum text_slot)job->formation.group;
    const int middle = baseline - lettering->set.metrics.cap / 2 - 1;
    lettering->captions[slot][lettering->caption_counts[slot]++] = (struct caption){
        *cluster, (left + 1) / DOTS_ACROSS, middle / DOTS_DOWN, job->hue, LEVEL_LIGHT};
    if (lettering->set.metrics.cap > 0)
        return;
    for (int i = 0; i < SPARKS_BY_A_CAPTION * cluster->width / job->line_count; i++) {
        const uint32_t seed = rng_hash(left * 64 + i, baseline);
        const int away = 1 + (int)(seed % 4 * (seed / 4 % 4));
        const float edge = i % 2 ? job->page.box.top : job->page.box.bottom;
        put_star(lettering, job, left + (int)(seed / 16 % 7) - 2,
                 iround(edge * DOTS_DOWN) + (i % 2 ? -away - 1 : away), 1, 1);
    }
}

static void put_line(struct lettering *lettering, struct job *job, const struct line *line,
                     int baseline)
{
    const struct typeset *set = &lettering->set;
    int left = imax(job->middle - line->width / 2, 0);
    left -= left % DOTS_ACROSS;
    for (const struct glyph *glyph = set->glyphs + line->first; glyph < set->glyphs + line->end;
         glyph++) {
        if (glyph->face == FACE_STROKES)
            put_strokes(lettering, job, &glyph->letter, left, baseline);
        else if (glyph->face == FACE_BITMAP)
            put_bitmap(lettering, job, &glyph->bitmap, left, baseline);
        else if (glyph->face == FACE_TERMINAL)
            put_caption(lettering, job, &glyph->cluster, left, baseline);
        left += typeset_advance(set, glyph);
    }
}

static void put_logo(struct lettering *lettering, struct job *job, const struct words *words)
{
    const struct emblem emblem = emblem_fit(words, sim_stage(lettering->placement->sim));
    const int left = (job->middle - emblem.across * emblem.width / 2) / DOTS_ACROSS * DOTS_ACROSS;
    for (int y = 0; y < emblem.down; y++) {
        for (int x = 0; x < emblem.across; x++) {
            const int hue = emblem_hue(words, emblem, x, y);
            job->hue = (uint8_t)hue;
            if (hue != ANY_HUE)
                put_star(lettering, job, left + x * emblem.width, job->top + y * emblem.height,
                         emblem.width, emblem.height);
        }
    }
}

struct page lettering_spell(struct lettering *lettering, const struct words *words,
                            struct formation formation)
{
    struct job job = lay_out(lettering, words);
    const struct metrics *m = &lettering->set.metrics;
    job.formation = formation;
    lettering_release(lettering, (enum text_slot)formation.group, formation.flight > 0);
    const int64_t gone =
        sim_now(lettering->placement->sim) + formation.flight + formation.hold + formation.fall;
    if (gone + STEPS_PER_SECOND < lettering->placement->settings->seen_from)
        return job.page;
    if (words->logo)
        put_logo(lettering, &job, words);
    for (int i = 0; i < job.line_count; i++) {
        job.hue = words->hues[i % COUNT(words->hues)];
        put_line(lettering, &job, &job.lines[i],
                 job.top + m->above + i * (m->above + m->below + m->leading));
    }
    return job.page;
}

void lettering_release(struct lettering *lettering, enum text_slot slot, bool fall)
{
    sim_release(lettering->placement->sim, (int)slot, fall);
    lettering->caption_counts[slot] = 0;
}

int lettering_captions(struct lettering *lettering, enum text_slot slot,
                       const struct caption **captions)
{
    const int64_t now = sim_now(lettering->placement->sim);
    const bool lively = !lettering->placement->settings->style.calm;
    /* A glint runs along the words. */
    for (int i = 0; i < lettering->caption_counts[slot]; i++) {
        struct caption *caption = &lettering->captions[slot][i];
        caption->level =
            lively && (now / 3 - caption->col + MAX_COLS) % 40 < 3 ? LEVEL_MAX : LEVEL_LIGHT;
    }
    *captions = lettering->captions[slot];
    return lettering->caption_counts[slot];
}
