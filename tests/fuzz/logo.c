/* A logo: the bytes as they are, and behind each Netpbm header. */
#include "text/logo.h"

#include <stdio.h>

#include "fuzz/fuzz.h"

static void check_logo(const char *bytes, size_t size)
{
    struct fault fault = {""};
    struct logo *logo = logo_parse(bytes, size, &fault);
    check_fault(&fault);
    if (!logo == !*fault.text)
        abort();
    if (!logo)
        return;
    int highest = 0;
    for (int i = 0; i < logo->width * logo->height; i++)
        highest = imax(highest, logo->pixels[i]);
    if (imax(logo->width, logo->height) > 512 || logo->colour_count > MAX_LOGO_COLOURS ||
        highest < 1 || highest > imax(logo->colour_count, 1))
        abort();
    logo_free(logo);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    setlocale(LC_CTYPE, "C.UTF-8");
    check_logo((const char *)data, size);
    char *text = strndup((const char *)data, size);
    logo_is_art(text);
    free(text);

    char header[64];
    const int length =
        snprintf(header, sizeof header, "P%zu %zu %zu %s", 1 + size % 6, 1 + size % 7,
                 1 + size / 24, size % 3 ? size % 5 ? "255\n" : "65000\n" : "");
    char *picture = memory_take(length + (int)size, 1);
    memcpy(picture, header, length);
    memcpy(picture + length, data, size);
    check_logo(picture, length + size);
    free(picture);
    return 0;
}
