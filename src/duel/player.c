#include "duel/player.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "duel/estimate.h"

static const struct duel_style levels[SEARCH_LEVEL_COUNT] = {
    [SEARCH_EASY] = {.estimate = estimate_by_gap,
                     .noise = ESTIMATE_MOVE,
                     .depth = 2,
                     .effort = 100000,
                     .table_bits = 8},
    [SEARCH_NORMAL] = {.estimate = estimate_by_safe_gap,
                       .noise = ESTIMATE_MOVE / 2,
                       .depth = 3,
                       .effort = 100000,
                       .table_bits = 12},
    [SEARCH_HARD] = {.estimate = estimate_by_safe_gap,
                     .noise = ESTIMATE_MOVE / 8,
                     .depth = SEARCH_MAX_DEPTH,
                     .effort = 1200000,
                     .table_bits = 17},
};

static const struct duel_style solver = {
    .depth = SEARCH_MAX_DEPTH,
    .effort = 80000000,
    .table_bits = 21,
};

/* Under the classic rules, a game that nobody can win within the move limit is a draw. */
static void heed_move_limit(struct search_result *result, int plies_left)
{
    const bool won_in_time = SEARCH_WIN - abs(result->score) <= plies_left;
    if (!won_in_time && (result->exact || result->depth == plies_left)) {
        result->score = 0;
        result->exact = true;
    }
}

struct search_result duel_search(const struct duel *duel, const struct duel_style *style,
                                 uint64_t salt)
{
    struct scratch *scratch = scratch_create(duel);
    scratch->estimate = style->estimate;
    scratch->noise = style->noise;
    scratch->salt = salt;
    const struct search_limits limits = {min_int(style->depth, scratch_plies_left(scratch)),
                                         style->effort / scratch->options.size};
    struct searcher *searcher = searcher_create(style->table_bits);
    struct search_result result = searcher_run(searcher, &scratch_game, scratch, limits);
    if (scratch->options.classic) {
        heed_move_limit(&result, scratch_plies_left(scratch));
    }
    searcher_destroy(searcher);
    free(scratch);
    return result;
}

struct duel_order duel_think(const struct duel *duel, enum search_level level, struct rng *rng)
{
    return duel_square_name(duel, duel_search(duel, &levels[level], rng_next(rng)).move);
}

struct duel_hint duel_hint(const struct duel *duel)
{
    const struct search_result result = duel_search(duel, &levels[SEARCH_HARD], 0);
    return (struct duel_hint){result.move, verdict_of_search(&result)};
}

struct verdict duel_solve(const struct duel *duel)
{
    if (duel_outcome(duel).ending != ENDING_NONE) {
        return verdict_of_outcome(duel_outcome(duel), duel_mover(duel));
    }
    const struct search_result result = duel_search(duel, &solver, 0);
    return verdict_of_search(&result);
}
