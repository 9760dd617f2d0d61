#include "show/speller.h"

#include <stdlib.h>

#include "base/memory.h"
#include "show/typeset.h"

enum { SPARKS_BY_A_CAPTION = 6, MOST_COURIERS = 5 };

struct speller {
    struct crew *crew;
    const struct unifont *font;
    struct typeset set;
    struct canvas canvas;
    struct caption captions[TAG_COUNT][MAX_MESSAGE];
    int caption_counts[TAG_COUNT];
};

/* A page being spelled. */
struct job {
    struct page page;
    const struct line *lines;
    int line_count;
    int middle, top; /* dots */
    struct lettering lettering;
    uint8_t hue;
};

struct speller *speller_create(struct crew *crew, const struct unifont *font)
{
    struct speller *speller = memory_take(1, sizeof *speller);
    speller->crew = crew;
    speller->font = font;
    return speller;
}

void speller_destroy(struct speller *speller)
{
    free(speller);
}

static struct job lay_out(struct speller *speller, const struct words *words)
{
    const struct stage *stage = sim_stage(speller->crew->sim);
    const struct typeset *set = &speller->set;
    const int across = stage->cols * DOTS_ACROSS;
    const int down = stage->ground * DOTS_DOWN;
    typeset_text(&speller->set, words->text, speller->font, stage,
                 (struct fit){iround(words->room.x * (float)across),
                              iround(words->room.y * (float)down),
                              iround(words->largest * (float)down), words->most_pages});
    int first = 0;
    while (first + set->lines_per_page < set->line_count &&
           set->lines[first + set->lines_per_page].first <= words->from)
        first += set->lines_per_page;
    struct job job = {.lines = set->lines + first,
                      .line_count = imin(set->lines_per_page, set->line_count - first)};
    int width = 0;
    for (int i = 0; i < job.line_count; i++) {
        width = imax(width, job.lines[i].width);
        job.page.length += job.lines[i].end - job.lines[i].first;
    }
    const struct metrics *m = &set->metrics;
    const int height = job.line_count * (m->above + m->below + m->leading) - m->leading;
    job.middle =
        iclamp(iround(words->centre.x * (float)across), width / 2, across - (width + 1) / 2);
    job.top = iclamp(iround((1 - words->centre.y) * (float)down) - height / 2, 0, down - height);
    job.top -= job.top % DOTS_DOWN;
    job.page.box = (struct box){((float)job.middle - (float)width / 2) / DOTS_ACROSS,
                                (float)job.top / DOTS_DOWN,
                                ((float)job.middle + (float)width / 2) / DOTS_ACROSS,
                                (float)(job.top + height) / DOTS_DOWN};
    job.page.left = typeset_pages(set) - first / set->lines_per_page;
    job.page.next = job.page.left > 1 ? job.lines[job.line_count].first : 0;
    return job;
}

struct page speller_measure(struct speller *speller, const struct words *words)
{
    return lay_out(speller, words).page;
}

static int courier_count(const struct speller *speller, struct box box)
{
    const struct stage *stage = sim_stage(speller->crew->sim);
    return iclamp(iround((box.right - box.left) / stage->aspect / stage_unit(stage) * 2), 1,
                  MOST_COURIERS);
}

/* Each rocket bursts in the middle of its own strip of the page. */
static struct vec courier_burst(struct box box, int index, int count)
{
    return (struct vec){mix(box.left, box.right, ((float)index + 0.5F) / (float)count),
                        (box.top + box.bottom) / 2};
}

void speller_send(struct speller *speller, const struct words *words, int64_t due)
{
    const struct stage *stage = sim_stage(speller->crew->sim);
    const struct box box = speller_measure(speller, words).box;
    const int count = courier_count(speller, box);
    for (int i = 0; i < count; i++) {
        const struct vec burst = courier_burst(box, i, count);
        struct wish wish = crew_wish(&shell_courier, due);
        wish.order.x = burst.x / (float)stage->cols;
        wish.order.y = 1 - burst.y / (float)stage->ground;
        wish.order.wait = 0;
        crew_fire(speller->crew, wish);
    }
}

/* A star that covers a block of dots, from its top left. */
static void put_star(struct speller *speller, struct job *job, int x, int y, int width, int height)
{
    const struct box box = job->page.box;
    const struct vec to = {((float)x + (float)width / 2) / DOTS_ACROSS,
                           ((float)y + (float)height / 2) / DOTS_DOWN};
    const int count = courier_count(speller, box);
    const int strip =
        iclamp(ifloor((to.x - box.left) / (box.right - box.left) * (float)count), 0, count - 1);
    job->lettering.width = width;
    job->lettering.height = height;
    sim_letter(speller->crew->sim, &job->lettering, courier_burst(box, strip, count), to, job->hue);
}

