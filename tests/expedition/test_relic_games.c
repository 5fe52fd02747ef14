/* The computer, the game file and the messages under relics. */
#include "ai/overlay.h"
#include "ai/seats.h"
#include "base/alloc.h"
#include "campaign/field.h"
#include "campaign/gap.h"
#include "campaign/outages.h"
#include "support/relics.h"
#include "support/scratch.h"
#include "tui/campaign/wording.h"

#define BRIDGE "tower blue 6,1\ntower blue 10,1\n"

static struct campaign *start_with(const char *map, const char *relic)
{
    const struct rules shared = scenario_rules(NULL);
    const struct rulebook rulebook = relics_give(&shared, SIDE_BLUE, relic);
    return scenario_start_under(map, &rulebook);
}

/* Blue's gap after its computer has had so many turns against an idle enemy. */
static int gap_after(const char *map, const char *rule_changes, int rounds)
{
    struct campaign *campaign = scenario_start(map, rule_changes);
    struct ai *blue = seat("normal", SIDE_BLUE);
    play_rounds(campaign, blue, rounds);
    const int gap = gap_measure(truth(campaign), SIDE_BLUE, NULL);
    ai_destroy(blue);
    campaign_destroy(campaign);
    return gap;
}

#define SHORES(between)                                                                            \
    "BB." between "..\n"                                                                           \
    "B.." between "..\n"                                                                           \
    "..." between "..\n"                                                                           \
    "..." between "..\n"                                                                           \
    "..." between "..\n"                                                                           \
    "..." between "..\n"                                                                           \
    "..." between ".O\n"                                                                           \
    "..." between "OO\n"                                                                           \
    "energy blue 30\nown blue 3,1\nunit blue infantry 1,1\nunit orange infantry 10,8\n"

/* Blue has no ship, so each of these lines can be built only by the variation. */
START_TEST(the_computer_lays_a_line_that_only_its_rules_allow)
{
    static const struct {
        const char *map;
        const char *rules;
    } cases[] = {
        {SHORES("~~~~~") "own blue 9,1 10,1\n", "[pipeline]\nextra_span = 2\n"},
        {SHORES(".^^^.") "own blue 4,1 8,1 9,1 10,1\n", "[pipeline]\ntunnels = yes\n"},
        {SHORES(".~~~."), "[tower]\noutposts = yes\n"},
    };
    ck_assert_int_gt(gap_after(cases[_i].map, NULL, 4), 0);
    ck_assert_int_eq(gap_after(cases[_i].map, cases[_i].rules, 4), 0);
}
END_TEST

/* The city is given, so that no taste in goals plays a part. A ship would take longer. */
START_TEST(the_planner_rides_to_a_city_overseas)
{
    struct campaign *campaign = start_with(
        FIELD BRIDGE "city blue 6,4\ntower blue 10,3\nunit blue armour 3,1\nunit blue armour 4,1\n",
        "pneumatic-post");
    struct ai *blue = seat("staff", SIDE_BLUE);
    const struct request request = {.kind = TASK_CAPTURE,
                                    .square = scenario_square(campaign, 10, 4)};
    ck_assert(staff_delegate(blue, campaign_view(campaign, SIDE_BLUE), request, NULL));
    play_rounds(campaign, blue, 4);
    ck_assert_int_eq(square_on(campaign, 10, 4)->owner, SIDE_BLUE);
    ai_destroy(blue);
    campaign_destroy(campaign);
}
END_TEST

START_TEST(the_computer_fights_on_after_an_overrun)
{
    struct campaign *campaign = start_with(FIELD "unit blue armour 4,9\n"
                                                 "unit orange artillery 5,9\n"
                                                 "unit orange artillery 3,9\n",
                                           "steamroller");
    struct ai *blue = seat("normal", SIDE_BLUE);
    take_turn(campaign, blue, NULL);
    ck_assert_int_eq(truth(campaign)->sides[SIDE_ORANGE].army.count, 1);
    ai_destroy(blue);
    campaign_destroy(campaign);
}
END_TEST

