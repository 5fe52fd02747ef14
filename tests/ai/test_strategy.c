/* The computer's own judgement. A test plays twice, without the thing that it is about and with
 * it, so that nothing else can be the cause. */
#include "ai/blue_seat.h"
#include "ai/economy/spending.h"
#include "ai/enemy/unseen.h"
#include "ai/player.h"
#include "campaign/units.h"

/* Blue's port is on 7,3. Orange's base is out of any ship's reach. */
#define ISLAND                                                                                     \
    "~~~~~~~~~~~~~~~~~~~~\n"                                                                       \
    "~BB....~~~~~~~~~~~~~\n"                                                                       \
    "~B....*~~~~~~~~~~~~~\n"                                                                       \
    "~......~~~~~~~~~~~~~\n"                                                                       \
    "~^^^^~~~~~~~~~~~~~~~\n"                                                                       \
    "~^OO^~~~~~~~~~~~~~~~\n"                                                                       \
    "~^O.^~~~~~~~~~~~~~~~\n"                                                                       \
    "~^^^^~~~~~~~~~~~~~~~\n"                                                                       \
    "city blue 7,3\nunit orange infantry 4,7\n"

/* Blue's tower shows it a neutral city on 19,3, far from its home. */
#define FAR_CITY                                                                                   \
    "~~~~~~~~~~~~~~~~~~~~\n"                                                                       \
    "~BB..~~~~~~~~~~~~..~\n"                                                                       \
    "~B..*~~~~~~~~~~~~.*~\n"                                                                       \
    "~....~~~~~~~~~~~~..~\n"                                                                       \
    "~^^^^~~~~~~~~~~~~~~~\n"                                                                       \
    "~^OO^~~~~~~~~~~~~~~~\n"                                                                       \
    "~^O.^~~~~~~~~~~~~~~~\n"                                                                       \
    "~^^^^~~~~~~~~~~~~~~~\n"                                                                       \
    "city blue 5,3\ntower blue 19,4\nunit orange infantry 4,7\n"

#define FOUR_ROWS "....~~~~~~....\n....~~~~~~....\n....~~~~~~....\n....~~~~~~....\n"
#define TWO_SHORES                                                                                 \
    "BB..~~~~~~..OO\nB...~~~~~~...O\n" FOUR_ROWS FOUR_ROWS FOUR_ROWS                               \
    "unit blue infantry 2,2\nunit orange infantry 14,3\n"

enum { TURNS_TO_TELL = 6 };

/* The staff's weights are not tuned. With no guards, units do only what a test is about. */
static struct ai_style plain_style(void)
{
    struct ai_style style = ai_setup_staff().style;
    style.requisitions = false;
    style.foresight = 0;
    style.home_darkness = 0;
    style.darkness = 0;
    style.guard_warning = 0;
    style.guard_landing = 0;
    style.wary_warning = 0;
    style.fire_from_sea = 0;
    style.musters = false;
    style.spends = false;
    return style;
}

static void start(const char *map, const char *rule_changes, struct ai_style style)
{
    campaign = scenario_start(map, rule_changes);
    blue = ai_create((struct ai_setup){.kind = AI_PLANNER, .style = style}, SIDE_BLUE, 1);
}

static const struct unit *own(int id)
{
    return unit_find(truth(campaign), SIDE_BLUE, id);
}

static const struct task *task_of(int id)
{
    return memory_task_of_unit(&blue->planner.memory, id);
}

START_TEST(a_port_is_manned_when_a_transport_is_seen_near_it)
{
    struct ai_style style = plain_style();
    style.guard_landing = _i * 400;
    start(ISLAND "unit blue infantry 6,3\nunit orange transport 10,3\n", NULL, style);
    take_turn(campaign, blue, NULL);
    ck_assert_int_eq(own(1)->square == at(7, 3), _i);
}
END_TEST

START_TEST(a_warship_goes_to_shell_troops_on_the_shore)
{
    struct ai_style style = plain_style();
    style.fire_from_sea = _i * 100;
    start(ISLAND "unit blue destroyer 19,7\nunit orange infantry 7,4\n", NULL, style);
    take_turn(campaign, blue, NULL);
    const struct task *task = task_of(1);
    ck_assert_int_eq(
        task != NULL && grid_distance(&truth(campaign)->grid, task->target, at(7, 4)) == 1, _i);
}
END_TEST

