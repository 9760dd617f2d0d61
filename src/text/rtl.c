/*
 * The order of text that runs both ways: Unicode's bidirectional algorithm (UAX #9), less its
 * embeddings. Comments give its rule numbers. An odd level runs right to left.
 */
#include "text/typeset.h"

enum { MOST_OPEN_BRACKETS = 63 }; /* BD16 */

enum kind {
    LEFT,
    RIGHT,
    ARABIC,
    NUMBER,
    ARABIC_NUMBER,
    SIGN,      /* plus or minus */
    SEPARATOR, /* may stand between digits */
    UNIT,      /* may stand beside a number */
    NEUTRAL
};

/* The first row that holds a character decides. What no row holds runs left to right. */
static const struct {
    int first, last;
    enum kind kind;
} kinds[] = {
    /* ASCII and Latin-1 */
    {'A', 'Z', LEFT},
    {'a', 'z', LEFT},
    {'0', '9', NUMBER},
    {'+', '+', SIGN},
    {'-', '-', SIGN},
    {',', '/', SEPARATOR},
    {':', ':', SEPARATOR},
    {'#', '%', UNIT},
    {0xa2, 0xa5, UNIT},
    {0xb0, 0xb1, UNIT},
    {0xb2, 0xb3, NUMBER},
    {0xb9, 0xb9, NUMBER},
    {0xaa, 0xaa, LEFT},
    {0xb5, 0xb5, LEFT},
    {0xba, 0xba, LEFT},
    {0, 0xbf, NEUTRAL},
    {0xd7, 0xd7, NEUTRAL},
    {0xf7, 0xf7, NEUTRAL},
    /* Hebrew, Arabic and the scripts beside them */
    {0x600, 0x605, ARABIC_NUMBER},
    {0x609, 0x60a, UNIT},
    {0x60c, 0x60c, SEPARATOR},
    {0x66a, 0x66a, UNIT},
    {0x660, 0x66c, ARABIC_NUMBER},
    {0x6f0, 0x6f9, NUMBER},
    {0x600, 0x7bf, ARABIC},
    {0x590, 0x85f, RIGHT},
    {0x860, 0x8ff, ARABIC},
    {0xfb1d, 0xfb4f, RIGHT},
    {0xfd3e, 0xfd3f, NEUTRAL},
    {0xfb50, 0xfdff, ARABIC},
    {0xfe70, 0xfefc, ARABIC},
    {0x10800, 0x10fff, RIGHT},
    {0x1e800, 0x1efff, RIGHT},
    /* Punctuation and symbols */
    {0x200e, 0x200e, LEFT},
    {0x200f, 0x200f, RIGHT},
    {0x202f, 0x202f, SEPARATOR},
    {0x2044, 0x2044, SEPARATOR},
    {0x2030, 0x2034, UNIT},
    {0x20a0, 0x20cf, UNIT},
    {0x2070, 0x2070, NUMBER},
    {0x2074, 0x2079, NUMBER},
    {0x2080, 0x2089, NUMBER},
    {0x2160, 0x2188, LEFT},
    {0x2212, 0x2212, SIGN},
    {0x2000, 0x2bff, NEUTRAL},
    {0x3005, 0x3007, LEFT},
    {0x2e00, 0x3020, NEUTRAL},
    {0xff10, 0xff19, NUMBER},
    {0xfe10, 0xff20, NEUTRAL},
    {0xff3b, 0xff40, NEUTRAL},
    {0xff5b, 0xff65, NEUTRAL},
    /* Emoji, of which flags and boxed letters count as letters */
    {0x1f110, 0x1f2ff, LEFT},
    {0x1f000, 0x1faff, NEUTRAL}};

/* In pairs, the opening one first. */
static const wchar_t brackets[] = L"()[]{}⟨⟩⟦⟧〈〉《》「」『』【】（）［］｛｝";
static const wchar_t other_mirrored[] = L"<>«»‹›≤≥≪≫⊂⊃⊆⊇∈∋";

