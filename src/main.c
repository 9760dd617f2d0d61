#include <stdio.h>

#include "app/app.h"

int main(int argc, char *argv[])
{
    struct fault fault;
    const enum outcome outcome = app_run(argc > 0 ? argc - 1 : 0, argv + 1, &fault);
    if (outcome != OUTCOME_DONE)
        fprintf(stderr, "fireworks: %s\n", fault.text);
    app_end();
    return (int)outcome;
}
