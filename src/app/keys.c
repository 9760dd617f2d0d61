#include "app/keys.h"

#include "app/loop.h"

/* Seconds. */
#define SEEK 5.0
#define BRIEFLY 1.8
#define QUIT_DELAY 0.4 /* in which another letter would show that a q starts a word */
#define TYPING_PAUSE 3.0

/* Esc closes what is open first, as it does everywhere. */
static void quit(struct loop *loop, int which)
{
    if (which > 0)
        loop->quits_at = fmin(loop->quits_at, steady_clock() + QUIT_DELAY);
    else if (!loop->hud.help)
        loop->quits_at = 0;
    loop->hud.help = false;
}

static void launch(struct loop *loop, int which)
{
    const char *name = show_launch(loop->engine.show, which - 1, false, UNSET, UNSET);
    if (which > 0)
        hud_say(&loop->hud, BRIEFLY, "%s", name);
}

static void launch_chosen(struct loop *loop, int which)
{
    launch(loop, which + 1);
}

static void finale(struct loop *loop, int which)
{
    (void)which;
    show_finale(loop->engine.show);
    hud_say(&loop->hud, BRIEFLY, "finale");
}

static void pause_or_go(struct loop *loop, int which)
{
    (void)which;
    loop->paused = !loop->paused;
    loop->hud.line_until = 0;
}

static void one_frame(struct loop *loop, int which)
{
    (void)which;
    const struct options *options = &loop->engine.options;
    loop->paused = true;
    loop->hud.line_until = 0;
    loop->steps_owed += fmax(STEPS_PER_SECOND * options->style.speed / options->fps, 1);
}

static void nudge(struct loop *loop, const char *name, int which)
{
    hud_say(&loop->hud, BRIEFLY, "%s %.2g", name,
            options_nudge(&loop->engine.options, name, which % 2 ? 1 : -1));
    engine_refresh(&loop->engine);
}

static void density(struct loop *loop, int which)
{
    nudge(loop, "density", which);
    loop->chosen.style.density = loop->engine.options.style.density;
}

static void speed(struct loop *loop, int which)
{
    nudge(loop, "speed", which);
    loop->chosen.style.speed = loop->engine.options.style.speed;
}

static void palette(struct loop *loop, int which)
{
    (void)which;
    struct palette *current = &loop->engine.options.style.palette;
    *current = palette_named((current->row + 1) % palette_names.count);
    loop->chosen.style.palette = *current;
    engine_refresh(&loop->engine);
    hud_say(&loop->hud, BRIEFLY, "palette %s", names_at(&palette_names, current->row));
}

static void glyphs(struct loop *loop, int which)
{
    (void)which;
    int *current = &loop->engine.options.glyphs;
    if (loop->setup->charset == CHARSET_UTF8)
        *current = *current >= GLYPHS_ASCII ? GLYPHS_BRAILLE : *current + 1;
    loop->chosen.glyphs = *current;
    hud_say(&loop->hud, BRIEFLY, "glyphs %s",
            names_at(option_table[names_find(&option_names, "glyphs")].choices, *current));
}

static void scene(struct loop *loop, int which)
{
    (void)which;
    int *current = &loop->engine.options.scene;
    *current = (*current + 1) % scene_names.count;
    loop->chosen.scene = *current;
    hud_say(&loop->hud, BRIEFLY, "scene %s", names_at(&scene_names, *current));
}

static void seek(struct loop *loop, int which)
{
    char time[TIME_TEXT_SIZE];
    const double now = loop_seek(loop, which ? SEEK : -SEEK);
    hud_say(&loop->hud, 2 * BRIEFLY, "%s",
            now < 0 ? "a countdown or a live show cannot seek" : format_time(now, time));
}

static void automatic(struct loop *loop, int which)
{
    (void)which;
    loop->manual = !show_toggle_automatic(loop->engine.show);
    hud_say(&loop->hud, BRIEFLY, "automatic show %s", loop->manual ? "off" : "on");
}

static void help(struct loop *loop, int which)
{
    (void)which;
    loop->hud.help = !loop->hud.help;
}

static void redraw(struct loop *loop, int which)
{
    (void)which;
    terminal_repaint(loop->terminal);
}

const struct key key_table[] = {
    {"q, Esc", "quit", "\033qQ", quit},
    {"space", "launch a shell", " ", launch},
    {"1-9", "launch a chosen shell", "123456789", launch_chosen},
    {"click", "send a shell, or drag a line", "", NULL},
    {"f", "finale", "fF", finale},
    {"p", "pause, or go on", "pP", pause_or_go},
    {".", "one frame on", ".", one_frame},
    {"Left Right", "back or on by 5 seconds", (const char[]){(char)KEY_LEFT, (char)KEY_RIGHT, 0},
     seek},
    {"+ -", "more or fewer shells", "-+_=", density},
    {"< >", "slower or faster", "<>", speed},
    {"c", "next palette", "cC", palette},
    {"s", "next scene", "sS", scene},
    {"g", "next glyphs", "gG", glyphs},
    {"a", "automatic show on or off", "aA", automatic},
    {"?", "this help", "?", help},
    {"Ctrl-L", "redraw", "\f", redraw},
    {"Ctrl-Z", "suspend", "", NULL},
};

const struct names key_names = NAMES("key", key_table, true);

static const struct key *row_for(int key)
{
    for (const struct key *row = key_table; row < key_table + key_names.count; row++)
        if (key > 0 && (key < 128 || key == KEY_LEFT || key == KEY_RIGHT) &&
            strchr(row->bytes, key))
            return row;
    return NULL;
}

/* A line meant for the shell must not quit in its middle, or the shell would run the rest. */
static bool is_typing(struct loop *loop, int key, const struct key *row, double now)
{
    const bool after_q = isfinite(loop->quits_at);
    if (key == '\n' || key == '\r') {
        loop->typing_until = 0;
        loop->quits_at = after_q ? 0 : INFINITY;
    }
    if (key < ' ' || key >= KEY_UNNAMED)
        return false;
    if (row && row->act == quit)
        return now < loop->typing_until;
    if (row && !after_q && now >= loop->typing_until)
        return false;
    loop->typing_until = now + TYPING_PAUSE;
    loop->quits_at = INFINITY;
    return true;
}

void keys_press(struct loop *loop, int key, double now)
{
    const struct key *row = row_for(key);
    if (is_typing(loop, key, row, now))
        hud_say(&loop->hud, BRIEFLY, "typing is ignored; Esc quits");
    else if (row)
        row->act(loop, (int)(strchr(row->bytes, key) - row->bytes));
}
