/* Users' text: decoded once, freed of controls, and cut into what a cell can hold. */
#pragma once

#include "base/fault.h"
#include "base/light.h"

enum { MAX_MESSAGE = 1000 }; /* characters */

/* Unseen letters that set a direction: left to right, right to left, and Arabic. */
#define TEXT_DIRECTION_MARKS L"\u200e\u200f\u061c"

/* True of what a terminal would act on rather than show, changes of direction included. */
bool text_is_control(wchar_t character);

/*
 * Decodes a message in the locale's encoding. Tabs become spaces, line breaks stay, and colour
 * codes are dropped. Any other control becomes a visible mark. The caller frees the result, which
 * is NULL on a fault.
 */
wchar_t *text_decode(const char *bytes, struct fault *fault);

/*
 * Reads one cluster of text that is not at its end, and returns the rest. Emoji that are joined
 * into one give only the first, with no skin tone.
 */
const wchar_t *text_cluster(const wchar_t *text, struct cluster *cluster);
