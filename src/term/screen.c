/* For the wide half of curses on macOS. */
#define NCURSES_WIDECHAR 1

#include "term/screen.h"

#include <curses.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>

#include "term/spool.h"

enum { DIRECT_COLOURS = 1 << 24, BASIC_WHITE = 7, OWN_COLOUR = -1 };

struct ink {
    attr_t attributes;
    short pair;
};

static struct {
    FILE *spool;
    size_t spooled;
    SCREEN *curses;
    struct screen_traits traits;
    int sky;
    bool has_own_colours;
    int pair_count;
    int pair_colours[INK_COUNT + 1];
    struct ink inks[INK_COUNT + 1];
} screen;

static const char *capability(const char *name)
{
    const char *value = tigetstr(name);
    return value && (intptr_t)value != -1 ? value : "";
}

/* A spool has no size, so curses takes it from these, and never from what the user exported. */
static void announce_size(int cols, int rows)
{
    char number[16];
    snprintf(number, sizeof number, "%d", cols);
    setenv("COLUMNS", number, true);
    snprintf(number, sizeof number, "%d", rows);
    setenv("LINES", number, true);
}

/* Curses takes over any of these signals that has its default action, so they look ignored. */
static bool start_curses(const char *name)
{
    static const int wanted[] = {SIGINT, SIGTERM, SIGTSTP, SIGWINCH};
    struct sigaction before[COUNT(wanted)];
    for (int i = 0; i < COUNT(wanted); i++)
        if (sigaction(wanted[i], NULL, &before[i]) == 0 && before[i].sa_handler == SIG_DFL)
            signal(wanted[i], SIG_IGN);
    screen.curses = newterm(name, screen.spool, screen.spool);
    for (int i = 0; i < COUNT(wanted); i++)
        sigaction(wanted[i], &before[i], NULL);
    return screen.curses != NULL;
}

static void end_curses(void)
{
    endwin();
    delscreen(screen.curses);
}

static enum depth depth_of(int colours)
{
    return colours >= 256  ? DEPTH_256
           : colours >= 16 ? DEPTH_16
           : colours >= 8  ? DEPTH_8
                           : DEPTH_NONE;
}

/* Hosts often lack the newest terminals' descriptions, and those all take after xterm. */
static bool start_as(const char *term, enum depth wanted, struct fault *fault)
{
    if (!*term || !start_curses(term))
        return start_curses("xterm-256color") || start_curses("xterm") ||
               fault_set(
                   fault,
                   "there is no description of terminal '%.60s'; install terminfo, or set TERM",
                   term);
    if (!*capability("cup") || !*capability("clear"))
        return fault_set(fault, "terminal '%.60s' cannot move its cursor; set TERM, or use --print",
                         term);
    if (wanted == DEPTH_AUTO || wanted >= depth_of(tigetnum("colors")))
        return true;
    /* The user knows better than TERM does. */
    char richer[128];
    snprintf(richer, sizeof richer, "%s-256color", term);
    end_curses();
    return start_curses(richer) || start_curses("xterm-256color") || start_curses(term);
}

static int terminal_colour(int colour, int fallback)
{
    if (colour == OWN_COLOUR)
        return screen.has_own_colours ? OWN_COLOUR : fallback;
    if (COLORS < DIRECT_COLOURS || colour < 8)
        return colour;
    /* Past the first 8, a direct-colour terminal takes a number as RGB. */
    static const int bright[] = {244, 203, 83, 227, 69, 207, 87, 231};
    return (int)rgb_packed(rgb_of_colour(colour < 16 ? bright[colour - 8] : colour));
}

static bool define_pair(int index)
{
    const int front = terminal_colour(screen.pair_colours[index], BASIC_WHITE);
    const int back = terminal_colour(screen.sky, COLOR_BLACK);
#if NCURSES_VERSION_PATCH >= 20170401 && NCURSES_EXT_COLORS
    return init_extended_pair(index + 1, front, back) == OK;
#else
    return init_pair((short)(index + 1), (short)front, (short)back) == OK;
#endif
}

/* Inks of one colour share a pair. One that cannot be had falls back on pair 0. */
static short pair_for(int colour)
{
    int index = 0;
    while (index < screen.pair_count && screen.pair_colours[index] != colour)
        index++;
    if (index == screen.pair_count) {
        screen.pair_colours[index] = colour;
        if (screen.traits.depth == DEPTH_NONE || !define_pair(index))
            return 0;
        screen.pair_count++;
    }
    return (short)(index + 1);
}

