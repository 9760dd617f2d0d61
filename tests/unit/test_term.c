/* The parts of the terminal layer that do no I/O: input, the choice of cells, and pacing. */
#include "base/rng.h"
#include "link/allowance.h"
#include "link/damage.h"
#include "link/pacer.h"
#include "support/headless.h"
#include "support/testing.h"
#include "term/charset.h"
#include "term/input.h"
#include "term/spool.h"
#include "term/truecolor.h"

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

static struct input_event last_event_of(const char *bytes)
{
    struct input input = {0};
    struct input_event event = {0};
    while (*bytes)
        event = input_feed(&input, (uint8_t)*bytes++);
    return event;
}

TEST(clicks_count_from_zero_and_arrows_have_names)
{
    static const char *const clicks[] = {"\033[<0;5;1M", "\033[M %!", "\033[<34;5;1M"};
    for (int i = 0; i < COUNT(clicks); i++) {
        const struct input_event event = last_event_of(clicks[i]);
        assert_true(input_is_the_users(event.kind) && event.col == 4 && event.row == 0);
    }
    assert_int_equal(last_event_of("\033[D").key, KEY_LEFT);
    assert_int_equal(last_event_of("\033OC").key, KEY_RIGHT);
    assert_int_equal(last_event_of("\033[1\003").key, 3);
    assert_int_equal(last_event_of("\033[<0;0;1M").kind, INPUT_NONE);
}

TEST(only_a_terminal_known_for_it_gets_24_bit_colour)
{
    static const struct {
        const char *term, *colorterm, *version, *screen;
        enum truecolor wanted;
    } cases[] = {{"xterm-256color", "", "", "", TRUECOLOR_UNKNOWN},
                 {"xterm-256color", "truecolor", "", "", TRUECOLOR_YES},
                 {"xterm-256color", "24bit", "", "", TRUECOLOR_YES},
                 {"xterm-256color", "truecolor", "", "1.pts", TRUECOLOR_NO},
                 {"xterm-256color", "", "XTerm(331)", "", TRUECOLOR_YES},
                 {"xterm-256color", "", "XTerm(330)", "", TRUECOLOR_UNKNOWN},
                 {"vt100", "", "XTerm(379)", "", TRUECOLOR_UNKNOWN},
                 {"xterm-kitty", "", "", "", TRUECOLOR_YES},
                 {"alacritty", "", "", "", TRUECOLOR_YES},
                 {"tmux-direct", "", "", "", TRUECOLOR_YES},
                 {"tmux-256color", "truecolor", "", "", TRUECOLOR_NO},
                 {"screen", "truecolor", "", "", TRUECOLOR_NO},
                 {"linux", "truecolor", "", "", TRUECOLOR_NO},
                 {"rxvt", "truecolor", "", "", TRUECOLOR_NO}};
    unsetenv("TMUX");
    for (int i = 0; i < COUNT(cases); i++) {
        setenv("TERM", cases[i].term, true);
        setenv("COLORTERM", cases[i].colorterm, true);
        setenv("XTERM_VERSION", cases[i].version, true);
        setenv("STY", cases[i].screen, true);
        assert_int_equal(truecolor_detect(), cases[i].wanted);
    }
}

TEST(the_spool_gives_each_byte_once)
{
    struct spool spool;
    size_t size = 0;
    char text[5] = "x";
    assert_true(spool_open(&spool));
    fputs("longer", spool.file);
    assert_string_equal(spool_take(&spool, &size), "longer");
    assert_int_equal(size, 6);
    fwrite("a\0bcd", 1, 5, spool.file);
    spool_record(&spool, text, sizeof text);
    assert_string_equal(text, "xabc");
    assert_string_equal(spool_take(&spool, &size), "");
    spool_close(&spool);
}

TEST(the_screen_catches_up_whatever_the_budget)
{
    struct damage *damage = damage_create();
    struct headless *show = headless_start(80, 24, "--density 3 --scene lake");
    struct change screen[24 * 80] = {{0}};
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
            screen[list.changes[i].row * 80 + list.changes[i].col] = list.changes[i];
        for (int i = 0; settle && i < 80 * 24; i++) {
            assert_int_equal(screen[i].glyph, frame->tiles[i].glyph);
            assert_near(screen[i].background.red, frame->backgrounds[i].red, 15);
        }
    }
    headless_stop(show);
    damage_destroy(damage);
}