/* One paragraph, less its combining marks, which go with what they stand on (W1). */
struct paragraph {
    wchar_t text[MAX_MESSAGE];
    enum kind kinds[MAX_MESSAGE];
    int count;
    enum kind way; /* LEFT or RIGHT */
};

static enum kind kind_of(wchar_t character)
{
    for (int i = 0; i < COUNT(kinds); i++)
        if ((int)character >= kinds[i].first && (int)character <= kinds[i].last)
            return kinds[i].kind;
    return LEFT;
}

static bool has_kind(wchar_t character)
{
    return wcwidth(character) != 0 || wcschr(TEXT_DIRECTION_MARKS, character);
}

/* Beyond either end stands the paragraph's own direction. */
static enum kind kind_at(const struct paragraph *paragraph, int index)
{
    return index >= 0 && index < paragraph->count ? paragraph->kinds[index] : paragraph->way;
}

static int run_end(const struct paragraph *paragraph, int first)
{
    int end = first;
    while (end < paragraph->count && paragraph->kinds[end] == paragraph->kinds[first])
        end++;
    return end;
}

static void fill(struct paragraph *paragraph, int first, int end, enum kind kind)
{
    for (int i = first; i < end; i++)
        paragraph->kinds[i] = kind;
}

/* P2, P3: the way of the first letter. */
static enum kind first_way(const struct paragraph *paragraph)
{
    for (int i = 0; i < paragraph->count; i++)
        if (paragraph->kinds[i] <= ARABIC)
            return paragraph->kinds[i] == LEFT ? LEFT : RIGHT;
    return LEFT;
}

/* W2, W7: a number takes after the last letter before it. */
static void recast_numbers(struct paragraph *paragraph, enum kind after, enum kind recast)
{
    enum kind letter = paragraph->way;
    for (enum kind *kind = paragraph->kinds; kind < paragraph->kinds + paragraph->count; kind++) {
        if (*kind <= ARABIC)
            letter = *kind;
        else if (*kind == NUMBER && letter == after)
            *kind = recast;
    }
}

/* W3 to W6: punctuation that belongs to a number joins it, and the rest is neutral. */
static void extend_numbers(struct paragraph *paragraph)
{
    for (int i = 0; i < paragraph->count; i++) {
        const enum kind kind = paragraph->kinds[i];
        const enum kind before = kind_at(paragraph, i - 1);
        const bool inside = before == kind_at(paragraph, i + 1) &&
                            (before == NUMBER || (before == ARABIC_NUMBER && kind == SEPARATOR));
        if (kind == SIGN || kind == SEPARATOR)
            paragraph->kinds[i] = inside ? before : NEUTRAL;
        else if (kind == ARABIC)
            paragraph->kinds[i] = RIGHT;
    }
    for (int first = 0, end; first < paragraph->count; first = end) {
        end = run_end(paragraph, first);
        const bool beside =
            kind_at(paragraph, first - 1) == NUMBER || kind_at(paragraph, end) == NUMBER;
        if (paragraph->kinds[first] == UNIT)
            fill(paragraph, first, end, beside ? NUMBER : NEUTRAL);
    }
}

/* The way that a character pulls the neutrals near it. Numbers pull to the right. */
static enum kind pull_at(const struct paragraph *paragraph, int index)
{
    const enum kind kind = kind_at(paragraph, index);
    return kind == LEFT || kind == NEUTRAL ? kind : RIGHT;
}

/* N0: brackets go against the paragraph only if their contents and what leads to them both do. */
static void resolve_pair(struct paragraph *paragraph, int open, int close)
{
    enum kind way = NEUTRAL;
    for (int i = open + 1; i < close && way != paragraph->way; i++)
        if (pull_at(paragraph, i) != NEUTRAL)
            way = pull_at(paragraph, i);
    if (way == NEUTRAL)
        return;
    int before = open - 1;
    while (pull_at(paragraph, before) == NEUTRAL)
        before--;
    paragraph->kinds[open] = pull_at(paragraph, before) == way ? way : paragraph->way;
    paragraph->kinds[close] = paragraph->kinds[open];
}

