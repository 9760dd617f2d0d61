#include "text/typeset.h"

enum { COMFORTABLE_CAP = 15, SMALLEST_CAP = 9, LARGEST_CAP_PIXELS = 30 };
enum { LEAST_CAP_PIXELS = 5 };

/* Less its hints on joining, direction and variant, which have no shape for a font to draw. */
static struct cluster without_hints(const struct cluster *cluster)
{
    struct cluster bare = {.width = cluster->width};
    int used = 0;
    for (const wchar_t *next = cluster->text; *next; next++)
        if (!(*next >= 0x200b && *next <= 0x200f) && !(*next >= 0xfe00 && *next <= 0xfe0f) &&
            !wcschr(TEXT_DIRECTION_MARKS, *next))
            bare.text[used++] = *next;
    return bare;
}

static enum face face_of(struct glyph *glyph, const struct unifont *font, bool prefer_bitmap)
{
    const struct cluster bare = without_hints(&glyph->cluster);
    if (bare.text[0] == L' ' || bare.text[0] == L'\n')
        return bare.text[0] == L' ' ? FACE_SPACE : FACE_BREAK;
    if (prefer_bitmap && unifont_find(font, &bare, &glyph->bitmap))
        return FACE_BITMAP;
    if (font_find(&bare, &glyph->letter))
        return FACE_STROKES;
    return unifont_find(font, &bare, &glyph->bitmap) ? FACE_BITMAP : FACE_TERMINAL;
}

bool typeset_needs_font(const wchar_t *text)
{
    for (struct glyph glyph; *text;) {
        text = text_cluster(text, &glyph.cluster);
        if (face_of(&glyph, NULL, false) == FACE_TERMINAL)
            return true;
    }
    return false;
}

static void cut(struct typeset *set, const wchar_t *text)
{
    uint8_t levels[MAX_MESSAGE];
    rtl_levels(text, levels);
    /* A mark that only sets the direction needs no carrier. */
    const wchar_t *next = text + wcsspn(text, TEXT_DIRECTION_MARKS);
    for (set->glyph_count = 0; *next && set->glyph_count < MAX_MESSAGE; set->glyph_count++) {
        struct glyph *glyph = &set->glyphs[set->glyph_count];
        glyph->level = next - text < MAX_MESSAGE ? levels[next - text] : 0;
        next = text_cluster(next, &glyph->cluster);
    }
}

static int count_face(const struct typeset *set, enum face face)
{
    int count = 0;
    for (int i = 0; i < set->glyph_count; i++)
        count += set->glyphs[i].face == face;
    return count;
}

/* Two Latin fonts in one word look wrong, so one letter that needs Unifont takes the rest along. */
static void choose_faces(struct typeset *set, const struct unifont *font)
{
    bool latin_bitmap = false;
    for (struct glyph *glyph = set->glyphs; glyph < set->glyphs + set->glyph_count; glyph++) {
        glyph->face = face_of(glyph, font, false);
        const wchar_t first = glyph->cluster.text[0];
        latin_bitmap |=
            glyph->face == FACE_BITMAP && (first < 0x250 || (first >= 0x1e00 && first < 0x1f00));
    }
    for (int i = 0; latin_bitmap && i < set->glyph_count; i++)
        set->glyphs[i].face = face_of(&set->glyphs[i], font, true);
}

static int round_up(int value, int multiple)
{
    return (value + multiple - 1) / multiple * multiple;
}

static struct metrics metrics_for(const struct typeset *set, const struct stage *stage, int cap)
{
    if (cap == 0)
        return (struct metrics){.pixel_x = DOTS_ACROSS, .pixel_y = DOTS_DOWN, .above = DOTS_DOWN};
    const int coarseness = (cap + LARGEST_CAP_PIXELS - 1) / LARGEST_CAP_PIXELS;
    struct metrics m = {.cap = cap,
                        .pixel_x = round_up(coarseness, stage->grain_x),
                        .pixel_y = round_up(coarseness, stage->grain_y)};
    const float stroke = (float)cap / 7;
    m.nib_x = imax(iround(stroke / (float)m.pixel_x), 1);
    m.nib_y = imax(iround(stroke / (float)m.pixel_y), 1);
    m.bitmap_pixel = imax(cap / 11 / stage->grain_y, 1) * stage->grain_y;
    m.gap = round_up(imax(iround((float)cap / 6), 2), m.pixel_x);

