#include "export/cast.h"

void cast_begin(FILE *file, int cols, int rows)
{
    fprintf(
        file,
        "{\"version\": 2, \"width\": %d, \"height\": %d, \"env\": {\"TERM\": \"xterm-256color\"}}\n",
        cols, rows);
}

void cast_add(FILE *file, double seconds, const char *bytes)
{
    static const char digits[] = "0123456789abcdef";
    fprintf(file, "[%.4f, \"o\", \"", seconds);
    for (const unsigned char *next = (const unsigned char *)bytes; *next; next++) {
        if (*next >= ' ' && *next != '"' && *next != '\\') {
            putc_unlocked(*next, file);
            continue;
        }
        const char escape[] = {'\\', 'u', '0', '0', digits[*next / 16], digits[*next % 16]};
        for (size_t i = 0; i < sizeof escape; i++)
            putc_unlocked(escape[i], file);
    }
    fputs("\"]\n", file);
}
