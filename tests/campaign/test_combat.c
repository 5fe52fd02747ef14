#include "campaign/combat.h"
#include "campaign/field.h"

/* Blue's unit on 3,3 strikes the square below it, which is forest. */
static const struct {
    const char *map;
    int dealt;
    int taken;
} blows[] = {
    {FIELD "unit blue infantry 3,3\nunit orange armour 3,4\n", 1, 3},
    {FIELD "unit blue armour 3,3\nunit orange armour 3,4\n", 2, 3},
    {FIELD "unit blue armour 3,3\nunit orange armour 3,4\nweapons blue\n", 3, 3},
    {FIELD "unit blue armour 3,3\nunit orange armour 3,4\nunit blue infantry 2,4\n"
           "unit blue artillery 4,4\nunit blue scout 3,5\n",
     4, 3},
    {FIELD "unit blue armour 3,3\nunit orange armour 3,4\nunit orange infantry 2,3\n", 2, 4},
    {FIELD "unit blue armour 3,3\nunit orange armour 3,4\nfort orange 3,4\n", 1, 3},
    {FIELD "unit blue armour 3,3\nunit orange armour 3,4\nfort blue 3,3\n", 2, 1},
};

START_TEST(damage_is_as_the_formula_and_the_forecast_say)
{
    struct campaign *campaign = scenario_start(blows[_i].map, NULL);
    const struct position *view = campaign_view(campaign, SIDE_BLUE);
    const int from = scenario_square(campaign, 3, 3);
    const struct forecast forecast =
        combat_forecast(view, unit_at(view, from), from, scenario_square(campaign, 3, 4));
    ck_assert_int_eq(forecast.dealt, blows[_i].dealt);
    ck_assert_int_eq(forecast.taken, blows[_i].taken);

    const int own_hp = unit_on(campaign, 3, 3)->hp;
    scenario_play(campaign, "attack 3,3 3,4");
    ck_assert_int_eq(unit_on(campaign, 3, 4)->hp, 6 - blows[_i].dealt);
    ck_assert_int_eq(unit_on(campaign, 3, 3)->hp, own_hp - blows[_i].taken);
    scenario_refuses(campaign, "move 3,3 3,2", "no moves left");
    campaign_destroy(campaign);
}
END_TEST

START_TEST(artillery_is_not_answered_at_range)
{
    struct campaign *campaign = scenario_start(FIELD "unit blue artillery 6,2\n"
                                                     "unit orange destroyer 8,2\n",
                                               NULL);
    scenario_play(campaign, "attack 6,2 8,2");
    ck_assert_int_eq(unit_on(campaign, 8, 2)->hp, 3);
    ck_assert_int_eq(unit_on(campaign, 6, 2)->hp, 3);
    campaign_destroy(campaign);
}
END_TEST

START_TEST(cargo_sinks_with_its_ship)
{
    struct campaign *campaign =
        scenario_start(FIELD "unit blue destroyer 7,2\nunit orange transport 8,2 hp=3\n"
                             "cargo orange armour 8,2\ncargo orange infantry 8,2\n",
                       NULL);
    scenario_play(campaign, "attack 7,2 8,2");
    ck_assert_int_eq(truth_of(campaign)->sides[SIDE_ORANGE].army.count, 1);
    ck_assert_ptr_null(unit_on(campaign, 8, 2));
    ck_assert_int_eq(last_event(campaign, SIDE_ORANGE, EVENT_DESTROYED)->amount, 2);
    ck_assert_int_eq(last_event(campaign, SIDE_BLUE, EVENT_DESTROYED)->amount, 0);
    campaign_destroy(campaign);
}
END_TEST

START_TEST(a_captured_city_takes_the_land_around_it)
{
    struct campaign *campaign =
        scenario_start(FIELD "unit blue armour 11,4\ncity orange 10,4\ngarrison 10,4 hp=2\n"
                             "production 10,4 infantry\nown orange 10,2 10,3\ntower orange 10,6\n"
                             "unit orange scout 11,5\n",
                       NULL);
    scenario_play(campaign, "attack 11,4 10,4");
    ck_assert_ptr_nonnull(unit_on(campaign, 10, 4));
    ck_assert_int_eq(square_on(campaign, 10, 4)->garrison, 4);
    ck_assert_int_eq(square_on(campaign, 10, 4)->building, NO_KIND);
    ck_assert_int_eq(square_on(campaign, 10, 2)->owner, SIDE_BLUE);
    ck_assert_int_eq(square_on(campaign, 10, 1)->owner, SIDE_NONE);
    ck_assert_int_eq(square_on(campaign, 10, 6)->owner, SIDE_ORANGE);
    ck_assert_int_eq(square_on(campaign, 11, 5)->owner, SIDE_NONE);
    ck_assert_int_eq(blue_of(campaign)->overseas_captures, 1);
    campaign_destroy(campaign);
}
END_TEST

