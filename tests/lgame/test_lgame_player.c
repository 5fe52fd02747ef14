#include <limits.h>

#include "lgame/lookahead.h"
#include "lgame/player.h"
#include "lgame/solution.h"
#include "support/minimax.h"
#include "support/suite.h"

enum { TABLE_BITS = 14 };

START_TEST(the_solution_has_the_published_counts)
{
    struct solution *solution = solution_create(NULL);
    const struct census census = solution_census(solution);
    ck_assert_int_eq(census.layouts, 2296);
    ck_assert_int_eq(census.terminal, 15);
    ck_assert_int_eq(census.lost, 29);
    ck_assert_int_eq(census.won, 1006);
    ck_assert_int_eq(census.longest_win, 9);
    ck_assert_int_eq(solution_verdict(solution, layout_opening()).value, VERDICT_DRAW);

    struct layout next[LAYOUT_MAX_MOVES];
    const int count = layout_list_next(layout_opening(), next);
    int losing = 0;
    for (int i = 0; i < count; i++) {
        losing += solution_verdict(solution, next[i]).value == VERDICT_WIN ? 1 : 0;
    }
    ck_assert_int_eq(count, 65);
    ck_assert_int_eq(losing, 29);
    solution_destroy(solution);
}
END_TEST

START_TEST(the_search_agrees_with_minimax_and_the_solution)
{
    enum { POSITIONS = 30, MINIMAX_DEPTH = 2, DEPTH = 3 };
    struct solution *solution = solution_create(NULL);
    struct searcher *searcher = searcher_create(TABLE_BITS);
    struct rng rng = rng_seeded(1, 0);
    struct layout_line line = {.layouts = {layout_opening()}};
    for (int i = 0; i < POSITIONS; i++) {
        long nodes = 0;
        struct search_result result = searcher_run(searcher, &layout_search_game, &line,
                                                   (struct search_limits){MINIMAX_DEPTH, LONG_MAX});
        ck_assert_int_eq(result.score, minimax(&layout_search_game, &line, MINIMAX_DEPTH, &nodes));

        result = searcher_run(searcher, &layout_search_game, &line,
                              (struct search_limits){DEPTH, LONG_MAX});
        const struct verdict truth = solution_verdict(solution, line.layouts[0]);
        const bool in_sight = truth.value != VERDICT_DRAW && truth.plies <= DEPTH;
        ck_assert_int_eq(verdict_of_search(&result).value,
                         in_sight ? truth.value : VERDICT_UNKNOWN);
        ck_assert_int_eq(verdict_of_search(&result).plies, in_sight ? truth.plies : 0);

        struct layout next[LAYOUT_MAX_MOVES];
        const int count = layout_list_next(line.layouts[0], next);
        line.layouts[0] = count > 0 ? next[rng_below(&rng, count)] : layout_opening();
    }
    searcher_destroy(searcher);
    solution_destroy(solution);
}
END_TEST

/* Random moves of the Ls alone soon repeat themselves. Stops when a lost side could force a draw.
 */
static struct lgame *game_with_an_escape(const struct solution *plain, struct rng *rng)
{
    enum { MOVES_WITH_NEUTRALS = 3 };
    struct lgame *game = lgame_create();
    for (;;) {
        struct layout next[LAYOUT_MAX_MOVES];
        const struct layout layout = lgame_layout(game);
        const int count = layout_list_next(layout, next);
        for (int i = 0; i < count && solution_verdict(plain, layout).value == VERDICT_LOSS; i++) {
            if (lgame_occurrences(game, next[i]) == LGAME_DRAWING_OCCURRENCE - 1) {
                return game;
            }
        }
        int choice = rng_below(rng, count);
        choice -= lgame_move_count(game) < MOVES_WITH_NEUTRALS ? 0 : choice % LAYOUT_NEUTRAL_MOVES;
        lgame_play(game, lgame_order_between(layout, next[choice]).text, NULL);
        if (lgame_outcome(game).ending != ENDING_NONE) {
            lgame_destroy(game);
            game = lgame_create();
        }
    }
}

START_TEST(repetition_can_save_a_lost_game)
{
    struct solution *plain = solution_create(NULL);
    struct lgame_player *hard = lgame_player_create(SEARCH_HARD);
    struct rng rng = rng_seeded(1, 0);
    struct lgame *game = game_with_an_escape(plain, &rng);
    ck_assert_int_eq(lgame_solve(game).value, VERDICT_DRAW);
    ck_assert(lgame_play(game, lgame_think(hard, game, &rng).text, NULL));
    ck_assert_int_eq(lgame_solve(game).value, VERDICT_DRAW);
    lgame_destroy(game);
    lgame_player_destroy(hard);
    solution_destroy(plain);
}
END_TEST

static struct lgame *game_between(struct lgame_player *blue, struct lgame_player *orange, int seed)
{
    struct rng rng = rng_seeded((uint64_t)seed, 0);
    struct lgame *game = lgame_create();
    while (lgame_outcome(game).ending == ENDING_NONE) {
        struct lgame_player *player = lgame_mover(game) == SIDE_BLUE ? blue : orange;
        ck_assert(lgame_play(game, lgame_think(player, game, &rng).text, NULL));
    }
    return game;
}

START_TEST(hard_never_loses_and_games_vary_with_the_seed)
{
    enum { GAMES = 40 };
    struct lgame_player *hard = lgame_player_create(SEARCH_HARD);
    struct lgame_player *other = lgame_player_create((enum search_level)_i);
    uint64_t last_hashes[SIDE_COUNT] = {0};
    int wins = 0;
    int repeats = 0;
    for (int seed = 0; seed < GAMES; seed++) {
        const enum side side = (enum side)(seed % SIDE_COUNT);
        struct lgame *game =
            side == SIDE_BLUE ? game_between(hard, other, seed) : game_between(other, hard, seed);
        ck_assert_int_ne(lgame_outcome(game).winner, side_enemy(side));
        wins += lgame_outcome(game).winner == side ? 1 : 0;
        repeats += lgame_hash(game) == last_hashes[side] ? 1 : 0;
        last_hashes[side] = lgame_hash(game);
        lgame_destroy(game);
    }
    ck_assert(_i == SEARCH_HARD ? wins == 0 : wins > GAMES / 2);
    ck_assert_int_lt(repeats, GAMES / 2);
    lgame_player_destroy(other);
    lgame_player_destroy(hard);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_solution_has_the_published_counts);
    tcase_add_test(tests, the_search_agrees_with_minimax_and_the_solution);
    tcase_add_test(tests, repetition_can_save_a_lost_game);
    tcase_add_loop_test(tests, hard_never_loses_and_games_vary_with_the_seed, 0,
                        SEARCH_LEVEL_COUNT);
}
