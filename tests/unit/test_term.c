/* The parts of the terminal layer that do no I/O: input, the choice of cells, and pacing. */
#include "base/rng.h"
#include "link/damage.h"
#include "link/pacer.h"
#include "support/headless.h"
#include "support/testing.h"
#include "term/input.h"

/* One character for each event: the key, U for an unnamed one, or C, S or N for a click or a reply.
 */
static const char *events_of(const char *bytes)
{
    static char events[64];
    struct input input = {0};
    int count = 0;
    for (bool more = true; more; more = *bytes++) {
        const struct input_event event =
            *bytes ? input_feed(&input, (uint8_t)*bytes) : input_give_up(&input);
        if (event.kind != INPUT_NONE)
            events[count++] =
                (char)(event.kind == INPUT_KEY && event.key != KEY_UNNAMED ? event.key
                                                                           : " UCDSN"[event.kind]);
    }
    events[count] = '\0';
    return events;
}

TEST(replies_are_never_keys)
{
    static const char *const cases[][2] = {
        {"a\033[0nb", "aSb"},
        {"\033", "\033"},
        {"\033\033[0n", "\033S"},
        {"\033[A\033OP\033[[A\033[1;5B", "UUUU"},
        {"\033[<32;5;6M\033[<35;5;6M", "D"},
        {"\033q", "U"},
        {"\033[I\033[O\033[?62;22c\033[5;9R\033P1$r0m\033\\", ""},
        {"\033P>|XTerm(379)\033\\", "N"},
        {"\033]11;rgb:1/2/3;?\a\033]11;rgb:1\a", ""},
        {"\033[200~q\033[201\033[201~x", "Ux"},
        {"\033[<0;5;6M\033[<0;5;6m\033[<64;1;1M\033[M !q", "CC"},
        {"\033[\033[0n", "US"},
        {"\033]q", "q"},
        {"\033[2$", "U"}};
    for (int i = 0; i < COUNT(cases); i++)
        assert_string_equal(events_of(cases[i][0]), cases[i][1]);
}

TEST(the_screen_catches_up_whatever_the_budget)
{
    struct damage *damage = damage_create();
    struct headless *show = headless_start(80, 24, "--density 3 --scene lake");
    struct change screen[24][80] = {{{0}}};
    struct rng rng = {9};
    damage_resize(damage, 80, 24);
    for (int at = 0; at < 600; at++) {
        const bool settle = at % 50 == 49;
        const struct frame *frame = headless_at(show, at / 30.0);
        const struct change_limits limits = {settle ? 80 * 24 : rng_below(&rng, 200),
                                             settle ? 1 : 4, 1};
        const struct change_list list = damage_list(damage, frame, limits);
        assert_between(list.chosen, 0, at ? limits.most : 80 * 24);
        for (int i = 0; i < list.count; i++)
            screen[list.changes[i].row][list.changes[i].col] = list.changes[i];
        for (int i = 0; settle && i < 80 * 24; i++) {
            assert_int_equal(screen[i / 80][i % 80].glyph, frame->tiles[i].glyph);
            assert_near(screen[i / 80][i % 80].background.red, frame->backgrounds[i].red, 15);
        }
    }
    headless_stop(show);
    damage_destroy(damage);
}

/* A link on a made-up clock, and a show that wants 300 kB/s in surges. */
struct link {
    struct pacer pacer;
    double now, free_at;
    double rate, trip, jitter;
    bool answers;
    double replies[MAX_PINGS * 4];
    int asked, answered;
    struct rng rng;
    double lag, bytes, frames; /* over the last run */
};

static void send_bytes(struct link *link, double bytes)
{
    link->free_at = fmax(link->free_at, link->now) + bytes / link->rate;
    link->lag = fmax(link->lag, link->free_at - link->now);
    link->bytes += bytes;
    if (pacer_send(&link->pacer, (size_t)bytes, true, link->now) && link->answers)
        link->replies[link->asked++ % COUNT(link->replies)] =
            link->free_at + link->trip + link->jitter * rng_unit(&link->rng);
}

