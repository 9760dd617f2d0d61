/* One thing to put in the sky: words, or else a logo. */
#pragma once

#include <wchar.h>

#include "text/logo.h"

struct message {
    const wchar_t *text;
    const struct logo *logo;
};