START_TEST(the_enemy_knows_a_hazard_and_both_are_told_of_it)
{
    struct campaign *campaign = start_with(FIELD BRIDGE "unit orange armour 10,3\n", "tesla-coil");
    const struct position *view = campaign_view(campaign, SIDE_ORANGE);
    int *danger = alloc_zeroed(grid_length(&view->grid), sizeof *danger);
    overlay_danger(view, danger);
    ck_assert_int_eq(danger[scenario_square(campaign, 10, 2)], 3);
    ck_assert_int_eq(danger[scenario_square(campaign, 10, 3)], 0);
    free(danger);

    scenario_play(campaign, "end; move 10,3 10,2; end");
    struct message message;
    wording_event(view, SIDE_ORANGE, last_event(campaign, SIDE_ORANGE, EVENT_HARMED), &message);
    ck_assert_str_eq(message.text, "Enemy tower hit your armour at 10,2 for 3.");
    ck_assert_ptr_nonnull(last_event(campaign, SIDE_BLUE, EVENT_HARMED));
    campaign_destroy(campaign);
}
END_TEST

START_TEST(a_pipeline_that_no_ship_can_break_is_no_weak_point)
{
    struct campaign *campaign =
        start_with(FIELD BRIDGE "unit orange destroyer 8,2\n", "deep-cable");
    const int strait = scenario_square(campaign, 8, 1);
    struct square_list route = {0};
    struct square_list points = {0};
    overlay_enemy_line(campaign_view(campaign, SIDE_ORANGE), &route, &points);
    ck_assert(square_list_contains(&points, scenario_square(campaign, 10, 1)));
    ck_assert(!square_list_contains(&points, strait));
    ck_assert(!outages_can_cut(campaign_view(campaign, SIDE_BLUE), SIDE_BLUE, strait));
    square_list_free(&route);
    square_list_free(&points);
    campaign_destroy(campaign);
}
END_TEST

/* Every `stride`th relic from `first` on, as a,b. */
static void list_relics(int first, int stride, struct text *names)
{
    const struct catalogue *catalogue = relics_catalogue();
    for (int relic = first; relic < catalogue_count(catalogue, ENTRY_RELIC); relic += stride) {
        text_append(names, "%s%s", relic > first ? "," : "",
                    catalogue_entry(catalogue, ENTRY_RELIC, relic)->name);
    }
}

/* Between them the games have every relic on each side. */
START_TEST(a_game_with_many_relics_replays_and_verifies)
{
    enum { GAMES = 3 };
    struct text blue = {0};
    struct text orange = {0};
    list_relics(_i, GAMES, &blue);
    list_relics((_i + 1) % GAMES, GAMES, &orange);
    const struct ran played =
        scratch_run("throughline arena --rules frontier --size 16 --blue normal --orange hard "
                    "--blue-relics %s --orange-relics %s --games 1 --seed %d --keep kept "
                    "| tail -n 1 | cut -f 7",
                    text_string(&blue), text_string(&orange), _i + 1);
    ck_assert_int_eq(strlen(played.output), strlen("0123456789abcdef\n"));
    assert_contains(scratch_run("throughline replay --verify kept/*.game").output, played.output);
    text_free(&blue);
    text_free(&orange);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, scratch_enter, NULL);
    tcase_add_loop_test(tests, the_computer_lays_a_line_that_only_its_rules_allow, 0, 3);
    tcase_add_test(tests, the_planner_rides_to_a_city_overseas);
    tcase_add_test(tests, the_computer_fights_on_after_an_overrun);
    tcase_add_test(tests, the_enemy_knows_a_hazard_and_both_are_told_of_it);
    tcase_add_test(tests, a_pipeline_that_no_ship_can_break_is_no_weak_point);
    tcase_add_loop_test(tests, a_game_with_many_relics_replays_and_verifies, 0, 3);
}
