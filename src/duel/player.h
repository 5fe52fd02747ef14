/* The computer at the duel. It keeps nothing from one move to the next. */
#pragma once

#include "base/rng.h"
#include "duel/scratch.h"
#include "search/level.h"
#include "search/verdict.h"

/* A way of searching: each level is one, and so is solving. */
struct duel_style {
    scratch_estimator *estimate; /* NULL looks for wins and losses only */
    int noise;
    int depth;
    long effort; /* the nodes allowed, times the board's size: a node costs more on a larger one */
    int table_bits;
};

/* `salt` decides the noise. The game must not be over. */
struct search_result duel_search(const struct duel *duel, const struct duel_style *style,
                                 uint64_t salt);

/* The game must not be over. Draws one number from `rng`, which varies the play. */
struct duel_order duel_think(const struct duel *duel, enum search_level level, struct rng *rng);

struct duel_hint {
    int square;
    struct verdict verdict; /* if the search happened to settle it */
};

/* What the hard level would play. The game must not be over. */
struct duel_hint duel_hint(const struct duel *duel);

/* Gives up, with VERDICT_UNKNOWN, after some seconds' worth of nodes. */
struct verdict duel_solve(const struct duel *duel);
