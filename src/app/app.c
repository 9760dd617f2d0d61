#include "app/app.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "app/loop.h"
#include "app/print.h"
#include "app/record.h"
#include "cli/about.h"
#include "term/signals.h"

#define QUIET_WAIT 0.5 /* seconds before it says that it is waiting */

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

/* A celebration must not fail or hold up the command that it follows, whatever the output is. */
static enum outcome say_plainly(const struct options *options)
{
    signal(SIGPIPE, SIG_IGN);
    for (int i = 0; i < options->messages.count; i++)
        if (options->messages.items[i].text)
            printf("%ls\n", options->messages.items[i].text);
    if (options->closing)
        printf("%ls\n", options->closing);
    fflush(stdout);
    return OUTCOME_DONE;
}

/* Until then, a program upstream may need the keyboard. False if the duration ran out first. */
static bool await_first_cue(struct setup *setup)
{
    double *duration = &setup->options.duration;
    const double start = steady_clock();
    const double limit = fmin(options_length(&setup->options, setup->options.now), LONGEST_TIME);
    struct fault ignored; /* the loop meets it again */
    for (bool told = false; !lines_has_line(&setup->lines);) {
        const double waited = steady_clock() - start;
        if (waited >= limit)
            return false;
        if (!told && waited >= QUIET_WAIT)
            told = fputs("fireworks: waiting for the first cue on standard input\n", stderr) >= 0;
        if (lines_wait(&setup->lines, fmin(limit - waited, told ? 60 : QUIET_WAIT)) &&
            !lines_fill(&setup->lines, &ignored)) {
            setup->lines.ended = false;
            break;
        }
    }
    if (*duration > 0 && setup->options.countdown == 0)
        *duration = fmax(*duration - (steady_clock() - start), 0.1);
    return true;
}

static enum outcome play(struct setup *setup, struct fault *fault)
{
    const struct options *options = &setup->options;
    const bool celebration = options->duration > 0 && options->countdown == 0;
    const bool usable = terminal_check(fault);
    if (celebration && !(usable && tty_is_foreground()))
        return say_plainly(options);
    if (!usable)
        return OUTCOME_NO_OUTPUT;
    if (setup->live && !await_first_cue(setup))
        return say_plainly(options);
    if (!tty_is_foreground())
        fputs("fireworks: waiting in the background; use fg, or timeout --foreground\n", stderr);
    const bool played = loop_run(setup, fault);
    if (options->strip_rows > 0 || (celebration && !played))
        say_plainly(options);
    return played || celebration || signals_fatal() ? OUTCOME_DONE : OUTCOME_NO_OUTPUT;
}

static enum outcome run(struct setup *setup, struct fault *fault)
{
    if (!answer(&setup->options)) {
        if (!setup_load(setup, fault))
            return OUTCOME_BAD_INPUT;
        if (setup->options.check)
            print_summary(setup);
        else if (setup->options.record)
            return record_show(setup, fault);
        else if (options_is_set(&setup->options, "print"))
            print_show(setup);
        else
            return play(setup, fault);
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

void app_end(void)
{
    signals_raise_again();
}
