/*
 * The route table: the first step of a shortest path between any two squares, over terrain that
 * never changes. A square's row is worked out when it is first needed, and kept.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "graph/distances.h"
#include "graph/grid.h"

struct routes;

/* Copies `passable`, which has an item for each grid index and is false on the ring. The grid has
 * at most 65,536 squares. */
struct routes *routes_create(struct grid grid, const bool *passable);
void routes_destroy(struct routes *routes);

/* The next square; NO_SQUARE if `from` is `to`, if either is not passable, or if there is no way.
 * The answer does not depend on what was asked before. */
int routes_next(struct routes *routes, int from, int to);

/* Steps, or NO_ROUTE. It follows the route, at a look-up a step: for the distances from one square
 * to very many, use distances_measure(). */
int routes_length(struct routes *routes, int from, int to);

/* The memory that the table takes, which is all that is kept once every row is filled. */
size_t routes_bytes(const struct routes *routes);
