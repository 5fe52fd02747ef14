/* Setting up duels for the tests. */
#pragma once

#include <stdlib.h>

#include "base/alloc.h"
#include "base/rng.h"
#include "duel/duel.h"
#include "support/suite.h"

#define STANDARD(size) ((struct duel_options){size, TOPOLOGY_SQUARE, false})
#define CLASSIC(size) ((struct duel_options){size, TOPOLOGY_SQUARE, true})

/* The moves have spaces between them. */
static inline void play_all(struct duel *duel, const char *moves)
{
    char *copy = alloc_string(moves);
    char *rest = NULL;
    for (char *move = strtok_r(copy, " ", &rest); move != NULL; move = strtok_r(NULL, " ", &rest)) {
        struct error error;
        ck_assert_msg(duel_play(duel, move, &error), "%s", error.message);
    }
    free(copy);
}

static inline struct duel *duel_after(struct duel_options options, const char *moves)
{
    struct duel *duel = duel_create(options);
    play_all(duel, moves);
    return duel;
}

/* Returns the square. The game must not be over. */
static inline int play_at_random(struct duel *duel, struct rng *rng)
{
    int square = NO_SQUARE;
    while (!duel_is_legal(duel, square)) {
        square = rng_below(rng, grid_length(duel_grid(duel)));
    }
    play_all(duel, duel_square_name(duel, square).text);
    return square;
}
