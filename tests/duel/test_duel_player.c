#include <limits.h>

#include "base/numbers.h"
#include "base/typed.h"
#include "base/words.h"
#include "duel/estimate.h"
#include "duel/moves.h"
#include "duel/player.h"
#include "support/minimax.h"

static void assert_solves_to(const struct duel *duel, const char *expected)
{
    struct text text = {0};
    verdict_write(duel_solve(duel), &text);
    ck_assert_str_eq(text_string(&text), expected);
    text_free(&text);
}

/* The columns of solved.tsv, whose positions were solved by two other programs. */
enum { SIZE, MOVES, TO_MOVE, VALUE, PLIES, WINNING_MOVES, COLUMN_COUNT };

static bool check_solved_position(void *context, char *line, int number, struct error *error)
{
    char *columns[COLUMN_COUNT];
    for (int i = 0; i < COLUMN_COUNT; i++) {
        columns[i] = strsep(&line, "\t");
    }
    int size = 0;
    if (number == 1 || !duel_parse_size(columns[SIZE], &size, error)) {
        return number == 1;
    }
    struct duel *duel = duel_after(STANDARD(size), columns[MOVES]);
    ck_assert_str_eq(side_name(duel_mover(duel)), columns[TO_MOVE]);
    char *verdict = alloc_format("%s %s", columns[VALUE], columns[PLIES]);
    assert_solves_to(duel, verdict);
    if (word_is(columns[VALUE], "win")) {
        struct rng rng = rng_seeded((uint64_t)number, 0);
        const struct duel_order order = duel_think(duel, SEARCH_HARD, &rng);
        const struct duel_order hinted = duel_square_name(duel, duel_hint(duel).square);
        assert_contains(columns[WINNING_MOVES], order.text);
        assert_contains(columns[WINNING_MOVES], hinted.text);
    }
    free(verdict);
    duel_destroy(duel);
    (*(int *)context)++;
    return true;
}

START_TEST(solved_positions_are_solved_and_won)
{
    enum { FILE_LIMIT = 10000, POSITIONS = 20 };
    struct error error;
    char *text = typed_load(SOURCE_DIR "/tests/duel/solved.tsv", FILE_LIMIT, &error);
    int count = 0;
    ck_assert_msg(text != NULL &&
                      typed_read_lines(text, "solved.tsv", check_solved_position, &count, &error),
                  "%s", error.message);
    ck_assert_int_eq(count, POSITIONS);
    free(text);
}
END_TEST

static const struct {
    struct duel_options options;
    const char *moves;
    const char *verdict;
} known_cases[] = {
    {{3, TOPOLOGY_SQUARE, false}, "", "win 5"},
    {{4, TOPOLOGY_SQUARE, false}, "", "win 13"},
    {{3, TOPOLOGY_SQUARE, true}, "", "draw"},
    {{3, TOPOLOGY_SQUARE, false}, "a2 b1 b2 a1 c2", "loss 0"},
};

START_TEST(known_values_are_found)
{
    struct duel *duel = duel_after(known_cases[_i].options, known_cases[_i].moves);
    assert_solves_to(duel, known_cases[_i].verdict);
    duel_destroy(duel);
}
END_TEST

START_TEST(the_search_agrees_with_minimax)
{
    enum { DEPTH = 3, TABLE_BITS = 10 };
    struct searcher *searcher = searcher_create(TABLE_BITS);
    struct rng rng = rng_seeded((uint64_t)_i, 0);
    struct duel *duel = duel_create((struct duel_options){5, (enum topology)_i, false});
    while (duel_outcome(duel).ending == ENDING_NONE) {
        struct scratch *scratch = scratch_create(duel);
        scratch->estimate = estimate_by_safe_gap;
        scratch->noise = ESTIMATE_MOVE;
        long nodes = 0;
        const struct search_limits limits = {DEPTH, LONG_MAX};
        ck_assert_int_eq(searcher_run(searcher, &scratch_game, scratch, limits).score,
                         minimax(&scratch_game, scratch, DEPTH, &nodes));
        free(scratch);
        play_at_random(duel, &rng);
    }
    duel_destroy(duel);
    searcher_destroy(searcher);
}
END_TEST

