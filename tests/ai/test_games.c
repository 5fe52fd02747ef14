/* Whole games: every style plays legally, fairly and repeatably, whatever the rules. */
#include "ai/overlay.h"
#include "ai/seats.h"
#include "base/alloc.h"
#include "base/numbers.h"
#include "campaign/generate.h"
#include "campaign/units.h"

static const char *const styles[] = {
    "easy", "normal", "hard", "rush", "raider", "siege", "hard-commitment-tactics-danger",
};

struct table {
    struct campaign *campaign;
    struct ai *players[SIDE_COUNT];
};

static struct table sit_down(struct campaign *campaign, const char *blue, const char *orange)
{
    return (struct table){campaign, {seat(blue, SIDE_BLUE), seat(orange, SIDE_ORANGE)}};
}

static struct campaign *small_world(int seed, const char *rule_changes)
{
    const struct rules rules = scenario_rules(rule_changes);
    const struct rulebook rulebook = rulebook_of(&rules);
    return campaign_start(generate_position(seed, 20, &rulebook));
}

static void play_until(struct table *table, int turn)
{
    while (!is_over(table->campaign) && truth(table->campaign)->turn < turn) {
        take_turn(table->campaign, table->players[truth(table->campaign)->to_move], NULL);
    }
}

static void clear_table(struct table *table)
{
    ai_destroy(table->players[SIDE_BLUE]);
    ai_destroy(table->players[SIDE_ORANGE]);
    campaign_destroy(table->campaign);
}

static struct ai *recalled(const struct ai *ai, const char *who, const struct position *view)
{
    struct text record = {0};
    ai_write(ai, &record);
    struct ai *copy = seat(who, view->to_move);
    ck_assert(ai_read(copy, view->world, text_string(&record)));
    text_free(&record);
    return copy;
}

START_TEST(easy_leaves_a_newcomers_homeland_alone)
{
    struct table table = sit_down(small_world(_i, NULL), "idle", "easy");
    play_until(&table, 45);
    const struct position *position = truth(table.campaign);
    for (int square = 0; square < grid_length(&position->grid); square++) {
        if (position->squares[square].owner == SIDE_ORANGE) {
            ck_assert(!world_is_home(position->world, SIDE_BLUE, square));
        }
    }
    ck_assert_int_ge(position_count_owned(position, SIDE_ORANGE, STRUCTURE_CITY), 3);
    clear_table(&table);
}
END_TEST

START_TEST(every_style_beats_idle_from_either_seat)
{
    const enum side side = _i % 2;
    const char *who = styles[_i / 2];
    struct table table = sit_down(small_world(_i, NULL), side == SIDE_BLUE ? who : "idle",
                                  side == SIDE_BLUE ? "idle" : who);
    play_until(&table, INT_MAX);
    ck_assert_int_eq(truth(table.campaign)->outcome.winner, side);
    ck_assert_int_lt(ai_tally(table.players[side])->longest_aboard, 15);
    ck_assert(!ai_is_hopeless(campaign_view(table.campaign, side)));
    clear_table(&table);
}
END_TEST

START_TEST(a_player_read_from_its_record_plays_on_the_same)
{
    const char *who = styles[_i];
    struct table whole = sit_down(small_world(_i, NULL), who, who);
    struct table broken = sit_down(small_world(_i, NULL), who, who);
    while (!is_over(whole.campaign) && truth(whole.campaign)->turn < 50) {
        const enum side side = truth(whole.campaign)->to_move;
        struct ai *copy = recalled(broken.players[side], who, truth(broken.campaign));
        ai_destroy(broken.players[side]);
        broken.players[side] = copy;
        take_turn(whole.campaign, whole.players[side], NULL);
        take_turn(broken.campaign, copy, NULL);
        ck_assert(position_hash(truth(whole.campaign)) == position_hash(truth(broken.campaign)));
    }
    clear_table(&whole);
    clear_table(&broken);
}
END_TEST

/* Whatever the reader accepts must be safe to play a turn with. */
START_TEST(a_damaged_record_is_refused_or_harmless)
{
    struct table table = sit_down(small_world(3, NULL), "normal", "normal");
    play_until(&table, 30);
    struct text record = {0};
    ai_write(table.players[SIDE_BLUE], &record);
    struct rng rng = rng_seeded(1, 0);
    int accepted = 0;
    for (int trial = 0; trial < 600; trial++) {
        char *line = alloc_string(text_string(&record));
        const int place = rng_below(&rng, (int)record.length);
        const char symbols[] = "0123456789 -x";
        line[place] = symbols[rng_below(&rng, sizeof symbols)];
        struct ai *ai = seat("normal", SIDE_BLUE);
        if (ai_read(ai, truth(table.campaign)->world, line)) {
            struct campaign *copy = campaign_copy(table.campaign);
            take_turn(copy, ai, NULL);
            campaign_destroy(copy);
            accepted++;
        }
        ai_destroy(ai);
        free(line);
    }
    ck_assert(accepted > 0 && accepted < 600);
    ck_assert(!ai_read(table.players[SIDE_BLUE], truth(table.campaign)->world, ""));
    text_free(&record);
    clear_table(&table);
}
END_TEST

