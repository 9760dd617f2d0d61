/* A config or show file, which is then played for a moment if it is good. */
#include <stdio.h>

#include "app/engine.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char argument[300];
    snprintf(argument, sizeof argument, "--%s=%s", size % 8 ? "show" : "config",
             scratch_write("input", (const char *)data, size));
    /* A config file can name other files, so those are settled here. */
    static char font[300];
    if (!*font)
        snprintf(font, sizeof font, "--font=%s",
                 scratch_text("font", "00D7:FF818181818181818181818181818181\n"));
    char *words[] = {"--config=/dev/null", "--show=/dev/null", "--seed=1", font, argument};
    struct setup *setup = memory_take(1, sizeof *setup);
    struct fault fault = {""};
    setlocale(LC_CTYPE, "C.UTF-8");
    options_init(&setup->options);
    if (options_parse(&setup->options, COUNT(words), words, &fault) && setup_load(setup, &fault)) {
        struct engine engine;
        engine_start(&engine, setup,
                     (struct display){{1 + (int)(size % 61), 1 + (int)(size % 17), DEFAULT_ASPECT},
                                      DEPTH_24BIT,
                                      PAINT_EXACT});
        for (int step = 0; step < 90 && setup->script.count < 40; step++)
            engine_step(&engine);
        engine_draw(&engine, 0, true);
        engine_stop(&engine);
    }
    check_fault(&fault);
    setup_free(setup);
    free(setup);
    return 0;
}