    for (const struct glyph *glyph = set->glyphs; glyph < set->glyphs + set->glyph_count; glyph++) {
        if (glyph->face == FACE_STROKES) {
            const bool tall = glyph->letter.mark_rise > 0;
            const bool flat = glyph->cluster.text[0] >= L'0' && glyph->cluster.text[0] <= L':';
            m.above =
                imax(m.above, cap + m.nib_y * m.pixel_y + tall * cap * FONT_ASCENT / FONT_CAP);
            m.below = imax(m.below, flat ? 0 : cap * FONT_DESCENT / FONT_CAP);
            m.leading = round_up(cap / 6, m.pixel_y);
        } else if (glyph->face == FACE_BITMAP) {
            m.above = imax(m.above, BITMAP_BASELINE * m.bitmap_pixel);
            m.below = imax(m.below, (BITMAP_ROWS - BITMAP_BASELINE) * m.bitmap_pixel);
        }
    }
    m.above = round_up(m.above, m.pixel_y);
    m.below = round_up(m.below, m.pixel_y);
    return m;
}

int typeset_advance(const struct typeset *set, const struct glyph *glyph)
{
    const struct metrics *m = &set->metrics;
    if (m->cap == 0 || glyph->face == FACE_TERMINAL)
        return glyph->face == FACE_BREAK ? 0 : glyph->cluster.width * DOTS_ACROSS;
    switch (glyph->face) {
    case FACE_STROKES:
        return (iround(glyph->letter.width * (float)m->cap / FONT_CAP / (float)m->pixel_x) +
                m->nib_x) *
                   m->pixel_x +
               m->gap;
    case FACE_BITMAP:
        return (glyph->bitmap.width + (glyph->cluster.width == 2)) * m->bitmap_pixel;
    case FACE_SPACE:
        return round_up(m->cap * 2 / 5, m->pixel_x);
    default:
        return 0;
    }
}

/* At a space, or between the characters of a script that has none, but not before its stops. */
static bool may_break_before(const struct glyph *glyph)
{
    return glyph->face == FACE_SPACE ||
           (glyph->cluster.width == 2 && !wcschr(L"、。，！？：；）」』", glyph->cluster.text[0]));
}

/* Fills a line from a glyph on. Sets `split` if a word had to be cut. */
static struct line fill_line(const struct typeset *set, int first, int width, bool *split)
{
    struct line line = {first, first, 0};
    struct line whole_words = line;
    for (int i = first, used = 0; i < set->glyph_count && set->glyphs[i].face != FACE_BREAK; i++) {
        const struct glyph *glyph = &set->glyphs[i];
        if (may_break_before(glyph))
            whole_words = line;
        used += typeset_advance(set, glyph);
        if (glyph->face == FACE_SPACE)
            continue;
        const int inked = used - (glyph->face == FACE_STROKES ? set->metrics.gap : 0);
        if (inked > width && i > first) {
            *split |= whole_words.end == first;
            return whole_words.end > first ? whole_words : line;
        }
        line = (struct line){first, i + 1, inked};
    }
    return line;
}

static bool is_gap(const struct line *line)
{
    return line->first == line->end;
}

/* A gap that would start a page takes no room. */
static int count_pages(const struct typeset *set, int lines_per_page)
{
    int pages = 0;
    for (int i = 0; i < set->line_count; i += lines_per_page, pages++)
        i += is_gap(&set->lines[i]);
    return pages;
}

