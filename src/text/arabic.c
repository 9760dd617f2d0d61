/* Arabic script's joined forms, for fonts that draw one character at a time. */
#include "text/typeset.h"

enum { TATWEEL = 0x640, LAM = 0x644, ALEF_MAKSURA = 0x649, NON_JOINER = 0x200c };
enum { FIRST_LAM_ALEF = 0xfef5, ALEF_MAKSURA_FIRST = 0xfbe8 };

/* In the order of their ligatures with lam, which have two forms each. */
static const wchar_t alefs[] = L"\u0622\u0623\u0625\u0627";

/* Unicode lays out each letter's forms in a row: alone, last, and, if it joins onward, first and
 * inner. */
struct forms {
    int alone, count;
};

/* The letters that Persian, Urdu and their neighbours add. */
static const struct {
    int letter;
    struct forms forms;
} added[] = {{0x671, {0xfb50, 2}}, {0x679, {0xfb66, 4}}, {0x67a, {0xfb5e, 4}}, {0x67b, {0xfb52, 4}},
             {0x67e, {0xfb56, 4}}, {0x67f, {0xfb62, 4}}, {0x680, {0xfb5a, 4}}, {0x683, {0xfb76, 4}},
             {0x684, {0xfb72, 4}}, {0x686, {0xfb7a, 4}}, {0x687, {0xfb7e, 4}}, {0x688, {0xfb88, 2}},
             {0x68c, {0xfb84, 2}}, {0x68d, {0xfb82, 2}}, {0x68e, {0xfb86, 2}}, {0x691, {0xfb8c, 2}},
             {0x698, {0xfb8a, 2}}, {0x6a4, {0xfb6a, 4}}, {0x6a6, {0xfb6e, 4}}, {0x6a9, {0xfb8e, 4}},
             {0x6ad, {0xfbd3, 4}}, {0x6af, {0xfb92, 4}}, {0x6b1, {0xfb9a, 4}}, {0x6b3, {0xfb96, 4}},
             {0x6ba, {0xfb9e, 2}}, {0x6bb, {0xfba0, 4}}, {0x6be, {0xfbaa, 4}}, {0x6c0, {0xfba4, 2}},
             {0x6c1, {0xfba6, 4}}, {0x6c5, {0xfbe0, 2}}, {0x6c6, {0xfbd9, 2}}, {0x6c7, {0xfbd7, 2}},
             {0x6c8, {0xfbdb, 2}}, {0x6c9, {0xfbe2, 2}}, {0x6cb, {0xfbde, 2}}, {0x6cc, {0xfbfc, 4}},
             {0x6d0, {0xfbe4, 4}}, {0x6d2, {0xfbae, 2}}, {0x6d3, {0xfbb0, 2}}};

static struct forms forms_of(int letter)
{
    /* How many forms each letter from U+0621 has, in the order that they follow U+FE80. */
    static const char counts[] = "12222424244444222244444444000000"
                                 "4444444224";
    int alone = 0xfe80;
    for (int i = 0; counts[i]; alone += counts[i++] - '0')
        if (letter == 0x621 + i)
            return (struct forms){alone, counts[i] - '0'};
    for (int i = 0; i < COUNT(added); i++)
        if (letter == added[i].letter)
            return added[i].forms;
    return (struct forms){letter, 0};
}

/* Whether it joins the letter before it. One that has no forms still shapes its neighbours. */
static bool joins_back(int letter)
{
    return (letter >= 0x622 && letter <= 0x64a) || letter == 0x6d5 ||
           (letter >= 0x66e && letter <= 0x6d3 && letter != 0x674);
}

static bool joins_onward(int letter)
{
    if (letter <= 0x64a)
        return forms_of(letter).count == 4 || letter == TATWEEL || letter == ALEF_MAKSURA;
    /* The kin of alef, dal, reh and waw never do, nor do a few forms of heh and yeh. */
    return joins_back(letter) && !(letter >= 0x671 && letter <= 0x677) &&
           !(letter >= 0x688 && letter <= 0x699) && !(letter >= 0x6c3 && letter <= 0x6cb) &&
           !wcschr(L"\u06c0\u06cd\u06cf\u06d2\u06d3\u06d5", (wchar_t)letter);
}

static wchar_t form(int letter, bool back, bool onward)
{
    const struct forms forms = forms_of(letter);
    if (letter == ALEF_MAKSURA && onward)
        return (wchar_t)(ALEF_MAKSURA_FIRST + back);
    if (forms.count == 0)
        return (wchar_t)letter;
    return (wchar_t)(forms.alone + back + 2 * (onward && forms.count == 4));
}

int arabic_join(struct glyph *glyphs, int count)
{
    int kept = 0;
    bool back = false;
    for (int i = 0; i < count; i++) {
        struct glyph glyph = glyphs[i];
        wchar_t *text = glyph.cluster.text;
        const wchar_t *next = i + 1 < count ? glyphs[i + 1].cluster.text : L" ";
        const bool onward =
            joins_onward((int)*text) && joins_back((int)*next) && !wcschr(text, NON_JOINER);
        const wchar_t *alef = onward && *text == LAM ? wcschr(alefs, *next) : NULL;
        if (alef) {
            *text = (wchar_t)(FIRST_LAM_ALEF + 2 * (alef - alefs) + back);
            wcsncat(text, next + 1, CLUSTER_SIZE - wcslen(text));
            i++;
        } else {
            *text = form((int)*text, back, onward);
        }
        back = onward && !alef;
        glyphs[kept++] = glyph;
    }
    return kept;
}
