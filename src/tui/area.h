/* A rectangle of the window, in cells from 0,0 at the top left. */
#pragma once

#include <stdbool.h>

#include "base/numbers.h"

struct area {
    int x;
    int y;
    int width;
    int height;
};

static inline bool area_contains(struct area area, int x, int y)
{
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

/* What is left inside margins of that many columns and rows on each side. */
static inline struct area area_inset(struct area area, int columns, int rows)
{
    return (struct area){area.x + columns, area.y + rows, max_int(0, area.width - 2 * columns),
                         max_int(0, area.height - 2 * rows)};
}

/* An area of that size, or as much of it as fits, in the middle of `outer`. */
static inline struct area area_centred(struct area outer, int width, int height)
{
    width = min_int(width, outer.width);
    height = min_int(height, outer.height);
    return (struct area){outer.x + (outer.width - width) / 2, outer.y + (outer.height - height) / 2,
                         width, height};
}

/* These four cut a strip off `area`, which keeps the rest, and return the strip. */
static inline struct area area_cut_top(struct area *area, int rows)
{
    rows = clamp_int(rows, 0, area->height);
    area->y += rows;
    area->height -= rows;
    return (struct area){area->x, area->y - rows, area->width, rows};
}

static inline struct area area_cut_bottom(struct area *area, int rows)
{
    rows = clamp_int(rows, 0, area->height);
    area->height -= rows;
    return (struct area){area->x, area->y + area->height, area->width, rows};
}

static inline struct area area_cut_left(struct area *area, int columns)
{
    columns = clamp_int(columns, 0, area->width);
    area->x += columns;
    area->width -= columns;
    return (struct area){area->x - columns, area->y, columns, area->height};
}

static inline struct area area_cut_right(struct area *area, int columns)
{
    columns = clamp_int(columns, 0, area->width);
    area->width -= columns;
    return (struct area){area->x + area->width, area->y, columns, area->height};
}
