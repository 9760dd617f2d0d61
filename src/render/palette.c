#include "render/palette.h"

#include <stdlib.h>
#include <string.h>

#include "base/parse.h"
#include "render/css.h"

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

const struct names palette_names = LISTED_NAMES("palette", palettes, NULL, "palettes");

struct names colour_names(void)
{
    static const char *const aliases[] = {"silver", "white", "purple", "violet",
                                          "amber",  "gold",  NULL};
    return (struct names){"colour", hues, sizeof hues[0], HUE_SMOKE, false, aliases, "colors"};
}

static bool parse_hex(const char *digits, struct rgb *rgb)
{
    const size_t count = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[count] || (count != 3 && count != 6))
        return false;
    const uint32_t value = (uint32_t)strtoul(digits, NULL, 16);
    *rgb = rgb_unpacked(
        count == 6 ? value : (value >> 8 << 16 | (value >> 4 & 15) << 8 | (value & 15)) * 17);
    return true;
}

static bool parse_colour(const char *text, struct guess guess, int *hue, struct fault *fault)
{
    const struct names own = colour_names();
    const int css = names_find(&css_names, text);
    struct rgb rgb = {0};
    *hue = names_find(&own, text);
    if (*hue >= 0)
        return true;
    if (css >= 0) {
        rgb = rgb_unpacked(css_colours[css].rgb);
    } else if (*text == '#' || (strlen(text) == 6 && parse_hex(text, &rgb))) {
        if (!parse_hex(text + (*text == '#'), &rgb))
            return fault_set(fault, "'%s' is not a colour; write it as #rrggbb", text);
    } else if (!text[strspn(text, "0123456789")]) {
        const long number = strtol(text, NULL, 10);
        if (number < 16 || number > 255)
            return fault_set(fault, "colour %s is out of range; give 16 to 255", text);
        rgb = rgb_of_colour((int)number);
    } else {
        names_guess(&own, text, &guess);
        names_guess(&css_names, text, &guess);
        return names_unknown("colour", text, guess, "see --list colors, or --list palettes", fault);
    }
    *hue = hue_of_colour(rgb);
    return true;
}

static bool parse_colours(const char *text, struct guess guess, struct palette *palette,
                          struct fault *fault)
{
    struct palette parsed = {.row = -1};
    int metal = ANY_HUE;
    char item[MAX_ITEM];
    while (parse_item(&text, item)) {
        int hue = 0;
        if (!parse_colour(item, guess, &hue, fault))
            return false;
        /* A colour may come twice, so that one shell can have it for both of its parts. */
        if (parsed.count < 2 || !memchr(parsed.hues, hue, (size_t)parsed.count))
            parsed.hues[parsed.count++] = (uint8_t)hue;
        if (metal == ANY_HUE && (hue == HUE_GOLD || hue == HUE_WHITE))
            metal = hue;
    }
    if (parsed.count == 0)
        return fault_set(fault, "no colour is named; give one, such as red or #ff8000");
    parsed.metal = metal == ANY_HUE ? parsed.hues[0] : (uint8_t)metal;
    *palette = parsed;
    return true;
}

bool palette_parse_colours(const char *text, struct palette *palette, struct fault *fault)
{
    return parse_colours(text, (struct guess){0}, palette, fault);
}

bool palette_is_colour(const char *text)
{
    return palette_parse_colours(text, &(struct palette){0}, &(struct fault){""});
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
    struct guess guess = {0};
    names_guess(&palette_names, text, &guess);
    return parse_colours(text, guess, palette, fault);
}
