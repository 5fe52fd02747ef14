/* Plans, stalls and what can be left to the staff, through the real screen. */
#include "support/suite.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "support/front.h"
#include "support/scratch.h"

enum { MOST_TURNS = 50 };

static struct pty *start(const char *statements)
{
    return front_start((struct front){.statements = statements});
}

static int number_after(struct pty *pty, const char *text)
{
    front_expect(pty, "", text);
    return (int)strtol(strstr(pty_screen(pty), text) + strlen(text), NULL, 10);
}

START_TEST(the_plan_is_shown_before_the_task_is_given)
{
    struct pty *pty = start("unit blue armour 3,4\n");
    const int ground = front_cell(pty, 5, 4).background + front_cell(pty, 4, 5).background;
    front_expect(pty, "c", "Transport from Baryard, turn 7");
    front_expect(pty, "", "Armour at 3,4");
    ck_assert_int_ne(front_cell(pty, 5, 4).background + front_cell(pty, 4, 5).background, ground);
    pty_type(pty, PTY_ESCAPE);
    front_expect(pty, "T", "No tasks");
    pty_free(pty);
}

START_TEST(a_capture_ends_about_when_its_plan_said)
{
    struct pty *pty = start("unit blue armour 3,4\nunit blue transport 7,7\n");
    pty_type(pty, "c");
    const int promised =
        number_after(pty, pty_shows(pty, "done on ") ? "done on " : "Done on turn ");
    pty_type(pty, "\r");
    ck_assert_int_eq(number_after(pty, " turn "), promised);
    front_expect(pty, "r", " is yours");
    ck_assert_int_le(abs(front_turn(pty) - promised), 1);
    pty_free(pty);
}

START_TEST(the_smallest_window_lists_the_whole_of_a_date)
{
    struct pty *pty = front_start((struct front){.width = 60, .height = 18});
    pty_type(pty, "c\r");
    const int due = number_after(pty, " turn ");
    ck_assert_int_ge(due, 10);
    pty_type(pty, "T");
    ck_assert_int_eq(number_after(pty, "> capture Zenton"), due);
    pty_free(pty);
}

START_TEST(the_force_is_changed_before_and_after)
{
    struct pty *pty = start("unit blue armour 5,4\nunit blue armour 5,3\nunit blue armour 4,4\n"
                            "unit blue transport 7,4\n");
    front_expect(pty, "c---", "You ask for 1 unit");
    front_expect(pty, "+", "2 x armour");
    front_expect(pty, "\rT", "2 x armour");
    front_expect(pty, "+", "3 x armour");
    pty_free(pty);
}

START_TEST(a_plan_tells_what_hurrying_costs)
{
    struct pty *pty = start("energy blue 20\nunit blue armour 5,4\n");
    pty_type(pty, "c");
    const int unhurried = number_after(pty, "Transport from Baryard, turn ");
    front_expect(pty, "!", "energy to hurry Baryard");
    ck_assert_int_lt(number_after(pty, "Transport from Baryard, turn "), unhurried);
    pty_free(pty);
}

START_TEST(a_plan_tells_what_becomes_of_work_in_hand)
{
    struct pty *pty = start("unit blue armour 5,4\nproduction 6,5 destroyer progress=1\n");
    front_expect(pty, "c", "Baryard loses 2 turns of work");
    pty_free(pty);
    pty = start("unit blue armour 5,4\nproduction 6,5 destroyer progress=8\n");
    front_expect(pty, "c", "Baryard finishes its destroyer first");
    pty_free(pty);
}

START_TEST(a_stalled_task_gives_its_reason_and_cure)
{
    struct pty *pty = start("unit blue armour 5,4\nunit blue scout 1,3\nunit blue scout 2,3\n"
                            "unit blue scout 3,3\nunit blue scout 4,3\nunit blue scout 5,3\n"
                            "unit blue scout 6,3\nunit blue scout 3,4\nunit blue scout 4,4\n");
    front_expect(pty, "c\r", "unit limit");
    front_expect(pty, "T", "Disband a unit with X");
    pty_type(pty, PTY_ESCAPE);
    front_expect(pty, "UbXyT", "Transport from Baryard");
    pty_free(pty);
}

START_TEST(the_sidebar_and_the_list_agree_after_a_task_loses_a_unit)
{
    struct pty *pty = start("unit blue armour 3,4\nunit blue transport 9,8\n");
    pty_type(pty, "c\r");
    const int first = number_after(pty, " turn ");
    pty_type(pty, "UaXy");
    const int second = number_after(pty, " turn ");
    ck_assert_int_gt(second, first);
    pty_type(pty, "T");
    ck_assert_int_eq(number_after(pty, pty_shows(pty, "done on ") ? "done on " : "Done on turn "),
                     second);
    pty_free(pty);
}