#define FOGBOUND                                                                                   \
    "BB.*....~~~.........\n"                                                                       \
    "B.......~~~.......OO\n"                                                                       \
    "...$....~~~........O\n"                                                                       \
    "......*.~~~.........\n"                                                                       \
    "........~~~.........\n"                                                                       \
    "........~~~.........\n"                                                                       \
    "........~~~.........\n"
#define FOGBOUND_UNITS                                                                             \
    "city blue 4,1\nunit blue infantry 3,3\nunit blue armour 5,3\nunit blue transport 9,2\n"       \
    "unit orange infantry 6,4\n"

/* The gaps are public, so both positions have the same. */
START_TEST(what_the_fog_hides_makes_no_difference)
{
    const char *const maps[] = {
        FOGBOUND "........~~~........*\n" FOGBOUND_UNITS "city orange 20,8\n",
        FOGBOUND "........~~~.....$..*\n" FOGBOUND_UNITS
                 "city orange 20,8\nunit orange armour 19,7\nenergy orange 90\nproduction 20,8 "
                 "armour progress=5\n",
    };
    struct text logs[2] = {0};
    for (int i = 0; i < 2; i++) {
        struct table table = sit_down(scenario_start(maps[i], NULL), styles[_i], "idle");
        take_turn(table.campaign, table.players[SIDE_BLUE], &logs[i]);
        ai_write(table.players[SIDE_BLUE], &logs[i]);
        clear_table(&table);
    }
    assert_contains(text_string(&logs[0]), "move");
    ck_assert_str_eq(text_string(&logs[0]), text_string(&logs[1]));
    text_free(&logs[0]);
    text_free(&logs[1]);
}
END_TEST

START_TEST(transports_of_one_place_still_carry_an_invasion)
{
    struct table table =
        sit_down(small_world(_i, "[unit transport]\ncapacity = 1\n"), "normal", "idle");
    play_until(&table, INT_MAX);
    ck_assert_int_eq(truth(table.campaign)->outcome.winner, SIDE_BLUE);
    ck_assert_int_gt(truth(table.campaign)->sides[SIDE_BLUE].overseas_captures, 0);
    clear_table(&table);
}
END_TEST

START_TEST(without_transports_it_takes_its_own_continent)
{
    struct table table =
        sit_down(small_world(_i, "[unit transport]\navailable = no\n"), "normal", "hard");
    play_until(&table, 60);
    for (int side = 0; side < SIDE_COUNT; side++) {
        ck_assert_int_eq(position_count_owned(truth(table.campaign), side, STRUCTURE_CITY), 3);
        ck_assert_int_ge(truth(table.campaign)->sides[side].income, 2);
        ck_assert_int_eq(ai_tally(table.players[side])->captures_failed, 0);
    }
    clear_table(&table);
}
END_TEST

START_TEST(it_scores_on_a_map_with_no_sea)
{
    const char *map = "..........OO\n...........O\n............\n......*.....\n"
                      "....^^......\n.$..........\nB.*.........\nBB..........\n"
                      "city blue 3,7\nunit blue infantry 2,7\nunit orange infantry 11,2\n";
    struct table table = sit_down(scenario_start(map, NULL), "normal", "idle");
    play_until(&table, 60);
    ck_assert_int_eq(truth(table.campaign)->outcome.winner, SIDE_BLUE);
    ck_assert_int_gt(truth(table.campaign)->sides[SIDE_BLUE].points, 0);
    clear_table(&table);
}
END_TEST

START_TEST(a_new_kind_of_unit_is_used_for_its_abilities)
{
    const char *rules = "[unit juggernaut]\nglyph = J\ntravels = land\nmove = 2\nhp = 12\n"
                        "attack = 5\nrange = 1\nsight = 2\nbuild = 8\n";
    /* Heavy troops come late, and a short game may have none. */
    int built = 0;
    for (int seed = 1; seed <= 3 && built == 0; seed++) {
        struct table table = sit_down(small_world(seed, rules), "normal", "normal");
        play_until(&table, 60);
        const int kind =
            rules_find_kind(position_rules(truth(table.campaign), SIDE_BLUE), "juggernaut", NULL);
        built = ai_tally(table.players[SIDE_BLUE])->built[kind] +
                ai_tally(table.players[SIDE_ORANGE])->built[kind];
        clear_table(&table);
    }
    ck_assert_int_gt(built, 0);
}
END_TEST

