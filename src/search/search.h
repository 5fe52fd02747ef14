/*
 * Negamax with alpha-beta for any game of two sides: iterative deepening, a transposition table
 * and move ordering, bounded by nodes. The sides need not alternate. A search depends on nothing
 * but its arguments and the size of the table, so the same question always gets the same answer.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/side.h"

enum {
    SEARCH_NO_MOVE = -1,
    SEARCH_MAX_DEPTH = 250,
    SEARCH_WIN = 1000000000, /* less one for each ply that it takes */
    SEARCH_MAX_ESTIMATE = SEARCH_WIN / 2,
};

/* The rules of a game, over a `state` that the search plays on and leaves as it found it. */
struct search_game {
    int max_moves; /* the most that list_moves() ever gives */

    enum side (*mover)(const void *state);

    /* Whether play stops here. If not, there must be a move. */
    bool (*is_over)(const void *state);

    /*
     * Fills `moves`, likeliest first, and returns their number. A move is any number from 0 up.
     * Ordering works best if one number means much the same thing in every position.
     */
    int (*list_moves)(void *state, int moves[]);

    void (*play)(void *state, int move);
    void (*undo)(void *state, int move); /* the latest that is not yet undone */

    /*
     * The position's worth to mover(), over or not: SEARCH_WIN or -SEARCH_WIN if it is won or
     * lost outright, and otherwise within SEARCH_MAX_ESTIMATE of 0.
     */
    int (*evaluate)(void *state);

    /* A well-mixed hash of all that the rest of the game depends on, the mover included. */
    uint64_t (*key)(const void *state);
};

/* A ply is one move and a node is one position visited. The first ply is searched regardless. */
struct search_limits {
    int depth; /* from 1 to SEARCH_MAX_DEPTH */
    long nodes;
};

struct search_result {
    int move;  /* SEARCH_NO_MOVE if the game is over */
    int score; /* for the mover */
    int depth; /* of the deepest pass that was finished */
    long nodes;
    bool exact; /* no deeper search could change the score */
};

struct searcher;

/* The table takes 16 << table_bits bytes. About an entry for each node searched is plenty. */
struct searcher *searcher_create(int table_bits);
void searcher_destroy(struct searcher *searcher);

/* Each run starts afresh, at a cost that does not grow with the table. */
struct search_result searcher_run(struct searcher *searcher, const struct search_game *game,
                                  void *state, struct search_limits limits);