/* 1 if the mover can force a win within `depth` plies, -1 if the enemy can, by the real rules. */
static int forced_result(const struct duel *duel, int depth)
{
    if (duel_outcome(duel).ending != ENDING_NONE || depth == 0) {
        return duel_outcome(duel).winner == SIDE_NONE ? 0 : -1;
    }
    int best = -1;
    for (int square = 0; square < grid_length(duel_grid(duel)) && best < 1; square++) {
        if (duel_is_legal(duel, square)) {
            struct duel *next = duel_copy(duel);
            duel_play(next, duel_square_name(duel, square).text, NULL);
            best = max_int(best, -forced_result(next, depth - 1));
            duel_destroy(next);
        }
    }
    return best;
}

/* Random play on so small a board repeats itself often. */
START_TEST(classic_verdicts_allow_for_repetition)
{
    enum { GAMES = 40, DEPTH = 4 };
    struct rng rng = rng_seeded(1, 0);
    for (int game = 0; game < GAMES; game++) {
        struct duel *duel = duel_create(CLASSIC(3));
        while (duel_outcome(duel).ending == ENDING_NONE) {
            const struct verdict verdict = duel_solve(duel);
            const int sign = (verdict.value == VERDICT_WIN) - (verdict.value == VERDICT_LOSS);
            ck_assert_int_ne(verdict.value, VERDICT_UNKNOWN);
            ck_assert_int_eq(forced_result(duel, DEPTH), verdict.plies <= DEPTH ? sign : 0);
            play_at_random(duel, &rng);
        }
        duel_destroy(duel);
    }
}
END_TEST

START_TEST(a_classic_game_too_near_its_limit_is_a_draw)
{
    struct rng rng = rng_seeded(1, 0);
    struct duel *duel = duel_create(CLASSIC(DUEL_MAX_SIZE));
    while (duel_move_count(duel) < DUEL_CLASSIC_MOVE_LIMIT - 2) {
        play_at_random(duel, &rng);
    }
    assert_solves_to(duel, "draw");
    duel_destroy(duel);
}
END_TEST

static uint64_t hash_after_game(struct duel_options options, uint64_t seed)
{
    struct rng rng = rng_seeded(seed, 0);
    struct duel *duel = duel_create(options);
    while (duel_outcome(duel).ending == ENDING_NONE) {
        const enum search_level level = duel_mover(duel) == SIDE_BLUE ? SEARCH_EASY : SEARCH_NORMAL;
        play_all(duel, duel_think(duel, level, &rng).text);
    }
    const uint64_t hash = duel_hash(duel);
    duel_destroy(duel);
    return hash;
}

START_TEST(the_seed_decides_a_game_between_computers)
{
    const struct duel_options options = {DUEL_DEFAULT_SIZE, _i / 2, _i % 2 == 1};
    ck_assert_uint_eq(hash_after_game(options, 1), hash_after_game(options, 1));
    ck_assert_uint_ne(hash_after_game(options, 1), hash_after_game(options, 2));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, solved_positions_are_solved_and_won);
    tcase_add_loop_test(tests, known_values_are_found, 0, COUNT_OF(known_cases));
    tcase_add_loop_test(tests, the_search_agrees_with_minimax, 0, TOPOLOGY_HEX + 1);
    tcase_add_test(tests, classic_verdicts_allow_for_repetition);
    tcase_add_test(tests, a_classic_game_too_near_its_limit_is_a_draw);
    tcase_add_loop_test(tests, the_seed_decides_a_game_between_computers, 0,
                        2 * (TOPOLOGY_HEX + 1));
}
