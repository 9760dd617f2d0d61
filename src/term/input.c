#include "term/input.h"

#include <stdlib.h>
#include <string.h>

enum { BELL = 7, OLD_MOUSE_OFFSET = 33, MOUSE_MOTION = 32, MOUSE_WHEEL = 64 | 128 };

static const struct input_event nothing = {.kind = INPUT_NONE};

static struct input_event key(int code)
{
    return (struct input_event){INPUT_KEY, .key = code};
}

static struct input_event sequence_key(uint8_t final)
{
    return key(final == 'D' ? KEY_LEFT : final == 'C' ? KEY_RIGHT : KEY_UNNAMED);
}

static struct input_event enter(struct input *input, enum input_state state)
{
    *input = (struct input){.state = state};
    return nothing;
}

static struct input_event finish(struct input *input, struct input_event event)
{
    input->state = IN_GROUND;
    return event;
}

static void keep(struct input *input, uint8_t byte)
{
    if (input->length < INPUT_TEXT_SIZE - 1)
        input->text[input->length++] = (char)byte;
}

static struct input_event click(long button, long col, long row)
{
    if (button & MOUSE_WHEEL || (button & 3) == 3 || col < 0 || row < 0 || col > UINT16_MAX ||
        row > UINT16_MAX)
        return nothing;
    return (struct input_event){button & MOUSE_MOTION ? INPUT_DRAG : INPUT_CLICK, .col = (int)col,
                                .row = (int)row};
}

static struct input_event new_mouse(const char *text)
{
    long fields[3] = {0};
    for (int i = 0; i < COUNT(fields) && *text; i++) {
        char *end = NULL;
        fields[i] = strtol(text + 1, &end, 10);
        text = end;
    }
    return fields[1] > 0 && fields[2] > 0 ? click(fields[0], fields[1] - 1, fields[2] - 1)
                                          : nothing;
}

static struct input_event end_csi(struct input *input, uint8_t final)
{
    const char *text = input->text;
    if (!*text && (final == 'M' || final == '['))
        return enter(input,
                     final == 'M' ? IN_OLD_MOUSE : IN_SS3); /* the console's F1 is ESC [ [ A */
    if (final == '~' && strcmp(text, "200") == 0) {
        enter(input, IN_PASTE);
        return key(KEY_UNNAMED);
    }
    if (final == 'n' && strcmp(text, "0") == 0)
        return finish(input, (struct input_event){.kind = INPUT_STATUS});
    if (*text == '<')
        return finish(input, final == 'M' ? new_mouse(text) : nothing);
    /* Changes of focus, and replies to whatever ran before us. */
    const bool report =
        *text ? strchr("?>=", *text) || strchr("nRty", final) : final == 'I' || final == 'O';
    return finish(input, report ? nothing : sequence_key(final));
}

static struct input_event end_string(struct input *input)
{
    const bool named = strncmp(input->text, "P>|", 3) == 0;
    return finish(input,
                  named ? (struct input_event){INPUT_NAME, .name = input->text + 3} : nothing);
}

static struct input_event after_escape(struct input *input, uint8_t byte)
{
    if (byte == '[' || byte == 'O')
        return enter(input, byte == '[' ? IN_CSI : IN_SS3);
    if (byte == ']' || byte == 'P' || byte == '_') {
        enter(input, IN_STRING);
        keep(input, byte);
        return nothing;
    }
    return byte == KEY_ESCAPE ? key(KEY_ESCAPE) : finish(input, key(KEY_UNNAMED));
}

static struct input_event in_string(struct input *input, uint8_t byte)
{
    if (byte == BELL)
        return end_string(input);
    /* No reply has a control in it or starts with a letter, so that was a key typed with Alt. */
    if (byte != KEY_ESCAPE && (byte < ' ' || (input->length == 1 && byte >= 'a')))
        return finish(input, key(byte));
    if (byte == KEY_ESCAPE)
        input->state = IN_STRING_ESCAPE;
    else
        keep(input, byte);
    return nothing;
}

static struct input_event in_paste(struct input *input, uint8_t byte)
{
    static const char end[] = "\033[201~";
    input->length = byte == (uint8_t)end[input->length] ? input->length + 1 : byte == KEY_ESCAPE;
    return end[input->length] ? nothing : finish(input, nothing);
}

/* An escape in the middle of a sequence means that it was a key typed with Alt. */
static struct input_event interrupted(struct input *input)
{
    enter(input, IN_ESCAPE);
    return key(KEY_UNNAMED);
}

struct input_event input_feed(struct input *input, uint8_t byte)
{
    switch (input->state) {
    case IN_GROUND:
        return byte == KEY_ESCAPE ? enter(input, IN_ESCAPE) : key(byte);
    case IN_ESCAPE:
        return after_escape(input, byte);
    case IN_CSI:
    case IN_SS3:
        if (byte < ' ')
            return byte == KEY_ESCAPE ? interrupted(input) : finish(input, key(byte));
        if (byte >= '@')
            return input->state == IN_CSI ? end_csi(input, byte)
                                          : finish(input, sequence_key(byte));
        keep(input, byte);
        return nothing;
    case IN_STRING:
        return in_string(input, byte);
    case IN_STRING_ESCAPE:
        if (byte == '\\')
            return end_string(input);
        after_escape(input, byte);
        return key(KEY_UNNAMED);
    case IN_OLD_MOUSE:
        keep(input, byte);
        if (input->length < 3)
            return nothing;
        return finish(input,
                      click((uint8_t)input->text[0] - ' ',
                            (uint8_t)input->text[1] - OLD_MOUSE_OFFSET, byte - OLD_MOUSE_OFFSET));
    case IN_PASTE:
        return in_paste(input, byte);
    }
    return nothing;
}

struct input_event input_give_up(struct input *input)
{
    if (input->state == IN_GROUND || input->state == IN_PASTE)
        return finish(input, nothing);
    return finish(input, key(input->state == IN_ESCAPE ? KEY_ESCAPE : KEY_UNNAMED));
}