START_TEST(the_staff_tells_of_a_product_that_it_changes)
{
    struct pty *pty = start("");
    front_expect(pty, "badAb\r", "The staff may change");
    for (int turn = 0; turn < 20 && !pty_shows(pty, "switched"); turn++) {
        front_end_turn(pty);
    }
    front_expect(pty, "m", "The staff switched Baryard from destroyer to ");
    pty_free(pty);
}

START_TEST(two_shiploads_are_told_apart)
{
    struct pty *pty =
        start("unit blue armour 5,4\nunit blue transport 7,4\nunit blue transport 7,6\n"
              "unit blue infantry 6,4\nunit blue infantry 6,6\nunit blue infantry 5,5\nunit blue "
              "infantry 5,6\n");
    front_expect(pty, "c+++++", "Shipload 2 ");
    pty_free(pty);
}

START_TEST(plain_land_is_claimed)
{
    struct pty *pty = start("unit blue armour 5,4\nunit blue transport 7,4\n");
    front_expect(pty, "clk", "for a unit to claim");
    front_expect(pty, "\r", "claim 10,4");
    front_expect(pty, "r", "laim 10,4: done");
    pty_free(pty);
}

START_TEST(a_warship_escorts_a_transport)
{
    struct pty *pty = start("unit blue destroyer 1,1\nunit blue transport 9,8\n");
    front_expect(pty, "E", "Destroyer at 1,1");
    front_expect(pty, "\r", "escort 9,8");
    ck_assert_int_ne(front_cell(pty, 1, 1).glyph, 'D');
    pty_free(pty);
}

#define SCORING_LINE "own orange 16,2 16,4 16,5 16,6 16,7 16,8\ntower orange 16,4\n"

START_TEST(two_keys_cut_a_scoring_line)
{
    struct pty *pty = start("unit blue armour 13,5\nunit blue armour 13,6\n" SCORING_LINE);
    front_end_turn(pty);
    front_expect(pty, "", "orange 1/12");
    front_expect(pty, "C\r", "cut 16,");
    for (int turn = 0; turn < 5; turn++) {
        front_end_turn(pty);
    }
    ck_assert_msg(!pty_shows(pty, "SCORING"), "%s", pty_screen(pty));
    pty_free(pty);
}

static const struct {
    const char *statements;
    const char *first;
} cuts[] = {
    {SCORING_LINE "unit blue infantry 15,7\n", "cut 16,7"},
    {SCORING_LINE "unit blue armour 15,4\nunit orange infantry 16,4\n", "cut 16,5"},
    {SCORING_LINE "unit blue infantry 13,4\nown orange 13,5\ntower orange 13,5\n", "cut 16,"},
    {SCORING_LINE "unit blue infantry 15,4\nunit orange armour 15,6\nunit orange armour 14,5\n"
                  "unit blue destroyer 12,3\n",
     "cut 16,3"},
};

START_TEST(the_first_cut_on_offer_is_the_quickest_that_stops_the_scoring)
{
    struct pty *pty = start(cuts[_i].statements);
    front_expect(pty, "C\r", cuts[_i].first);
    pty_free(pty);
}

START_TEST(a_run_leaves_no_call_to_cut_a_line_that_is_broken)
{
    struct pty *pty = start(SCORING_LINE "unit blue infantry 13,5\n");
    front_expect(pty, "Ar\rC\r", "cut 16,");
    for (int run = 0; run < 5 && pty_shows(pty, "SCORING"); run++) {
        pty_type(pty, "r");
    }
    ck_assert_msg(!pty_shows(pty, "SCORING") && !pty_shows(pty, "lit line"), "%s", pty_screen(pty));
    pty_free(pty);
}

START_TEST(the_top_row_shows_a_cut_in_the_turn_that_it_is_made)
{
    struct pty *pty = start("unit blue armour 15,5\n" SCORING_LINE);
    front_end_turn(pty);
    front_expect(pty, "", "orange 1/12 SCORING");
    front_expect(pty, "\rl", "orange 1/12 cut?");
    pty_free(pty);
}

START_TEST(a_cut_that_would_come_too_late_says_so)
{
    struct pty *pty = start("unit blue infantry 3,4\npoints orange 9\n" SCORING_LINE);
    front_expect(pty, "C", "Too late");
    front_expect(pty, "", "turn 3");
    pty_free(pty);
}

