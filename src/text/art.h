/* Text art, laid out in cells and drawn as a picture. */
#pragma once

#include "base/fault.h"
#include "text/raster.h"

/* The caller frees the pixels. */
bool art_decode(const char *bytes, size_t size, struct raster *raster, struct fault *fault);
