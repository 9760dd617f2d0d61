#include "show/timepiece.h"

#include <time.h>

enum { LONGEST_HOLD = 60 * STEPS_PER_SECOND, CLOCK_SECONDS = 2 };

/* A path that takes hours to repeat, a little way to each side of a centre. */
static struct vec drifted(struct vec centre, struct vec swing, int64_t second)
{
    return (struct vec){centre.x + swing.x * sinf(TAU * (float)(second % 421) / 421),
                        centre.y + swing.y * sinf(TAU * (float)(second % 277) / 277)};
}

static struct words words_for(const struct timepiece *timepiece, const wchar_t *text,
                              struct vec centre, float largest)
{
    const uint8_t metal = timepiece->crew->look.palette.metal;
    return (struct words){text, 0, centre, {0.8F, 0.85F}, largest, 1, {metal, metal}};
}

static void put_up(struct timepiece *timepiece, const struct words *words,
                   struct lettering lettering)
{
    const struct page page = speller_spell(timepiece->speller, words, lettering);
    const int64_t now = sim_now(timepiece->crew->sim);
    crew_keep_clear(timepiece->crew, lettering.tag, page.box, now, now + LONGEST_HOLD);
}

static void show_time_left(struct timepiece *timepiece, int64_t left)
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
        drifted((struct vec){0.5F, 0.5F}, (struct vec){0.09F, 0.08F}, left - LAST_SECONDS);
    const struct words words = words_for(timepiece, text, centre, days ? 0.2F : 0.28F);
    put_up(timepiece, &words, (struct lettering){TAG_NUMERAL, .hold = LONGEST_HOLD});
}

static void show_numeral(struct timepiece *timepiece, int left)
{
    const float second = STEPS_PER_SECOND * sim_rules(timepiece->crew->sim)->speed;
    wchar_t text[16];
    swprintf(text, COUNT(text), L"%d", left);
    struct words words = words_for(timepiece, text, (struct vec){0.5F, 0.5F}, 0.56F);
    crew_new_theme(timepiece->crew);
    words.hues[0] = timepiece->crew->theme[0];
    put_up(timepiece, &words,
           (struct lettering){TAG_NUMERAL, iround(0.22F * second), iround(0.66F * second),
                              .fall = iround(0.35F * second)});
    speller_send(timepiece->speller, &words, sim_now(timepiece->crew->sim) + iround(second));
}

static enum tick count_down(struct timepiece *timepiece, double now)
{
    const int64_t left = (int64_t)ceil(timepiece->zero - now);
    if (left <= 0) {
        timepiece->zero = 0;
        speller_release(timepiece->speller, TAG_NUMERAL, true);
        crew_keep_clear(timepiece->crew, TAG_NUMERAL, (struct box){0}, 0, 0);
        return TICK_ZERO;
    }
    if (left == timepiece->seconds_shown)
        return TICK_NONE;
    timepiece->seconds_shown = left;
    if (left > LAST_SECONDS)
        show_time_left(timepiece, left);
    else
        show_numeral(timepiece, (int)left);
    return TICK_CHANGED;
}

static void show_clock(struct timepiece *timepiece, int64_t second)
{
    struct tm local = {0};
    wchar_t text[16];
    localtime_r(&(time_t){(time_t)second}, &local);
    wcsftime(text, COUNT(text), L"%H:%M", &local);
    const struct vec centre =
        timepiece->crowded ? drifted((struct vec){0.5F, 0.92F}, (struct vec){0.38F, 0.03F}, second)
                           : drifted((struct vec){0.5F, 0.55F}, (struct vec){0.25F, 0.27F}, second);
    const struct words words =
        words_for(timepiece, text, centre, timepiece->crowded ? 0.08F : 0.2F);
    put_up(timepiece, &words, (struct lettering){TAG_CLOCK, .hold = LONGEST_HOLD});
}

enum tick timepiece_tell(struct timepiece *timepiece, double now)
{
    const int64_t second = (int64_t)now / CLOCK_SECONDS * CLOCK_SECONDS;
    if (timepiece->clock && second != timepiece->clock_shown) {
        timepiece->clock_shown = second;
        show_clock(timepiece, second);
    }
    return timepiece->zero > 0 ? count_down(timepiece, now) : TICK_NONE;
}

double timepiece_next(const struct timepiece *timepiece)
{
    return timepiece->zero > 0 ? timepiece->zero - (double)(timepiece->seconds_shown - 1)
                               : INFINITY;
}

void timepiece_forget(struct timepiece *timepiece)
{
    speller_release(timepiece->speller, TAG_NUMERAL, false);
    timepiece->seconds_shown = timepiece->clock_shown = 0;
}
