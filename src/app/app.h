/* The program, from its arguments to what it did. */
#pragma once

#include "base/fault.h"

/* Each is its own exit status. */
enum outcome { OUTCOME_DONE, OUTCOME_NO_OUTPUT, OUTCOME_BAD_INPUT };

/* On any outcome but the first, `fault` says why, and the terminal is as it was. */
enum outcome app_run(int count, char *const words[], struct fault *fault);

/* If a fatal signal ended the run, this dies of it. */
void app_end(void);
