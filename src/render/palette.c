#include "render/palette.h"

#include <stdlib.h>
#include <string.h>

#include "base/parse.h"

/* The first of gold and white in a list is its metal; with neither, the first colour is. */
static const struct {
    const char *name, *description, *colours;
} palettes[] = {
    {"classic", "the colours of a real display",
     "gold red green azure magenta violet cyan orange pink"},
    {"rainbow", "every hue",
     "gold red orange yellow lime green teal cyan azure blue violet magenta pink"},
    {"gold", "gold, amber and a little silver", "gold orange yellow white"},
    {"fire", "red, orange and yellow", "gold red orange yellow"},
    {"ice", "silver and cold blues", "white cyan azure blue"},
    {"neon", "electric pink, lime and cyan", "cyan magenta lime pink yellow"},
    {"aurora", "greens, teal and violet", "teal green lime violet"},
    {"sakura", "cherry-blossom pinks and white", "pink magenta violet white"},
    {"tricolor", "red, white and blue", "white red blue"},
    {"festive", "red, green and gold", "gold red green"},
    {"colorblind", "safe for colour-blind viewers: orange, blue and white", "white orange blue"},
};

const struct names palette_names = NAMES("palette", palettes, true);
const struct names colour_names = {"colour", hues, sizeof hues[0], HUE_SMOKE, false, NULL};

static const struct {
    const char *name;
    enum hue hue;
} other_names[] = {{"silver", HUE_WHITE}, {"purple", HUE_VIOLET}, {"amber", HUE_GOLD}};

static const struct names other_colour_names = NAMES("colour", other_names, false);

static bool parse_hex(const char *text, int *hue, struct fault *fault)
{
    const size_t digits = strspn(text + 1, "0123456789abcdefABCDEF");
    if (text[1 + digits] || (digits != 3 && digits != 6))
        return fault_set(fault, "'%s' is not a colour; write it as #rrggbb", text);
    const unsigned long value = strtoul(text + 1, NULL, 16);
    const unsigned bits = digits == 3 ? 4 : 8;
    const unsigned long mask = (1UL << bits) - 1;
    *hue = (int)hue_nearest((struct rgb){(uint8_t)(value >> 2 * bits),
                                         (uint8_t)(value >> bits & mask), (uint8_t)(value & mask)});
    return true;
}

static bool parse_colour(const char *text, int *hue, struct fault *fault)
{
    if (text[0] == '#')
        return parse_hex(text, hue, fault);
    const int other = names_find(&other_colour_names, text);
    if (other < 0)
        return names_parse(&colour_names, text, hue, fault);
    *hue = (int)other_names[other].hue;
    return true;
}

bool palette_parse_colours(const char *text, struct palette *palette, struct fault *fault)
{
    struct palette parsed = {.metal = HUE_COUNT, .row = -1};
    char item[MAX_ITEM];
    while (parse_item(&text, item)) {
        int hue = 0;
        if (!parse_colour(item, &hue, fault))
            return false;
        if (!memchr(parsed.hues, hue, (size_t)parsed.count))
            parsed.hues[parsed.count++] = (uint8_t)hue;
        if (parsed.metal == HUE_COUNT && (hue == HUE_GOLD || hue == HUE_WHITE))
            parsed.metal = (uint8_t)hue;
    }
    if (parsed.count == 0)
        return fault_set(fault, "no colour is named; give one, such as red or #ff8000");
    if (parsed.metal == HUE_COUNT)
        parsed.metal = parsed.hues[0];
    *palette = parsed;
    return true;
}

struct palette palette_named(int row)
{
    struct palette palette = {0};
    struct fault never;
    palette_parse_colours(palettes[row].colours, &palette, &never);
    palette.row = row;
    return palette;
}

bool palette_parse(const char *text, struct palette *palette, struct fault *fault)
{
    const int row = names_find(&palette_names, text);
    if (row >= 0) {
        *palette = palette_named(row);
        return true;
    }
    if (palette_parse_colours(text, palette, fault))
        return true;
    if (!*text || strpbrk(text, "#, \t"))
        return false;
    struct guess guess = {0};
    names_guess(&palette_names, text, &guess);
    names_guess(&colour_names, text, &guess);
    return names_unknown("palette or colour", text, guess, fault);
}
