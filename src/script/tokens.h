/* Cutting a line of a config or show file into words, in place. */
#pragma once

#include "base/fault.h"

/* Turns every kind of blank into a space, and trims the line. */
char *tokens_tidy(char *line);

/* Ends the line at its comment: a word that starts with #, outside quotes, and is no colour or
 * number. */
void tokens_cut_comment(char *line);

bool tokens_is_quoted(const char *text);

/* If `name =` comes next, moves past it and returns the name. Otherwise returns NULL. */
char *tokens_name(char **rest);

/* Moves past the next word or quoted string, and returns it: empty at the end, NULL on a fault. */
char *tokens_next(char **rest, struct fault *fault);
