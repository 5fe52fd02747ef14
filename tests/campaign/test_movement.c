#include "campaign/field.h"

START_TEST(a_land_unit_takes_what_it_enters_and_the_unowned_land_beside)
{
    struct campaign *campaign = scenario_start(FIELD "unit blue infantry 2,4\n"
                                                     "own orange 2,5 3,5\n",
                                               NULL);
    scenario_play(campaign, "move 2,4 2,5");
    ck_assert_int_eq(square_on(campaign, 2, 5)->owner, SIDE_BLUE);
    ck_assert_int_eq(square_on(campaign, 1, 5)->owner, SIDE_BLUE);
    ck_assert_int_eq(square_on(campaign, 3, 5)->owner, SIDE_ORANGE);
    ck_assert_int_eq(square_on(campaign, 2, 6)->owner, SIDE_NONE); /* a city */
    campaign_destroy(campaign);
}
END_TEST

START_TEST(a_tower_is_razed_and_a_well_changes_hands)
{
    struct campaign *campaign = scenario_start(FIELD "unit blue armour 11,6\n"
                                                     "tower orange 12,6\nown orange 13,6\n",
                                               NULL);
    scenario_play(campaign, "move 11,6 13,6");
    ck_assert_int_eq(square_on(campaign, 12, 6)->structure, STRUCTURE_NONE);
    ck_assert_int_eq(square_on(campaign, 13, 6)->structure, STRUCTURE_WELL);
    ck_assert_int_eq(square_on(campaign, 13, 6)->owner, SIDE_BLUE);
    ck_assert_int_eq(last_event(campaign, SIDE_ORANGE, EVENT_RAZED)->structure, STRUCTURE_TOWER);
    ck_assert_int_eq(last_event(campaign, SIDE_ORANGE, EVENT_CAPTURED)->loser, SIDE_ORANGE);
    campaign_destroy(campaign);
}
END_TEST

START_TEST(a_unit_passes_through_friends_but_cannot_stop_on_them)
{
    struct campaign *campaign = scenario_start(FIELD "unit blue armour 3,2\n"
                                                     "unit blue infantry 4,2\n",
                                               NULL);
    scenario_refuses(campaign, "move 3,2 4,2", "your infantry is already on 4,2");
    const struct receipt receipt = scenario_play(campaign, "move 3,2 5,2");
    ck_assert_int_eq(receipt.order.via_count, 1);
    ck_assert_int_eq(receipt.order.via[0], scenario_square(campaign, 4, 2));
    ck_assert_int_eq(unit_on(campaign, 5, 2)->moves, 0);
    ck_assert_ptr_nonnull(unit_on(campaign, 4, 2));
    campaign_destroy(campaign);
}
END_TEST

static const struct {
    const char *order;
    const char *cause;
} refusals[] = {
    {"move 3,3 3,2", "you have no unit on 3,3"},
    {"move 16,10 16,8", "you have no unit on 16,10"},
    {"move 3,7 4,7", "cannot enter the mountain"},
    {"move 6,5 7,5", "cannot enter the sea"},
    {"move 6,5 6,4", "city at 6,4, which is not yours"},
    {"move 6,5 5,5", "an enemy infantry is on 5,5"},
    {"move 3,7 3,9", "cannot reach 3,9 this turn"},
    {"move 3,7 3,7", "already on 3,7"},
    {"move 2,8 1,8", "well at 1,8, which is not yours"},
    {"move 7,2 6,2", "cannot enter the plain"},
    {"move 3,7 17,7", "off the map"},
    {"move 3,7 there", "not a square"},
    {"move 3,7", "move FROM [VIA...] TO"},
    {"mvoe 3,7 3,8", "the nearest is 'move'"},
    {"", "empty"},
    {"end now", "write that as 'end'"},
    {"attack 2,8 2,7", "unarmed"},
    {"attack 3,7 3,8", "nothing to attack"},
    {"attack 3,7 5,5", "range"},
    {"land 7,2 6,2", "nobody aboard"},
    {"build 2,6 infantry", "not a city of yours"},
    {"build 2,6 tank", "unknown unit 'tank'"},
    {"tower 4,1", "not your land"},
    {"tower 3,7", "connected"},
    {"fort 3,7", "a fort costs 6 energy, and you have 1"},
    {"weapons", "weapons cost 40 energy"},
};