/* The infantry's way passes near Orange's base, which it could never take across the mountains. */
START_TEST(idle_troops_wait_on_the_coast_and_an_idle_ship_beside_them)
{
    struct ai_style style = plain_style();
    style.musters = _i;
    start(ISLAND "unit blue infantry 2,4\nunit blue transport 14,2\n",
          "[small]\nunit_limit = 4\n[unit infantry]\nbuild = 30\n", style);
    play_rounds(campaign, blue, 10);
    ck_assert_int_eq(grid_x(&truth(campaign)->grid, own(1)->square) == 7, _i);
    ck_assert_int_eq(grid_distance(&truth(campaign)->grid, own(1)->square, own(2)->square) == 1,
                     _i);
}
END_TEST

START_TEST(an_army_at_its_limit_goes_for_a_city_that_is_too_far_to_pay)
{
    struct ai_style style = plain_style();
    style.patience = 2;
    style.city_value = 400;
    style.ship_wage = 400;
    style.restless_from = _i ? 30 : 110;
    start(FAR_CITY "unit blue infantry 5,2\nunit blue infantry 5,4\nunit blue infantry 4,3\nunit "
                   "blue infantry 4,4\nunit blue transport 6,3\n",
          NULL, style);
    take_turn(campaign, blue, NULL);
    ck_assert_int_eq(task_at(blue, TASK_CAPTURE, at(19, 3)) != NULL, _i);
}
END_TEST

START_TEST(at_the_limit_a_stranded_gun_makes_room_for_a_ship)
{
    struct ai_style style = plain_style();
    style.refits = _i;
    style.musters = true;
    start(ISLAND "unit blue artillery 7,4\nproduction 7,3 destroyer progress=10\n"
                 "unit blue destroyer 18,2\nunit blue transport 8,4\n",
          "[small]\nunit_limit = 4\n", style);
    ck_assert_int_eq(position_unit_limit(truth(campaign), SIDE_BLUE), 3);
    play_rounds(campaign, blue, 5);
    ck_assert_int_eq(own(1) == NULL, _i);
    ck_assert_int_eq(own(4) != NULL, _i);
}
END_TEST

/* Blue's infantry sets out for the city on 19,3, and then the well behind it is lost. */
START_TEST(a_plan_that_is_kept_gives_way_to_a_better_one_made_afresh)
{
    struct ai_style style = plain_style();
    style.rethinks = _i;
    style.hunt_ashore = 0;
    style.raid_value = 0;
    style.save_city = 0;
    style.well_value = 2000;
    style.city_value = 600;
    style.nearness = 0;
    start("~~~~~~~~~~~~~~~~~~~~\n"
          "~BB................~\n"
          "~B.....$..........*~\n"
          "~..................~\n"
          "~^^^^~~~~~~~~~~~~~~~\n"
          "~^OO^~~~~~~~~~~~~~~~\n"
          "~^O*^~~~~~~~~~~~~~~~\n"
          "~^^^^~~~~~~~~~~~~~~~\n"
          "city orange 4,7\ntower blue 19,4\ntower blue 7,2\nown blue 8,3\n"
          "unit blue infantry 10,3\nunit orange armour 4,4\n",
          NULL, style);
    take_turn(campaign, blue, NULL);
    ck_assert(task_has(task_at(blue, TASK_CAPTURE, at(19, 3)), 1));
    scenario_play(campaign, "move 4,4 6,4");
    scenario_play(campaign, "end");
    take_turn(campaign, blue, NULL);
    scenario_play(campaign, "move 6,4 8,4; end");
    take_turn(campaign, blue, NULL);
    scenario_play(campaign, "move 8,4 8,3; disband 8,3; end");
    take_turn(campaign, blue, NULL);
    ck_assert_int_eq(task_of(1)->target, _i ? at(8, 3) : at(19, 3));
}
END_TEST

START_TEST(a_style_that_draws_few_schedules_starts_its_tasks_over_several_turns)
{
    struct ai_style style = plain_style();
    style.draws = _i ? 2 : 400;
    start("~~~~~~~~~~~~~~~~~~~~\n"
          "~BB..$.$.$.$.$.$...~\n"
          "~B.................~\n"
          "~..................~\n"
          "~..................~\n"
          "~^^^^~~~~~~~~~~~~~~~\n"
          "~^OO^~~~~~~~~~~~~~~~\n"
          "~^O*^~~~~~~~~~~~~~~~\n"
          "~^^^^~~~~~~~~~~~~~~~\n"
          "city orange 4,8\ntower blue 7,3\ntower blue 11,3\ntower blue 15,3\n"
          "unit blue infantry 6,5\nunit blue infantry 8,5\nunit blue infantry 10,5\n"
          "unit blue infantry 12,5\nunit blue infantry 14,5\nunit blue infantry 16,5\n",
          NULL, style);
    take_turn(campaign, blue, NULL);
    ck_assert_int_eq(ai_task_count(blue), _i ? 4 : 6);
}
END_TEST

