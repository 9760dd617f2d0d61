#include "show/countdown.h"

#include <time.h>

#include "base/text.h"

enum { LONGEST_HOLD = 60 * STEPS_PER_SECOND, CLOCK_SECONDS = 2 };

/* A path that takes hours to repeat, a little way to each side of a centre. */
static struct vec drifted(struct vec centre, struct vec swing, int64_t second)
{
    return (struct vec){centre.x + swing.x * sinf(TAU * (float)(second % 421) / 421),
                        centre.y + swing.y * sinf(TAU * (float)(second % 277) / 277)};
}

static struct words words_for(const struct countdown *countdown, const wchar_t *text,
                              struct vec centre, float largest)
{
    const uint8_t metal = countdown->placement->settings->style.palette.metal;
    return (struct words){text, NULL, 0, centre, {0.8F, 0.85F}, largest, 1, {metal, metal}};
}

/* Centres a line of the terminal's own characters. */
static void put_line(struct countdown *countdown, const wchar_t *text, int middle, int row,
                     uint8_t hue, uint8_t level)
{
    const struct stage *stage = sim_stage(countdown->placement->sim);
    const int width = imax(wcswidth(text, MAX_MESSAGE), 0);
    struct caption caption = {
        .col = iclamp(middle - width / 2, 0, stage->cols - width), row, hue, level};
    while (*text && countdown->caption_count < COUNTDOWN_CAPTIONS) {
        text = text_cluster(text, &caption.cluster);
        caption.cluster.text[0] = caption.cluster.text[0] == L'\n' ? L' ' : caption.cluster.text[0];
        countdown->captions[countdown->caption_count++] = caption;
        caption.col += caption.cluster.width;
    }
}

static void put_captions(struct countdown *countdown, struct box above, bool last_seconds)
{
    const int middle = iround((above.left + above.right) / 2);
    const int rows = sim_stage(countdown->placement->sim)->rows;
    int row = imin((int)ceilf(above.bottom) + (rows > 16), rows - 1);
    countdown->caption_count = 0;
    if (countdown->label)
        put_line(countdown, countdown->label, middle, row++,
                 countdown->placement->settings->style.palette.metal, LEVEL_PALE);
    if (!countdown->names_zero || last_seconds || rows < 4)
        return;
    struct tm local = {0};
    wchar_t text[64];
    localtime_r(&(time_t){(time_t)countdown->zero}, &local);
    wcsftime(text, COUNT(text),
             local.tm_sec ? L"until %a %d %b %Y, %H:%M:%S" : L"until %a %d %b %Y, %H:%M", &local);
    put_line(countdown, text, middle, row, HUE_WHITE, LEVEL_MID);
}

static struct box put_up(struct countdown *countdown, const struct words *words,
                         struct formation formation)
{
    const struct page page = lettering_spell(countdown->lettering, words, formation);
    const int64_t now = sim_now(countdown->placement->sim);
    placement_keep_clear(countdown->placement, (enum text_slot)formation.group, page.box, now,
                         now + LONGEST_HOLD);
    return page.box;
}

static void show_time_left(struct countdown *countdown, int64_t left)
{
    const int days = (int)(left / 86400);
    const int hours = (int)(left / 3600 % 24);
    const int minutes = (int)(left / 60 % 60);
    const int seconds = (int)(left % 60);
    wchar_t text[48];
    if (days)
        swprintf(text, COUNT(text), L"%d day%s\n%02d:%02d:%02d", days, days > 1 ? "s" : "", hours,
                 minutes, seconds);
    else if (hours)
        swprintf(text, COUNT(text), L"%d:%02d:%02d", hours, minutes, seconds);
    else
        swprintf(text, COUNT(text), L"%d:%02d", minutes, seconds);
    const struct vec centre =
        drifted((struct vec){0.5F, 0.56F}, (struct vec){0.09F, 0.08F}, left - LAST_SECONDS);
    const struct words words = words_for(countdown, text, centre, days ? 0.2F : 0.28F);
    put_captions(countdown,
                 put_up(countdown, &words, (struct formation){SLOT_NUMERAL, .hold = LONGEST_HOLD}),
                 false);
}

