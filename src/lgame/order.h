/* A move of the L game as text: the L's squares, then any neutral move, as in "a2a3a4b4:a1d1". */
#pragma once

#include "base/error.h"
#include "lgame/layout.h"

enum { LGAME_ORDER_SIZE = 14 };

struct lgame_order {
    char text[LGAME_ORDER_SIZE];
};

/* The move that leads from one layout to the next, with the L's squares in row order. */
struct lgame_order lgame_order_between(struct layout before, struct layout after);

/* Finds what a move leads to, if it is legal. Takes the L's squares in any order. */
bool lgame_order_apply(const char *order, struct layout before, struct layout *after,
                       struct error *error);
