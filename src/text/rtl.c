/* Just enough of right-to-left writing for a greeting: Arabic's joined forms, and the order. */
#include <wctype.h>

#include "text/typeset.h"

/* Unicode lays out each letter's forms in a row: alone, last, and, if it joins onward, first and
 * inner. */
struct forms {
    wchar_t alone;
    int count;
};

static struct forms forms_of(wchar_t letter)
{
    /* How many forms each letter from U+0621 has, in the order that they follow U+FE80. */
    static const char counts[] = "12222424244444222244444444000000"
                                 "4444444224";
    static const struct {
        wchar_t letter;
        struct forms forms;
    } persian[] = {{0x67e, {0xfb56, 4}}, {0x686, {0xfb7a, 4}}, {0x698, {0xfb8a, 2}},
                   {0x6a9, {0xfb8e, 4}}, {0x6af, {0xfb92, 4}}, {0x6cc, {0xfbfc, 4}}};
    wchar_t alone = 0xfe80;
    for (int i = 0; counts[i]; alone += counts[i++] - '0')
        if (letter == 0x621 + i)
            return (struct forms){alone, counts[i] - '0'};
    for (int i = 0; i < COUNT(persian); i++)
        if (letter == persian[i].letter)
            return persian[i].forms;
    return (struct forms){letter, 0};
}

void rtl_join(struct glyph *glyphs, int count)
{
    bool joined = false;
    for (int i = 0; i < count; i++) {
        const struct forms forms = forms_of(glyphs[i].cluster.text[0]);
        const bool joins = forms.count == 4 && i + 1 < count &&
                           forms_of(glyphs[i + 1].cluster.text[0]).count > 1 &&
                           !wcschr(glyphs[i].cluster.text, 0x200c);
        if (forms.count > 0)
            glyphs[i].cluster.text[0] = forms.alone + joined + 2 * joins;
        joined = joins;
    }
}

/* 1 for right to left, -1 for left to right, and 0 for a space or a stop. */
static int direction(const struct glyph *glyph)
{
    const wchar_t first = glyph->cluster.text[0];
    const bool digit = (first >= 0x660 && first <= 0x669) || (first >= 0x6f0 && first <= 0x6f9);
    const bool rtl = (first >= 0x590 && first <= 0x8ff) || (first >= 0xfb1d && first <= 0xfdff) ||
                     (first >= 0xfe70 && first <= 0xfefc);
    return rtl && !digit ? 1 : digit || iswalnum((wint_t)first) ? -1 : 0;
}

static void reverse(struct glyph *first, struct glyph *last)
{
    for (; first < last; first++, last--) {
        const struct glyph kept = *first;
        *first = *last;
        *last = kept;
    }
}

/* A line runs the way of its first letter, and each run of the other kind is turned back. */
void rtl_reorder(struct glyph *glyphs, int count)
{
    int way = 0;
    for (int i = 0; i < count && !way; i++)
        way = iswdigit((wint_t)glyphs[i].cluster.text[0]) ? 0 : direction(&glyphs[i]);
    if (way > 0)
        reverse(glyphs, glyphs + count - 1);
    for (int first = 0; way && first < count; first++) {
        if (direction(&glyphs[first]) != -way)
            continue;
        int last = first;
        for (int i = first; i < count && direction(&glyphs[i]) != way; i++)
            last = direction(&glyphs[i]) ? i : last;
        reverse(glyphs + first, glyphs + last);
        first = last;
    }
}