/* Pages of about one length, so that the last is not a stray word. */
static void paginate(struct typeset *set, int most_lines)
{
    const int pages = count_pages(set, most_lines);
    set->lines_per_page = 1;
    while (count_pages(set, set->lines_per_page) > pages)
        set->lines_per_page++;
    int kept = 0;
    for (int i = 0; i < set->line_count; i++)
        if (!is_gap(&set->lines[i]) || kept % set->lines_per_page > 0)
            set->lines[kept++] = set->lines[i];
    set->line_count = kept;
}

int typeset_page_length(const struct typeset *set, int first)
{
    const int length = imin(set->lines_per_page, set->line_count - first);
    return length - (length > 0 && is_gap(&set->lines[first + length - 1]));
}

/* Returns whether it fits in so many pages. */
static bool try_size(struct typeset *set, const struct stage *stage, struct fit fit, int cap,
                     bool may_split)
{
    set->metrics = metrics_for(set, stage, cap);
    const struct metrics *m = &set->metrics;
    const int fitting = (fit.height + m->leading) / (m->above + m->below + m->leading);
    bool split = false;
    bool too_wide = false;
    set->line_count = 0;
    for (int next = 0, breaks = 0; next < set->glyph_count;) {
        if (set->glyphs[next].face <= FACE_BREAK) {
            breaks += set->glyphs[next++].face == FACE_BREAK;
            continue;
        }
        if (breaks > 1 && set->line_count > 0)
            set->lines[set->line_count++] = (struct line){next, next, 0};
        breaks = 0;
        const struct line line = fill_line(set, next, fit.width, &split);
        set->lines[set->line_count++] = line;
        too_wide |= line.width > fit.width;
        next = line.end;
    }
    paginate(set, imax(fitting, 1));
    return fitting > 0 && !too_wide && typeset_pages(set) <= fit.most_pages &&
           (may_split || !split);
}

/* As large as fits on one page; else comfortable, on several; else as small as can be read. */
static bool choose_size(struct typeset *set, const struct stage *stage, struct fit fit)
{
    const int smallest = imax(SMALLEST_CAP, (LEAST_CAP_PIXELS - 1) * stage->grain_y);
    const int comfortable = imax(imax(COMFORTABLE_CAP, stage->ground * DOTS_DOWN / 9), smallest);
    struct fit one_page = fit;
    one_page.most_pages = 1;
    for (int cap = fit.largest; cap > comfortable; cap -= 1 + cap / 24)
        if (try_size(set, stage, one_page, cap, false))
            return true;
    for (int cap = iclamp(fit.largest, smallest, comfortable); cap >= smallest; cap--)
        if (try_size(set, stage, fit, cap, false))
            return true;
    /* A word that is cut in three is easier to read in the terminal's characters. */
    return fit.width >= 8 * smallest && try_size(set, stage, fit, smallest, true);
}

void typeset_text(struct typeset *set, const wchar_t *text, const struct unifont *font,
                  const struct stage *stage, struct fit fit)
{
    cut(set, text);
    rtl_mirror(set->glyphs, set->glyph_count);
    if (font)
        set->glyph_count = arabic_join(set->glyphs, set->glyph_count);
    choose_faces(set, font);
    if (count_face(set, FACE_STROKES) + count_face(set, FACE_BITMAP) > 0 &&
        choose_size(set, stage, fit)) {
        for (const struct line *line = set->lines; line < set->lines + set->line_count; line++)
            rtl_reorder(set->glyphs + line->first, line->end - line->first);
        return;
    }
    /* The terminal gets the text as it was typed, since some join and order it themselves. */
    cut(set, text);
    choose_faces(set, NULL);
    for (struct glyph *glyph = set->glyphs; glyph < set->glyphs + set->glyph_count; glyph++)
        glyph->face = glyph->face > FACE_BREAK ? FACE_TERMINAL : glyph->face;
    if (!try_size(set, stage, fit, 0, true)) {
        fit.width = stage->cols * DOTS_ACROSS;
        fit.height = stage->ground * DOTS_DOWN;
        try_size(set, stage, fit, 0, true);
    }
}