/* Orange's land runs from edge to edge, and it has a tower far from Blue's infantry. */
static void start_losing(int points, struct ai_style style)
{
    char *map = alloc_format("BB*...............OO\n"
                             "B..................O\n"
                             "....................\n"
                             "....................\n"
                             "....................\n"
                             "....................\n"
                             "....................\n"
                             "....................\n"
                             "city blue 3,1\nunit blue infantry 2,3\nenergy blue 19\n"
                             "tower blue 14,4\ntower orange 16,3\nunit orange infantry 20,4\n"
                             "own orange 20,3 20,4 20,5 20,6 20,7 20,8\npoints orange %d\n",
                             points);
    start(map, "[victory]\npoints = 30\n", style);
    free(map);
    ck_assert_int_eq(truth(campaign)->sides[SIDE_ORANGE].gap, 0);
}

START_TEST(no_cut_is_begun_that_would_come_after_the_last_point)
{
    struct ai_style style = plain_style();
    style.base_value = 0;
    style.line_value = 0;
    style.hunt_ashore = 0;
    start_losing(_i ? 0 : 27, style);
    take_turn(campaign, blue, NULL);
    ck_assert_int_eq(task_at(blue, TASK_CUT, at(16, 3)) != NULL, _i);
}
END_TEST

START_TEST(it_stops_saving_for_weapons_that_would_come_too_late)
{
    struct ai_style style = plain_style();
    style.spends = true;
    style.weapons_turn = 0;
    start_losing(_i ? 27 : 0, style);
    take_turn(campaign, blue, NULL);
    ck_assert_int_eq(!spending_is_saving(&blue->planner.now), _i);
}
END_TEST

static int suspicion(void)
{
    return unseen_suspicion(&blue->planner.now, &blue->planner.memory);
}

/* Orange's infantry either stands still, or walks south and so shortens its gap. */
START_TEST(an_enemy_whose_gap_does_not_fall_is_suspected_of_massing)
{
    start(TWO_SHORES, NULL, plain_style());
    for (int turn = 0; turn < TURNS_TO_TELL; turn++) {
        char orders[sizeof "move 14,99 14,99; end"] = "end";
        if (!_i) {
            text_format(orders, sizeof orders, "move 14,%d 14,%d; end", 3 + turn, 4 + turn);
        }
        take_turn(campaign, blue, NULL);
        scenario_play(campaign, orders);
    }
    take_turn(campaign, blue, NULL);
    ck_assert_int_eq(suspicion(), _i * PERCENT);
}
END_TEST

START_TEST(a_planner_that_joins_late_suspects_nothing)
{
    start(TWO_SHORES, NULL, plain_style());
    for (int turn = 0; turn < TURNS_TO_TELL; turn++) {
        scenario_play(campaign, "end; end");
    }
    take_turn(campaign, blue, NULL);
    ck_assert_int_eq(suspicion(), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, finish);
    tcase_add_loop_test(tests, a_port_is_manned_when_a_transport_is_seen_near_it, 0, 2);
    tcase_add_loop_test(tests, a_warship_goes_to_shell_troops_on_the_shore, 0, 2);
    tcase_add_loop_test(tests, idle_troops_wait_on_the_coast_and_an_idle_ship_beside_them, 0, 2);
    tcase_add_loop_test(tests, an_army_at_its_limit_goes_for_a_city_that_is_too_far_to_pay, 0, 2);
    tcase_add_loop_test(tests, at_the_limit_a_stranded_gun_makes_room_for_a_ship, 0, 2);
    tcase_add_loop_test(tests, a_plan_that_is_kept_gives_way_to_a_better_one_made_afresh, 0, 2);
    tcase_add_loop_test(tests, a_style_that_draws_few_schedules_starts_its_tasks_over_several_turns,
                        0, 2);
    tcase_add_loop_test(tests, an_enemy_whose_gap_does_not_fall_is_suspected_of_massing, 0, 2);
    tcase_add_loop_test(tests, no_cut_is_begun_that_would_come_after_the_last_point, 0, 2);
    tcase_add_loop_test(tests, it_stops_saving_for_weapons_that_would_come_too_late, 0, 2);
    tcase_add_test(tests, a_planner_that_joins_late_suspects_nothing);
}
