/* A frame as lines of text, on standard output. */
#pragma once

#include "render/frame.h"

void export_text(const struct frame *frame);
