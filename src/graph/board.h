/*
 * The board as a graph: who holds each square, which squares are linked, and their connected
 * components, kept current as squares change hands. A square's vertex is its grid index.
 */
#pragma once

#include <stdbool.h>

#include "base/side.h"
#include "graph/grid.h"

enum topology { TOPOLOGY_SQUARE, TOPOLOGY_DIAGONAL, TOPOLOGY_HEX };

struct board;

struct board *board_create(struct grid grid, enum topology topology);
struct board *board_copy(const struct board *board);
void board_destroy(struct board *board);

/* Unlinks the square, then links it to its new owner's neighbours. SIDE_NONE releases it. */
void board_take(struct board *board, int square, enum side owner);

enum side board_owner(const struct board *board, int square);

/* Equal for two held squares exactly when a chain of links joins them. */
int board_component(const struct board *board, int square);

/* Whether the side's two terminals are in one component. */
bool board_joined(const struct board *board, enum side side);
