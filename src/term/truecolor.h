/* Whether the terminal is known to show 24-bit colour. A wrong guess is far worse than 256 colours.
 */
#pragma once

#include <stdbool.h>

enum truecolor { TRUECOLOR_NO, TRUECOLOR_UNKNOWN, TRUECOLOR_YES };

/* From the environment, and in tmux from tmux itself. */
enum truecolor truecolor_detect(void);

/* From the terminal's reply to a question about its name and version. */
bool truecolor_named(const char *version);