START_TEST(only_an_adjacent_land_unit_captures)
{
    struct campaign *campaign =
        scenario_start(FIELD "unit blue artillery 4,4\nunit blue destroyer 7,4\n"
                             "unit blue infantry 6,5\ngarrison 6,4 hp=1\n",
                       NULL);
    scenario_refuses(campaign, "attack 7,4 6,4", "only land units");
    scenario_play(campaign, "attack 4,4 6,4");
    ck_assert_int_eq(square_on(campaign, 6, 4)->garrison, 0);
    ck_assert_int_eq(square_on(campaign, 6, 4)->owner, SIDE_NONE);
    scenario_play(campaign, "attack 6,5 6,4");
    ck_assert_int_eq(square_on(campaign, 6, 4)->owner, SIDE_BLUE);
    ck_assert_int_eq(blue_of(campaign)->overseas_captures, 0);
    campaign_destroy(campaign);
}
END_TEST

START_TEST(passengers_assault_a_port_from_the_ship)
{
    struct campaign *campaign =
        scenario_start(FIELD "unit blue transport 9,4\ncargo blue armour 9,4\n"
                             "cargo blue armour 9,4\n",
                       NULL);
    scenario_play(campaign, "land 9,4 10,4");
    ck_assert_int_eq(square_on(campaign, 10, 4)->garrison, 2);
    scenario_play(campaign, "land 9,4 10,4");
    ck_assert_int_eq(square_on(campaign, 10, 4)->owner, SIDE_BLUE);
    ck_assert_int_eq(unit_cargo(truth_of(campaign), unit_on(campaign, 9, 4), NULL), 1);
    campaign_destroy(campaign);
}
END_TEST

START_TEST(a_garrison_heals_once_a_round_when_left_alone)
{
    struct campaign *campaign = scenario_start(FIELD "unit blue armour 6,5\n", NULL);
    scenario_play(campaign, "attack 6,5 6,4; end; end");
    ck_assert_int_eq(square_on(campaign, 6, 4)->garrison, 2);
    pass_rounds(campaign, 1);
    ck_assert_int_eq(square_on(campaign, 6, 4)->garrison, 3);
    pass_rounds(campaign, 3);
    ck_assert_int_eq(square_on(campaign, 6, 4)->garrison, 4);
    campaign_destroy(campaign);
}
END_TEST

START_TEST(only_a_supplied_unit_at_rest_heals)
{
    struct campaign *campaign = scenario_start(
        FIELD "unit blue infantry 2,2 hp=1\nunit blue infantry 3,1 hp=1\n"
              "unit blue infantry 4,9 hp=1\ncity blue 6,4\nunit blue transport 7,4 hp=1\n"
              "cargo blue infantry 7,4 hp=1\nunit blue transport 8,4 hp=1\n",
        NULL);
    scenario_play(campaign, "move 3,1 4,1; end");
    ck_assert_int_eq(unit_on(campaign, 2, 2)->hp, 2);
    ck_assert_int_eq(unit_on(campaign, 4, 1)->hp, 1);
    ck_assert_int_eq(unit_on(campaign, 4, 9)->hp, 1);
    ck_assert_int_eq(unit_on(campaign, 7, 4)->hp, 2);
    ck_assert_int_eq(unit_on(campaign, 8, 4)->hp, 1);
    const struct unit *passengers[MAX_CAPACITY];
    ck_assert_int_eq(unit_cargo(truth_of(campaign), unit_on(campaign, 7, 4), passengers), 1);
    ck_assert_int_eq(passengers[0]->hp, 1);
    campaign_destroy(campaign);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, damage_is_as_the_formula_and_the_forecast_say, 0, COUNT_OF(blows));
    tcase_add_test(tests, artillery_is_not_answered_at_range);
    tcase_add_test(tests, cargo_sinks_with_its_ship);
    tcase_add_test(tests, a_captured_city_takes_the_land_around_it);
    tcase_add_test(tests, only_an_adjacent_land_unit_captures);
    tcase_add_test(tests, passengers_assault_a_port_from_the_ship);
    tcase_add_test(tests, a_garrison_heals_once_a_round_when_left_alone);
    tcase_add_test(tests, only_a_supplied_unit_at_rest_heals);
}
