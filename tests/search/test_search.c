#include <limits.h>

#include "base/hash.h"
#include "search/verdict.h"
#include "support/minimax.h"
#include "support/suite.h"

enum { MAZE_DEPTH = 8, MAZE_WIDTH = 12, MAZE_MAX_MOVES = 4, MAZES = 300, TABLE_BITS = 10 };

/*
 * A game made of hashes: each ply has a few rooms, so paths keep meeting. A room decides who moves
 * (often the same side again), where the moves lead, what it is worth and whether it ends the game.
 */
struct maze {
    uint64_t seed;
    int ply;
    int rooms[MAZE_DEPTH + 1];
};

enum trait { TRAIT_MOVER, TRAIT_ENDS, TRAIT_RESULT, TRAIT_WORTH, TRAIT_MOVES, TRAIT_DOORS };

static uint64_t key(const void *state)
{
    const struct maze *maze = state;
    const uint64_t hash = hash_add(hash_add(HASH_START, maze->seed), (uint64_t)maze->ply);
    return hash_add(hash, (uint64_t)maze->rooms[maze->ply]);
}

static int trait_of(const void *state, int trait, int bound)
{
    return (int)(hash_add(key(state), (uint64_t)trait) % (uint64_t)bound);
}

static enum side mover(const void *state)
{
    return (enum side)trait_of(state, TRAIT_MOVER, SIDE_COUNT);
}

static bool is_over(const void *state)
{
    const struct maze *maze = state;
    return maze->ply == MAZE_DEPTH || (maze->ply > 0 && trait_of(state, TRAIT_ENDS, 10) == 0);
}

static int list_moves(void *state, int moves[])
{
    const int count = 2 + trait_of(state, TRAIT_MOVES, MAZE_MAX_MOVES - 1);
    for (int i = 0; i < count; i++) {
        moves[i] = i * 1000003;
    }
    return count;
}

static void play(void *state, int move)
{
    struct maze *maze = state;
    const int room = trait_of(state, TRAIT_DOORS + move, MAZE_WIDTH);
    maze->rooms[++maze->ply] = room;
}

static void undo(void *state, int move)
{
    struct maze *maze = state;
    (void)move;
    maze->ply--;
}

static int evaluate(void *state)
{
    const int result = is_over(state) ? trait_of(state, TRAIT_RESULT, 6) : -1;
    if (result == 0 || result == 1) {
        return result == 0 ? SEARCH_WIN : -SEARCH_WIN;
    }
    return trait_of(state, TRAIT_WORTH, 41) - 20;
}

static const struct search_game maze_game = {
    MAZE_MAX_MOVES, mover, is_over, list_moves, play, undo, evaluate, key,
};

static struct search_result run(struct searcher *searcher, int seed, int depth, long nodes)
{
    struct maze maze = {.seed = (uint64_t)seed};
    const struct search_result result =
        searcher_run(searcher, &maze_game, &maze, (struct search_limits){depth, nodes});
    ck_assert_int_eq(maze.ply, 0);
    return result;
}

/* Once with a table in which nearly every entry is overwritten. */
START_TEST(agrees_with_minimax_at_every_depth)
{
    struct searcher *searcher = searcher_create(_i == 0 ? TABLE_BITS : 1);
    long nodes = 0;
    for (int seed = 0; seed < MAZES; seed++) {
        struct maze maze = {.seed = (uint64_t)seed};
        for (int depth = 1; depth <= MAZE_DEPTH; depth++) {
            const struct search_result result = run(searcher, seed, depth, LONG_MAX);
            ck_assert_int_eq(result.score, minimax(&maze_game, &maze, depth, &nodes));
            ck_assert_int_eq(result.score,
                             minimax_after(&maze_game, &maze, result.move, depth, &nodes));
        }
    }
    searcher_destroy(searcher);
}
END_TEST

START_TEST(an_exact_score_is_that_of_the_whole_game)
{
    struct searcher *searcher = searcher_create(TABLE_BITS);
    long nodes = 0;
    int exact = 0;
    for (int seed = 0; seed < MAZES; seed++) {
        struct maze maze = {.seed = (uint64_t)seed};
        ck_assert(run(searcher, seed, SEARCH_MAX_DEPTH, LONG_MAX).exact);
        const struct search_result result = run(searcher, seed, SEARCH_MAX_DEPTH, 200);
        if (result.exact) {
            ck_assert_int_eq(result.score, minimax(&maze_game, &maze, MAZE_DEPTH, &nodes));
            exact++;
        } else {
            ck_assert_int_eq(verdict_of_search(&result).value, VERDICT_UNKNOWN);
        }
    }
    ck_assert(exact > 0 && exact < MAZES);
    searcher_destroy(searcher);
}
END_TEST

START_TEST(keeps_to_its_nodes_but_always_has_a_move)
{
    struct searcher *searcher = searcher_create(TABLE_BITS);
    for (long limit = 0; limit < MAZES; limit++) {
        const struct search_result result = run(searcher, (int)limit, MAZE_DEPTH, limit);
        ck_assert_int_ne(result.move, SEARCH_NO_MOVE);
        ck_assert_int_ge(result.depth, 1);
        ck_assert(result.nodes <= limit || result.nodes <= 1 + MAZE_MAX_MOVES);
    }
    searcher_destroy(searcher);
}
END_TEST

/* There are enough runs in between for the table's ages to come round again. */
START_TEST(earlier_searches_make_no_difference)
{
    struct searcher *searcher = searcher_create(TABLE_BITS);
    const struct search_result first = run(searcher, 1, MAZE_DEPTH, LONG_MAX);
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < UINT16_MAX - round; i++) {
            struct maze maze = {.seed = 2};
            searcher_run(searcher, &maze_game, &maze, (struct search_limits){1, 1});
        }
        const struct search_result again = run(searcher, 1, MAZE_DEPTH, LONG_MAX);
        ck_assert_int_eq(again.move, first.move);
        ck_assert_int_eq(again.nodes, first.nodes);
    }
    ck_assert_int_eq(run(searcher, 1, MAZE_DEPTH, LONG_MAX).nodes, first.nodes);
    searcher_destroy(searcher);
}
END_TEST

START_TEST(a_finished_game_has_no_move)
{
    struct searcher *searcher = searcher_create(TABLE_BITS);
    struct maze maze = {.ply = MAZE_DEPTH};
    const struct search_result result =
        searcher_run(searcher, &maze_game, &maze, (struct search_limits){3, 100});
    ck_assert_int_eq(result.move, SEARCH_NO_MOVE);
    ck_assert_int_eq(result.score, evaluate(&maze));
    searcher_destroy(searcher);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, agrees_with_minimax_at_every_depth, 0, 2);
    tcase_add_test(tests, an_exact_score_is_that_of_the_whole_game);
    tcase_add_test(tests, keeps_to_its_nodes_but_always_has_a_move);
    tcase_add_test(tests, earlier_searches_make_no_difference);
    tcase_add_test(tests, a_finished_game_has_no_move);
}
