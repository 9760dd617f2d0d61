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

wchar_t *text_decode(const char *bytes, struct fault *fault)
{
    wchar_t decoded[MAX_MESSAGE + 1];
    const size_t length = mbstowcs(decoded, bytes, MAX_MESSAGE + 1);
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
    if (text[wcsspn(text, L" \n")])
        return text;
    free(text);
    fault_set(fault, "the message is empty; give some words");
    return NULL;
}

const wchar_t *text_cluster(const wchar_t *text, struct cluster *cluster)
{
    const int width = *text == L'\n' ? 1 : wcwidth(*text);
    *cluster = (struct cluster){.width = iclamp(width, 1, 2)};
    /* A mark with nothing under it gets a carrier. No width is known for a character too new. */
    cluster->text[0] = width > 0 ? *text : width < 0 ? L'?' : (wchar_t)DOTTED_CIRCLE;
    text += width != 0;
    /* Terminals disagree on the width of an emoji that these have joined or widened. */
    for (int used = 1; used < CLUSTER_SIZE && *text && wcwidth(*text) == 0; text++)
        if (*text != JOINER && *text != AS_EMOJI)
            cluster->text[used++] = *text;
    return text;
}
