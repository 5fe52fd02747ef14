/*
 * How a rectangle of squares is numbered. Squares run from 1,1 in the north-west; a hidden ring
 * lies in row and column 0 and n+1, so that every real square has all its neighbours and no walk
 * needs a bounds check. Index 0, a corner of the ring, stands for "no square".
 */
#pragma once

#include <stdbool.h>
#include <stdlib.h>

enum { NO_SQUARE = 0 };

struct grid {
    int width;
    int height;
    int stride; /* width + 2 */
};

enum direction {
    DIRECTION_NORTH,
    DIRECTION_EAST,
    DIRECTION_SOUTH,
    DIRECTION_WEST,
    DIRECTION_COUNT
};

static inline struct grid grid_of(int width, int height)
{
    return (struct grid){width, height, width + 2};
}

/* The length of an array with an item for each square, the ring's included. */
static inline int grid_length(const struct grid *grid)
{
    return grid->stride * (grid->height + 2);
}

static inline int grid_index(const struct grid *grid, int x, int y)
{
    return y * grid->stride + x;
}

static inline int grid_x(const struct grid *grid, int square)
{
    return square % grid->stride;
}

static inline int grid_y(const struct grid *grid, int square)
{
    return square / grid->stride;
}

static inline bool grid_contains(const struct grid *grid, int x, int y)
{
    return x >= 1 && x <= grid->width && y >= 1 && y <= grid->height;
}

/* What to add to an index to move one square that way. */
static inline int grid_step(const struct grid *grid, enum direction direction)
{
    const int steps[DIRECTION_COUNT] = {-grid->stride, 1, grid->stride, -1};
    return steps[direction];
}

static inline int grid_distance(const struct grid *grid, int from, int to)
{
    return abs(grid_x(grid, from) - grid_x(grid, to)) + abs(grid_y(grid, from) - grid_y(grid, to));
}
