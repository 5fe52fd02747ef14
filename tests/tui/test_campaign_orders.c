/* Tasks and standing orders, through the real screen. */
#include "support/suite.h"

#include "support/front.h"
#include "support/scratch.h"

enum { MOST_TURNS = 30 };

static struct pty *start(const char *statements)
{
    return front_start((struct front){.statements = statements});
}

static void end_turns_until(struct pty *pty, const char *text)
{
    for (int turn = 0; turn < MOST_TURNS && !pty_shows(pty, text); turn++) {
        front_end_turn(pty);
    }
    front_expect(pty, "", text);
}

static void leave(struct pty *pty)
{
    pty_send(pty, "S");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    pty_free(pty);
}

/* Blue has neither troops nor a ship: the task must build both. */
START_TEST(two_keys_capture_a_city_overseas)
{
    struct pty *pty = start("");
    front_expect(pty, "c\r", "TASKS");
    end_turns_until(pty, " is yours");
    ck_assert_int_eq(front_cell(pty, 9, 5).glyph, 'I');
    pty_free(pty);
}

START_TEST(a_task_survives_a_resume)
{
    struct pty *pty = start("unit blue armour 3,4\nunit blue transport 7,7\n");
    front_expect(pty, "c\r", "TASKS");
    front_end_turn(pty);
    leave(pty);
    pty = front_resume();
    front_expect(pty, "", "TASKS");
    end_turns_until(pty, " is yours");
    pty_free(pty);
}

START_TEST(a_pipeline_is_previewed_and_then_built_as_energy_allows)
{
    struct pty *pty = start("unit blue infantry 3,4\n");
    front_click(pty, 3, 4);
    front_expect(pty, "xJllp", "2 towers for 8 energy");
    front_expect(pty, "\r", "pipeline 5,8");
    end_turns_until(pty, "Pipeline 5,8: done.");
    front_expect(pty, "x", "LOOK");
    front_click(pty, 5, 8);
    front_expect(pty, "", "from the base");
    pty_free(pty);
}

START_TEST(two_keys_send_troops_over_the_water_after_a_raider)
{
    struct pty *pty = start("unit blue armour 5,4\nunit blue armour 5,3\nunit blue armour 5,6\n"
                            "unit blue transport 7,4\ncity blue 9,5\n"
                            "unit orange infantry 11,4\nunit orange infantry 16,2\n");
    front_expect(pty, "d", "enemy infantry");
    front_expect(pty, "\r", "defend 11,4");
    end_turns_until(pty, "Enemy infantry was destroyed");
    pty_free(pty);
}

START_TEST(tasks_are_listed_renewed_and_cancelled)
{
    struct pty *pty = start("");
    front_expect(pty, "c\rT", "30 turns to live");
    front_expect(pty, "qeeT", "28 turns to live");
    front_expect(pty, "r", "30 turns to live");
    front_expect(pty, "xT", "No tasks");
    front_expect(pty, "uT", "28 turns to live");
    pty_free(pty);
}

/* Sentry, going somewhere, and led by hand. */
static const char *const own_orders[] = {"s", "gJ\r", "h"};

START_TEST(no_task_takes_a_unit_that_has_another_order)
{
    struct pty *pty = start("unit blue infantry 5,3\nunit blue transport 7,4\n");
    front_click(pty, 5, 3);
    pty_type(pty, own_orders[_i]);
    pty_type(pty, "c\r");
    front_end_turn(pty);
    front_expect(pty, "T", "raising");
    pty_free(pty);
}

START_TEST(a_waiting_unit_is_there_for_tasks)
{
    struct pty *pty = start("unit blue armour 3,3\nunit blue transport 7,4\n");
    front_expect(pty, "wwc\rT", "armour");
    pty_free(pty);
}

START_TEST(a_journey_goes_round_a_sentry_and_survives_a_resume)
{
    struct pty *pty = start("unit blue infantry 3,3\nunit blue infantry 4,3\n");
    front_click(pty, 4, 3);
    front_expect(pty, "sglll", "5 steps, 5 turns");
    pty_type(pty, "\r");
    leave(pty);
    pty = front_resume();
    front_expect(pty, "r", "Infantry  6,3");
    ck_assert_int_eq(front_cell(pty, 4, 3).glyph, 'I');
    pty_free(pty);
}

START_TEST(a_sentry_wakes_for_an_enemy_once)
{
    struct pty *pty = front_start((struct front){
        .statements = "unit blue infantry 6,3\nunit orange infantry 6,6\n", .orange = "human"});
    pty_type(pty, "se\r\rh");
    front_expect(pty, "e\r\r", "READY");
    pty_type(pty, "e\r\rk");
    pty_type(pty, "e\r\r");
    pty_type(pty, "e\r\rk");
    front_expect(pty, "e\r\r", "has an enemy near");
    front_expect(pty, "", "MOVE");
    pty_type(pty, "se\r\r.");
    front_expect(pty, "e\r\r", "READY");
    pty_free(pty);
}

START_TEST(new_units_go_to_the_rally_point_without_asking)
{
    struct pty *pty = start("");
    front_expect(pty, "baiba>", "RALLY POINT");
    pty_type(pty, "kk\r");
    for (int turn = 0; turn < 4; turn++) {
        front_expect(pty, "e", "READY");
    }
    ck_assert_int_eq(front_cell(pty, 6, 3).glyph, 'I');
    pty_free(pty);
}

START_TEST(a_run_stops_for_a_new_unit_but_not_for_one_left_idle)
{
    struct pty *pty = start("unit blue armour 3,4\n");
    front_expect(pty, "bair", "Infantry  6,5");
    ck_assert_int_eq(front_turn(pty), 4);
    pty_free(pty);
}

START_TEST(an_explorer_finds_what_the_fog_hid)
{
    struct pty *pty = start("unit blue scout 3,4\nunit orange transport 12,7\n");
    pty_type(pty, "o");
    end_turns_until(pty, "Enemy transport sighted at 12,7.");
    pty_free(pty);
}

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, scratch_enter, NULL);
    tcase_add_test(tests, two_keys_capture_a_city_overseas);
    tcase_add_test(tests, a_task_survives_a_resume);
    tcase_add_test(tests, a_pipeline_is_previewed_and_then_built_as_energy_allows);
    tcase_add_test(tests, two_keys_send_troops_over_the_water_after_a_raider);
    tcase_add_test(tests, tasks_are_listed_renewed_and_cancelled);
    tcase_add_loop_test(tests, no_task_takes_a_unit_that_has_another_order, 0, 3);
    tcase_add_test(tests, a_waiting_unit_is_there_for_tasks);
    tcase_add_test(tests, a_journey_goes_round_a_sentry_and_survives_a_resume);
    tcase_add_test(tests, a_sentry_wakes_for_an_enemy_once);
    tcase_add_test(tests, new_units_go_to_the_rally_point_without_asking);
    tcase_add_test(tests, a_run_stops_for_a_new_unit_but_not_for_one_left_idle);
    tcase_add_test(tests, an_explorer_finds_what_the_fog_hid);
}