static void prepare_inks(void)
{
    const enum depth depth = screen.traits.depth;
    screen.pair_count = 0;
    screen.sky = OWN_COLOUR;
    screen.has_own_colours =
        depth != DEPTH_NONE && start_color() == OK && use_default_colors() == OK;
    screen.inks[INK_NONE] =
        (struct ink){depth == DEPTH_256 ? A_BOLD : A_NORMAL, pair_for(OWN_COLOUR)};
    for (int ink = 0; ink < INK_COUNT; ink++) {
        const struct pen pen = frame_pen((uint8_t)ink, depth);
        screen.inks[ink] = (struct ink){pen.bold ? A_BOLD : A_NORMAL, pair_for(pen.colour)};
        int first = 0;
        while (frame_pen((uint8_t)first, depth).colour != pen.colour ||
               frame_pen((uint8_t)first, depth).bold != pen.bold)
            first++;
        screen.traits.alike[ink] = (uint8_t)first;
    }
}

/*
 * Goes once through leaving and coming back, and keeps the bytes. A signal handler can then send
 * them. It also takes curses out of a start-up mode in which it flushes at every cursor move.
 */
static void rehearse(void)
{
    struct screen_traits *traits = &screen.traits;
    refresh();
    spool_cut(screen.spool);
    clearok(curscr, true);
    refresh();
    spool_record(screen.spool, traits->farewell, sizeof traits->farewell);
    endwin();
    spool_record(screen.spool, traits->farewell, sizeof traits->farewell);
    /* Curses turns keypad mode off, though we never turn it on and a line editor may have. */
    const size_t length = strlen(capability("rmkx"));
    char *keypad = length ? strstr(traits->farewell, capability("rmkx")) : NULL;
    if (keypad)
        memmove(keypad, keypad + length, strlen(keypad + length) + 1);
    if (!*capability("smcup"))
        strncat(traits->farewell, capability("home"), 16);
    refresh();
    spool_record(screen.spool, traits->greeting, sizeof traits->greeting);
}

const struct screen_traits *screen_open(enum depth wanted, int cols, int rows, struct fault *fault)
{
    const char *named = getenv("TERM");
    const char *term = named ? named : "";
    screen.spool = spool_open();
    if (!screen.spool) {
        fault_set(fault, "cannot make a scratch file: %s", strerror(errno));
        return NULL;
    }
    announce_size(cols, rows);
    if (!start_as(term, wanted, fault))
        return NULL;
    const enum depth possible = depth_of(tigetnum("colors"));
    struct screen_traits *traits = &screen.traits;
    *traits = (struct screen_traits){0};
    traits->depth = wanted > possible ? wanted : possible;
    traits->ansi = strncmp(capability("cup"), "\033[", 2) == 0;
    /* GNU screen repeats the last such sequence at each change of window, and never undoes it. */
    const bool in_screen = (getenv("STY") || strncmp(term, "screen", 6) == 0) && !getenv("TMUX");
    traits->has_sky = traits->depth != DEPTH_NONE && strncmp(term, "linux", 5) != 0 && !in_screen;
    traits->hide_cursor = capability("civis");
    traits->show_cursor = capability("cnorm");
    nonl();
    typeahead(-1);
    idcok(stdscr, false);
    leaveok(stdscr, true);
    rehearse();
    prepare_inks();
    bkgdset(' ' | (chtype)COLOR_PAIR(screen.inks[INK_NONE].pair));
    screen_clear();
    return traits;
}

enum depth screen_depth(struct fault *fault)
{
    const struct screen_traits *traits = screen_open(DEPTH_AUTO, 1, 1, fault);
    if (!traits)
        return DEPTH_AUTO;
    screen_close();
    return traits->depth;
}

void screen_close(void)
{
    end_curses();
    fclose(screen.spool);
}

void screen_clear(void)
{
    erase();
    clearok(curscr, true);
}

void screen_resize(int cols, int rows)
{
    announce_size(cols, rows);
    resize_term(rows, cols);
    screen_clear();
}

bool screen_paint_sky(int colour)
{
    if (colour == screen.sky || screen.traits.depth == DEPTH_NONE)
        return false;
    /* Redefining a pair repaints its cells, which here is the point. */
    screen.sky = colour;
    erase();
    for (int index = 0; index < screen.pair_count; index++)
        define_pair(index);
    return true;
}

static void put(int col, int row, const wchar_t *text, int ink)
{
    cchar_t cell;
    setcchar(&cell, text, screen.inks[ink].attributes, screen.inks[ink].pair, NULL);
    mvadd_wch(row, col, &cell);
}

void screen_put(const struct change *changes, int count)
{
    for (const struct change *change = changes; change < changes + count; change++)
        put(change->col, change->row, (wchar_t[]){change->glyph ? change->glyph : L' ', 0},
            change->ink);
}

void screen_put_captions(const struct caption *captions, int count)
{
    for (const struct caption *caption = captions; caption < captions + count; caption++)
        put(caption->col, caption->row, caption->cluster.text,
            ink_of(caption->hue, (int)shade_of(caption->level)));
}

size_t screen_update(void)
{
    refresh();
    screen.spooled = spool_cut(screen.spool);
    return screen.spooled;
}

void screen_send(void)
{
    spool_send(screen.spool, screen.spooled);
}
