#include "term/charset.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <strings.h>

static bool says_utf8(const char *name)
{
    for (; name && *name; name++)
        if (strncasecmp(name, "UTF-8", 5) == 0 || strncasecmp(name, "UTF8", 4) == 0)
            return true;
    return false;
}

static const char *locale_name(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (int i = 0; i < COUNT(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name && *name)
            return name;
    }
    return NULL;
}

static bool use_utf8(void)
{
    return setlocale(LC_CTYPE, "C.UTF-8") != NULL;
}

enum charset charset_adopt(void)
{
    /* LC_CTYPE alone: one bad LC_TIME would fail LC_ALL whole. */
    const char *set = setlocale(LC_CTYPE, "");
    const char *name = locale_name();
    /* musl takes any name for UTF-8, even one that says otherwise. */
    if (set && says_utf8(nl_langinfo(CODESET)))
        return name && strchr(name, '.') && !says_utf8(name) ? CHARSET_ASCII : CHARSET_UTF8;
    if (set && strcmp(set, "C") != 0 && strcmp(set, "POSIX") != 0)
        return CHARSET_LEGACY;
    /* ssh forwards the names of locales that the host lacks. */
    return use_utf8() && says_utf8(name) ? CHARSET_UTF8 : CHARSET_ASCII;
}

enum glyphs charset_glyphs(enum charset *charset, enum glyphs wanted)
{
    if (wanted != GLYPHS_AUTO && wanted != GLYPHS_ASCII && *charset != CHARSET_UTF8 && use_utf8())
        *charset = CHARSET_UTF8;
    if (*charset != CHARSET_UTF8)
        return GLYPHS_ASCII;
    if (wanted != GLYPHS_AUTO)
        return wanted;
    const char *term = getenv("TERM");
    return term && strncmp(term, "linux", 5) == 0 ? GLYPHS_CONSOLE : GLYPHS_BRAILLE;
}