static void put_strokes(struct speller *speller, struct job *job, const struct letter *letter,
                        int left, int baseline)
{
    const struct metrics *m = &speller->set.metrics;
    const int cap_pixels = m->cap / m->pixel_y;
    const struct vec scale = {(float)m->cap / FONT_CAP / (float)m->pixel_x,
                              (float)cap_pixels / FONT_CAP};
    const int top = baseline - (cap_pixels + m->nib_y) * m->pixel_y;
    font_draw(letter, scale, (struct vec){(float)m->nib_x, (float)m->nib_y}, &speller->canvas);
    for (int y = 0; y < CANVAS_SIZE; y++)
        for (int x = 0; x < CANVAS_SIZE; x++)
            if (speller->canvas.inked[y][x])
                put_star(speller, job, left + (x - CANVAS_MARGIN) * m->pixel_x,
                         top + (y - CANVAS_MARGIN) * m->pixel_y, m->pixel_x, m->pixel_y);
}

static void put_bitmap(struct speller *speller, struct job *job, const struct bitmap *bitmap,
                       int left, int baseline)
{
    const int size = speller->set.metrics.bitmap_pixel;
    for (int y = 0; y < BITMAP_ROWS; y++)
        for (int x = 0; x < bitmap->width; x++)
            if (bitmap->rows[y] << x & 0x8000)
                put_star(speller, job, left + x * size, baseline + (y - BITMAP_BASELINE) * size,
                         size, size);
}

/* The terminal's own character, with sparks that settle above and below the page to light it. */
static void put_caption(struct speller *speller, struct job *job, const struct cluster *cluster,
                        int left, int baseline)
{
    const enum tag tag = job->lettering.tag;
    const int middle = baseline - speller->set.metrics.cap / 2 - 1;
    speller->captions[tag][speller->caption_counts[tag]++] = (struct caption){
        *cluster, (left + 1) / DOTS_ACROSS, middle / DOTS_DOWN, job->hue, LEVEL_PALE};
    if (speller->set.metrics.cap > 0)
        return;
    for (int i = 0; i < SPARKS_BY_A_CAPTION * cluster->width / job->line_count; i++) {
        const uint32_t luck = rng_hash(left * 64 + i, baseline);
        const int away = 1 + (int)(luck % 4 * (luck / 4 % 4));
        const float edge = i % 2 ? job->page.box.top : job->page.box.bottom;
        put_star(speller, job, left + (int)(luck / 16 % 7) - 2,
                 iround(edge * DOTS_DOWN) + (i % 2 ? -away - 1 : away), 1, 1);
    }
}

static void put_line(struct speller *speller, struct job *job, const struct line *line,
                     int baseline)
{
    const struct typeset *set = &speller->set;
    int left = imax(job->middle - line->width / 2, 0);
    left -= left % DOTS_ACROSS;
    for (const struct sort *sort = set->sorts + line->first; sort < set->sorts + line->end;
         sort++) {
        if (sort->face == FACE_STROKES)
            put_strokes(speller, job, &sort->letter, left, baseline);
        else if (sort->face == FACE_BITMAP)
            put_bitmap(speller, job, &sort->bitmap, left, baseline);
        else if (sort->face == FACE_TERMINAL)
            put_caption(speller, job, &sort->cluster, left, baseline);
        left += typeset_advance(set, sort);
    }
}

struct page speller_spell(struct speller *speller, const struct words *words,
                          struct lettering lettering)
{
    struct job job = lay_out(speller, words);
    const struct metrics *m = &speller->set.metrics;
    job.lettering = lettering;
    speller_release(speller, lettering.tag, lettering.flight > 0);
    for (int i = 0; i < job.line_count; i++) {
        job.hue = words->hues[i % COUNT(words->hues)];
        put_line(speller, &job, &job.lines[i],
                 job.top + m->above + i * (m->above + m->below + m->leading));
    }
    sim_clear_for(speller->crew->sim, lettering.tag, job.page.box);
    return job.page;
}

void speller_release(struct speller *speller, enum tag tag, bool fall)
{
    sim_release(speller->crew->sim, tag, fall);
    speller->caption_counts[tag] = 0;
}

int speller_captions(struct speller *speller, enum tag tag, const struct caption **captions)
{
    const int64_t now = sim_now(speller->crew->sim);
    const bool lively = !speller->crew->look.calm;
    /* A glint runs along the words. */
    for (int i = 0; i < speller->caption_counts[tag]; i++) {
        struct caption *caption = &speller->captions[tag][i];
        caption->level =
            lively && (now / 3 - caption->col + MAX_COLS) % 40 < 3 ? LEVEL_MAX : LEVEL_PALE;
    }
    *captions = speller->captions[tag];
    return speller->caption_counts[tag];
}
