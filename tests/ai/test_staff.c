/* Delegation: a human's staff does what it is asked, and leaves the rest alone. */
#include "ai/blue_seat.h"
#include "campaign/units.h"

#define ISLANDS                                                                                    \
    "~~~~~~~~~~~~~~\n"                                                                             \
    "~BB...~~~....~\n"                                                                             \
    "~B...*~~~..*.~\n"                                                                             \
    "~.....~~~.$..~\n"                                                                             \
    "~^^^^~~~~....~\n"                                                                             \
    "~^OO^~~~~....~\n"                                                                             \
    "~^O.^~~~~....~\n"                                                                             \
    "~^^^^~~~~~~~~~\n"                                                                             \
    "city blue 6,3\ntower blue 12,2\nunit orange infantry 4,7\n"

#define CREW "unit blue infantry 4,4\nunit blue infantry 4,2\nunit blue transport 8,3\n"

static struct error error;

static void start(const char *map, const char *rule_changes)
{
    campaign = scenario_start(map, rule_changes);
    blue = seat("staff", SIDE_BLUE);
}

static struct request request(enum task_kind kind, int x, int y)
{
    return (struct request){.kind = kind, .square = at(x, y)};
}

static bool ask(enum task_kind kind, int x, int y)
{
    return staff_delegate(blue, view(), request(kind, x, y), &error);
}

static void expect_notice(enum notice_kind kind, int rounds)
{
    struct notice notice;
    while (!staff_take_notice(blue, &notice)) {
        ck_assert_int_gt(rounds--, 0);
        play_rounds(campaign, blue, 1);
    }
    ck_assert_int_eq(notice.kind, kind);
}

START_TEST(it_does_nothing_unasked)
{
    start(ISLANDS CREW, NULL);
    struct order order;
    ck_assert(!ai_next_order(blue, view(), &order));
}
END_TEST

START_TEST(it_builds_all_that_an_overseas_capture_needs)
{
    start(ISLANDS, NULL);
    ck_assert(ask(TASK_CAPTURE, 12, 3));
    expect_notice(NOTICE_DONE, 24);
    ck_assert_int_eq(view()->squares[at(12, 3)].owner, SIDE_BLUE);
    ck_assert_int_eq(ai_task_count(blue), 0);
    ck_assert_str_eq(position_kind_name(view(), view()->squares[at(6, 3)].building), "infantry");
}
END_TEST

START_TEST(it_says_why_it_cannot)
{
    start(ISLANDS CREW, NULL);
    ck_assert(!ask(TASK_CAPTURE, 4, 3));
    assert_contains(error.message, "no city");
    ck_assert(!ask(TASK_CAPTURE, 6, 3));
    assert_contains(error.message, "yours already");
    ck_assert(!ask(TASK_CAPTURE, 3, 6));
    assert_contains(error.message, "no troops can get");
    ck_assert(!ask(TASK_PIPELINE, 8, 1));
    assert_contains(error.message, "must end on land");
    ck_assert(!ask(TASK_PIPELINE, 6, 3));
    assert_contains(error.message, "connected already");
    ck_assert(ask(TASK_CAPTURE, 12, 3));
    ck_assert(!ask(TASK_CAPTURE, 12, 3));
    assert_contains(error.message, "already such a task");
    ck_assert_int_eq(ai_task_count(blue), 1);
}
END_TEST

START_TEST(a_pipeline_is_built_as_it_was_previewed)
{
    start(ISLANDS CREW, NULL);
    struct preview preview = {0};
    ck_assert(staff_preview(blue, view(), request(TASK_PIPELINE, 10, 7), &preview, &error));
    ck_assert_int_eq(preview.towers.count, 2);
    ck_assert_int_eq(preview.energy, 8);
    ck_assert_int_eq(preview.unclaimed, 2);

    ck_assert(ask(TASK_PIPELINE, 10, 7));
    expect_notice(NOTICE_DONE, 20);
    for (int i = 0; i < preview.towers.count; i++) {
        ck_assert_int_eq(view()->squares[preview.towers.items[i]].structure, STRUCTURE_TOWER);
    }
    ck_assert_int_eq(view()->squares[at(10, 7)].flow_side, SIDE_BLUE);
    preview_free(&preview);
}
END_TEST

START_TEST(a_reserved_unit_is_never_taken)
{
    start(ISLANDS CREW, NULL);
    ck_assert(ask(TASK_CAPTURE, 12, 3));
    play_rounds(campaign, blue, 1);
    ck_assert_ptr_nonnull(staff_task_of_unit(blue, 1));
    staff_reserve_unit(blue, 1, true);
    const int square = unit_find(view(), SIDE_BLUE, 1)->square;
    expect_notice(NOTICE_DONE, 24);
    ck_assert_int_eq(unit_find(view(), SIDE_BLUE, 1)->square, square);
}
END_TEST

