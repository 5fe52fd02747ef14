/* The player's settings, from config.ini. */
#pragma once

#include <stdbool.h>

#include "base/error.h"
#include "tui/keys.h"
#include "tui/palette.h"

struct settings {
    enum theme theme;
    bool colour_blind;
    bool animation; /* input_pause() heeds it */
    bool mouse;
    bool
        hosted; /* not from the file: in a lobby there is no shell to suspend to, or path to show */
    struct keymap keymap;
};

struct settings settings_default(void);

/* Changes what the text lists. `name` is the file's, for the error. */
bool settings_read(struct settings *settings, const char *text, const char *name,
                   struct error *error);
