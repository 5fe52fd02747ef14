/*
 * A duel for the search to try moves on. It follows the same rules as the real one, but on plain
 * arrays, where a move and its undoing cost a few steps. A move is a square of the duel's grid.
 */
#pragma once

#include "duel/duel.h"
#include "search/search.h"

enum __attribute__((packed)) scratch_cell {
    CELL_BLUE = SIDE_BLUE,
    CELL_ORANGE = SIDE_ORANGE,
    CELL_BLUE_FORTIFIED,
    CELL_ORANGE_FORTIFIED,
    CELL_EMPTY,
    CELL_RING,
};

enum { CELL_COUNT = CELL_RING + 1 };

static inline enum scratch_cell cell_loose(enum side side)
{
    return side == SIDE_BLUE ? CELL_BLUE : CELL_ORANGE;
}

static inline enum scratch_cell cell_fortified(enum side side)
{
    return side == SIDE_BLUE ? CELL_BLUE_FORTIFIED : CELL_ORANGE_FORTIFIED;
}

static inline bool cell_is_held_by(enum scratch_cell cell, enum side side)
{
    return cell == cell_loose(side) || cell == cell_fortified(side);
}

/* The edges that a square lies on, of one side's two. */
enum { EDGE_NEAR = 1, EDGE_FAR = 2, EDGE_BOTH = EDGE_NEAR | EDGE_FAR };

/* A position in the line that the search is trying. */
struct scratch_ply {
    uint64_t cells_key;
    int last_move;
    enum scratch_cell replaced; /* by the last move */
    bool joined;
};

struct scratch;

/* How good an unfinished position looks for the side to move. */
typedef int scratch_estimator(const struct scratch *scratch);

struct scratch {
    struct duel_options options;
    struct grid grid;
    int step_count;
    int steps[MAX_NEIGHBOURS];
    int square_count;
    int16_t squares[DUEL_MAX_SQUARES]; /* from the centre outwards */
    uint8_t edges[SIDE_COUNT][DUEL_MAX_GRID_LENGTH];
    bool openings[SIDE_COUNT][DUEL_MAX_GRID_LENGTH]; /* the legal first moves */
    uint64_t cell_keys[DUEL_MAX_GRID_LENGTH][CELL_COUNT];

    enum scratch_cell cells[DUEL_MAX_GRID_LENGTH];
    uint8_t held_neighbours[SIDE_COUNT][DUEL_MAX_GRID_LENGTH];
    int held_on_edge[SIDE_COUNT][EDGE_BOTH];
    int move_count;
    int ply;
    struct scratch_ply plies[SEARCH_MAX_DEPTH + 1];

    /*
     * The keys of positions that the real game has had twice, which draw if they come up again.
     * Repeats within a line are not counted: no quickest win has one, and so a position's value
     * does not depend on the way there.
     */
    uint64_t drawn[DUEL_CLASSIC_MOVE_LIMIT];
    int drawn_count;

    scratch_estimator *estimate; /* NULL: all unfinished positions are worth 0 */
    int noise;                   /* estimates are off by up to this much, */
    uint64_t salt;               /* in a way that this decides */
};

/* Its state is a struct scratch. */
extern const struct search_game scratch_game;

/* Release with free(). */
struct scratch *scratch_create(const struct duel *duel);

static inline enum side scratch_mover(const struct scratch *scratch)
{
    return scratch->move_count % SIDE_COUNT == 0 ? SIDE_BLUE : SIDE_ORANGE;
}

/* The most plies that the game can still last, or that a search can look ahead. */
int scratch_plies_left(const struct scratch *scratch);
