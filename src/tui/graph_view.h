/*
 * The debug view: a board drawn as the graph that it is, with every vertex and its component
 * number, every link, the hidden ring and the four terminals. A board larger than the area scrolls
 * to follow the cursor, with the terminals pinned to the area's sides.
 */
#pragma once

#include <stdbool.h>

#include "graph/board.h"
#include "tui/area.h"
#include "tui/palette.h"
#include "tui/terminal.h"

/* What a caller adds to a square. It starts empty. */
struct graph_label {
    char text[4];       /* in place of the '.' of a square that nobody holds */
    char note[4];       /* below and beside the vertex, such as a distance to the base */
    struct style style; /* of both */
};

/* Borrows all that it points to. Keep one between frames, so that it remembers its scrolling. */
struct graph_view {
    const struct board *board;
    int cursor;      /* a square, or NO_SQUARE */
    enum side mover; /* whose terminals glow and whose highlight shows, or SIDE_NONE */

    /*
     * NULL, or for each grid index the vertex from which the highlight reached that square, with
     * NO_SQUARE where it did not. The connector of the square under the cursor is marked.
     */
    const int *connectors;

    void (*label)(void *context, int square, struct graph_label *label); /* or NULL */
    void *context;

    /* The view's own. */
    int scroll_x;
    int scroll_y;
    int pitch;
};

/* The size of an area that shows all of the board. */
struct area graph_view_extent(const struct board *board);

void graph_view_draw(struct terminal *terminal, struct area area, struct graph_view *view);

/* The square last drawn at that cell of the window, or NO_SQUARE. */
int graph_view_square_at(const struct graph_view *view, struct area area, int x, int y);

/* What the marks mean, as rows for widget_pager(). */
extern const char graph_view_legend[];
