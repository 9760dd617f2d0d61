/* PBM, PGM and PPM files, plain and raw: P1 to P6. */
#pragma once

#include "base/fault.h"
#include "text/raster.h"

bool netpbm_matches(const char *bytes, size_t size);

/* Takes bytes that match. The caller frees the pixels, even after a fault. */
bool netpbm_decode(const char *bytes, size_t size, struct raster *raster, struct fault *fault);

/* Whether they are a PBM, whose white is decoded as NO_INK. The others are all INK. */
bool netpbm_is_bitmap(const char *bytes);
