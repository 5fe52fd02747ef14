#include "base/numbers.h"
#include "duel/moves.h"
#include "duel/scratch.h"

static void assert_writes(void (*write)(const struct duel *, struct text *),
                          const struct duel *duel, const char *expected)
{
    struct text text = {0};
    write(duel, &text);
    ck_assert_str_eq(text_string(&text), expected);
    text_free(&text);
}

static void assert_refused(struct duel *duel, const char *order, const char *cause)
{
    const uint64_t hash = duel_hash(duel);
    struct error error;
    ck_assert_msg(!duel_play(duel, order, &error), "'%s' was played", order);
    assert_contains(error.message, cause);
    ck_assert_uint_eq(duel_hash(duel), hash);
}

static const struct {
    struct duel_options options;
    const char *moves;
    const char *legal;
} legal_cases[] = {
    {{6, TOPOLOGY_SQUARE, false}, "", "a3\na4\n"},
    {{6, TOPOLOGY_SQUARE, false}, "a3", "c1\nd1\n"},
    {{5, TOPOLOGY_SQUARE, false}, "", "a3\n"},
    {{5, TOPOLOGY_DIAGONAL, false}, "", "a2\na3\na4\n"},
    {{5, TOPOLOGY_HEX, false}, "", "a2\na3\n"},
    {{5, TOPOLOGY_HEX, false}, "a3", "b1\nc1\n"},
    {{5, TOPOLOGY_HEX, false}, "a3 c1", "a2\nb2\nb3\na4\n"},
    /* The opening square behind a4 is gone, but a4 is beside a3. */
    {{6, TOPOLOGY_SQUARE, false}, "a3 d1", "a2\nb3\na4\n"},
    {{6, TOPOLOGY_DIAGONAL, false}, "a2 e1", "a1\nb1\nb2\na3\nb3\n"},
    /* Blue has been cut in two, and moves from both parts. */
    {{5, TOPOLOGY_SQUARE, false}, "a3 c1 b3 b1 c3 b2 d3 b3", "a2\nc2\nd2\ne3\na4\nc4\nd4\n"},
};

START_TEST(the_legal_squares_lie_beside_the_movers)
{
    struct duel *duel = duel_after(legal_cases[_i].options, legal_cases[_i].moves);
    assert_writes(duel_write_legal, duel, legal_cases[_i].legal);
    duel_destroy(duel);
}
END_TEST

START_TEST(a_refusal_names_its_cause)
{
    struct duel *duel = duel_create(STANDARD(5));
    assert_refused(duel, "a1", "a1 is not beside the middle of your starting edge");
    play_all(duel, "a3 c1 b3 c2 b2");
    assert_refused(duel, "b2", "b2 is shielded");
    assert_refused(duel, "c1", "c1 is yours already");
    assert_refused(duel, "e5", "e5 is not next to a square of yours");
    const char *const nonsense[] = {"",    "d",  "f1",    "d0",  "d6",      "d-1",
                                    "d+1", "1d", "d1 d2", "d1x", "\xc3\xa9"};
    for (int i = 0; i < COUNT_OF(nonsense); i++) {
        assert_refused(duel, nonsense[i], "is not a square from a1 to e5");
    }
    ck_assert(duel_play(duel, " D1\r\n", NULL));
    ck_assert_str_eq(duel_last_order(duel).text, "d1");
    duel_destroy(duel);
}
END_TEST

START_TEST(a_shield_lasts_one_move_and_a_capture_for_good)
{
    struct duel *duel = duel_after(STANDARD(5), "a3 c1 b3 c2 b2");
    assert_writes(duel_write_view, duel, "..o..\n.bo..\nbb...\n.....\n.....\nshield b2\n");
    play_all(duel, "d1 a4 b2 a5 e1");
    assert_refused(duel, "b2", "b2 is fortified");
    assert_writes(duel_write_view, duel, "..ooo\n.Oo..\nbb...\nb....\nb....\nshield e1\n");
    duel_destroy(duel);
}
END_TEST

static const struct {
    struct duel_options options;
    const char *moves;
    struct outcome outcome;
} ending_cases[] = {
    {{3, TOPOLOGY_SQUARE, false}, "a2 b1 b2 a1 c2", {ENDING_LINE, SIDE_BLUE}},
    {{3, TOPOLOGY_SQUARE, false}, "a2 b1 a1 b2 a3 b3", {ENDING_LINE, SIDE_ORANGE}},
    {{3, TOPOLOGY_DIAGONAL, false}, "a1 c1 b2 b1 c3", {ENDING_LINE, SIDE_BLUE}},
    {{3, TOPOLOGY_HEX, false}, "a2 a1 b1 a2 c1", {ENDING_NONE, SIDE_NONE}},
    {{3, TOPOLOGY_DIAGONAL, true}, "a1 a1", {ENDING_STUCK, SIDE_ORANGE}},
    {{5, TOPOLOGY_SQUARE, true}, "a3 c1 b3 c2 b2 b2 b2 b2 b2", {ENDING_REPETITION, SIDE_NONE}},
};

