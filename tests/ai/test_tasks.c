/* The task board, on maps with sea all round, so that no throughline distracts the player. */
#include "ai/blue_seat.h"
#include "campaign/units.h"

/* Blue's tower shows it the neutral city on 12,3. Orange's base is out of any ship's reach. */
#define ONE_CONTINENT                                                                              \
    "~~~~~~~~~~~~~~\n"                                                                             \
    "~BB.........^~\n"                                                                             \
    "~B.*....*..*^~\n"                                                                             \
    "~...........^~\n"                                                                             \
    "~^^^^^^^^^^^^~\n"                                                                             \
    "~^OO^~~~~~~~~~\n"                                                                             \
    "~^O.^~~~~~~~~~\n"                                                                             \
    "~^^^^~~~~~~~~~\n"                                                                             \
    "city blue 4,3\ncity blue 9,3\ntower blue 11,2\nunit orange infantry 4,7\n"

#define TWO_CONTINENTS                                                                             \
    "~~~~~~~~~~~~~~\n"                                                                             \
    "~BB..~~~~~...~\n"                                                                             \
    "~B..*~~~~~.*.~\n"                                                                             \
    "~....~~~~~...~\n"                                                                             \
    "~^^^^~~~~~~~~~\n"                                                                             \
    "~^OO^~~~~~~~~~\n"                                                                             \
    "~^O.^~~~~~~~~~\n"                                                                             \
    "~^^^^~~~~~~~~~\n"                                                                             \
    "city blue 5,3\ntower blue 13,2\nunit orange infantry 4,7\n"

static void start(const char *map, const char *rule_changes)
{
    campaign = scenario_start(map, rule_changes);
    /* The staff's weights are patient and are not tuned, so tuning moves no expected value. */
    struct ai_setup setup = ai_setup_staff();
    setup.kind = AI_PLANNER;
    setup.style.requisitions = false;
    setup.style.troops_ordered = 1;
    setup.style.home_darkness = 0;
    blue = ai_create(setup, SIDE_BLUE, 1);
}

static const struct task *capture(void)
{
    return task_at(blue, TASK_CAPTURE, at(12, 3));
}

static bool captures_within(int rounds)
{
    for (; rounds > 0 && truth(campaign)->squares[at(12, 3)].owner != SIDE_BLUE; rounds--) {
        play_rounds(campaign, blue, 1);
    }
    return truth(campaign)->squares[at(12, 3)].owner == SIDE_BLUE;
}

static const char *product_of(int x, int y)
{
    const int kind = truth(campaign)->squares[at(x, y)].building;
    return kind == NO_KIND ? "nothing" : position_kind_name(truth(campaign), kind);
}

START_TEST(a_city_that_falls_at_once_needs_no_plan)
{
    start(ONE_CONTINENT "unit blue infantry 11,3\nunit blue infantry 12,2\n", NULL);
    ck_assert(captures_within(1));
    ck_assert_ptr_null(capture());
}
END_TEST

START_TEST(a_capture_recruits_the_closest_troops)
{
    start(ONE_CONTINENT "unit blue infantry 2,4\nunit blue infantry 9,4\nunit blue infantry 5,4\n",
          NULL);
    play_rounds(campaign, blue, 1);
    ck_assert_int_eq(capture()->schedule.members[0].unit, 2);
}
END_TEST

START_TEST(troops_on_the_same_continent_march)
{
    start(ONE_CONTINENT "unit blue infantry 7,4\nunit blue infantry 7,2\n", NULL);
    play_rounds(campaign, blue, 1);
    ck_assert_int_eq(capture()->stage, STAGE_MARCHING);
    ck_assert_int_eq(grid_distance(&truth(campaign)->grid,
                                   unit_find(truth(campaign), SIDE_BLUE, 1)->square, at(12, 3)),
                     5);
    ck_assert(captures_within(8));
    play_rounds(campaign, blue, 1);
    ck_assert_ptr_null(capture());
    ck_assert_int_eq(ai_tally(blue)->captures_won, 1);
}
END_TEST

START_TEST(the_closest_idle_transport_ferries_troops_over_water)
{
    start(TWO_CONTINENTS "unit blue infantry 3,4\nunit blue infantry 4,2\n"
                         "unit blue transport 13,8\nunit blue transport 8,3\n",
          NULL);
    play_rounds(campaign, blue, 1);
    ck_assert_int_eq(capture()->stage, STAGE_BOARDING);
    ck_assert_int_eq(task_transport(capture(), 0)->unit, 4);
    ck_assert(captures_within(12));
    ck_assert_int_eq(truth(campaign)->sides[SIDE_BLUE].overseas_captures, 1);
}
END_TEST

START_TEST(with_nobody_to_recruit_the_closest_city_raises_troops)
{
    start(ONE_CONTINENT, NULL);
    play_rounds(campaign, blue, 1);
    ck_assert_int_eq(capture()->stage, STAGE_RAISING);
    ck_assert_ptr_nonnull(task_next_from(capture(), at(9, 3)));
    ck_assert_str_eq(product_of(9, 3), "infantry");
    ck_assert(captures_within(12));
}
END_TEST

START_TEST(a_port_builds_a_ship_once_the_troops_are_built)
{
    start(TWO_CONTINENTS, NULL);
    play_rounds(campaign, blue, 1);
    ck_assert_str_eq(product_of(5, 3), "infantry");
    for (int round = 0; round < 8 && capture()->stage == STAGE_RAISING; round++) {
        play_rounds(campaign, blue, 1);
    }
    ck_assert_int_eq(capture()->stage, STAGE_SHIPBUILDING);
    ck_assert_str_eq(product_of(5, 3), "transport");
    ck_assert(captures_within(16));
}
END_TEST

