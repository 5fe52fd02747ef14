/* A cut that a player gives: it comes first while the enemy scores, and is kept up. */
#include "ai/blue_seat.h"
#include "base/numbers.h"
#include "campaign/units.h"

/* Orange holds column 11 from its base down, but for rows 6 and 8. */
#define CUT_LINE                                                                                   \
    "BB........OO\n"                                                                               \
    "B.........O.\n"                                                                               \
    "............\n"                                                                               \
    "............\n"                                                                               \
    "............\n"                                                                               \
    "............\n"                                                                               \
    "............\n"                                                                               \
    "............\n"                                                                               \
    "own orange 11,3 11,4 11,5 11,7\nunit orange scout 12,2\n"

#define OPEN_LINE CUT_LINE "own orange 11,6\n"
#define SCORING_LINE OPEN_LINE "own orange 11,8\n"

static void start(const char *map)
{
    campaign = scenario_start(map, NULL);
    blue = seat("staff", SIDE_BLUE);
}

static const struct task *delegate(enum task_kind kind, int x, int y)
{
    const struct request request = {.kind = kind, .square = at(x, y)};
    ck_assert(staff_delegate(blue, view(), request, NULL));
    return task_at(blue, kind, at(x, y));
}

START_TEST(it_follows_a_line_that_scores_past_it)
{
    start(SCORING_LINE "unit blue infantry 9,6\n");
    delegate(TASK_CUT, 9, 6);
    play_rounds(campaign, blue, 4);
    ck_assert_ptr_nonnull(task_at(blue, TASK_CUT, at(11, 6)));
    ck_assert_int_gt(view()->sides[SIDE_ORANGE].gap, 0);
}
END_TEST

START_TEST(it_stays_where_it_was_put_while_the_enemy_does_not_score)
{
    start(OPEN_LINE "unit blue infantry 9,6\n");
    delegate(TASK_CUT, 9, 6);
    play_rounds(campaign, blue, 4);
    ck_assert_ptr_nonnull(unit_at(view(), at(9, 6)));
}
END_TEST

START_TEST(it_takes_units_from_the_players_other_tasks_only_while_the_enemy_scores)
{
    const bool scoring = _i;
    start(scoring ? SCORING_LINE "unit blue infantry 9,6\n" : OPEN_LINE "unit blue infantry 9,6\n");
    delegate(TASK_DEFEND, 9, 6);
    play_rounds(campaign, blue, 1);
    const int unit = unit_at(view(), at(9, 6))->id;
    ck_assert_int_eq(task_has(delegate(TASK_CUT, 11, 6), unit), scoring);
}
END_TEST

static const char *const threats[] = {
    CUT_LINE "unit blue infantry 11,6 hp=1\nunit orange armour 12,6\n",
    CUT_LINE "unit blue infantry 11,6 hp=2\nunit orange artillery 12,6\n",
    CUT_LINE "unit blue armour 11,6\nunit orange scout 9,6\n",
};

START_TEST(its_holder_ends_the_turn_alive_on_the_square)
{
    start(threats[_i]);
    const struct request request = {.kind = TASK_CUT, .square = at(11, 6), .wanted = 1};
    ck_assert(staff_delegate(blue, view(), request, NULL));
    take_turn(campaign, blue, NULL);
    ck_assert_int_eq(view()->squares[at(11, 6)].unit_side, SIDE_BLUE);
}
END_TEST

#define ENEMY_PORT                                                                                 \
    "BB..~~~~~~OO\n"                                                                               \
    "B...~~~~~~O.\n"                                                                               \
    "....~~~~~~*.\n"                                                                               \
    "....~~~~~~..\n"                                                                               \
    "....~~~~~~..\n"                                                                               \
    "....~~~~~~..\n"                                                                               \
    "....~~~~~~..\n"                                                                               \
    "....~~~~~~..\n"                                                                               \
    "city orange 11,3\nunit blue destroyer 9,3\n"

START_TEST(the_staff_blockades_a_port_only_if_cutting_is_left_to_it)
{
    start(ENEMY_PORT);
    staff_set_charge(blue, CHARGE_UNITS, true);
    staff_set_charge(blue, CHARGE_CUT, _i);
    staff_plan(blue, view());
    ck_assert_int_eq(task_at(blue, TASK_CUT, at(10, 3)) != NULL, _i);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, finish);
    tcase_add_test(tests, it_follows_a_line_that_scores_past_it);
    tcase_add_test(tests, it_stays_where_it_was_put_while_the_enemy_does_not_score);
    tcase_add_loop_test(
        tests, it_takes_units_from_the_players_other_tasks_only_while_the_enemy_scores, 0, 2);
    tcase_add_loop_test(tests, its_holder_ends_the_turn_alive_on_the_square, 0, COUNT_OF(threats));
    tcase_add_loop_test(tests, the_staff_blockades_a_port_only_if_cutting_is_left_to_it, 0, 2);
}