START_TEST(games_end_as_the_rules_say)
{
    struct duel *duel = duel_after(ending_cases[_i].options, ending_cases[_i].moves);
    ck_assert_int_eq(duel_outcome(duel).ending, ending_cases[_i].outcome.ending);
    ck_assert_int_eq(duel_outcome(duel).winner, ending_cases[_i].outcome.winner);
    if (duel_outcome(duel).ending != ENDING_NONE) {
        assert_refused(duel, "c3", "the game is over");
        assert_writes(duel_write_legal, duel, "");
    }
    duel_destroy(duel);
}
END_TEST

START_TEST(a_classic_game_is_drawn_at_the_move_limit)
{
    struct duel *duel = duel_create(CLASSIC(DUEL_MAX_SIZE));
    struct rng rng = rng_seeded(1, 0);
    while (duel_outcome(duel).ending == ENDING_NONE) {
        play_at_random(duel, &rng);
    }
    ck_assert_int_eq(duel_outcome(duel).ending, ENDING_LIMIT);
    ck_assert_int_eq(duel_outcome(duel).winner, SIDE_NONE);
    ck_assert_int_eq(duel_move_count(duel), DUEL_CLASSIC_MOVE_LIMIT);
    duel_destroy(duel);
}
END_TEST

START_TEST(components_are_numbered_in_scan_order)
{
    struct duel *duel = duel_after(STANDARD(5), "a3 c1 b3 b1 c3 b2 d3 b3");
    struct text text = {0};
    duel_write_components(duel, SIDE_BLUE, &text);
    ck_assert_str_eq(text_string(&text), "a3 1\nc3 3\nd3 3\n");
    text_free(&text);
    duel_destroy(duel);
}
END_TEST

START_TEST(the_hash_that_game_files_store_never_changes)
{
    struct duel *duel = duel_after(STANDARD(5), "a3 c1 b3 b1 c3 b2 d3 b3 a4");
    ck_assert_uint_eq(duel_hash(duel), UINT64_C(3633689174987383881));
    duel_destroy(duel);
}
END_TEST

static bool scratch_agrees(struct scratch *scratch, const struct duel *duel)
{
    const struct outcome outcome = duel_outcome(duel);
    if (outcome.ending != ENDING_NONE) {
        return outcome.winner == SIDE_NONE ||
               (scratch_game.is_over(scratch) && scratch_game.evaluate(scratch) == -SEARCH_WIN &&
                scratch_mover(scratch) != outcome.winner);
    }
    int moves[DUEL_MAX_SQUARES];
    int unmatched = scratch_game.list_moves(scratch, moves);
    for (int i = 0; i < unmatched; i++) {
        if (!duel_is_legal(duel, moves[i])) {
            return false;
        }
    }
    for (int square = 0; square < grid_length(duel_grid(duel)); square++) {
        unmatched -= duel_is_legal(duel, square) ? 1 : 0;
    }
    return unmatched == 0 && !scratch_game.is_over(scratch) &&
           scratch_mover(scratch) == duel_mover(duel);
}

/* Plays on at random, and checks each position again when its move has been undone. */
static void compare_from_here(struct scratch *scratch, const struct duel *duel, struct rng *rng)
{
    ck_assert(scratch_agrees(scratch, duel));
    if (duel_outcome(duel).ending != ENDING_NONE || scratch->ply == SEARCH_MAX_DEPTH) {
        return;
    }
    const uint64_t key = scratch_game.key(scratch);
    struct duel *next = duel_copy(duel);
    const int square = play_at_random(next, rng);
    scratch_game.play(scratch, square);
    compare_from_here(scratch, next, rng);
    scratch_game.undo(scratch, square);
    duel_destroy(next);
    ck_assert(scratch_agrees(scratch, duel) && scratch_game.key(scratch) == key);
}

START_TEST(the_scratch_board_follows_the_real_one)
{
    enum { GAMES = 60 };
    struct rng rng = rng_seeded((uint64_t)_i, 0);
    for (int game = 0; game < GAMES; game++) {
        const int size = game == 0 ? DUEL_MAX_SIZE : DUEL_MIN_SIZE + game % 5;
        struct duel *duel = duel_create((struct duel_options){size, _i / 2, _i % 2 == 1});
        const int head_start = game == 0 ? 150 : rng_below(&rng, 2 * size);
        while (duel_move_count(duel) < head_start && duel_outcome(duel).ending == ENDING_NONE) {
            play_at_random(duel, &rng);
        }
        struct scratch *scratch = scratch_create(duel);
        compare_from_here(scratch, duel, &rng);
        free(scratch);
        duel_destroy(duel);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_legal_squares_lie_beside_the_movers, 0, COUNT_OF(legal_cases));
    tcase_add_test(tests, a_refusal_names_its_cause);
    tcase_add_test(tests, a_shield_lasts_one_move_and_a_capture_for_good);
    tcase_add_loop_test(tests, games_end_as_the_rules_say, 0, COUNT_OF(ending_cases));
    tcase_add_test(tests, a_classic_game_is_drawn_at_the_move_limit);
    tcase_add_test(tests, components_are_numbered_in_scan_order);
    tcase_add_test(tests, the_hash_that_game_files_store_never_changes);
    tcase_add_loop_test(tests, the_scratch_board_follows_the_real_one, 0, 2 * (TOPOLOGY_HEX + 1));
}
