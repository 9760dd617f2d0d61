/* For the wide half of curses on macOS. */
#define NCURSES_WIDECHAR 1

#include "term/screen.h"

#include <curses.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>

#include "term/description.h"
#include "term/spool.h"

#ifndef NCURSES_EXT_COLORS
#define NCURSES_EXT_COLORS 0
#endif

enum { OWN_COLOUR = -1, COLOURS = 256, PAIRS_FOR_GREYS = 8192 };

static struct {
    struct spool spool;
    SCREEN *curses;
    struct screen_traits traits;
    bool described; /* pairs hold their own colours, as our description has them */
    bool has_own_colours;
    int pair_count, pair_limit;
    short (*pairs)[COLOURS]; /* by background and foreground, unless it is described */
} screen;

/* Before 6.3, ncurses crashes on a pair that has not been defined. */
static bool has_large_pairs(void)
{
    return NCURSES_EXT_COLORS && strcmp(curses_version(), "ncurses 6.3") >= 0;
}

static const char *capability(const char *name)
{
    const char *value = tigetstr((char *)name);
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
    screen.curses = newterm((char *)name, screen.spool.file, screen.spool.file);
    for (int i = 0; i < COUNT(wanted); i++)
        sigaction(wanted[i], &before[i], NULL);
    return screen.curses != NULL;
}

static void reset_description(bool drawing)
{
    tparm(DESCRIPTION_RESET, (long)drawing, 0L, 0L, 0L, 0L, 0L, 0L, 0L, 0L);
}

static void end_curses(void)
{
    endwin();
    reset_description(false);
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
    /* A direct-colour description would take our colour numbers for RGB. */
    const bool direct = strstr(term, "-direct") != NULL;
    if (!direct &&
        (wanted == DEPTH_AUTO || imax((int)wanted, DEPTH_256) >= (int)depth_of(tigetnum("colors"))))
        return true;
    /* Or the user knows better than TERM does. */
    char richer[128];
    snprintf(richer, sizeof richer, "%s-256color", term);
    end_curses();
    return start_curses(richer) || start_curses("xterm-256color") || start_curses(term);
}

/* Some builds of curses refuse it, and are left with the terminal's own description. */
static bool start_as_described(bool in_strip)
{
    char name[128];
    const char *users = getenv("TERMINFO");
    char *kept = users ? strdup(users) : NULL;
    snprintf(name, sizeof name, "%s", termname());
    setenv("TERMINFO",
           description_encode((struct description){capability("smcup"), capability("rmcup"),
                                                   in_strip, !screen.described}),
           true);
    end_curses();
    const bool started = start_curses(DESCRIPTION_NAME);
    if (kept)
        setenv("TERMINFO", kept, true);
    else
        unsetenv("TERMINFO");
    free(kept);
    if (!started)
        start_curses(name);
    return started;
}

static void start_colours(void)
{
    struct screen_traits *traits = &screen.traits;
    const bool coloured = traits->depth != DEPTH_NONE && start_color() == OK;
    /* With default colours, curses would look up our pairs, and make a table of them all. */
    screen.has_own_colours = coloured && !screen.described && use_default_colors() == OK;
    screen.pairs = memory_take(COLOURS + 1, sizeof *screen.pairs);
    screen.pair_count = 0;
    screen.pair_limit =
        coloured ? imin(COLOR_PAIRS, NCURSES_EXT_COLORS ? PAIRS_FOR_GREYS : 256) : 0;
    traits->paint = screen.described ? PAINT_EXACT
                    : !coloured      ? PAINT_NONE
                    : traits->depth == DEPTH_256 && screen.pair_limit >= PAIRS_FOR_GREYS
                        ? PAINT_GREYS
                        : PAINT_BLACK;
}

/*
 * Goes once through leaving and coming back, and keeps the bytes. A signal handler can then send
 * them. It also takes curses out of a start-up mode in which it flushes at every cursor move.
 */
