/* A .hex font, and the same bytes as a message to set in it. */
#include "fuzz/fuzz.h"
#include "text/typeset.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct typeset set;
    struct fault fault = {""};
    setlocale(LC_CTYPE, "C.UTF-8");
    struct unifont *font = unifont_open(scratch_write("font", (const char *)data, size), &fault);
    check_fault(&fault);
    char *bytes = strndup((const char *)data, size);
    wchar_t *text = text_decode(bytes, &fault);
    const struct stage stage = {1 + (int)(size % 97), 24, 24, DEFAULT_ASPECT, 1, 1};
    const struct fit fit = {stage.cols * DOTS_ACROSS, 60, 26, 3};
    typeset_text(&set, L"新\u0301年 سنة \u00d7", font, &stage, fit);
    if (text)
        typeset_text(&set, text, font, &stage, fit);
    free(text);
    free(bytes);
    unifont_close(font);
    return 0;
}
