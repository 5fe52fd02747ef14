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
    struct keyboard keyboard;
};

/* Whether the window's size differs from the one in use. */
bool terminal_resized(void);

/* Takes up the window's size, and makes the next frame repaint all of it. */
void terminal_refit(void);
