/* Tells a picture's ink from its background, and reduces the ink to its main colours. */
#pragma once

#include "text/logo.h"
#include "text/raster.h"

/* Whether a colour stands out clearly from a background. */
bool ink_shows(uint32_t colour, uint32_t background);

/* Turns the background of a picture that is all INK into NO_INK, and returns its colour. */
uint32_t ink_clear_background(struct raster *raster);

/*
 * Sets the logo's colours, and replaces each pixel with its value as a logo's pixel.
 * `background` is what edges were blended with, or NO_INK if nothing was blended.
 */
void ink_reduce(struct raster *raster, uint32_t background, struct logo *logo);