START_TEST(two_keys_complete_the_throughline)
{
    struct pty *pty = start("energy blue 30\nunit blue armour 5,4\nunit blue transport 7,4\n");
    front_expect(pty, "Ab\rP", "Complete on turn");
    pty_type(pty, "\r");
    for (int turn = 0; turn < MOST_TURNS && pty_shows(pty, "BLUE 0/12"); turn++) {
        front_end_turn(pty);
    }
    front_expect(pty, "", "BLUE 1/12");
    pty_free(pty);
}

START_TEST(with_the_routine_left_to_the_staff_nothing_asks_for_orders)
{
    struct pty *pty = start("unit blue infantry 5,4\n");
    front_expect(pty, "Ar\r", "READY");
    pty_send(pty, "S");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    pty_free(pty);
    pty = front_resume();
    for (int turn = 0; turn < 14; turn++) {
        front_expect(pty, "e", "READY");
    }
    ck_assert_int_gt(number_after(pty, " units "), 1);
    front_expect(pty, "Ar\r", "Turn 15");
    front_expect(pty, "e", "await orders");
    pty_free(pty);
}

START_TEST(leaving_work_to_the_staff_can_be_cancelled_and_undone)
{
    struct pty *pty = start("unit blue infantry 5,4\n");
    front_expect(pty, "Au" PTY_ESCAPE, "MOVE");
    front_expect(pty, "Ab\rA", "[x] building");
    pty_type(pty, PTY_ESCAPE);
    front_expect(pty, "uA", "[ ] building");
    pty_free(pty);
}

/* On these worlds the cheapest throughline ends in a strait. */
static const char *const seeds[] = {"6", "15", "17"};

START_TEST(whatever_tab_offers_is_accepted)
{
    static const char *const pickers[] = {"p", "c", "C", "E"};
    enum { OFFERS = 6 };
    struct pty *pty =
        pty_start((struct pty_options){.arguments = PTY_LIST("play", "--seed", seeds[_i]),
                                       .config = "[display]\nanimation = no\n"});
    pty_wait_for(pty, "Turn 1");
    for (int i = 0; i < COUNT_OF(pickers); i++) {
        pty_type(pty, pickers[i]);
        for (int offer = 0; offer < OFFERS; offer++) {
            const bool planned = pty_shows(pty, " on turn ") || pty_shows(pty, "It must wait.");
            ck_assert_msg(planned, "%s", pty_screen(pty));
            pty_type(pty, "\t");
        }
        pty_type(pty, PTY_ESCAPE);
    }
    pty_free(pty);
}

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, scratch_enter, NULL);
    tcase_add_test(tests, the_plan_is_shown_before_the_task_is_given);
    tcase_add_test(tests, a_capture_ends_about_when_its_plan_said);
    tcase_add_test(tests, the_smallest_window_lists_the_whole_of_a_date);
    tcase_add_test(tests, the_force_is_changed_before_and_after);
    tcase_add_test(tests, a_plan_tells_what_hurrying_costs);
    tcase_add_test(tests, a_plan_tells_what_becomes_of_work_in_hand);
    tcase_add_test(tests, a_stalled_task_gives_its_reason_and_cure);
    tcase_add_test(tests, the_sidebar_and_the_list_agree_after_a_task_loses_a_unit);
    tcase_add_test(tests, the_staff_tells_of_a_product_that_it_changes);
    tcase_add_test(tests, two_shiploads_are_told_apart);
    tcase_add_test(tests, plain_land_is_claimed);
    tcase_add_test(tests, a_warship_escorts_a_transport);
    tcase_add_test(tests, two_keys_cut_a_scoring_line);
    tcase_add_test(tests, a_run_leaves_no_call_to_cut_a_line_that_is_broken);
    tcase_add_loop_test(tests, the_first_cut_on_offer_is_the_quickest_that_stops_the_scoring, 0,
                        COUNT_OF(cuts));
    tcase_add_test(tests, the_top_row_shows_a_cut_in_the_turn_that_it_is_made);
    tcase_add_test(tests, a_cut_that_would_come_too_late_says_so);
    tcase_add_test(tests, two_keys_complete_the_throughline);
    tcase_add_test(tests, with_the_routine_left_to_the_staff_nothing_asks_for_orders);
    tcase_add_test(tests, leaving_work_to_the_staff_can_be_cancelled_and_undone);
    tcase_add_loop_test(tests, whatever_tab_offers_is_accepted, 0, COUNT_OF(seeds));
}
