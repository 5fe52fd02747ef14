#include "duel/player.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "duel/estimate.h"

struct style {
    scratch_estimator *estimate;
    int noise;
    int table_bits;
    struct search_limits limits;
};

static const struct style levels[SEARCH_LEVEL_COUNT] = {
    [SEARCH_EASY] = {estimate_by_gap, ESTIMATE_MOVE, 8, {2, 10000}},
    [SEARCH_NORMAL] = {estimate_by_gap, ESTIMATE_MOVE / 4, 12, {4, 10000}},
    [SEARCH_HARD] = {estimate_by_gap, ESTIMATE_MOVE / 10, 16, {SEARCH_MAX_DEPTH, 100000}},
};

static const struct style solver = {NULL, 0, 21, {SEARCH_MAX_DEPTH, 50000000}};

static struct search_result search(const struct duel *duel, const struct style *style,
                                   uint64_t salt)
{
    struct scratch *scratch = scratch_create(duel);
    scratch->estimate = style->estimate;
    scratch->noise = style->noise;
    scratch->salt = salt;
    struct search_limits limits = style->limits;
    limits.depth = min_int(limits.depth, scratch_plies_left(scratch));
    struct searcher *searcher = searcher_create(style->table_bits);
    const struct search_result result = searcher_run(searcher, &scratch_game, scratch, limits);
    searcher_destroy(searcher);
    free(scratch);
    return result;
}

struct duel_order duel_think(const struct duel *duel, enum search_level level, struct rng *rng)
{
    return duel_square_name(duel, search(duel, &levels[level], rng_next(rng)).move);
}

struct duel_hint duel_hint(const struct duel *duel)
{
    const struct search_result result = search(duel, &levels[SEARCH_HARD], 0);
    return (struct duel_hint){result.move, verdict_of_search(&result)};
}

struct verdict duel_solve(const struct duel *duel)
{
    if (duel_outcome(duel).ending != ENDING_NONE) {
        return verdict_of_outcome(duel_outcome(duel), duel_mover(duel));
    }
    const struct search_result result = search(duel, &solver, 0);
    return verdict_of_search(&result);
}
