/* Bytes from the terminal become keys, clicks and replies. No I/O and no clock. */
#pragma once

#include "base/basics.h"

enum input_kind {
    INPUT_NONE,   /* nothing yet, or nothing that concerns us, such as a change of focus */
    INPUT_KEY,    /* `key` is a byte, an arrow, or KEY_UNNAMED for another sequence or a paste */
    INPUT_CLICK,  /* at `col` and `row`, from 0 */
    INPUT_DRAG,   /* the same, with the button held */
    INPUT_STATUS, /* the reply to a pacing query */
    INPUT_NAME,   /* the reply to a question about its name and version */
};

enum {
    KEY_ESCAPE = 27,
    KEY_UNNAMED = 256,
    KEY_LEFT = 0x180,
    KEY_RIGHT = 0x181,
    INPUT_TEXT_SIZE = 48
};

struct input_event {
    enum input_kind kind;
    int key, col, row;
    const char *name; /* valid until the next byte */
};

enum input_state {
    IN_GROUND,
    IN_ESCAPE,
    IN_CSI,
    IN_SS3,
    IN_STRING,
    IN_STRING_ESCAPE,
    IN_OLD_MOUSE,
    IN_PASTE
};

/* Start from zero. */
struct input {
    enum input_state state;
    char text[INPUT_TEXT_SIZE];
    int length;
};

static inline bool input_is_the_users(enum input_kind kind)
{
    return kind == INPUT_KEY || kind == INPUT_CLICK || kind == INPUT_DRAG;
}

struct input_event input_feed(struct input *input, uint8_t byte);

/* Call when no more has come for a while: a lone Esc is then the key. */
struct input_event input_give_up(struct input *input);
