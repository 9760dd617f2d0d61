/* The locale's encoding, and the glyphs that can be trusted to show. */
#pragma once

#include "render/frame.h"

enum charset {
    CHARSET_UTF8,
    CHARSET_LEGACY, /* a locale with an encoding of its own, such as Latin-1 */
    CHARSET_ASCII,  /* the C locale: text is read as UTF-8, but only ASCII is written */
};

/* Sets the locale. Call it before any text is decoded. */
enum charset charset_adopt(void);

/* Settles GLYPHS_AUTO. Asking for other than ASCII makes the charset UTF-8. */
enum glyphs charset_glyphs(enum charset *charset, enum glyphs wanted);