static void run(struct link *link, int seconds)
{
    link->lag = link->bytes = link->frames = 0;
    for (int tick = 0; tick < seconds * 960; tick++) {
        link->now += 1 / 960.0;
        for (; link->answered < link->asked &&
               link->replies[link->answered % COUNT(link->replies)] <= link->now;
             link->answered++)
            pacer_hear(&link->pacer, link->now);
        const double budget = tick % 16 ? 0 : pacer_budget(&link->pacer, link->now);
        const double wanted = link->now < 1 ? 100 : 5000 + 4500 * sin(link->now * 3);
        if (budget > 50) {
            pacer_drawn(&link->pacer, fmin(budget / wanted, 1), link->now);
            send_bytes(link, fmin(budget, wanted));
            link->frames++;
        }
    }
    link->bytes /= seconds;
    link->frames /= seconds;
}

static struct link *link_of(double rate, double trip, double cap)
{
    static struct link link;
    link = (struct link){.rate = rate, .trip = trip, .answers = true};
    pacer_start(&link.pacer, cap, cap, 0);
    send_bytes(&link, 80);
    return &link;
}

TEST(lag_is_bounded_and_the_link_is_used)
{
    static const double cases[][3] = {{125e3, 0.25, 24}, {32e3, 0.5, 12}, {8e3, 1, 5}};
    for (int i = 0; i < COUNT(cases); i++) {
        struct link *link = link_of(cases[i][0], 0.08, INFINITY);
        run(link, 60);
        assert_between(link->lag, 0, cases[i][1]);
        assert_between(link->frames, cases[i][2], 60);
        assert_between(link->bytes / link->rate, 0.6, 1);
        assert_true(i == 0 || pacer_detail(&link->pacer) < 0.5F);
    }
}

TEST(a_long_or_jittery_trip_costs_no_frames)
{
    struct link *link = link_of(1e7, 0.4, INFINITY);
    link->jitter = 0.03;
    run(link, 6);
    run(link, 30);
    assert_between(link->frames, 58, 60);
    link->trip = 0.7;
    run(link, 25);
    run(link, 10);
    assert_between(link->frames, 58, 60);
}

TEST(a_terminal_near_by_that_answers_in_batches_is_not_taken_for_a_slow_link)
{
    struct link *link = link_of(1e8, 0.3, INFINITY);
    link->trip = 0.0005;
    link->jitter = 0.04;
    run(link, 3);
    assert_true(pacer_rate(&link->pacer) > 1e6 && pacer_detail(&link->pacer) == 1);
    link->rate = 32e3;
    run(link, 10);
    run(link, 20);
    assert_between(link->lag, 0, 0.5);
}

TEST(it_recovers_when_the_link_clears)
{
    struct link *link = link_of(1e7, 0.04, INFINITY);
    run(link, 5);
    link->rate = 32e3;
    run(link, 15);
    run(link, 10);
    assert_between(link->lag, 0, 0.5);
    link->rate = 1e7;
    run(link, 12);
    assert_true(pacer_detail(&link->pacer) == 1);
}

TEST(lost_replies_do_not_stop_the_show)
{
    struct link *link = link_of(1e7, 0.04, INFINITY);
    run(link, 3);
    link->answers = false;
    run(link, 5);
    run(link, 5);
    assert_between(link->frames, 5, 60);
    link->answers = true;
    run(link, 4);
    run(link, 5);
    assert_between(link->frames, 58, 60);
}

TEST(a_cap_holds)
{
    struct link *link = link_of(1e7, 0.001, 20e3);
    run(link, 2);
    run(link, 20);
    assert_between(link->bytes, 18e3, 20.4e3);
}

RUN_TESTS(CASE(replies_are_never_keys), CASE(the_screen_catches_up_whatever_the_budget),
          CASE(lag_is_bounded_and_the_link_is_used), CASE(a_long_or_jittery_trip_costs_no_frames),
          CASE(a_terminal_near_by_that_answers_in_batches_is_not_taken_for_a_slow_link),
          CASE(it_recovers_when_the_link_clears), CASE(lost_replies_do_not_stop_the_show),
          CASE(a_cap_holds))
