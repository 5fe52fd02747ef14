#include "campaign/field.h"
#include "store/map_file.h"

static const struct position *blue_view(const struct campaign *campaign)
{
    return campaign_view(campaign, SIDE_BLUE);
}

static const struct square *known(const struct campaign *campaign, int x, int y)
{
    return &blue_view(campaign)->squares[scenario_square(campaign, x, y)];
}

START_TEST(what_is_hidden_leaves_no_trace_in_the_view)
{
#define SEEN FIELD "unit blue scout 8,4\ncity orange 10,4\n"
    struct campaign *plain = scenario_start(SEEN "unit orange transport 9,4\n"
                                                 "unit orange destroyer 8,6\n",
                                            NULL);
    struct campaign *rich = scenario_start(
        SEEN "unit orange armour 15,2\nunit orange destroyer 8,6\nunit orange transport 9,4\n"
             "cargo orange armour 9,4\nenergy orange 50\nweapons orange\nfort orange 13,9\n"
             "production 10,4 armour progress=3\n",
        NULL);
    struct text views[2] = {0};
    map_write(blue_view(plain), &views[0]);
    map_write(blue_view(rich), &views[1]);
    assert_contains(text_string(&views[0]), "unit orange transport 9,4\n");
    ck_assert_str_eq(text_string(&views[0]), text_string(&views[1]));
    ck_assert_int_eq(blue_view(rich)->sides[SIDE_ORANGE].army.units[0].id, NO_UNIT);
    text_free(&views[0]);
    text_free(&views[1]);
    campaign_destroy(plain);
    campaign_destroy(rich);
}
END_TEST

START_TEST(a_move_halts_before_something_newly_seen)
{
    struct campaign *campaign = scenario_start(FIELD "unit blue transport 8,1\n"
                                                     "unit orange destroyer 8,4\n",
                                               "[unit transport]\nsight = 1\n");
    const struct receipt receipt = scenario_play(campaign, "move 8,1 8,4");
    ck_assert(receipt.halted && receipt.revealing);
    ck_assert_int_eq(receipt.order.to, scenario_square(campaign, 8, 3));
    ck_assert_int_eq(receipt.order.via_count, 1);
    ck_assert_int_eq(unit_on(campaign, 8, 3)->moves, 1);
    ck_assert_ptr_nonnull(last_event(campaign, SIDE_BLUE, EVENT_SIGHTED));
    campaign_destroy(campaign);
}
END_TEST

START_TEST(an_enemy_is_remembered_where_it_left_sight)
{
    struct campaign *campaign = scenario_start(FIELD "unit blue infantry 6,2\n"
                                                     "unit orange destroyer 7,2\n",
                                               NULL);
    const int last_seen = scenario_square(campaign, 8, 2);
    scenario_play(campaign, "end; move 7,2 8,2 9,2 9,3; end; end; end");
    ck_assert_int_eq(blue_view(campaign)->sides[SIDE_ORANGE].army.count, 0);
    ck_assert_int_eq(position_sighting_at(blue_view(campaign), last_seen)->turn, 1);
    scenario_play(campaign, "end; move 9,3 7,3");
    ck_assert_int_eq(blue_view(campaign)->sighting_count, 0);
    campaign_destroy(campaign);
}
END_TEST

START_TEST(a_square_is_remembered_as_it_was)
{
    struct campaign *campaign = scenario_start(FIELD "unit blue scout 7,4\n"
                                                     "unit orange armour 11,4\n"
                                                     "garrison 10,4 hp=1\n",
                                               NULL);
    scenario_play(campaign, "move 7,4 7,8; end; attack 11,4 10,4; end");
    ck_assert_int_eq(known(campaign, 10, 4)->structure, STRUCTURE_CITY);
    ck_assert_int_eq(known(campaign, 10, 4)->owner, SIDE_NONE);
    ck_assert_int_eq(position_seen_turn(blue_view(campaign), scenario_square(campaign, 10, 4)), 1);
    ck_assert_ptr_null(last_event(campaign, SIDE_BLUE, EVENT_CAPTURED));
    campaign_destroy(campaign);
}
END_TEST

START_TEST(a_side_is_told_when_it_loses_a_square)
{
    struct campaign *campaign = scenario_start(FIELD "own blue 12,2\n"
                                                     "unit orange infantry 13,2\n",
                                               NULL);
    scenario_play(campaign, "end; move 13,2 12,2; end");
    ck_assert_int_eq(known(campaign, 12, 2)->owner, SIDE_ORANGE);
    ck_assert_int_eq(last_event(campaign, SIDE_BLUE, EVENT_LAND_LOST)->amount, 1);
    campaign_destroy(campaign);
}
END_TEST

START_TEST(a_mirrored_world_charts_the_twin)
{
    struct campaign *campaign = scenario_start("......OO\n.......O\n......*.\n........\n"
                                               "........\n........\nB.*.....\nBB......\nmirrored\n",
                                               NULL);
    ck_assert_int_eq(known(campaign, 7, 3)->structure, STRUCTURE_CITY);
    ck_assert_int_eq(position_seen_turn(blue_view(campaign), scenario_square(campaign, 7, 3)),
                     NEVER_SEEN);
    campaign_destroy(campaign);
}
END_TEST

START_TEST(weapons_are_known_once_felt)
{
    struct campaign *campaign = scenario_start(FIELD "unit blue armour 3,3\nweapons orange\n"
                                                     "unit orange armour 3,4\n",
                                               NULL);
    ck_assert(!blue_view(campaign)->sides[SIDE_ORANGE].weapons);
    scenario_play(campaign, "attack 3,3 3,4");
    ck_assert(blue_view(campaign)->sides[SIDE_ORANGE].weapons);
    campaign_destroy(campaign);
}
END_TEST

START_TEST(only_news_makes_an_order_revealing)
{
    struct campaign *campaign = scenario_start(FIELD "unit blue armour 4,2\n", NULL);
    ck_assert(!scenario_play(campaign, "move 1,1 2,1").revealing);
    ck_assert(scenario_play(campaign, "move 4,2 5,2").revealing);
    ck_assert(!scenario_play(campaign, "move 5,2 4,2").revealing);
    campaign_destroy(campaign);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, what_is_hidden_leaves_no_trace_in_the_view);
    tcase_add_test(tests, a_move_halts_before_something_newly_seen);
    tcase_add_test(tests, an_enemy_is_remembered_where_it_left_sight);
    tcase_add_test(tests, a_square_is_remembered_as_it_was);
    tcase_add_test(tests, a_side_is_told_when_it_loses_a_square);
    tcase_add_test(tests, a_mirrored_world_charts_the_twin);
    tcase_add_test(tests, weapons_are_known_once_felt);
    tcase_add_test(tests, only_news_makes_an_order_revealing);
}
