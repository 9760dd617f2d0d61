#include "app/app.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "app/about.h"
#include "app/loop.h"
#include "app/print.h"

/* Returns whether the options asked for one of these. They work even if the config file is bad. */
static bool answer(const struct options *options)
{
    if (options->help)
        about_help();
    else if (options->version)
        about_version();
    else if (options->list != LIST_NOTHING)
        about_list((enum listing)options->list);
    else if (options->completion != COMPLETE_NOTHING)
        about_completion((enum completion)options->completion);
    else
        return false;
    return true;
}

static enum outcome run(struct setup *setup, struct fault *fault)
{
    if (!answer(&setup->options)) {
        if (!setup_load(setup, fault))
            return OUTCOME_BAD_INPUT;
        if (!options_is_set(&setup->options, "print"))
            return loop_run(setup, fault) ? OUTCOME_DONE : OUTCOME_NO_OUTPUT;
        print_show(setup);
    }
    if (fflush(stdout) == 0 && !ferror(stdout))
        return OUTCOME_DONE;
    fault_set(fault, "cannot write to standard output: %s", strerror(errno));
    return OUTCOME_NO_OUTPUT;
}

enum outcome app_run(int count, char *const words[], struct fault *fault)
{
    struct setup *setup = memory_take(1, sizeof *setup);
    setup->charset = charset_adopt();
    options_init(&setup->options);
    const enum outcome outcome =
        options_parse(&setup->options, count, words, fault) ? run(setup, fault) : OUTCOME_BAD_INPUT;
    setup_free(setup);
    free(setup);
    return outcome;
}
