/* Where the L game's pieces lie, and where they can go. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/side.h"

enum {
    LAYOUT_SIZE = 4,
    LAYOUT_SQUARES = LAYOUT_SIZE * LAYOUT_SIZE,
    LAYOUT_PLACES = 48,        /* for an L on the empty board */
    LAYOUT_NEUTRAL_MOVES = 13, /* either piece to one of six squares, or neither */
    LAYOUT_MAX_MOVES = LAYOUT_PLACES * LAYOUT_NEUTRAL_MOVES,
};

/* A set of squares, a bit for each, in row order from a1. */
typedef uint16_t square_set;

struct layout {
    square_set ell[SIDE_COUNT];
    square_set neutrals; /* the two are alike */
    enum side mover;
};

/* Every way to lay an L. */
extern const square_set layout_places[LAYOUT_PLACES];

static inline square_set square_set_of(int square)
{
    return (square_set)(1U << square);
}

/* The first in row order. The set must not be empty. */
static inline int square_set_first(square_set squares)
{
    return __builtin_ctz(squares);
}

/* All but the first. */
static inline square_set square_set_rest(square_set squares)
{
    return squares & (squares - 1);
}

static inline bool square_set_has(square_set squares, int square)
{
    return (squares & square_set_of(square)) != 0;
}

struct layout layout_opening(void);
bool layout_equal(struct layout a, struct layout b);
square_set layout_free_squares(struct layout layout);

/* Game files store it, so it must never change. */
uint64_t layout_hash(struct layout layout);

/* How many places a side could move its L to. The mover loses if it has none. */
int layout_count_places(struct layout layout, enum side side);

/* The index in layout_places, or -1 if the squares do not form an L. */
int layout_place_index(square_set squares);

/* Each of these fills a list and returns its length. */

/* Where a side could move its L. */
int layout_list_places(struct layout layout, enum side side, square_set places[LAYOUT_PLACES]);

/* Where the neutral pieces could be after one of them moves; the first is where they are. */
int layout_list_neutrals(struct layout layout, square_set neutrals[LAYOUT_NEUTRAL_MOVES]);

/* What each legal move leads to. */
int layout_list_next(struct layout layout, struct layout next[LAYOUT_MAX_MOVES]);

/* The layouts from which a legal move leads to this one. */
int layout_list_previous(struct layout layout, struct layout previous[LAYOUT_MAX_MOVES]);
