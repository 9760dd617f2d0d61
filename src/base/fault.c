#include "base/fault.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>

#include "base/text.h"

static void make_printable(char *text)
{
    for (size_t left = strlen(text); left;) {
        wchar_t character = 0;
        size_t size = mbrtowc(&character, text, left, &(mbstate_t){0});
        if (size > left || text_is_control(character)) {
            *text = '?';
            size = 1;
        }
        text += size;
        left -= size;
    }
}

static void write_line(struct fault *fault, const char *format, va_list arguments)
{
    vsnprintf(fault->text, sizeof fault->text, format, arguments);
    make_printable(fault->text);
}

bool fault_set(struct fault *fault, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_line(fault, format, arguments);
    va_end(arguments);
    return false;
}

bool fault_locate(struct fault *fault, const char *format, ...)
{
    const struct fault cause = *fault;
    struct fault place;
    va_list arguments;
    va_start(arguments, format);
    write_line(&place, format, arguments);
    va_end(arguments);
    return fault_set(fault, "%.240s: %s", place.text, cause.text);
}