START_TEST(a_refusal_names_its_cause_and_changes_nothing)
{
    struct campaign *campaign =
        scenario_start(FIELD "unit blue infantry 3,7\nunit blue infantry 6,5\n"
                             "unit blue scout 2,8\nunit blue transport 7,2\n"
                             "unit orange infantry 5,5\n",
                       NULL);
    scenario_refuses(campaign, refusals[_i].order, refusals[_i].cause);
    campaign_destroy(campaign);
}
END_TEST

START_TEST(a_scout_crosses_land_and_sea_and_takes_nothing)
{
    struct campaign *campaign = scenario_start(FIELD "unit blue scout 6,2\n", NULL);
    scenario_play(campaign, "move 6,2 10,2");
    ck_assert_ptr_nonnull(unit_on(campaign, 10, 2));
    ck_assert_int_eq(square_on(campaign, 10, 2)->owner, SIDE_NONE);
    campaign_destroy(campaign);
}
END_TEST

START_TEST(a_ferry_takes_the_passengers_turns_and_not_the_ships)
{
    struct campaign *campaign = scenario_start(FIELD "unit blue armour 6,2\n"
                                                     "unit blue transport 7,2\n",
                                               NULL);
    scenario_play(campaign, "move 6,2 7,2; move 7,2 9,2");
    scenario_refuses(campaign, "land 9,2 10,2", "has used its turn");
    scenario_play(campaign, "end; end; land 9,2 10,2; move 9,2 7,3");
    ck_assert_int_eq(unit_on(campaign, 10, 2)->moves, 0);
    ck_assert_int_eq(square_on(campaign, 11, 2)->owner, SIDE_BLUE);
    ck_assert_int_eq(unit_cargo(truth_of(campaign), unit_on(campaign, 7, 3), NULL), 0);
    campaign_destroy(campaign);
}
END_TEST

START_TEST(boarding_needs_a_whole_turn_and_a_berth)
{
    struct campaign *campaign =
        scenario_start(FIELD "unit blue armour 5,2\nunit blue transport 7,2\n"
                             "unit blue transport 7,3\nunit blue infantry 6,3\n"
                             "cargo blue infantry 7,3\n",
                       "[unit transport]\ncapacity = 1\n");
    scenario_refuses(campaign, "move 5,2 7,2", "whole turn");
    scenario_play(campaign, "move 5,2 6,2");
    scenario_refuses(campaign, "move 6,2 7,2", "whole turn");
    scenario_refuses(campaign, "move 6,3 7,3", "full");
    campaign_destroy(campaign);
}
END_TEST

START_TEST(a_passenger_is_chosen_by_kind_or_by_id)
{
    struct campaign *campaign =
        scenario_start(FIELD "unit blue transport 9,2\ncargo blue infantry 9,2\n"
                             "cargo blue armour 9,2\ncargo blue infantry 9,2 hp=1 id=9\n",
                       NULL);
    scenario_refuses(campaign, "land 9,2 10,2 artillery", "no such unit");
    scenario_play(campaign, "land 9,2 10,2 armour; move 9,2 9,1; land 9,1 10,1 9");
    ck_assert_int_eq(unit_on(campaign, 10, 2)->hp, 6);
    ck_assert_int_eq(unit_on(campaign, 10, 1)->hp, 1);
    scenario_play(campaign, "disband 9,1 infantry");
    ck_assert_int_eq(unit_cargo(truth_of(campaign), unit_on(campaign, 9, 1), NULL), 0);
    campaign_destroy(campaign);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_land_unit_takes_what_it_enters_and_the_unowned_land_beside);
    tcase_add_test(tests, a_tower_is_razed_and_a_well_changes_hands);
    tcase_add_test(tests, a_unit_passes_through_friends_but_cannot_stop_on_them);
    tcase_add_loop_test(tests, a_refusal_names_its_cause_and_changes_nothing, 0,
                        COUNT_OF(refusals));
    tcase_add_test(tests, a_scout_crosses_land_and_sea_and_takes_nothing);
    tcase_add_test(tests, a_ferry_takes_the_passengers_turns_and_not_the_ships);
    tcase_add_test(tests, boarding_needs_a_whole_turn_and_a_berth);
    tcase_add_test(tests, a_passenger_is_chosen_by_kind_or_by_id);
}
