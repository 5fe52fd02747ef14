/* What terminal.c, input.c and draw.c share. Screens have no need of it. */
#pragma once

#include "tui/frame.h"
#include "tui/keyboard.h"
#include "tui/terminal.h"

struct terminal {
    struct screen *screen; /* ncurses's */
    struct settings settings;
    struct palette palette;
    bool unicode;
    bool quitting;
    struct frame frame;
    uint64_t shown_hash; /* of the frame that the player sees */
    struct keyboard keyboard;
};

/* Marks all that has been typed and not yet read as typed ahead. */
void input_mark_typed_ahead(struct terminal *terminal);

/* Whether the window's size differs from the one in use. */
bool terminal_resized(void);

/* Takes up the window's size, and makes the next frame repaint all of it. */
void terminal_refit(void);
