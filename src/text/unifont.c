#include "text/unifont.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/lines.h"
#include "base/memory.h"

enum { NARROW_DIGITS = 32, WIDE_DIGITS = 64, LAST_CODE_POINT = 0x10ffff };
enum { MOST_GLYPHS = MAX_FILE / (NARROW_DIGITS + 2) + MAX_LINE };

static const char hex_digits[] = "0123456789ABCDEFabcdef";

struct entry {
    uint32_t character;
    uint32_t offset; /* of its line */
};

struct unifont {
    struct lines lines;
    struct entry *entries;
    int count;
    bool unsorted;
};

static bool index_line(void *context, char *line, struct fault *fault)
{
    struct unifont *font = context;
    line += strspn(line, " \t");
    if (!*line || *line == '#')
        return true;
    const size_t code = strspn(line, hex_digits);
    const size_t digits = line[code] == ':' ? strspn(line + code + 1, hex_digits) : 0;
    const char *rest = digits ? line + code + 1 + digits : line;
    const unsigned long character = strtoul(line, NULL, 16);
    if (code == 0 || character > LAST_CODE_POINT || digits == 0 || digits % NARROW_DIGITS ||
        rest[strspn(rest, " \t")])
        return fault_set(fault,
                         "not a Unifont glyph: a code point, a colon, and 32 or 64 hex digits");
    /* Unifont has a few glyphs wider than 16, which are left to the terminal. */
    if (digits > WIDE_DIGITS || font->count == MOST_GLYPHS)
        return true;
    font->unsorted |= font->count > 0 && font->entries[font->count - 1].character > character;
    font->entries[font->count++] =
        (struct entry){(uint32_t)character, (uint32_t)font->lines.offset};
    return true;
}

static int by_character(const void *first, const void *second)
{
    const struct entry *a = first;
    const struct entry *b = second;
    return (a->character > b->character) - (a->character < b->character);
}

struct unifont *unifont_open(const char *path, struct fault *fault)
{
    struct unifont *font = memory_take(1, sizeof *font);
    font->entries = memory_take(MOST_GLYPHS, sizeof *font->entries);
    bool good = lines_open(&font->lines, path, fault) &&
                lines_read_all(&font->lines, index_line, font, fault);
    if (good && font->count == 0)
        good = fault_set(fault, "%.240s: it has no glyphs; give a Unifont .hex file", path);
    if (good && lseek(font->lines.fd, 0, SEEK_SET) < 0)
        good = fault_set(fault, "%.240s: a font cannot be a pipe; save it as a file", path);
    if (!good) {
        unifont_close(font);
        return NULL;
    }
    if (font->unsorted)
        qsort(font->entries, (size_t)font->count, sizeof *font->entries, by_character);
    return font;
}

struct unifont *unifont_open_installed(void)
{
    static const char *const places[] = {"/usr/share/unifont/unifont.hex",
                                         "/usr/local/share/unifont/unifont.hex",
                                         "/opt/homebrew/share/unifont/unifont.hex"};
    struct unifont *font = NULL;
    struct fault ignored;
    for (int i = 0; i < COUNT(places) && !font; i++)
        font = unifont_open(places[i], &ignored);
    return font;
}

void unifont_close(struct unifont *font)
{
    if (!font)
        return;
    if (font->lines.fd >= 0)
        close(font->lines.fd);
    free(font->entries);
    free(font);
}

static bool read_glyph(const struct unifont *font, wchar_t character, struct bitmap *bitmap)
{
    const struct entry key = {(uint32_t)character, 0};
    const struct entry *entry =
        bsearch(&key, font->entries, (size_t)font->count, sizeof key, by_character);
    char line[MAX_LINE + 1] = "";
    if (!entry || pread(font->lines.fd, line, MAX_LINE, entry->offset) <= 0 || !strchr(line, ':'))
        return false;
    const char *digits = strchr(line, ':') + 1;
    const size_t count = strspn(digits, hex_digits);
    if (count != NARROW_DIGITS && count != WIDE_DIGITS)
        return false;
    const size_t per_row = count / BITMAP_ROWS;
    bitmap->width = (int)per_row * 4;
    for (size_t row = 0; row < BITMAP_ROWS; row++) {
        char padded[] = "0000";
        memcpy(padded, digits + row * per_row, per_row);
        bitmap->rows[row] = (uint16_t)strtoul(padded, NULL, 16);
    }
    return true;
}

bool unifont_find(const struct unifont *font, const struct cluster *cluster, struct bitmap *bitmap)
{
    if (!font || !read_glyph(font, cluster->text[0], bitmap))
        return false;
    for (const wchar_t *mark = cluster->text + 1; *mark; mark++) {
        struct bitmap over;
        if (!read_glyph(font, *mark, &over))
            return false;
        bitmap->width = imax(bitmap->width, over.width);
        for (int row = 0; row < BITMAP_ROWS; row++)
            bitmap->rows[row] |= over.rows[row];
    }
    return true;
}
