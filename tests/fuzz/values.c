/* Every option's value: times, rates, moments, colours, names and text. */
#include "cli/options.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = strndup((const char *)data, size);
    struct options options;
    struct fault fault = {""};
    setlocale(LC_CTYPE, "C.UTF-8");
    options_init(&options);
    for (int row = 0; row < option_names.count; row++) {
        options_set(&options, &option_table[row], text, SOURCE_COMMAND, &fault);
        check_fault(&fault);
    }
    options_parse(&options, 1, &text, &fault);
    check_fault(&fault);
    options_free(&options);
    free(text);
    return 0;
}