/* Orange's infantry stands in the only way through, and is not to be beaten. */
#define BLOCKED_PASS                                                                               \
    "~~~~~~~~~~~~~~\n"                                                                             \
    "~BB.^^^^^^^^^~\n"                                                                             \
    "~B.........*^~\n"                                                                             \
    "~^^^^^^^^^^^^~\n"                                                                             \
    "~~~~~~~~~~.~~~\n"                                                                             \
    "~^OO^~~~~~~~~~\n"                                                                             \
    "~^O.^~~~~~~~~~\n"                                                                             \
    "~^^^^~~~~~~~~~\n"                                                                             \
    "tower blue 11,5\nunit orange infantry 4,7\nunit blue infantry 4,3\nunit orange scout 6,3\n"

START_TEST(an_expired_task_frees_its_units_and_its_target_waits)
{
    start(BLOCKED_PASS, "[unit scout]\nhp = 99\n");
    play_rounds(campaign, blue, 1);
    const int id = capture()->id;
    const int turns = task_turns_left(capture(), 1);
    ck_assert_int_ge(turns, 30);
    play_rounds(campaign, blue, turns - 1);
    ck_assert_int_eq(capture()->id, id);

    play_rounds(campaign, blue, 1);
    ck_assert_int_eq(ai_tally(blue)->tasks_expired, 1);
    ck_assert_ptr_null(capture());
    play_rounds(campaign, blue, 3);
    ck_assert_ptr_null(capture());
    play_rounds(campaign, blue, 8);
    ck_assert_int_gt(capture()->id, id);
}
END_TEST

/* Unit 1 sets out for the city. Then an enemy that was out of sight walks up to the base.
 */
#define RAID                                                                                       \
    "~~~~~~~~~~~~~~~~~~~~\n"                                                                       \
    "~........BB.......*~\n"                                                                       \
    "~........B.........~\n"                                                                       \
    "~^^^^^^^^^^^^^^^^^^~\n"                                                                       \
    "~^OO^~~~~~~~~~~~~~~~\n"                                                                       \
    "~^O.^~~~~~~~~~~~~~~~\n"                                                                       \
    "~^^^^~~~~~~~~~~~~~~~\n"                                                                       \
    "~~~~~~~~~~~~~~~~~~~~\n"                                                                       \
    "tower blue 18,2\nunit blue armour 12,2\nunit orange armour 6,3\n"

static void stage_raid(int reserves)
{
    start(RAID, NULL);
    take_turn(campaign, blue, NULL);
    ck_assert(task_has(task_at(blue, TASK_CAPTURE, at(19, 2)), 1));
    scenario_play(campaign, "move 6,3 8,3");

    struct position *position = position_copy(truth(campaign));
    const int armour = rules_find_kind(position_rules(position, SIDE_BLUE), "armour", NULL);
    for (int i = 0; i < reserves; i++) {
        unit_add(position, SIDE_BLUE, armour, at(9 + i / 2, 2 + i % 2));
    }
    campaign_destroy(campaign);
    campaign = campaign_start(position);
    scenario_play(campaign, "end");
    take_turn(campaign, blue, NULL);
}

START_TEST(an_emergency_takes_units_from_a_task)
{
    stage_raid(0);
    ck_assert(staff_task_of_unit(blue, 1)->emergency);
    ck_assert_int_ge(ai_tally(blue)->tasks_diverted, 1);
}
END_TEST

START_TEST(an_emergency_leaves_a_task_alone_when_free_units_are_closer)
{
    stage_raid(8);
    ck_assert(staff_task_of_unit(blue, 2)->emergency);
    ck_assert(task_has(task_at(blue, TASK_CAPTURE, at(19, 2)), 1));
    ck_assert_int_eq(ai_tally(blue)->tasks_diverted, 0);
}
END_TEST

START_TEST(a_unit_strikes_an_enemy_in_passing_and_carries_on)
{
    start(ONE_CONTINENT "unit blue armour 7,2\nunit orange scout 7,3\n", NULL);
    play_rounds(campaign, blue, 1);
    ck_assert_int_eq(truth(campaign)->sides[SIDE_ORANGE].army.count, 1);
    ck_assert(task_has(capture(), 1));
    ck_assert(captures_within(6));
}
END_TEST

START_TEST(a_loaded_transport_keeps_out_of_a_warships_reach)
{
    start(TWO_CONTINENTS "unit blue infantry 5,2\nunit blue infantry 5,4\nunit blue transport 6,3\n"
                         "unit orange destroyer 10,2\n",
          NULL);
    for (int round = 0; round < 8; round++) {
        play_rounds(campaign, blue, 1);
        const int ship = unit_find(truth(campaign), SIDE_BLUE, 3)->square;
        ck_assert_int_gt(grid_distance(&truth(campaign)->grid, ship, at(10, 2)), 3);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, finish);
    tcase_add_test(tests, a_city_that_falls_at_once_needs_no_plan);
    tcase_add_test(tests, a_capture_recruits_the_closest_troops);
    tcase_add_test(tests, troops_on_the_same_continent_march);
    tcase_add_test(tests, the_closest_idle_transport_ferries_troops_over_water);
    tcase_add_test(tests, with_nobody_to_recruit_the_closest_city_raises_troops);
    tcase_add_test(tests, a_port_builds_a_ship_once_the_troops_are_built);
    tcase_add_test(tests, an_expired_task_frees_its_units_and_its_target_waits);
    tcase_add_test(tests, an_emergency_takes_units_from_a_task);
    tcase_add_test(tests, an_emergency_leaves_a_task_alone_when_free_units_are_closer);
    tcase_add_test(tests, a_unit_strikes_an_enemy_in_passing_and_carries_on);
    tcase_add_test(tests, a_loaded_transport_keeps_out_of_a_warships_reach);
}
