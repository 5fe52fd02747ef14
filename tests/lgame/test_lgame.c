#include "base/numbers.h"
#include "base/rng.h"
#include "lgame/lgame.h"
#include "support/suite.h"

static void play(struct lgame *game, const char *order)
{
    struct error error;
    ck_assert_msg(lgame_play(game, order, &error), "%s: %s", order, error.message);
}

static void assert_view(const struct lgame *game, const char *expected)
{
    struct text text = {0};
    lgame_write_view(game, &text);
    ck_assert_str_eq(text_string(&text), expected);
    text_free(&text);
}

START_TEST(a_move_shifts_the_l_and_then_a_neutral_piece)
{
    struct lgame *game = lgame_create();
    assert_view(game, "NOO.\n.BO.\n.BO.\n.BBN\n");
    play(game, " B4a4A3a2:d4b2\r\n");
    assert_view(game, "NOO.\nBNO.\nB.O.\nBB..\n");
    ck_assert_str_eq(lgame_last_order(game).text, "a2a3a4b4:d4b2");
    ck_assert_int_eq(lgame_mover(game), SIDE_ORANGE);
    ck_assert_uint_eq(lgame_hash(game), UINT64_C(2928282018790536997)); /* game files store it */
    lgame_destroy(game);
}
END_TEST

static const char *const refusals[][2] = {
    {"", "is not a move"},
    {"a2a3a4", "is not a move"},
    {"a2a3a4b", "is not a move"},
    {"a2a3a4e4", "is not a move"},
    {"a2a3a4b5", "is not a move"},
    {"a2a3a4b4:", "is not a move"},
    {"a2a3a4b4:a1", "is not a move"},
    {"a2a3a4b4:a1d1d2", "is not a move"},
    {"a2a3b2b3", "do not form an L"},
    {"a2a3a4a4", "do not form an L"},
    {"a1a2a3b3", "a1 is not free"},
    {"a3b3c3a4", "c3 is not free"},
    {"b2b3b4c4", "at least one new square"},
    {"b2b3b4c4:a1d1", "at least one new square"},
    {"a2a3a4b4:b1d1", "no neutral piece on b1"},
    {"a2a3a4b4:a1a2", "a2 is not free"},
    {"a2a3a4b4:a1a1", "a1 is not free"},
};

START_TEST(a_refusal_names_its_cause)
{
    struct lgame *game = lgame_create();
    struct error error;
    ck_assert(!lgame_play(game, refusals[_i][0], &error));
    assert_contains(error.message, refusals[_i][1]);
    ck_assert(layout_equal(lgame_layout(game), layout_opening()));
    lgame_destroy(game);
}
END_TEST

START_TEST(the_third_occurrence_is_a_draw)
{
    static const char *const there_and_back[] = {"a2a3a4b4", "d1d2c3d3", "b2b3b4c4", "b1c1c2c3"};
    struct lgame *game = lgame_create();
    for (int i = 0; i < 2 * COUNT_OF(there_and_back); i++) {
        ck_assert_int_eq(lgame_outcome(game).ending, ENDING_NONE);
        play(game, there_and_back[i % COUNT_OF(there_and_back)]);
    }
    ck_assert_int_eq(lgame_outcome(game).ending, ENDING_REPETITION);
    ck_assert_int_eq(lgame_outcome(game).winner, SIDE_NONE);
    ck_assert(!lgame_play(game, there_and_back[0], NULL));
    lgame_destroy(game);
}
END_TEST

static bool is_among_previous(struct layout before, struct layout after)
{
    struct layout previous[LAYOUT_MAX_MOVES];
    const int count = layout_list_previous(after, previous);
    for (int i = 0; i < count; i++) {
        if (layout_equal(previous[i], before)) {
            return true;
        }
    }
    return false;
}

START_TEST(listed_moves_can_be_played_until_a_side_is_stuck)
{
    struct rng rng = rng_seeded((uint64_t)_i, 0);
    struct lgame *game = lgame_create();
    while (lgame_outcome(game).ending == ENDING_NONE) {
        const struct layout before = lgame_layout(game);
        struct layout next[LAYOUT_MAX_MOVES];
        const struct layout after = next[rng_below(&rng, layout_list_next(before, next))];
        play(game, lgame_order_between(before, after).text);
        ck_assert(layout_equal(lgame_layout(game), after));
        ck_assert(is_among_previous(before, after));
    }
    ck_assert_int_eq(lgame_outcome(game).ending, ENDING_STUCK);
    ck_assert_int_eq(lgame_outcome(game).winner, side_enemy(lgame_mover(game)));
    lgame_destroy(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_move_shifts_the_l_and_then_a_neutral_piece);
    tcase_add_loop_test(tests, a_refusal_names_its_cause, 0, COUNT_OF(refusals));
    tcase_add_test(tests, the_third_occurrence_is_a_draw);
    tcase_add_loop_test(tests, listed_moves_can_be_played_until_a_side_is_stuck, 0, 3);
}