/* The other of a character's pair, or zero. */
static wchar_t partner(const wchar_t *pairs, wchar_t character)
{
    const wchar_t *found = wcschr(pairs, character);
    return found ? pairs[(found - pairs) ^ 1] : L'\0';
}

/* BD16 finds the pairs, which are then resolved in the order that they open. */
static void resolve_brackets(struct paragraph *paragraph)
{
    int closes[MAX_MESSAGE] = {0};
    int opens[MOST_OPEN_BRACKETS];
    for (int i = 0, depth = 0; i < paragraph->count && depth < MOST_OPEN_BRACKETS; i++) {
        const wchar_t *bracket = wcschr(brackets, paragraph->text[i]);
        if (!bracket)
            continue;
        if ((bracket - brackets) % 2 == 0) {
            opens[depth++] = i;
            continue;
        }
        int match = depth - 1;
        while (match >= 0 && paragraph->text[opens[match]] != bracket[-1])
            match--;
        if (match >= 0) {
            closes[opens[match]] = i;
            depth = match;
        }
    }
    for (int i = 0; i < paragraph->count; i++)
        if (closes[i])
            resolve_pair(paragraph, i, closes[i]);
}

/* N1, N2: neutrals go with their neighbours if those agree, and else with the paragraph. */
static void resolve_neutrals(struct paragraph *paragraph)
{
    for (int first = 0, end; first < paragraph->count; first = end) {
        end = run_end(paragraph, first);
        const enum kind before = pull_at(paragraph, first - 1);
        if (paragraph->kinds[first] == NEUTRAL)
            fill(paragraph, first, end,
                 before == pull_at(paragraph, end) ? before : paragraph->way);
    }
}

/* I1, I2 */
static uint8_t level_at(const struct paragraph *paragraph, int index)
{
    const enum kind kind = kind_at(paragraph, index);
    if (kind == RIGHT)
        return 1;
    return kind == LEFT && paragraph->way == LEFT ? 0 : 2;
}

static void level_paragraph(const wchar_t *text, int length, uint8_t *levels)
{
    struct paragraph paragraph = {.count = 0};
    for (int i = 0; i < length; i++) {
        if (has_kind(text[i])) {
            paragraph.text[paragraph.count] = text[i];
            paragraph.kinds[paragraph.count++] = kind_of(text[i]);
        }
    }
    paragraph.way = first_way(&paragraph);
    recast_numbers(&paragraph, ARABIC, ARABIC_NUMBER);
    extend_numbers(&paragraph);
    recast_numbers(&paragraph, LEFT, LEFT);
    resolve_brackets(&paragraph);
    resolve_neutrals(&paragraph);
    for (int i = 0, index = -1; i < length; i++) {
        index += has_kind(text[i]);
        levels[i] = level_at(&paragraph, index);
    }
}

void rtl_levels(const wchar_t *text, uint8_t levels[MAX_MESSAGE])
{
    const int length = (int)wcsnlen(text, MAX_MESSAGE);
    for (int first = 0, end; first < length; first = end) {
        end = imin(first + (int)wcscspn(text + first, L"\n") + 1, length);
        level_paragraph(text + first, end - first, levels + first);
    }
}

/* L4 */
void rtl_mirror(struct glyph *glyphs, int count)
{
    for (struct glyph *glyph = glyphs; glyph < glyphs + count; glyph++) {
        wchar_t *first = glyph->cluster.text;
        const wchar_t image = partner(wcschr(brackets, *first) ? brackets : other_mirrored, *first);
        if (image && glyph->level % 2)
            *first = image;
    }
}

static void reverse(struct glyph *first, struct glyph *last)
{
    for (; first < last; first++, last--) {
        const struct glyph kept = *first;
        *first = *last;
        *last = kept;
    }
}

/* L2. Without embeddings, no level is above 2. */
void rtl_reorder(struct glyph *glyphs, int count)
{
    for (int level = 2; level > 0; level--) {
        for (int first = 0, end = 0; first < count; first = ++end) {
            while (end < count && glyphs[end].level >= level)
                end++;
            if (end > first)
                reverse(glyphs + first, glyphs + end - 1);
        }
    }
}
