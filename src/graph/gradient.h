/*
 * A gradient: a field of heights that units descend to reach a source.
 *
 * A square's height is the lesser of its value as a source, and its cost plus the height of its
 * lowest neighbour. So every square with a height is a source or has a lower neighbour: there are
 * no false summits. For a compound gradient, put danger and forbidden ground into the costs, and
 * give the better goals the lower values.
 *
 * Set costs and sources as often as you like (only the net change has to be repaired), then
 * call gradient_update() before reading heights.
 */
#pragma once

#include <stdbool.h>

#include "graph/distances.h"
#include "graph/grid.h"

enum {
    GRADIENT_BLOCKED = 0, /* as a cost. A blocked square can still be a source */
    GRADIENT_MAX_COST = 255,
    GRADIENT_MAX_VALUE = 1000000,
    GRADIENT_NO_SOURCE = NO_ROUTE,
};

struct gradient;

/* With no sources. Passable squares cost 1; `passable` is false on the ring, and is not kept. */
struct gradient *gradient_create(struct grid grid, const bool *passable);
void gradient_destroy(struct gradient *gradient);

/* From 1 to GRADIENT_MAX_COST, to which more is cut down, or GRADIENT_BLOCKED. */
void gradient_set_cost(struct gradient *gradient, int square, int cost);

/* From 0 to GRADIENT_MAX_VALUE, or GRADIENT_NO_SOURCE. */
void gradient_set_source(struct gradient *gradient, int square, int value);

/* Repairs the heights around what has changed, or redraws them if the damage is wide. */
void gradient_update(struct gradient *gradient);

/* Works out every height afresh. The result is the same. */
void gradient_redraw(struct gradient *gradient);

/* For each grid index; NO_ROUTE where no source can be reached. The gradient owns the array. */
const int *gradient_heights(const struct gradient *gradient);

/* The lowest neighbour, the first clockwise from north among equals. NO_SQUARE at a source that no
 * other improves on, and where there is no lower neighbour. */
int gradient_downhill(const struct gradient *gradient, int square);