static void show_numeral(struct countdown *countdown, int left, bool still)
{
    const float second = STEPS_PER_SECOND * (float)countdown->placement->settings->style.speed;
    wchar_t text[16];
    swprintf(text, COUNT(text), L"%d", left);
    struct words words = words_for(countdown, text, (struct vec){0.5F, 0.57F}, 0.52F);
    placement_new_theme(countdown->placement);
    words.hues[0] = countdown->placement->theme[0];
    const struct box box =
        put_up(countdown, &words,
               (struct formation){SLOT_NUMERAL, still ? 0 : iround(0.22F * second),
                                  iround(0.66F * second), .fall = iround(0.35F * second)});
    put_captions(countdown, box, true);
    if (left > 1 && !still)
        lettering_send(countdown->lettering, &words,
                       sim_now(countdown->placement->sim) + iround(second));
}

static enum tick count_down(struct countdown *countdown, double now, bool still)
{
    const int64_t left = (int64_t)ceil(countdown->zero - now);
    if (left <= 0) {
        countdown->zero = 0;
        countdown->caption_count = 0;
        lettering_release(countdown->lettering, SLOT_NUMERAL, true);
        placement_keep_clear(countdown->placement, SLOT_NUMERAL, (struct box){0}, 0, 0);
        return TICK_ZERO;
    }
    if (left == countdown->seconds_shown)
        return TICK_NONE;
    countdown->seconds_shown = left;
    if (left > LAST_SECONDS)
        show_time_left(countdown, left);
    else
        show_numeral(countdown, (int)left, still);
    return TICK_CHANGED;
}

static void show_clock(struct countdown *countdown, int64_t second)
{
    struct tm local = {0};
    wchar_t text[16];
    localtime_r(&(time_t){(time_t)second}, &local);
    if (countdown->placement->settings->style.clock == 12)
        swprintf(text, COUNT(text), L"%d:%02d %s", (local.tm_hour + 11) % 12 + 1, local.tm_min,
                 local.tm_hour < 12 ? "am" : "pm");
    else
        wcsftime(text, COUNT(text), L"%H:%M", &local);
    const struct vec centre =
        countdown->crowded ? drifted((struct vec){0.5F, 0.92F}, (struct vec){0.38F, 0.03F}, second)
                           : drifted((struct vec){0.5F, 0.55F}, (struct vec){0.25F, 0.27F}, second);
    const struct words words =
        words_for(countdown, text, centre, countdown->crowded ? 0.08F : 0.2F);
    put_up(countdown, &words, (struct formation){SLOT_CLOCK, .hold = LONGEST_HOLD});
}

enum tick countdown_tell(struct countdown *countdown, double now, bool still)
{
    const int64_t second = countdown->placement->settings->style.clock
                               ? (int64_t)now / CLOCK_SECONDS * CLOCK_SECONDS
                               : 0;
    const enum tick tick = second == countdown->clock_shown ? TICK_NONE : TICK_CHANGED;
    if (tick && second)
        show_clock(countdown, second);
    else if (tick)
        lettering_release(countdown->lettering, SLOT_CLOCK, true);
    countdown->clock_shown = second;
    const enum tick counted = countdown->zero > 0 ? count_down(countdown, now, still) : TICK_NONE;
    return counted ? counted : tick;
}

double countdown_next(const struct countdown *countdown)
{
    const int64_t minute = countdown->clock_shown / 60 * 60;
    return fmin(countdown->zero > 0 ? countdown->zero - (double)(countdown->seconds_shown - 1)
                                    : INFINITY,
                minute ? (double)minute + 60 : INFINITY);
}

void countdown_forget(struct countdown *countdown)
{
    lettering_release(countdown->lettering, SLOT_NUMERAL, false);
    lettering_release(countdown->lettering, SLOT_CLOCK, false);
    countdown->seconds_shown = countdown->clock_shown = 0;
}
