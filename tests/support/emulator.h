/* A terminal's screen, for as much of xterm, screen and the VT100 as ncurses uses. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/text.h"

enum { EMULATOR_DEFAULT_COLOUR = -1, EMULATOR_SEQUENCE_SIZE = 64 };

struct cell {
    char glyph; /* '?' for any character past ASCII */
    short foreground;
    short background;
    bool bold;
    bool underline;
    bool reverse;
};

struct emulator {
    int width;
    int height;
    struct cell *cells;
    int x;
    int y;
    struct cell pen;
    bool cursor_hidden;
    bool alternate_screen;
    bool mouse;
    bool coloured; /* a colour has been asked for at some time */
    int unknown;   /* sequences that ncurses would not have sent */

    int scroll_top;
    int scroll_bottom;
    int saved_x;
    int saved_y;
    bool no_wrap;
    char sequence[EMULATOR_SEQUENCE_SIZE]; /* the escape sequence being read */
    int sequence_length;
};

void emulator_init(struct emulator *emulator, int width, int height);
void emulator_free(struct emulator *emulator);
void emulator_resize(struct emulator *emulator, int width, int height);
void emulator_feed(struct emulator *emulator, const char *bytes, size_t count);

struct cell emulator_cell(const struct emulator *emulator, int x, int y);

/* Appends every row, each with its trailing blanks and a newline. */
void emulator_write(const struct emulator *emulator, struct text *text);
