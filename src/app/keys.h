/* The keys, their actions and their help, in one table. */
#pragma once

#include "base/names.h"

struct loop;

struct key {
    const char *label, *help;
    const char *bytes;
    void (*act)(struct loop *loop,
                int which); /* `which` of its bytes; NULL if it is handled elsewhere */
};

extern const struct key key_table[];
extern const struct names key_names;

void keys_press(struct loop *loop, int key, double now);
