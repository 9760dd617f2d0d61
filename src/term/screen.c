/* For the wide half of curses on macOS. */
#define NCURSES_WIDECHAR 1

#include "term/screen.h"

#include <curses.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>

#include "term/description.h"
#include "term/pairs.h"
#include "term/spool.h"

/* ncurses 6.1 brought colours past 32,767, and a way to forget pairs. */
#if NCURSES_VERSION_PATCH >= 20180127 && NCURSES_EXT_COLORS
#define EXTENDED_COLOURS 1
#else
#define EXTENDED_COLOURS 0
#endif

enum { OWN_COLOUR = -1, PAIRS_FOR_GREYS = 2048, FEWEST_TO_SWEEP = 16384 };

static struct {
    struct spool spool;
    SCREEN *curses;
    struct screen_traits traits;
    bool described; /* by our own description, with 256 colours */
    bool has_own_colours;
    struct pairs *pairs;
    int sweep_at; /* the number of pairs at which those no longer on the screen are freed */
} screen;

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
                                                   in_strip, screen.traits.depth != DEPTH_256}),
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
    screen.has_own_colours = coloured && use_default_colors() == OK;
    screen.pairs = memory_take(1, sizeof *screen.pairs);
    screen.pairs->limit = coloured ? imin(COLOR_PAIRS, EXTENDED_COLOURS ? MAX_PAIRS : 256) : 0;
    screen.sweep_at = FEWEST_TO_SWEEP;
    traits->paint = screen.described ? PAINT_EXACT
                    : !coloured      ? PAINT_NONE
                    : traits->depth == DEPTH_256 && screen.pairs->limit >= PAIRS_FOR_GREYS
                        ? PAINT_GREYS
                        : PAINT_BLACK;
}

static void forget_what_was_sent(void)
{
    tparm(DESCRIPTION_RESET, 0L, 0L, 0L, 0L, 0L, 0L, 0L, 0L, 0L);
}

/*
 * Goes once through leaving and coming back, and keeps the bytes. A signal handler can then send
 * them. It also takes curses out of a start-up mode in which it flushes at every cursor move.
 */
static void rehearse(void)
{
    struct screen_traits *traits = &screen.traits;
    refresh();
    spool_take(&screen.spool, &(size_t){0});
    clearok(curscr, true);
    refresh();
    spool_record(&screen.spool, traits->farewell, sizeof traits->farewell);
    forget_what_was_sent();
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
    const bool ours = EXTENDED_COLOURS && traits->ansi &&
                      (in_strip || traits->depth == DEPTH_256) && start_as_described(in_strip);
    screen.described = ours && traits->depth == DEPTH_256;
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
    erase();
    clearok(curscr, true);
}

void screen_resize(int cols, int rows)
{
    announce_size(cols, rows);
    resize_term(rows, cols);
    screen_clear();
}

static void define_pair(int number)
{
    const struct colours colours = screen.pairs->colours[number];
#if EXTENDED_COLOURS
    init_extended_pair(number, colours.front, colours.back);
#else
    init_pair((short)number, (short)colours.front, (short)colours.back);
#endif
}

/* Redefining one pair makes curses search the whole screen. So all are dropped at once, and those
 * on the screen defined again as they were. */
static void sweep_pairs(void)
{
#if EXTENDED_COLOURS
    const bool clearing = is_cleared(curscr);
    reset_color_pairs();
    clearok(curscr, clearing);
    pairs_clear(screen.pairs);
    for (int index = 0; index < LINES * COLS; index++) {
        cchar_t cell;
        wchar_t text[CCHARW_MAX + 1];
        int number = 0;
        if (mvin_wch(index / COLS, index % COLS, &cell) == OK &&
            getcchar(&cell, text, &(attr_t){0}, &(short){0}, &number) == OK &&
            pairs_keep(screen.pairs, number))
            define_pair(number);
    }
    screen.sweep_at = iclamp(3 * screen.pairs->count, FEWEST_TO_SWEEP, MAX_PAIRS * 7 / 8);
#endif
}

static struct colours colours_of(const struct change *change, enum paint paint)
{
    const int own = screen.described         ? OWN_BACKGROUND
                    : screen.has_own_colours ? OWN_COLOUR
                                             : COLOR_BLACK;
    struct colours colours = {change->pen.colour, own};
    if (colours.front < 0)
        colours.front = screen.described ? OWN_COLOUR : COLOR_WHITE;
    if (paint == PAINT_EXACT)
        colours.back = EXACT_COLOUR | (int)rgb_packed(change->background);
    else if (paint == PAINT_GREYS)
        colours.back = grey_nearest(change->background.green);
    else if (paint == PAINT_BLACK)
        colours.back = COLOR_BLACK;
    return colours;
}

static int pair_for(struct colours colours)
{
    bool fresh = false;
    const int number = pairs_find(screen.pairs, colours, &fresh);
    if (fresh)
        define_pair(number);
    return number;
}

void screen_put(const struct frame *frame, const struct change *changes, int count)
{
    if (screen.pairs->count >= screen.sweep_at)
        sweep_pairs();
    struct colours last = {0};
    int pair = 0;
    for (const struct change *change = changes; change < changes + count; change++) {
        const wchar_t glyph[] = {change->glyph ? change->glyph : L' ', 0};
        const struct caption *caption = change->glyph == GLYPH_CAPTION
                                            ? frame_caption_at(frame, change->col, change->row)
                                            : NULL;
        if (change->glyph == GLYPH_CAPTION && !caption)
            continue;
        const struct colours colours = colours_of(change, frame->paint);
        if (!pair || colours.front != last.front || colours.back != last.back)
            pair = pair_for(colours);
        last = colours;
        cchar_t cell;
        setcchar(&cell, caption ? caption->cluster.text : glyph,
                 change->pen.bold && !screen.described ? A_BOLD : A_NORMAL, (short)pair,
                 EXTENDED_COLOURS ? &pair : NULL);
        mvadd_wch(change->row, change->col, &cell);
    }
}

const char *screen_update(size_t *size)
{
    forget_what_was_sent();
    move(0, 0);
    refresh();
    return spool_take(&screen.spool, size);
}