static void rehearse(void)
{
    struct screen_traits *traits = &screen.traits;
    reset_description(true);
    refresh();
    spool_take(&screen.spool, &(size_t){0});
    clearok(curscr, true);
    refresh();
    spool_record(&screen.spool, traits->farewell, sizeof traits->farewell);
    reset_description(true);
    endwin();
    spool_record(&screen.spool, traits->farewell, sizeof traits->farewell);
    /* Curses turns keypad mode off, though we never turn it on and a line editor may have. */
    const size_t length = strlen(capability("rmkx"));
    char *keypad = length ? strstr(traits->farewell, capability("rmkx")) : NULL;
    if (keypad)
        memmove(keypad, keypad + length, strlen(keypad + length) + 1);
    if (!*capability("smcup"))
        strncat(traits->farewell, capability("home"), 16);
    refresh();
    spool_record(&screen.spool, traits->greeting, sizeof traits->greeting);
}

const struct screen_traits *screen_open(enum depth wanted, bool in_strip, int cols, int rows,
                                        struct fault *fault)
{
    const char *named = getenv("TERM");
    const char *term = named ? named : "";
    if (!spool_open(&screen.spool)) {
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
    snprintf(traits->hide_cursor, sizeof traits->hide_cursor, "%s", capability("civis"));
    snprintf(traits->show_cursor, sizeof traits->show_cursor, "%s", capability("cnorm"));
    traits->in_strip = in_strip;
    screen.described = traits->depth == DEPTH_256 && has_large_pairs();
    const bool ours =
        traits->ansi && (in_strip || screen.described) && start_as_described(in_strip);
    screen.described &= ours;
    if (in_strip && !ours) {
        fault_set(fault, "this terminal cannot play inline");
        return NULL;
    }
    nonl();
    typeahead(-1);
    idcok(stdscr, false);
    leaveok(stdscr, !in_strip);
    rehearse();
    if (in_strip) {
        *traits->greeting = '\0';
        snprintf(traits->farewell, sizeof traits->farewell, "\033[m" ERASE_STRIP);
    }
    start_colours();
    screen_clear();
    return traits;
}

enum depth screen_depth(struct fault *fault)
{
    const struct screen_traits *traits = screen_open(DEPTH_AUTO, false, 1, 1, fault);
    if (!traits)
        return DEPTH_AUTO;
    screen_close();
    return traits->depth;
}

void screen_close(void)
{
    end_curses();
    spool_close(&screen.spool);
    free(screen.pairs);
}

void screen_clear(void)
{
    werase(newscr);
    clearok(curscr, true);
}

void screen_resize(int cols, int rows)
{
    announce_size(cols, rows);
    resize_term(rows, cols);
    screen_clear();
}

static int pair_for(const struct change *change, enum paint paint)
{
    if (screen.described)
        return description_pair(change->pen.colour, paint, change->background);
    const int front = change->pen.colour < 0 ? COLOR_WHITE : change->pen.colour;
    const int back = paint == PAINT_GREYS ? grey_nearest(change->background.green)
                     : paint == PAINT_NONE && screen.has_own_colours ? OWN_COLOUR
                                                                     : COLOR_BLACK;
    short *pair = &screen.pairs[back + 1][front];
    if (!*pair && screen.pair_count + 1 < screen.pair_limit) {
        *pair = (short)++screen.pair_count;
        init_pair(*pair, (short)front, (short)back);
    }
    return *pair;
}

/* Straight onto newscr: copying there from stdscr would be a twentieth of all the work. */
void screen_put(const struct frame *frame, const struct change *changes, int count)
{
    for (const struct change *change = changes; change < changes + count; change++) {
        const wchar_t glyph[] = {change->glyph ? change->glyph : L' ', 0};
        const struct caption *caption = change->glyph == GLYPH_CAPTION
                                            ? frame_caption_at(frame, change->col, change->row)
                                            : NULL;
        if (change->glyph == GLYPH_CAPTION && !caption)
            continue;
        int pair = pair_for(change, frame->paint);
        cchar_t cell;
        setcchar(&cell, caption ? caption->cluster.text : glyph,
                 change->pen.bold && !screen.described ? A_BOLD : A_NORMAL, (short)pair,
                 screen.described ? &pair : NULL);
        mvwadd_wchnstr(newscr, change->row, change->col, &cell, 1);
    }
}

const char *screen_update(size_t *size)
{
    reset_description(true);
    wmove(newscr, 0, 0);
    doupdate();
    return spool_take(&screen.spool, size);
}