START_TEST(turns_end_under_odd_rules)
{
    const char *const changes[] = {
        "[unit infantry]\navailable = no\n[unit armour]\navailable = no\n",
        "[unit scout]\nattack = 2\nrange = 6\nmove = 12\nsight = 12\n",
        "[unit transport]\nattack = 3\nrange = 1\ncapacity = 12\n",
        "[cost]\ntower = 1\nfort = 1\nweapons = 1\nhurry = 1\n[small]\nunit_limit = 5\n",
    };
    struct table table = sit_down(small_world(_i, changes[_i]), "normal", "hard");
    play_until(&table, 30);
    ck_assert_int_gt(ai_tally(table.players[SIDE_BLUE])->tasks_finished, 0);
    clear_table(&table);
}
END_TEST

START_TEST(a_side_with_next_to_nothing_is_hopeless)
{
    const char *map =
        "BB.*..OO\nB...*..O\n........\n.*......\n...*....\n*.......\n........\n........\n"
        "city orange 4,1\ncity orange 2,4\ncity orange 5,2\ncity orange 1,6\n"
        "city orange 4,5\nunit blue infantry 2,2\nunit blue scout 3,4\n";
    struct campaign *campaign = scenario_start(map, NULL);
    ck_assert(ai_is_hopeless(campaign_view(campaign, SIDE_BLUE)));
    ck_assert(!ai_is_hopeless(campaign_view(campaign, SIDE_ORANGE)));
    campaign_destroy(campaign);
}
END_TEST

START_TEST(the_overlays_show_danger_and_darkness)
{
    struct campaign *campaign =
        scenario_start(FOGBOUND "........~~~.........\n" FOGBOUND_UNITS, NULL);
    const struct position *view = campaign_view(campaign, SIDE_BLUE);
    int *field = alloc_zeroed(grid_length(&view->grid), sizeof *field);
    overlay_danger(view, field);
    ck_assert_int_eq(field[scenario_square(campaign, 6, 5)], 2);
    ck_assert_int_eq(field[scenario_square(campaign, 6, 6)], 0);
    overlay_darkness(view, field);
    ck_assert_int_eq(field[scenario_square(campaign, 6, 4)], 0);
    ck_assert_int_eq(field[scenario_square(campaign, 18, 8)], DARKNESS_UNSEEN);
    free(field);
    campaign_destroy(campaign);
}
END_TEST

START_TEST(a_setup_names_a_style_and_what_it_does_without)
{
    struct ai_setup setup;
    struct error error;
    ck_assert(ai_setup_parse("Hard-danger-tactics", &setup, &error));
    ck_assert_str_eq(setup.style.name, "hard");
    ck_assert(setup.without[AI_DANGER] && setup.without[AI_TACTICS]);
    ck_assert(!setup.without[AI_COMMITMENT]);
    ck_assert(!ai_setup_parse("hard-tactic", &setup, &error));
    assert_contains(error.message, "tactics");
    ck_assert(!ai_setup_parse("staff", &setup, &error));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, easy_leaves_a_newcomers_homeland_alone, 0, 4);
    tcase_add_loop_test(tests, every_style_beats_idle_from_either_seat, 0, 2 * COUNT_OF(styles));
    tcase_add_loop_test(tests, a_player_read_from_its_record_plays_on_the_same, 0,
                        COUNT_OF(styles));
    tcase_add_test(tests, a_damaged_record_is_refused_or_harmless);
    tcase_add_loop_test(tests, what_the_fog_hides_makes_no_difference, 0, COUNT_OF(styles));
    tcase_add_loop_test(tests, transports_of_one_place_still_carry_an_invasion, 0, 2);
    tcase_add_loop_test(tests, without_transports_it_takes_its_own_continent, 0, 2);
    tcase_add_test(tests, it_scores_on_a_map_with_no_sea);
    tcase_add_test(tests, a_new_kind_of_unit_is_used_for_its_abilities);
    tcase_add_loop_test(tests, turns_end_under_odd_rules, 0, 4);
    tcase_add_test(tests, a_side_with_next_to_nothing_is_hopeless);
    tcase_add_test(tests, the_overlays_show_danger_and_darkness);
    tcase_add_test(tests, a_setup_names_a_style_and_what_it_does_without);
}