START_TEST(a_reserved_city_is_borrowed_with_notice_and_given_back)
{
    start(ISLANDS "unit blue infantry 4,4\nunit blue infantry 4,2\n", NULL);
    scenario_play(campaign, "build 6,3 armour");
    staff_reserve_city(blue, at(6, 3), true);
    ck_assert(ask(TASK_CAPTURE, 12, 3));
    expect_notice(NOTICE_CITY_TAKEN, 1);
    expect_notice(NOTICE_DONE, 20);
    ck_assert_str_eq(position_kind_name(view(), view()->squares[at(6, 3)].building), "armour");
}
END_TEST

START_TEST(the_staffs_own_tasks_leave_a_reserved_city_alone)
{
    start(ISLANDS "unit blue infantry 4,4\nunit blue infantry 4,2\n", NULL);
    for (enum charge charge = 0; charge < CHARGE_COUNT; charge++) {
        staff_set_charge(blue, charge, true);
    }
    scenario_play(campaign, "build 6,3 armour");
    staff_reserve_city(blue, at(6, 3), true);
    for (int round = 0; round < 4; round++) {
        play_rounds(campaign, blue, 1);
        ck_assert_str_eq(position_kind_name(view(), view()->squares[at(6, 3)].building), "armour");
    }
}
END_TEST

START_TEST(troops_with_no_ship_give_way_to_some_that_can_walk)
{
    start(ISLANDS "unit blue infantry 4,4\nunit blue infantry 13,7\n", NULL);
    staff_reserve_unit(blue, 2, true);
    ck_assert(ask(TASK_CAPTURE, 11, 4));
    play_rounds(campaign, blue, 1);
    ck_assert_int_eq(ai_task(blue, 0)->stage, STAGE_SHIPBUILDING);
    staff_reserve_unit(blue, 2, false);
    expect_notice(NOTICE_DONE, 5);
}
END_TEST

START_TEST(defenders_cross_over_kill_a_raider_and_hold_on)
{
    start(ISLANDS CREW "unit blue armour 5,3\nunit orange infantry 13,4\n", NULL);
    ck_assert(ask(TASK_DEFEND, 12, 2));
    play_rounds(campaign, blue, 20);
    ck_assert_int_eq(truth(campaign)->sides[SIDE_ORANGE].army.count, 1);
    ck_assert_int_eq(view()->squares[at(12, 2)].unit_side, SIDE_BLUE);
    expect_notice(NOTICE_DONE, 12);
}
END_TEST

START_TEST(a_task_can_be_renewed_and_cancelled)
{
    start(ISLANDS CREW, "[unit transport]\navailable = no\n");
    staff_reserve_unit(blue, 3, true);
    ck_assert(ask(TASK_CAPTURE, 12, 3));
    expect_notice(NOTICE_STALLED, 0);
    ck_assert_int_eq(ai_task(blue, 0)->stall, STALL_NO_SHIP);
    const int turns = task_turns_left(ai_task(blue, 0), view()->turn);
    play_rounds(campaign, blue, 10);
    staff_renew(blue, view(), ai_task(blue, 0)->id);
    ck_assert_int_eq(task_turns_left(ai_task(blue, 0), view()->turn), turns);
    expect_notice(NOTICE_EXPIRED, turns + 1);

    staff_reserve_unit(blue, 2, true);
    staff_reserve_unit(blue, 3, false);
    const struct request pair = {.kind = TASK_CAPTURE, .square = at(12, 3), .wanted = 2};
    ck_assert(staff_delegate(blue, view(), pair, &error));
    ck_assert_ptr_nonnull(staff_task_of_unit(blue, 1));
    ck_assert_ptr_nonnull(staff_task_of_city(blue, at(6, 3)));
    staff_cancel(blue, ai_task(blue, 0)->id);
    ck_assert_ptr_null(staff_task_of_unit(blue, 1));
    ck_assert_ptr_null(staff_task_of_city(blue, at(6, 3)));
}
END_TEST

