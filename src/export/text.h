/* A frame as lines of text, on standard output. */
#pragma once

#include "render/frame.h"

/* `sky` is the colour to paint behind it, or -1 for none. */
void export_text(const struct frame *frame, enum depth depth, int sky);
