/* The layout is that of term(5), with 32-bit numbers. */
#include "term/description.h"

#include <stdio.h>
#include <string.h>

enum { MAGIC = 01036, ABSENT = -1, LONGEST = 2048 };

/* Each capability's place in its table, as term.h numbers them. */
enum { AM = 1, XENL = 4, MSGR = 14, BCE = 28, FLAGS = 29 };
enum { COLORS = 13, PAIRS = 14, NUMBERS = 15 };
enum {
    CLEAR = 5,
    CUP = 10,
    BOLD = 27,
    SGR0 = 39,
    SMCUP = 28,
    RMCUP = 40,
    SMAM = 151,
    RMAM = 152,
    OP = 297,
    SCP = 301,
    SETAF = 359,
    SETAB = 360,
    STRINGS = 361
};

/*
 * A pair's number holds its colours, so no pair has to be defined. The low byte is the foreground.
 * Above it is 1 for the terminal's own background, or one of the 256, or EXACT with seven bits of
 * red, eight of green and seven of blue. The variable P holds the last pair that was sent.
 */
enum { OWN = 1, EXACT = 1 << 22, PAIR_COUNT = INT32_MAX - 1024 /* curses adds to it */ };
static const char scp[] = "\033[%?%p1%gP%^%{256}%<%t38;5;%p1%{255}%&%d"
                          "%e%?%p1%gP%^%{255}%&%t38;5;%p1%{255}%&%d;%;"
                          "%?%p1%{65535}%>%t"
                          "48;2;%p1%{4194304}%/%{254}%&%d;%p1%{32768}%/%{255}%&%d;"
                          "%p1%{128}%/%{254}%&%d"
                          "%e%p1%{511}%>%t48;5;%p1%{256}%/%d%e49%;%;m%p1%PP";

/* R holds the last row. Until S is set a move seems to be free, so curses never sends a cell again
 * in order to pass it. */
static const char cup[] = "%i%?%p1%gR%=%t\033[%p2%dG%e%gS%t%p1%PR\033[%p1%d;%p2%dH%;";
static const char strip_cup[] =
    "%?%gS%t%?%p1%gR%>%t\033[%p1%gR%-%dB%e%p1%gR%<%t\033[%gR%p1%-%dA%;%p1%PR\033[%p2%{1}%+%dG%;";
static const char basic_setaf[] =
    "\033[%?%p1%{8}%<%t3%p1%d%e%p1%{16}%<%t9%p1%{8}%-%d%e38;5;%p1%d%;m";
static const char basic_setab[] = "\033[%?%p1%t48;5;%p1%d%e40%;m";

/* Curses sets no attribute with 256 colours, so clearing turns bold on for good. */
static const char *const clears[2][2] = {{"\033[0;1m\033[H\033[2J", "\033[m\033[H\033[2J"},
                                         {"\033[0;1m" ERASE_STRIP, "\033[m" ERASE_STRIP}};

struct output {
    char text[2 * LONGEST + 8];
    int size; /* bytes, each written as two hex digits */
};

static void put_number(struct output *out, int value, int bytes)
{
    for (int i = 0; i < bytes && out->size < LONGEST; i++)
        snprintf(out->text + strlen("hex:") + 2 * (size_t)out->size++, 3, "%02x",
                 (unsigned)value >> 8 * i & 255);
}

static void put_string(struct output *out, const char *text)
{
    do
        put_number(out, *text, 1);
    while (*text++);
}

static void put_flags_and_numbers(struct output *out, bool basic)
{
    const int numbers[NUMBERS] = {[COLORS] = 256, [PAIRS] = basic ? INT16_MAX : PAIR_COUNT};
    for (int i = 0; i < FLAGS; i++)
        put_number(out, i == AM || i == XENL || i == MSGR || i == BCE, 1);
    put_number(out, 0, out->size % 2);
    for (int i = 0; i < NUMBERS; i++)
        put_number(out, numbers[i] ? numbers[i] : ABSENT, 4);
}

const char *description_encode(struct description wanted)
{
    static struct output out;
    const char *const strings[STRINGS] = {[CLEAR] = clears[wanted.in_strip][wanted.basic],
                                          [CUP] = wanted.in_strip ? strip_cup : cup,
                                          [SMCUP] = *wanted.enter ? wanted.enter : NULL,
                                          [RMCUP] = *wanted.leave ? wanted.leave : NULL,
                                          [BOLD] = wanted.basic ? "\033[1m" : NULL,
                                          [SGR0] = wanted.basic ? "\033[m" : NULL,
                                          [OP] = wanted.basic ? "\033[39;49m" : "",
                                          [SMAM] = "\033[?7h",
                                          [RMAM] = "\033[?7l",
                                          [SETAF] = wanted.basic ? basic_setaf : "",
                                          [SETAB] = wanted.basic ? basic_setab : "",
                                          [SCP] = wanted.basic ? NULL : scp};
    int offsets[STRINGS];
    int table_size = 0;
    for (int i = 0; i < STRINGS; i++) {
        offsets[i] = strings[i] ? table_size : ABSENT;
        table_size += strings[i] ? (int)strlen(strings[i]) + 1 : 0;
    }
    const int header[] = {MAGIC, sizeof DESCRIPTION_NAME, FLAGS, NUMBERS, STRINGS, table_size};
    out = (struct output){"hex:", 0};
    for (int i = 0; i < COUNT(header); i++)
        put_number(&out, header[i], 2);
    put_string(&out, DESCRIPTION_NAME);
    put_flags_and_numbers(&out, wanted.basic);
    for (int i = 0; i < STRINGS; i++)
        put_number(&out, offsets[i], 2);
    for (int i = 0; i < STRINGS; i++)
        if (strings[i])
            put_string(&out, strings[i]);
    return out.text;
}

int description_pair(int front, enum paint paint, struct rgb back)
{
    const int sky = paint == PAINT_EXACT
                        ? EXACT | back.red / 2 << 15 | back.green << 7 | back.blue / 2
                    : paint == PAINT_NONE ? OWN
                                          : grey_nearest(back.green);
    return imin(sky, PAIR_COUNT / 256 - 1) << 8 | front;
}
