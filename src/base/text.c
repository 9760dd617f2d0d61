#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <wctype.h>

#include "base/memory.h"

enum { BYTE_ORDER_MARK = 0xfeff, NO_BREAK_SPACE = 0xa0, DOTTED_CIRCLE = 0x25cc };
enum { JOINER = 0x200d, AS_EMOJI = 0xfe0f };

bool text_is_control(wchar_t character)
{
    return iswcntrl((wint_t)character) || (character >= 0x202a && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069);
}

static wchar_t tamed(wchar_t character)
{
    if (character == L'\n' || character == L'\r')
        return L'\n';
    if (iswspace((wint_t)character) || character == NO_BREAK_SPACE || character == BYTE_ORDER_MARK)
        return L' ';
    return text_is_control(character) ? L'?' : character;
}

/* The length of a code at `bytes` that only styles or labels text, or zero. */
static size_t styling_length(const char *bytes)
{
    if (strncmp(bytes, "\033[", 2) == 0) {
        const size_t last = 2 + strspn(bytes + 2, "0123456789;:");
        /* Under tmux, screen and the Linux console, `tput sgr0` ends with a shift-in. */
        if (bytes[last] == 'm')
            return last + 1 + (bytes[last + 1] == '\017');
        return bytes[last] == 'K' ? last + 1 : 0;
    }
    if (strncmp(bytes, "\033]", 2) == 0) {
        /* One that is not closed on its line stays visible, so that it hides no words. */
        const size_t last = 2 + strcspn(bytes + 2, "\a\033\r\n");
        if (bytes[last] == '\a')
            return last + 1;
        return strncmp(bytes + last, "\033\\", 2) == 0 ? last + 2 : 0;
    }
    return strncmp(bytes, "\033(B", 3) == 0 ? 3 : 0;
}

/* A copy with no colour codes, and with LF for CRLF. The caller frees it. */
static char *without_styling(const char *bytes)
{
    char *plain = memory_take((int)strlen(bytes) + 1, 1);
    for (char *end = plain; *bytes;) {
        const size_t skipped = styling_length(bytes);
        if (skipped) {
            bytes += skipped;
            continue;
        }
        end -= *bytes == '\n' && end > plain && end[-1] == '\r';
        *end++ = *bytes++;
    }
    return plain;
}

wchar_t *text_decode(const char *bytes, struct fault *fault)
{
    wchar_t decoded[MAX_MESSAGE + 1];
    char *plain = without_styling(bytes);
    const size_t length = mbstowcs(decoded, plain, MAX_MESSAGE + 1);
    free(plain);
    if (length == (size_t)-1) {
        fault_set(fault, "the text is not in the locale's encoding; use UTF-8");
        return NULL;
    }
    if (length > MAX_MESSAGE) {
        fault_set(fault, "the message is over %d characters; shorten it", MAX_MESSAGE);
        return NULL;
    }
    wchar_t *text = memory_take((int)length + 1, sizeof *text);
    for (size_t i = 0; i < length; i++)
        text[i] = tamed(decoded[i]);
    if (text[wcsspn(text, L" \n" TEXT_DIRECTION_MARKS)])
        return text;
    free(text);
    fault_set(fault, "the message is empty; give some words");
    return NULL;
}

static bool is_picture(wchar_t character)
{
    return (character >= 0x2190 && character <= 0x2bff) ||
           (character >= 0x1f000 && character <= 0x1faff);
}

/* Terminals disagree on the width of an emoji that these have joined, widened, toned or tagged. */
static bool alters_emoji(wchar_t character)
{
    return character == JOINER || character == AS_EMOJI ||
           (character >= 0x1f3fb && character <= 0x1f3ff) ||
           (character >= 0xe0020 && character <= 0xe007f);
}

const wchar_t *text_cluster(const wchar_t *text, struct cluster *cluster)
{
    const int width = *text == L'\n' ? 1 : wcwidth(*text);
    *cluster = (struct cluster){.width = iclamp(width, 1, 2)};
    /* A mark with nothing under it gets a carrier. No width is known for a character too new. */
    cluster->text[0] = width > 0 ? *text : width < 0 ? L'?' : (wchar_t)DOTTED_CIRCLE;
    const bool picture = is_picture(*text);
    text += width != 0;
    for (int used = 1; *text; text++) {
        if (picture && *text == JOINER && is_picture(text[1]))
            text++;
        else if (alters_emoji(*text))
            continue;
        else if (used < CLUSTER_SIZE && wcwidth(*text) == 0)
            cluster->text[used++] = *text;
        else
            break;
    }
    return text;
}
