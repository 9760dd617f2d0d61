/* Puts a page of words in the sky: stars for the letters that a font has, captions for the rest. */
#pragma once

#include "show/crew.h"
#include "show/unifont.h"

struct words {
    const wchar_t *text;
    int from;          /* the page is the one that holds this character */
    struct vec centre; /* shares of the width, and of the sky from the ground */
    struct vec room;   /* shares of the same */
    float largest;     /* a capital's height at most, as a share of the sky */
    int most_pages;
    uint8_t hues[2]; /* lines take turns */
};

struct page {
    struct box box; /* cells */
    int length;     /* characters */
    int next;       /* the character that starts the next page, or 0 */
    int left;       /* pages, this one included */
};

struct speller;

struct speller *speller_create(struct crew *crew, const struct unifont *font);
void speller_destroy(struct speller *speller);

struct page speller_measure(struct speller *speller, const struct words *words);

/* Sends up the rockets that will burst into a page at a step. */
void speller_send(struct speller *speller, const struct words *words, int64_t due);

/* Spells a page now, in place of any words with the same tag. It fills in the stars' size. */
struct page speller_spell(struct speller *speller, const struct words *words,
                          struct lettering lettering);

void speller_release(struct speller *speller, enum tag tag, bool fall);

/* The characters of some words that the terminal has to draw. */
int speller_captions(struct speller *speller, enum tag tag, const struct caption **captions);