START_TEST(a_task_that_stalls_twice_before_the_player_hears_is_told_of_once)
{
    start(ISLANDS CREW, "[unit transport]\navailable = no\n");
    ck_assert(ask(TASK_CAPTURE, 12, 3));
    for (int change = 0; change < 3; change++) {
        const bool reserved = change % 2 == 0;
        staff_reserve_unit(blue, 3, reserved);
        staff_plan(blue, view());
        ck_assert_int_eq(ai_task(blue, 0)->stall, reserved ? STALL_NO_SHIP : STALL_NONE);
    }
    expect_notice(NOTICE_STALLED, 0);
    struct notice notice;
    ck_assert(!staff_take_notice(blue, &notice));
}
END_TEST

START_TEST(an_explorer_stops_when_it_has_seen_all_that_it_can_reach)
{
    start(ISLANDS "unit blue infantry 10,2\n", NULL);
    ck_assert(ask(TASK_EXPLORE, 10, 2));
    expect_notice(NOTICE_DONE, 12);
    for (int y = 2; y <= 7; y++) {
        for (int x = 10; x <= 13; x++) {
            ck_assert_int_ne(position_seen_turn(view(), at(x, y)), NEVER_SEEN);
        }
    }
}
END_TEST

/* The same game twice; in the second the staff is replaced by its record after every order. */
START_TEST(its_record_is_exact_in_the_middle_of_a_turn)
{
    struct text logs[2] = {0};
    struct text record = {0};
    for (int run = 0; run < 2; run++) {
        if (run > 0) {
            finish();
        }
        start(ISLANDS CREW "unit blue scout 2,4\n", NULL);
        ck_assert(ask(TASK_CAPTURE, 12, 3));
        ck_assert(ask(TASK_PIPELINE, 10, 7));
        ck_assert(ask(TASK_EXPLORE, 2, 4));
        while (view()->turn < 20) {
            if (!take_step(campaign, blue, &logs[run])) {
                scenario_play(campaign, "end; end");
            }
            if (run > 0) {
                text_clear(&record);
                ai_write(blue, &record);
                ai_destroy(blue);
                blue = seat("staff", SIDE_BLUE);
                ck_assert(ai_read(blue, view()->world, text_string(&record)));
            }
        }
    }
    assert_contains(text_string(&logs[0]), "tower 10,7");
    ck_assert_str_eq(text_string(&logs[0]), text_string(&logs[1]));
    text_free(&logs[0]);
    text_free(&logs[1]);
    text_free(&record);
}
END_TEST

START_TEST(a_task_whose_unit_is_gone_has_no_route)
{
    start(ISLANDS "unit blue destroyer 8,3\n", NULL);
    ck_assert(ask(TASK_DEFEND, 8, 8));
    ck_assert_ptr_nonnull(staff_task_of_unit(blue, 1));
    scenario_play(campaign, "disband 8,3");
    struct preview preview = {0};
    staff_review(blue, view(), 0, &preview);
    ck_assert_int_eq(preview.route.count, 0);
    preview_free(&preview);
}
END_TEST

START_TEST(a_record_with_notes_of_other_units_is_harmless)
{
    start(ISLANDS "unit blue infantry 4,4\n", NULL);
    struct text record = {0};
    staff_plan(blue, view());
    ai_write(blue, &record);
    text_append(&record, " reserved=9");
    ck_assert(ai_read(blue, view()->world, text_string(&record)));
    text_free(&record);
    struct order order;
    ck_assert(!ai_next_order(blue, view(), &order));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, finish);
    tcase_add_test(tests, it_does_nothing_unasked);
    tcase_add_test(tests, it_builds_all_that_an_overseas_capture_needs);
    tcase_add_test(tests, it_says_why_it_cannot);
    tcase_add_test(tests, a_pipeline_is_built_as_it_was_previewed);
    tcase_add_test(tests, a_reserved_unit_is_never_taken);
    tcase_add_test(tests, a_reserved_city_is_borrowed_with_notice_and_given_back);
    tcase_add_test(tests, the_staffs_own_tasks_leave_a_reserved_city_alone);
    tcase_add_test(tests, troops_with_no_ship_give_way_to_some_that_can_walk);
    tcase_add_test(tests, defenders_cross_over_kill_a_raider_and_hold_on);
    tcase_add_test(tests, a_task_can_be_renewed_and_cancelled);
    tcase_add_test(tests, a_task_that_stalls_twice_before_the_player_hears_is_told_of_once);
    tcase_add_test(tests, an_explorer_stops_when_it_has_seen_all_that_it_can_reach);
    tcase_add_test(tests, its_record_is_exact_in_the_middle_of_a_turn);
    tcase_add_test(tests, a_task_whose_unit_is_gone_has_no_route);
    tcase_add_test(tests, a_record_with_notes_of_other_units_is_harmless);
}
