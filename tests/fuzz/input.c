/* Bytes from the terminal. */
#include "term/input.h"

#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct input input = {0};
    for (size_t i = 0; i < size; i++) {
        const struct input_event event =
            data[i] == 0xff ? input_give_up(&input) : input_feed(&input, data[i]);
        if ((event.name && strlen(event.name) >= INPUT_TEXT_SIZE) || event.col < 0 || event.row < 0)
            abort();
    }
    return 0;
}
