/* Puts a page of words in the sky: stars for the letters that a font has, captions for the rest. */
#pragma once

#include "show/placement.h"
#include "text/logo.h"
#include "text/unifont.h"

struct words {
    const wchar_t *text;
    const struct logo *logo; /* in place of the text, or NULL */
    int from;                /* the page is the one that holds this character */
    struct vec centre;       /* shares of the width, and of the sky from the ground */
    struct vec room;         /* shares of the same */
    float largest;           /* a capital's height at most, as a share of the sky */
    int most_pages;
    uint8_t hues[2]; /* lines take turns */
};

struct page {
    struct box box; /* cells */
    int length;     /* characters */
    int next;       /* the character that starts the next page, or 0 */
    int left;       /* pages, this one included */
};

struct lettering;

struct lettering *lettering_create(struct placement *placement, const struct unifont *font);
void lettering_destroy(struct lettering *lettering);

struct page lettering_measure(struct lettering *lettering, const struct words *words);

/* Sends up the rockets that will burst into a page at a step. */
void lettering_send(struct lettering *lettering, const struct words *words, int64_t due);

/* Spells a page now, in place of any words with the same slot. It fills in the stars' size. */
struct page lettering_spell(struct lettering *lettering, const struct words *words,
                            struct formation formation);

void lettering_release(struct lettering *lettering, enum text_slot slot, bool fall);

/* The characters of some words that the terminal has to draw. */
int lettering_captions(struct lettering *lettering, enum text_slot slot,
                       const struct caption **captions);
