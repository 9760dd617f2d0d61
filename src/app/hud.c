#include "app/hud.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "app/keys.h"
#include "base/text.h"
#include "render/hue.h"

enum { LABEL_WIDTH = 12, HELP_WIDTH = 58, SHELL_ROWS = 3, MARGIN = 2 };

/* Seconds. */
#define FADE 0.8
#define HINT_TIME 4.0

void hud_say(struct hud *hud, double seconds, const char *format, ...)
{
    char bytes[sizeof(struct fault)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(bytes, sizeof bytes, format, arguments);
    va_end(arguments);
    mbstowcs(hud->line, bytes, HUD_LINE - 1);
    hud->line_until = steady_clock() + seconds;
}

void hud_hint(struct hud *hud, enum keyboard keyboard, double length)
{
    if (keyboard != KEYBOARD_ANY_KEY)
        hud_say(hud, fmin(HINT_TIME, length / 2), "%s",
                keyboard == KEYBOARD_UNREAD ? "Ctrl-C ends it" : "? help  q quit");
}

static void put(struct hud *hud, const wchar_t *text, struct caption at)
{
    while (*text && hud->count < HUD_CAPTIONS) {
        text = text_cluster(text, &at.cluster);
        hud->captions[hud->count++] = at;
        at.col += at.cluster.width;
    }
}

static void put_row(struct hud *hud, int left, int row, const char *label, const char *help)
{
    wchar_t text[HELP_WIDTH + 1];
    swprintf(text, COUNT(text), L"%*s%-*s", MARGIN, "", LABEL_WIDTH, label);
    put(hud, text, (struct caption){.col = left, row, HUE_GOLD, LEVEL_LIGHT});
    swprintf(text, COUNT(text), L"%-*s", HELP_WIDTH - LABEL_WIDTH - MARGIN, help);
    put(hud, text,
        (struct caption){.col = left + MARGIN + LABEL_WIDTH, row, HUE_WHITE, LEVEL_FULL});
}

/* The number keys have rows of their own, which name their shells. */
static void put_help(struct hud *hud, const struct show *show, struct window window)
{
    const int left = imax((window.cols - HELP_WIDTH) / 2, -MARGIN);
    int row = imax((window.rows - key_names.count - SHELL_ROWS) / 2, 0);
    put_row(hud, left, row - 1, "", "");
    for (const struct key *key = key_table; key < key_table + key_names.count; key++) {
        put_row(hud, left, row++, key->label, key->help);
        for (int first = 0; *key->bytes == '1' && first < 3 * SHELL_ROWS; first += 3) {
            char names[HELP_WIDTH - LABEL_WIDTH - MARGIN + 1];
            snprintf(names, sizeof names, "%d %s  %d %s  %d %s", first + 1,
                     show_shell_name(show, first), first + 2, show_shell_name(show, first + 1),
                     first + 3, show_shell_name(show, first + 2));
            put_row(hud, left, row++, "", names);
        }
    }
    put_row(hud, left, row, "", "");
}

void hud_compose(struct hud *hud, const struct show *show, struct window window, bool paused,
                 double now)
{
    const float left = (float)((hud->line_until - now) / FADE);
    struct caption corner = {.col = 1, window.rows - 1, HUE_WHITE, LEVEL_FULL};
    hud->count = 0;
    if (hud->help)
        put_help(hud, show, window);
    if (left > 0 && left < 1 && !paused)
        corner.level = (uint8_t)(left * LEVEL_FULL);
    if (left > 0 || paused)
        put(hud, left > 0 ? hud->line : L"paused", corner);
}
