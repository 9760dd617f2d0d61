#include "show/banner.h"

/* Seconds on the wall clock, since people read at one speed. */
#define FLIGHT 0.6F
#define FALL 1.1F
#define BETWEEN_PAGES 0.5F
#define SHORTEST_PAGE 1.6F

static int wall_steps(const struct banner *banner, float seconds)
{
    return (int)steps_in(seconds * (float)banner->placement->settings->style.speed);
}

static struct banner_entry *entry_at(struct banner *banner, int place)
{
    return &banner->queue[(banner->first + place) % BANNER_QUEUE];
}

bool banner_post(struct banner *banner, struct message message, struct notice notice)
{
    if (banner->count == BANNER_QUEUE)
        return false;
    if (banner->count == 0)
        banner->first = 0;
    const struct placement *placement = banner->placement;
    struct banner_entry *entry = entry_at(banner, banner->count++);
    const float low = stage_lowness(sim_stage(placement->sim));
    const float size = isnan(notice.size) ? 1 : notice.size;
    const int hue = notice.hue == ANY_HUE ? placement->settings->style.palette.metal : notice.hue;
    /* Colours that the user has listed take turns. */
    const struct palette *palette = &placement->settings->style.palette;
    const int other = palette->row < 0 && notice.hue == ANY_HUE
                          ? palette->hues[palette->hues[0] == hue && palette->count > 1]
                          : hue;
    const int second = notice.second == ANY_HUE ? other : notice.second;
    entry->notice = notice;
    wcsncpy(entry->text, message.text ? message.text : L"", MAX_MESSAGE);
    entry->words =
        (struct words){.text = entry->text,
                       .logo = message.logo,
                       .centre = {isnan(notice.x) ? 0.5F : notice.x,
                                  isnan(notice.y) ? mix(0.58F, 0.48F, low) : notice.y},
                       .room = {0.92F, fclamp(0.64F * size, mix(0.64F, 0.88F, low), 0.9F)},
                       .largest = mix(0.26F, 0.46F, low) * size,
                       .hues = {(uint8_t)hue, (uint8_t)second}};
    return true;
}

/* The steps that an entry may take from a step on. */
static int64_t time_for(const struct banner *banner, const struct banner_entry *entry, int64_t from)
{
    const int64_t deadline = banner->placement->settings->deadline;
    const int64_t fade =
        (int64_t)fminf((float)(deadline - from) / 5, (float)wall_steps(banner, FALL * 0.8F));
    return (entry->notice.until < deadline - fade ? entry->notice.until : deadline - fade) - from;
}

static void limit_pages(const struct banner *banner, struct banner_entry *entry, int64_t from)
{
    const float pages =
        (float)time_for(banner, entry, from) / (float)wall_steps(banner, SHORTEST_PAGE);
    if (entry->words.from == 0)
        entry->words.most_pages = banner->one_page ? 1 : (int)fclamp(pages, 1, MAX_MESSAGE);
}

static void show_page(struct banner *banner, int64_t now)
{
    struct banner_entry *entry = entry_at(banner, 0);
    limit_pages(banner, entry, now);
    const struct page page = lettering_measure(banner->lettering, &entry->words);
    const float reading =
        isnan(entry->notice.hold) ? fminf(2 + 0.07F * (float)page.length, 12) : entry->notice.hold;
    /* A later cue will cut this one short, so it has to form in the time that it has. */
    const struct notice *next = &entry_at(banner, 1)->notice;
    if (banner->count > 1 && entry->notice.prompt && next->prompt && next->at > entry->notice.at)
        entry->notice.until = next->at;
    const float share = (float)time_for(banner, entry, now) / (float)page.left;
    const int length = (int)fclamp(share, 2, (float)wall_steps(banner, FLIGHT + reading));
    const int flight = iclamp(length / 4, 1, wall_steps(banner, FLIGHT));
    banner->page = lettering_spell(
        banner->lettering, &entry->words,
        (struct formation){SLOT_BANNER, flight, length - flight, .fall = wall_steps(banner, FALL)});
    banner->shown_at = now + flight;
    banner->page_ends = now + length;
    /* The gap goes first when time is short. */
    banner->free_at = banner->page_ends + (int)fclamp(share - (float)length, 0,
                                                      (float)wall_steps(banner, BETWEEN_PAGES));
    banner->showing = true;
    banner->sent = false;
    placement_keep_clear(banner->placement, SLOT_BANNER, page.box, now, banner->page_ends);
}

static void drop_page(struct banner *banner)
{
    lettering_release(banner->lettering, SLOT_BANNER, true);
    banner->showing = false;
    entry_at(banner, 0)->words.from = banner->page.next;
    if (!banner->page.next) {
        banner->first = (banner->first + 1) % BANNER_QUEUE;
        banner->count--;
    }
}

/* The step at which the next page bursts, or NEVER. */
static int64_t next_burst(struct banner *banner, struct banner_entry **entry)
{
    const bool moves_on = banner->showing && !banner->page.next;
    if (banner->count <= moves_on)
        return NEVER;
    *entry = entry_at(banner, moves_on);
    const struct notice *notice = &(*entry)->notice;
    const bool new_text = moves_on || (!banner->showing && (*entry)->words.from == 0);
    /* Only a cue is cut short, and only by a later one. */
    const struct notice *up = &entry_at(banner, 0)->notice;
    const bool cuts = notice->prompt && (!banner->showing || (up->prompt && notice->at > up->at));
    const int64_t soonest = new_text && cuts ? 0 : banner->free_at;
    return notice->at > soonest ? notice->at : soonest;
}

void banner_step(struct banner *banner)
{
    const int64_t now = sim_now(banner->placement->sim);
    if (banner->showing && now >= banner->page_ends)
        drop_page(banner);
    struct banner_entry *entry = NULL;
    const int64_t due = next_burst(banner, &entry);
    if (due == NEVER)
        return;
    if (!banner->sent && due - now <= LEAD_STEPS) {
        limit_pages(banner, entry, due);
        struct words words = entry->words;
        words.from = banner->showing && banner->page.next ? banner->page.next : words.from;
        lettering_send(banner->lettering, &words, due);
        placement_keep_clear(banner->placement, SLOT_BANNER,
                             lettering_measure(banner->lettering, &words).box,
                             banner->showing ? now : due, due + steps_in(3));
        banner->sent = true;
    }
    if (now < due)
        return;
    if (banner->showing)
        drop_page(banner);
    show_page(banner, now);
}

void banner_clear(struct banner *banner)
{
    lettering_release(banner->lettering, SLOT_BANNER, true);
    banner->count = 0;
    banner->showing = banner->sent = false;
}

void banner_respell(struct banner *banner)
{
    if (!banner->showing)
        return;
    const int left = (int)(banner->page_ends - sim_now(banner->placement->sim));
    banner->page =
        lettering_spell(banner->lettering, &entry_at(banner, 0)->words,
                        (struct formation){SLOT_BANNER, 0, left, .fall = wall_steps(banner, FALL)});
}

bool banner_has_cue(struct banner *banner)
{
    return banner->count > 0 && entry_at(banner, banner->count - 1)->notice.prompt;
}

bool banner_is_legible(const struct banner *banner)
{
    return banner->showing &&
           sim_now(banner->placement->sim) >= (3 * banner->shown_at + banner->page_ends) / 4;
}
