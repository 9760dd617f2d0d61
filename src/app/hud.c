#include "app/hud.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "app/keys.h"
#include "base/text.h"
#include "render/hue.h"

enum { LABEL_WIDTH = 10, HELP_WIDTH = 42, MARGIN = 2 };

#define FADE 0.8 /* seconds */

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

static void put(struct hud *hud, const wchar_t *text, struct caption at)
{
    while (*text && hud->count < HUD_CAPTIONS) {
        text = text_cluster(text, &at.cluster);
        hud->captions[hud->count++] = at;
        at.col += at.cluster.width;
    }
}

static void put_help(struct hud *hud, struct window window)
{
    const int left = imax((window.cols - HELP_WIDTH) / 2, -MARGIN);
    const int top = imax((window.rows - key_names.count) / 2, 0);
    for (int row = -1; row <= key_names.count; row++) {
        const bool blank = row < 0 || row == key_names.count;
        wchar_t text[HELP_WIDTH + 1];
        swprintf(text, COUNT(text), L"%*s%-*s", MARGIN, "", LABEL_WIDTH,
                 blank ? "" : key_table[row].label);
        put(hud, text, (struct caption){.col = left, top + row, HUE_GOLD, LEVEL_LIGHT});
        swprintf(text, COUNT(text), L"%-*s", HELP_WIDTH - LABEL_WIDTH - MARGIN,
                 blank ? "" : key_table[row].help);
        put(hud, text,
            (struct caption){.col = left + MARGIN + LABEL_WIDTH, top + row, HUE_WHITE, LEVEL_FULL});
    }
}

void hud_compose(struct hud *hud, struct window window, bool paused, double now)
{
    const float left = (float)((hud->line_until - now) / FADE);
    struct caption corner = {.col = 1, window.rows - 1, HUE_WHITE, LEVEL_FULL};
    hud->count = 0;
    if (hud->help)
        put_help(hud, window);
    if (left > 0 && left < 1 && !paused)
        corner.level = (uint8_t)(left * LEVEL_FULL);
    if (left > 0 || paused)
        put(hud, left > 0 ? hud->line : L"paused", corner);
}
