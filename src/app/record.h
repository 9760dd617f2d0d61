/* --record: plays the show with no terminal, as fast as it can, into a file. */
#pragma once

#include "app/app.h"
#include "cli/setup.h"

enum outcome record_show(const struct setup *setup, struct fault *fault);
