#include "ai/planner.h"
#include "ai/style/style_file.h"
#include "ai/tasks/board.h"
#include "support/scenario.h"
#include "support/suite.h"

#define FIELD                                                                                      \
    "BBB.......\n"                                                                                 \
    "..........\n"                                                                                 \
    "..........\n"                                                                                 \
    ".......*..\n"                                                                                 \
    "..........\n"                                                                                 \
    "..........\n"                                                                                 \
    "~~~~~~~...\n"                                                                                 \
    "~~~~~~~OOO\n"                                                                                 \
    "unit orange infantry 10,8\n"

/* Gives all the mover's units one task, if `goal` is a square. */
static void muster(const struct position *view, int goal, struct memory *memory)
{
    const struct army *army = &view->sides[view->to_move].army;
    struct task *task = goal == NO_SQUARE ? NULL : board_add(memory, TASK_DEFEND, goal, view->turn);
    for (int slot = 0; slot < army->count; slot++) {
        memory_open_unit(memory, army->units[slot].id);
        if (task != NULL) {
            task->schedule.members[task->schedule.member_count++] =
                (struct member){.unit = army->units[slot].id, .crossing = ON_FOOT};
        }
    }
    memory->charges[CHARGE_UNITS] = true;
    board_index(memory);
}

/* Plays the mover's battles, whose every order must be legal. */
static void fight(struct campaign *campaign, int goal, int urge)
{
    const enum side side = campaign_view(campaign, SIDE_NONE)->to_move;
    const struct position *view = campaign_view(campaign, side);
    struct workspace *work = workspace_create(view);
    struct planner planner = {.style = style_built_in("normal")};
    planner.style.urge = urge;
    planner.style.daring = PERCENT;
    planner.style.reply_share = PERCENT;
    planner.style.crowding = 0;
    planner_look(&planner, view, side, work);
    muster(view, goal, &planner.memory);
    situation_observe(&planner.now);
    struct battle_orders orders;
    while (view->outcome.ending == ENDING_NONE &&
           battle_plan_next(&planner.now, &planner.memory, &planner.progress.settled, &orders)) {
        for (int i = 0; i < orders.count && view->outcome.ending == ENDING_NONE; i++) {
            struct error error;
            ck_assert_msg(campaign_play(campaign, &orders.items[i], NULL, &error), "%s",
                          error.message);
        }
        situation_observe(&planner.now);
    }
    planner_free(&planner);
    workspace_destroy(work);
}

static const struct unit *unit_on(const struct campaign *campaign, int x, int y)
{
    return unit_at(campaign_view(campaign, SIDE_NONE), scenario_square(campaign, x, y));
}

START_TEST(support_arrives_before_the_blow)
{
    /* Alone the armour deals 3 of the 4 needed. */
    struct campaign *campaign = scenario_start(FIELD "unit blue armour 4,4\n"
                                                     "unit blue infantry 5,2\n"
                                                     "unit orange infantry 5,4\n",
                                               NULL);
    fight(campaign, NO_SQUARE, 0);
    ck_assert_ptr_null(unit_on(campaign, 5, 4));
    ck_assert_int_eq(unit_on(campaign, 4, 4)->hp, 6);
    campaign_destroy(campaign);
}
END_TEST

START_TEST(artillery_fires_first_so_that_nobody_strikes_back)
{
    struct campaign *campaign = scenario_start(FIELD "unit blue infantry 4,4\n"
                                                     "unit blue artillery 5,2\n"
                                                     "unit orange armour 5,4\n",
                                               NULL);
    fight(campaign, NO_SQUARE, 0);
    ck_assert_ptr_null(unit_on(campaign, 5, 4));
    ck_assert_int_eq(unit_on(campaign, 4, 4)->hp, 4);
    campaign_destroy(campaign);
}
END_TEST

START_TEST(a_doomed_unit_falls_back)
{
    struct campaign *campaign = scenario_start(FIELD "unit blue infantry 4,4 hp=1\n"
                                                     "unit orange infantry 5,4\n",
                                               NULL);
    fight(campaign, scenario_square(campaign, 4, 4), 5);
    ck_assert_ptr_null(unit_on(campaign, 4, 4));
    ck_assert_int_eq(unit_on(campaign, 5, 4)->hp, 4);
    campaign_destroy(campaign);
}
END_TEST

START_TEST(a_blow_that_invites_a_killing_reply_is_withheld)
{
    struct campaign *campaign = scenario_start(FIELD "unit blue infantry 4,4\n"
                                                     "unit orange infantry 5,4\n",
                                               NULL);
    fight(campaign, NO_SQUARE, 0);
    ck_assert_int_eq(unit_on(campaign, 5, 4)->hp, 4);
    campaign_destroy(campaign);
}
END_TEST

START_TEST(two_units_take_a_city_together)
{
    struct campaign *campaign = scenario_start(FIELD "unit blue infantry 7,4\n"
                                                     "unit blue armour 8,2\n",
                                               NULL);
    fight(campaign, NO_SQUARE, 0);
    ck_assert_ptr_nonnull(unit_on(campaign, 8, 4));
    campaign_destroy(campaign);
}
END_TEST

START_TEST(a_unit_passes_an_enemy_to_make_for_its_goal)
{
    struct campaign *campaign = scenario_start(
        FIELD "unit blue armour 2,4\nunit orange infantry 3,6\n", "[sight]\nnode = 12\n");
    fight(campaign, scenario_square(campaign, 6, 4), 10);
    ck_assert_ptr_nonnull(unit_on(campaign, 4, 4));
    campaign_destroy(campaign);
}
END_TEST

START_TEST(plans_are_legal_in_a_crowded_battle)
{
    /* Everything is in sight, so no order can be spoiled by the fog. */
    struct campaign *campaign = scenario_start(
        FIELD "unit blue armour 3,3\nunit blue armour 3,4\nunit blue infantry 4,5\n"
              "unit blue artillery 2,5\nunit blue destroyer 2,7\nunit blue infantry 4,2\n"
              "unit orange armour 7,3\nunit orange infantry 6,5\nunit orange artillery 8,5\n"
              "unit orange destroyer 7,7\nunit orange armour 7,6\n",
        "[sight]\nnode = 12\n");
    struct rng rng = rng_seeded(_i, 0);
    const struct position *truth = campaign_view(campaign, SIDE_NONE);
    while (truth->turn < 8 && truth->outcome.ending == ENDING_NONE) {
        const int x = rng_between(&rng, 4, 7);
        fight(campaign, scenario_square(campaign, x, rng_between(&rng, 3, 6)), 30);
        if (truth->outcome.ending == ENDING_NONE) {
            scenario_play(campaign, "end");
        }
    }
    ck_assert_int_lt(truth->sides[SIDE_BLUE].army.count + truth->sides[SIDE_ORANGE].army.count, 12);
    campaign_destroy(campaign);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, support_arrives_before_the_blow);
    tcase_add_test(tests, artillery_fires_first_so_that_nobody_strikes_back);
    tcase_add_test(tests, a_doomed_unit_falls_back);
    tcase_add_test(tests, a_blow_that_invites_a_killing_reply_is_withheld);
    tcase_add_test(tests, two_units_take_a_city_together);
    tcase_add_test(tests, a_unit_passes_an_enemy_to_make_for_its_goal);
    tcase_add_loop_test(tests, plans_are_legal_in_a_crowded_battle, 0, 6);
}