TEST(a_background_of_any_brightness_is_sent_near_its_colour)
{
    struct damage *damage = damage_create();
    struct frame frame = {.depth = DEPTH_24BIT, .paint = PAINT_EXACT};
    frame_resize(&frame, 1, 1);
    for (int red = 0; red <= 255; red++) {
        damage_resize(damage, 1, 1);
        frame.backgrounds[0] = (struct rgb){red, 0, 0};
        const struct change_list list =
            damage_list(damage, &frame, (struct change_limits){1, 1, 1});
        assert_near(list.changes[0].background.red, red, 7);
    }
    frame_free(&frame);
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

TEST(a_reply_is_awaited_briefly_unless_the_terminal_has_answered_before)
{
    struct pacer pacer;
    pacer_start(&pacer, INFINITY, 5e4, 10);
    assert_true(pacer_awaits(&pacer) == 0 && pacer_rate(&pacer) == 5e4);
    assert_false(pacer_send(&pacer, 10, false, 10));
    assert_true(pacer_send(&pacer, 10, true, 10) && !pacer_send(&pacer, 10, true, 10));
    assert_between(pacer_awaits(&pacer), 11, 15);
    pacer_hear(&pacer, 10.0001);
    assert_true(pacer_awaits(&pacer) == 0 && pacer_rate(&pacer) > 1e6);
    assert_true(!pacer_send(&pacer, 10, true, 10.1) && pacer_send(&pacer, 10, true, 11));
    assert_true(isinf(pacer_awaits(&pacer)));
    assert_true(pacer_budget(&pacer, 11.1) > 0 && pacer_budget(&pacer, 12) == 0);
    pacer_ask(&pacer, 12);
    pacer_hear(&pacer, 12.5);
    assert_between(pacer_awaits(&pacer), 13.5, 18);
    pacer_hear(&pacer, 12.6);
    assert_true(pacer_awaits(&pacer) == 0);
}

TEST(the_glow_fades_out_when_the_link_slows)
{
    const struct frame frame = {200, 50, .paint = PAINT_EXACT};
    struct allowance allowance = {0};
    int partial = 0;
    for (int tenth = 0; tenth < 50; tenth++) {
        allowance_update(&allowance, &frame, tenth < 10 ? 1e7 : 1e4, 1, 100 + tenth / 10.0);
        assert_true(tenth > 12 || allowance.share == 1);
        partial += allowance.share > 0 && allowance.share < 1;
    }
    assert_true(partial >= 3 && allowance.share == 0 && allowance.coarseness > 1);
}

TEST(terminals_are_known_by_their_names)
{
    static const char *const names[] = {"Alacritty 0.13", "contour 0.4",  "foot(1.16)",
                                        "ghostty 1.0",    "iTerm2 3.5",   "kitty(0.35)",
                                        "Konsole 23",     "mintty 3.7",   "VTE(7600)",
                                        "WezTerm 2024",   "xterm.js(5.5)"};
    for (int i = 0; i < COUNT(names); i++)
        assert_true(truecolor_named(names[i]));
    assert_false(truecolor_named("tmux 3.4") || truecolor_named("xterm") || truecolor_named(""));
}

TEST(odd_replies_and_buttons_are_passed_over)
{
    static const char *const cases[][2] = {
        {"\033[>1;2c\033[=1c\033[3n\033[8;24;80t\033[1;2$y\033_Gi=1\033\\", ""},
        {"\033[<128;5;6M\033[<3;5;6M\033[<0;5;0M\033[<0;65537;1M\033[<0;1;65537M", ""},
        {"\033[<0;65536;65536M", "C"},
        {"\033[200~\033\033[201~x", "Ux"},
        {"\033[200~abc", "U"},
        {"\033P1\003", "\003"},
        {"\033]a", "a"},
        {"\033]1\033[0n", "US"},
        {"\033[2@x", "Ux"}};
    for (int i = 0; i < COUNT(cases); i++)
        assert_string_equal(events_of(cases[i][0]), cases[i][1]);
}

TEST(the_first_locale_that_is_set_decides_the_glyphs)
{
    static const struct {
        const char *all, *ctype, *lang, *term;
        enum glyphs asked, given;
    } cases[] = {{"", "", "", "xterm", GLYPHS_AUTO, GLYPHS_ASCII},
                 {"", "", "C.UTF-8", "xterm", GLYPHS_AUTO, GLYPHS_BRAILLE},
                 {"", "C", "C.UTF-8", "xterm", GLYPHS_AUTO, GLYPHS_ASCII},
                 {"POSIX", "C.UTF-8", "", "xterm", GLYPHS_AUTO, GLYPHS_ASCII},
                 {"", "xx_XX.utf8", "C", "xterm", GLYPHS_AUTO, GLYPHS_BRAILLE},
                 {"", "", "xx_XX.utf-8", "linux-16color", GLYPHS_AUTO, GLYPHS_CONSOLE},
                 {"xx_XX.ISO-8859-1", "", "", "xterm", GLYPHS_AUTO, GLYPHS_ASCII},
                 {"C", "", "", "linux", GLYPHS_BLOCKS, GLYPHS_BLOCKS},
                 {"C.UTF-8", "", "", "xterm", GLYPHS_ASCII, GLYPHS_ASCII}};
    for (int i = 0; i < COUNT(cases); i++) {
        setenv("LC_ALL", cases[i].all, true);
        setenv("LC_CTYPE", cases[i].ctype, true);
        setenv("LANG", cases[i].lang, true);
        setenv("TERM", cases[i].term, true);
        enum charset charset = charset_adopt();
        assert_int_equal(charset_glyphs(&charset, cases[i].asked), cases[i].given);
    }
    enum charset plain = CHARSET_ASCII;
    charset_glyphs(&plain, GLYPHS_ASCII);
    assert_int_equal(plain, CHARSET_ASCII);
}

RUN_TESTS(CASE(replies_are_never_keys), CASE(clicks_count_from_zero_and_arrows_have_names),
          CASE(only_a_terminal_known_for_it_gets_24_bit_colour),
          CASE(the_spool_gives_each_byte_once), CASE(the_screen_catches_up_whatever_the_budget),
          CASE(a_background_of_any_brightness_is_sent_near_its_colour),
          CASE(lag_is_bounded_and_the_link_is_used), CASE(a_long_or_jittery_trip_costs_no_frames),
          CASE(a_terminal_near_by_that_answers_in_batches_is_not_taken_for_a_slow_link),
          CASE(it_recovers_when_the_link_clears), CASE(lost_replies_do_not_stop_the_show),
          CASE(a_cap_holds),
          CASE(a_reply_is_awaited_briefly_unless_the_terminal_has_answered_before),
          CASE(the_glow_fades_out_when_the_link_slows), CASE(terminals_are_known_by_their_names),
          CASE(odd_replies_and_buttons_are_passed_over),
          CASE(the_first_locale_that_is_set_decides_the_glyphs))
