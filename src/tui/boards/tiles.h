/* A board of tiles in lettered and numbered edges: boxes, a lattice with diagonals, or hexes. */
#pragma once

#include "graph/board.h"
#include "tui/draw.h"

struct tile {
    char text[4]; /* a glyph between two marks, or spaces */
    struct style style;
    enum side piece; /* neighbours of one side are drawn joined */
    enum ground joint;
};

/* From one tile to the next. Hexes and diagonals come in the first two only. */
struct pitch {
    int columns;
    int rows;
};

#define PITCH_TIGHT ((struct pitch){2, 1}) /* with no rows for walls */
#define PITCH_ROOMY ((struct pitch){4, 2})

struct tiling {
    struct grid grid;
    enum topology topology;
    struct pitch pitch;
    bool far_edges;                       /* label the east and south too */
    struct style edge_styles[SIDE_COUNT]; /* west and east, then north and south */
    int focus;                            /* a square to keep in sight, or NO_SQUARE */
};

/* The size of an area that shows it all. */
struct area tiles_extent(const struct tiling *tiling);

/* Centres the board, or scrolls it if it is too large. `tiles` has one for each grid index. */
void tiles_draw(struct terminal *terminal, struct area area, const struct tiling *tiling,
                const struct tile tiles[]);

/* The square drawn at that cell of the window, or NO_SQUARE. */
int tiles_square_at(const struct tiling *tiling, struct area area, int x, int y);
