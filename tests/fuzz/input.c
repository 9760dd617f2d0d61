/* Bytes from the terminal. A colour's name is sent back, so it must never hold a control. */
#include "term/input.h"

#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct input input = {0};
    for (size_t i = 0; i < size; i++) {
        const struct input_event event =
            data[i] == 0xff ? input_give_up(&input) : input_feed(&input, data[i]);
        if (event.colour_name[strspn(event.colour_name, "rgb:/0123456789abcdefABCDEF")] ||
            event.col < 0 || event.row < 0)
            abort();
    }
    return 0;
}
