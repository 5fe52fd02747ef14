/* A staff can be trusted: it does what it said, wastes nothing, and runs no foolish risk. */
#include "ai/blue_seat.h"
#include "base/numbers.h"
#include "campaign/generate.h"
#include "campaign/units.h"

enum { PUNCTUAL_TURNS = 2, PATIENCE = 30 };

/* Blue's tower shows it the neutral city on 12,3. Orange's base is out of any ship's reach. */
#define ONE_CONTINENT                                                                              \
    "~~~~~~~~~~~~~~\n"                                                                             \
    "~BB..........~\n"                                                                             \
    "~B.*.......*.~\n"                                                                             \
    "~............~\n"                                                                             \
    "~^^^^~~~~~~~~~\n"                                                                             \
    "~^OO^~~~~~~~~~\n"                                                                             \
    "~^O.^~~~~~~~~~\n"                                                                             \
    "~^^^^~~~~~~~~~\n"                                                                             \
    "city blue 4,3\ntower blue 11,2\nunit orange infantry 4,7\n"

/* The same, with neutral cities on 16,3 and 16,6 across a wide sea. */
#define TWO_CONTINENTS                                                                             \
    "~~~~~~~~~~~~~~~~~~\n"                                                                         \
    "~BB..~~~~~~~~....~\n"                                                                         \
    "~B..*~~~~~~~~..*.~\n"                                                                         \
    "~....~~~~~~~~....~\n"                                                                         \
    "~^^^^~~~~~~~~....~\n"                                                                         \
    "~^OO^~~~~~~~~..*.~\n"                                                                         \
    "~^O.^~~~~~~~~....~\n"                                                                         \
    "~^^^^~~~~~~~~~~~~~\n"                                                                         \
    "city blue 5,3\ntower blue 17,4\nunit orange infantry 4,7\n"

#define PAIR "unit blue infantry 5,2\nunit blue infantry 5,4\n"
#define SHIP "unit blue transport 7,3\n"
#define NO_WARSHIPS "[unit destroyer]\navailable = no\n"

static void start(const char *map, const char *rule_changes)
{
    campaign = scenario_start(map, rule_changes);
    blue = seat("staff", SIDE_BLUE);
}

static const struct army *army(void)
{
    return &view()->sides[SIDE_BLUE].army;
}

static const struct task *delegate(struct request request)
{
    struct error error;
    ck_assert_msg(staff_delegate(blue, view(), request, &error), "%s", error.message);
    return ai_task(blue, ai_task_count(blue) - 1);
}

static const struct task *capture(int x, int y)
{
    return delegate((struct request){.kind = TASK_CAPTURE, .square = at(x, y)});
}

static const char *product_of(int x, int y)
{
    const int kind = view()->squares[at(x, y)].building;
    return kind == NO_KIND ? "nothing" : position_kind_name(view(), kind);
}

static int count_units(const char *kind)
{
    int count = 0;
    for (int i = 0; i < army()->count; i++) {
        count += strcmp(position_kind_name(view(), army()->units[i].kind), kind) == 0;
    }
    return count;
}

/* Of Blue's units that stand on the continent east of the sea. */
static int count_landed(void)
{
    int count = 0;
    for (int i = 0; i < army()->count; i++) {
        const struct unit *unit = &army()->units[i];
        count += unit->carrier == NO_UNIT &&
                 position_kind(view(), SIDE_BLUE, unit->kind)->travels == TRAVEL_LAND &&
                 !world_is_home(view()->world, SIDE_BLUE, unit->square);
    }
    return count;
}

/* Plays until Blue owns the square, and returns the turn in which it took it; else NO_TURN. */
static int turn_of_capture(int square)
{
    for (int round = 0; round < PATIENCE; round++) {
        const int turn = view()->turn;
        play_rounds(campaign, blue, 1);
        if (view()->squares[square].owner == SIDE_BLUE) {
            return turn;
        }
    }
    return NO_TURN;
}

static void expect_on_time(const struct task *task)
{
    const int forecast = task->schedule.finish;
    const int turn = turn_of_capture(task->target);
    ck_assert_int_ne(turn, NO_TURN);
    ck_assert_msg(abs(turn - forecast) <= PUNCTUAL_TURNS, "forecast %d, done on %d", forecast,
                  turn);
}

static void expect_stall(enum task_stall stall)
{
    struct notice notice;
    ck_assert_int_eq(ai_task(blue, 0)->stall, stall);
    ck_assert(staff_take_notice(blue, &notice));
    ck_assert_int_eq(notice.kind, NOTICE_STALLED);
}

/* A raider that is beside the site, or one or two turns further off. */
START_TEST(no_tower_is_built_where_enemy_troops_would_raze_it)
{
    struct text map = {0};
    text_append(&map, ONE_CONTINENT "own blue 8,3\ntower blue 10,2\nunit orange infantry %d,3\n",
                9 + _i);
    start(text_string(&map), NULL);
    text_free(&map);
    scenario_play(campaign, "build 4,3 scout");
    delegate((struct request){.kind = TASK_PIPELINE, .square = at(8, 3)});
    expect_stall(STALL_SITE_UNSAFE);
    play_rounds(campaign, blue, 3);
    ck_assert_int_eq(view()->squares[at(8, 3)].structure, STRUCTURE_NONE);

    scenario_play(campaign, "end");
    struct text order = {0};
    text_append(&order, "disband %d,3; end", 9 + _i);
    scenario_play(campaign, text_string(&order));
    text_free(&order);
    play_rounds(campaign, blue, 12);
    ck_assert_int_eq(view()->squares[at(8, 3)].structure, STRUCTURE_TOWER);
}
END_TEST

#define FIVE_DEFENDERS                                                                             \
    "unit orange infantry 15,3\nunit orange infantry 16,2\nunit orange infantry 16,4\n"            \
    "unit orange infantry 17,3\nunit orange infantry 15,4\n"

START_TEST(too_weak_a_landing_does_not_sail)
{
    start(TWO_CONTINENTS PAIR SHIP FIVE_DEFENDERS, "[small]\nunit_limit = 6\n");
    capture(16, 3);
    expect_stall(STALL_OUTMATCHED);
    for (int round = 0; round < 20; round++) {
        play_rounds(campaign, blue, 1);
        ck_assert_int_eq(count_landed(), 0);
        ck_assert_int_lt(grid_x(&view()->grid, unit_find(view(), SIDE_BLUE, 3)->square), 9);
    }
}
END_TEST

START_TEST(a_task_that_stays_outmatched_runs_out_of_time)
{
    start(TWO_CONTINENTS PAIR SHIP FIVE_DEFENDERS, "[small]\nunit_limit = 6\n");
    const int expires = capture(16, 3)->expires;
    play_rounds(campaign, blue, expires + 1);
    ck_assert_int_eq(ai_task_count(blue), 0);
}
END_TEST

/* Whichever force it has, the first troops ashore are never left to face the enemy alone. */
START_TEST(a_landing_against_a_strong_enemy_arrives_together)
{
    static const char *const maps[] = {
        TWO_CONTINENTS SHIP FIVE_DEFENDERS
        "unit blue armour 5,2\nunit blue armour 5,4\nunit blue armour 4,4\nunit blue armour 2,4\n",
        TWO_CONTINENTS SHIP FIVE_DEFENDERS PAIR
        "unit blue transport 7,5\nunit blue infantry 4,2\nunit blue infantry 4,3\n"
        "unit blue infantry 4,4\nunit blue infantry 3,4\nunit blue infantry 2,4\n"
        "unit blue infantry 3,3\n",
    };
    start(maps[_i], NULL);
    ck_assert_int_eq(capture(16, 3)->stall, STALL_NONE);
    for (int round = 0; round < PATIENCE && count_landed() == 0; round++) {
        play_rounds(campaign, blue, 1);
    }
    const int force = task_count_members(ai_task(blue, 0), PART_FORCE);
    ck_assert_int_ge(force, 4);
    ck_assert_int_gt(2 * count_landed(), force);
    play_rounds(campaign, blue, 1);
    ck_assert_int_ge(4 * count_landed(), 3 * force);
}
END_TEST

START_TEST(a_loaded_ship_is_not_left_beside_an_enemy)
{
    static const char *const maps[] = {
        TWO_CONTINENTS FIVE_DEFENDERS "unit orange infantry 14,3\nunit blue transport 13,3\n"
                                      "cargo blue infantry 13,3\ncargo blue infantry 13,3\n",
        TWO_CONTINENTS FIVE_DEFENDERS "unit orange artillery 14,3\nunit blue transport 12,3\n"
                                      "cargo blue infantry 12,3\n",
    };
    start(maps[_i], "[small]\nunit_limit = 7\n");
    capture(16, 3);
    for (int round = 0; round < 5; round++) {
        play_rounds(campaign, blue, 1);
        const struct unit *ship = unit_find(view(), SIDE_BLUE, 1);
        ck_assert_int_gt(grid_distance(&view()->grid, ship->square, at(14, 3)), 1 + _i);
        ck_assert_int_eq(count_landed(), 0);
    }
}
END_TEST

#define BLOCKADE "unit orange destroyer 12,4\ntower blue 14,4\n"

START_TEST(a_crossing_past_a_warship_stalls_without_an_escort)
{
    start(TWO_CONTINENTS PAIR SHIP BLOCKADE, NULL);
    capture(16, 3);
    expect_stall(STALL_UNSAFE_SEA);
    play_rounds(campaign, blue, 6);
    ck_assert_int_lt(grid_x(&view()->grid, unit_find(view(), SIDE_BLUE, 3)->square), 8);
}
END_TEST

/* The escorts lie by the port, or at the far end of the sea. */
START_TEST(a_crossing_past_a_warship_is_escorted)
{
    static const char *const maps[] = {
        TWO_CONTINENTS PAIR SHIP BLOCKADE "unit blue destroyer 7,2\nunit blue destroyer 7,4\n",
        TWO_CONTINENTS PAIR SHIP BLOCKADE "unit blue destroyer 1,8\nunit blue destroyer 1,7\n",
    };
    start(maps[_i], NULL);
    const struct task *task = capture(16, 3);
    ck_assert_int_eq(task->stall, STALL_NONE);
    ck_assert_int_gt(task_count_members(task, PART_ESCORT), 0);
    ck_assert_int_ne(turn_of_capture(at(16, 3)), NO_TURN);
}
END_TEST

/* Guns and ships cannot end a siege that only a step into the city will. */
START_TEST(a_city_is_taken_by_the_troops_that_are_near)
{
    static const char *const maps[] = {
        ONE_CONTINENT "unit blue artillery 10,3\nunit blue infantry 9,3\n",
        ONE_CONTINENT "unit blue artillery 10,3\n",
        ONE_CONTINENT
        "unit blue destroyer 12,5\nunit blue artillery 12,4\nunit blue infantry 9,3\n",
    };
    start(maps[_i], NULL);
    const struct task *task = capture(12, 3);
    ck_assert_int_eq(task->schedule.crossing_count, 0);
    ck_assert_int_le(task->schedule.finish, 5);
    expect_on_time(task);
    ck_assert_str_ne(product_of(4, 3), "transport");
}
END_TEST

/* However long the destroyer has still to go, if it is more than half built. */
START_TEST(a_busy_port_keeps_its_work)
{
    struct text map = {0};
    text_append(&map, TWO_CONTINENTS PAIR "production 5,3 destroyer progress=%d\n", _i);
    start(text_string(&map), NULL);
    text_free(&map);
    const struct task *task = capture(16, 3);
    ck_assert_int_eq(task->schedule.lost_turns, 0);
    expect_on_time(task);
    ck_assert_int_eq(count_units("destroyer"), 1);
}
END_TEST

/* The tutorial's force, on its world. */
START_TEST(a_ship_that_is_afloat_is_used_before_one_is_built)
{
    start("~~~~~~~~~~~~OO~~\n"
          "~~~~~~~~~~~~O.~~\n"
          "~.&&^~~~~~~~~~~~\n"
          ".B....~~~~~.&&..\n"
          ".BB...*~~~...*..\n"
          "..&....~~~......\n"
          "&.....&~~~~&..^.\n"
          "~^.$..~~~~~~.&.~\n"
          "~~~..~~~~~~~~~~~\n"
          "city blue 7,5\ntower blue 13,6\nunit blue armour 4,5\nunit blue infantry 4,6\n"
          "unit blue transport 8,5\n",
          NULL);
    const int square = capture(14, 5)->target;
    for (int round = 0; round < 12 && view()->squares[square].owner != SIDE_BLUE; round++) {
        play_rounds(campaign, blue, 1);
        ck_assert_str_ne(product_of(7, 5), "transport");
    }
    ck_assert_int_eq(view()->squares[square].owner, SIDE_BLUE);
}
END_TEST

START_TEST(at_the_unit_limit_a_task_uses_what_it_has)
{
    start(TWO_CONTINENTS SHIP "unit blue infantry 2,4\n", "[small]\nunit_limit = 2\n");
    const struct task *task = capture(16, 3);
    ck_assert_int_eq(task->stall, STALL_NONE);
    expect_on_time(task);
}
END_TEST

/* The city could supply troops sooner than those that it has, if there were room. */
START_TEST(at_the_unit_limit_far_troops_are_not_passed_over_for_unbuilt_ones)
{
    start("~~~~~~~~~~~~~~~~~~\n"
          "~BB..............~\n"
          "~B...........*.*.~\n"
          "~^^^^~~~~~~~~~~~~~\n"
          "~^OO^~~~~~~~~~~~~~\n"
          "~^O.^~~~~~~~~~~~~~\n"
          "~^^^^~~~~~~~~~~~~~\n"
          "~~~~~~~~~~~~~~~~~~\n"
          "city blue 14,3\nunit blue infantry 3,3\nunit blue infantry 4,3\n"
          "unit orange infantry 4,6\n",
          "[small]\nunit_limit = 2\n");
    const struct task *task = capture(16, 3);
    ck_assert_int_eq(task->stall, STALL_NONE);
    expect_on_time(task);
}
END_TEST

START_TEST(at_the_unit_limit_a_task_that_lacks_something_says_so_at_once)
{
    static const char *const maps[] = {
        TWO_CONTINENTS PAIR,
        TWO_CONTINENTS SHIP "unit blue scout 4,4\n",
        TWO_CONTINENTS "unit blue scout 4,4\n",
    };
    start(maps[_i], "[small]\nunit_limit = 2\n");
    capture(16, 3);
    expect_stall(STALL_UNIT_LIMIT);
}
END_TEST

START_TEST(room_that_another_task_has_ordered_for_is_not_blamed_on_the_limit)
{
    start(TWO_CONTINENTS "city blue 16,6\n", "[small]\nunit_limit = 3\n");
    delegate((struct request){.kind = TASK_CAPTURE, .square = at(16, 3), .wanted = 3});
    const struct task *second = delegate((struct request){.kind = TASK_DEFEND, .square = at(2, 4)});
    ck_assert_int_eq(second->stall, STALL_NO_UNITS);
}
END_TEST

/* The first task is held up until its schedule lapses, with the second waiting for its troops. */
START_TEST(a_task_that_runs_late_keeps_its_units)
{
    start(TWO_CONTINENTS PAIR SHIP, NULL);
    delegate((struct request){.kind = TASK_DEFEND, .square = at(2, 4), .wanted = 1});
    const int defender = ai_task(blue, 0)->schedule.members[0].unit;
    capture(16, 3);
    const struct schedule first = ai_task(blue, 1)->schedule;
    for (int round = 0; round < 8; round++) {
        scenario_play(campaign, "end; end");
        staff_plan(blue, view());
        ck_assert(task_has(ai_task(blue, 0), defender));
        for (int i = 0; i < first.member_count; i++) {
            const int unit = first.members[i].unit;
            ck_assert(unit == NO_UNIT || task_has(ai_task(blue, 1), unit));
        }
    }
}
END_TEST

START_TEST(a_pipeline_of_its_own_says_that_raiders_hold_it_up)
{
    start("~~~~~~~~~~~~~~\n"
          "~BB.......^..~\n"
          "~B.*.......$.~\n"
          "~.........^..~\n"
          "~^^^^~~~~~~~~~\n"
          "~^OO^~~~~~~~~~\n"
          "~^O.^~~~~~~~~~\n"
          "~^^^^~~~~~~~~~\n"
          "city blue 4,3\nown blue 8,3 12,3\ntower blue 10,2\nenergy blue 50\n"
          "unit orange infantry 9,4\nunit orange infantry 4,7\n",
          NULL);
    staff_set_charge(blue, CHARGE_CONQUEST, true);
    staff_plan(blue, view());
    const struct task *task = task_at(blue, TASK_PIPELINE, at(12, 3));
    ck_assert_ptr_nonnull(task);
    ck_assert_int_eq(task->stall, STALL_SITE_UNSAFE);
    ck_assert_int_ne(task->stage, STAGE_SAVING);
}
END_TEST

START_TEST(spare_troops_look_over_their_own_continent)
{
    enum { WORLD_SIZE = 20, ROUNDS = 14 };
    const struct rules rules = scenario_rules(NULL);
    const struct rulebook rulebook = rulebook_of(&rules);
    campaign = campaign_start(generate_position(_i, WORLD_SIZE, &rulebook));
    blue = seat("staff", SIDE_BLUE);
    staff_set_charge(blue, CHARGE_UNITS, true);
    play_rounds(campaign, blue, ROUNDS);
    const struct square_list *sites = &truth(campaign)->sites;
    for (int i = 0; i < sites->count; i++) {
        const int site = sites->items[i];
        if (world_is_home(view()->world, SIDE_BLUE, site) &&
            truth(campaign)->squares[site].structure == STRUCTURE_CITY) {
            ck_assert_int_eq(view()->squares[site].structure, STRUCTURE_CITY);
        }
    }
}
END_TEST

START_TEST(it_waits_for_a_unit_that_is_nearly_built)
{
    start(ONE_CONTINENT "production 4,3 armour progress=7\n", NULL);
    const struct task *task = capture(12, 3);
    ck_assert_int_eq(task->schedule.lost_turns, 0);
    ck_assert_str_eq(position_kind_name(view(), task->schedule.members[0].kind), "armour");
    expect_on_time(task);
}
END_TEST

START_TEST(it_hurries_only_when_that_is_allowed)
{
    int finish_of[2];
    for (int allowed = 0; allowed <= 1; allowed++) {
        if (allowed) {
            finish();
        }
        start(TWO_CONTINENTS PAIR "energy blue 40\n", NULL);
        const struct task *task = delegate(
            (struct request){.kind = TASK_CAPTURE, .square = at(16, 3), .may_hurry = allowed});
        const int cost = task->schedule.hurry_turns * position_rules(view(), SIDE_BLUE)->hurry_cost;
        const int energy = view()->sides[SIDE_BLUE].energy;
        ck_assert_int_eq(cost > 0, allowed);
        take_turn(campaign, blue, NULL);
        ck_assert_int_eq(view()->sides[SIDE_BLUE].energy, energy - cost);
        finish_of[allowed] = task->schedule.finish;
        expect_on_time(task);
    }
    ck_assert_int_lt(finish_of[1], finish_of[0]);
}
END_TEST

START_TEST(it_does_not_hurry_what_would_only_have_to_wait)
{
    start(TWO_CONTINENTS "unit blue infantry 2,4\nunit blue infantry 3,4\nenergy blue 40\n"
                         "production 5,3 transport progress=4\n",
          NULL);
    const int energy = view()->sides[SIDE_BLUE].energy;
    delegate((struct request){.kind = TASK_CAPTURE, .square = at(16, 3), .may_hurry = true});
    take_turn(campaign, blue, NULL);
    ck_assert_int_eq(view()->sides[SIDE_BLUE].energy, energy);
}
END_TEST

/* The port builds the troops and then their ship, which could be hurried by more than they can. */
START_TEST(no_unit_is_hurried_into_the_past)
{
    start(TWO_CONTINENTS "energy blue 60\n", NO_WARSHIPS);
    const struct task *task =
        delegate((struct request){.kind = TASK_CAPTURE, .square = at(16, 3), .may_hurry = true});
    ck_assert_int_gt(task->schedule.hurry_turns, 0);
    for (int i = 0; i < task->schedule.member_count; i++) {
        ck_assert_int_gt(task->schedule.members[i].due, view()->turn);
    }
    ck_assert_int_ne(task->schedule.crossings[0].anchorage, NO_SQUARE);
}
END_TEST

START_TEST(two_tasks_share_a_ship)
{
    start(TWO_CONTINENTS PAIR SHIP "unit blue infantry 4,2\nunit blue infantry 4,4\n", NULL);
    delegate((struct request){.kind = TASK_CAPTURE, .square = at(16, 3), .wanted = 2});
    const struct task *second = capture(16, 6);
    ck_assert_int_eq(task_transport(second, 0)->unit, 3);
    ck_assert(second->schedule.crossings[0].shared);
    expect_on_time(second);
    play_rounds(campaign, blue, 2);
    ck_assert_int_eq(view()->squares[at(16, 3)].owner, SIDE_BLUE);
    ck_assert_int_eq(count_units("transport"), 1);
}
END_TEST

START_TEST(a_capture_goes_as_its_preview_said)
{
    static const char *const maps[] = {
        TWO_CONTINENTS,
        TWO_CONTINENTS PAIR,
        TWO_CONTINENTS SHIP,
        TWO_CONTINENTS PAIR SHIP,
        TWO_CONTINENTS "unit blue armour 2,4\nunit blue transport 12,8\n",
        TWO_CONTINENTS "unit blue artillery 2,4\n" SHIP,
    };
    start(maps[_i], NULL);
    const struct request request = {.kind = TASK_CAPTURE, .square = at(16, 3)};
    struct preview preview = {0};
    ck_assert(staff_preview(blue, view(), request, &preview, NULL));
    ck_assert_int_eq(ai_task_count(blue), 0);
    const struct schedule *said = &preview.task.schedule;
    const struct task *task = delegate(request);
    ck_assert_int_eq(task->schedule.finish, said->finish);
    ck_assert_int_eq(task->schedule.member_count, said->member_count);
    for (int i = 0; i < said->member_count; i++) {
        ck_assert_int_eq(task->schedule.members[i].unit, said->members[i].unit);
        ck_assert_int_eq(task->schedule.members[i].kind, said->members[i].kind);
    }
    expect_on_time(task);
    preview_free(&preview);
}
END_TEST

/* Asks for a city that Blue knows of, if the staff has fewer captures than `most`. Not one on the
 * enemy's continent, where it rightly reckons with an army that an idle enemy never builds. */
static void ask_for_a_city(struct rng *rng, int most)
{
    int captures = 0;
    for (int i = 0; i < ai_task_count(blue); i++) {
        captures += ai_task(blue, i)->kind == TASK_CAPTURE;
    }
    const struct square_list *sites = &view()->sites;
    const int first = rng_below(rng, sites->count);
    for (int i = 0; i < sites->count && captures < most; i++) {
        const int site = sites->items[(first + i) % sites->count];
        const struct square *place = &view()->squares[site];
        const struct request request = {.kind = TASK_CAPTURE, .square = site};
        if (place->structure == STRUCTURE_CITY &&
            !world_is_home(view()->world, SIDE_ORANGE, site) &&
            staff_delegate(blue, view(), request, NULL)) {
            return;
        }
    }
}

START_TEST(nine_delegated_captures_in_ten_end_on_time)
{
    enum { WORLDS = 100, WORLD_SIZE = 20, ROUNDS = 45, MOST_AT_ONCE = 3 };
    const struct rules rules = scenario_rules(NULL);
    int foreseen = 0;
    int punctual = 0;
    int late = 0;
    for (int seed = 1; seed <= WORLDS; seed++) {
        if (seed > 1) {
            finish();
        }
        struct rng rng = rng_seeded(seed, 0);
        const struct rulebook rulebook = rulebook_of(&rules);
        campaign = campaign_start(generate_position(seed, WORLD_SIZE, &rulebook));
        blue = seat("staff", SIDE_BLUE);
        for (int round = 0; round < ROUNDS && !is_over(campaign); round++) {
            ask_for_a_city(&rng, 1 + seed % MOST_AT_ONCE);
            play_rounds(campaign, blue, 1);
        }
        foreseen += ai_tally(blue)->captures_foreseen;
        punctual += ai_tally(blue)->captures_punctual;
        late += ai_tally(blue)->captures_late;
    }
    ck_assert_int_ge(foreseen, WORLDS);
    ck_assert_msg(10 * punctual >= 9 * foreseen, "%d of %d on time", punctual, foreseen);
    ck_assert_int_le(punctual + late, foreseen);
}
END_TEST

/* The staff's weights are not tuned, so tuning moves no expected value. */
static void start_computer(const char *map)
{
    struct ai_setup setup = ai_setup_staff();
    setup.kind = AI_PLANNER;
    setup.style.requisitions = false;
    campaign = scenario_start(map, NULL);
    blue = ai_create(setup, SIDE_BLUE, 1);
}

START_TEST(an_invaded_computer_spends_its_energy_on_light_troops)
{
    start_computer(ONE_CONTINENT "production 4,3 armour progress=1\nenergy blue 20\n"
                                 "unit orange infantry 6,2\nunit orange infantry 6,3\n"
                                 "unit orange infantry 6,4\n");
    const int energy = view()->sides[SIDE_BLUE].energy;
    take_turn(campaign, blue, NULL);
    ck_assert_str_eq(product_of(4, 3), "infantry");
    ck_assert_int_eq(view()->sides[SIDE_BLUE].energy,
                     energy - 2 * position_rules(view(), SIDE_BLUE)->hurry_cost);
    scenario_play(campaign, "end");
    ck_assert_int_eq(count_units("infantry"), 1);
}
END_TEST

/* Whether or not it has seen a city of the enemy's. */
START_TEST(a_computer_with_no_city_left_offers_to_resign)
{
    start_computer("~~~~~~~~~~~~~~\n"
                   "~BB..........~\n"
                   "~B.*.......*.~\n"
                   "~............~\n"
                   "~^^^^~~~~~~~~~\n"
                   "~^OO^~~~~~~~~~\n"
                   "~^O.^~~~~~~~~~\n"
                   "~^^^^~~~~~~~~~\n"
                   "city orange 4,3\nunit blue infantry 2,4\nunit orange infantry 4,7\n");
    ck_assert(ai_is_hopeless(view()));
    ck_assert(!ai_is_hopeless(campaign_view(campaign, SIDE_ORANGE)));
}
END_TEST

START_TEST(a_capture_that_never_had_troops_has_not_failed)
{
    static const char *const maps[] = {ONE_CONTINENT, ONE_CONTINENT "unit blue infantry 3,4\n"};
    start(maps[_i], "[unit infantry]\nbuild = 20\n");
    capture(12, 3);
    for (int round = 0; round < 2 * PATIENCE && ai_task_count(blue) > 0; round++) {
        scenario_play(campaign, "end; end");
        staff_plan(blue, view());
    }
    ck_assert_int_eq(ai_tally(blue)->tasks_expired, 1);
    ck_assert_int_eq(ai_tally(blue)->captures_failed, _i);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, finish);
    tcase_add_loop_test(tests, no_tower_is_built_where_enemy_troops_would_raze_it, 0, 3);
    tcase_add_test(tests, too_weak_a_landing_does_not_sail);
    tcase_add_test(tests, a_task_that_stays_outmatched_runs_out_of_time);
    tcase_add_loop_test(tests, a_landing_against_a_strong_enemy_arrives_together, 0, 2);
    tcase_add_loop_test(tests, a_loaded_ship_is_not_left_beside_an_enemy, 0, 2);
    tcase_add_test(tests, a_crossing_past_a_warship_stalls_without_an_escort);
    tcase_add_loop_test(tests, a_crossing_past_a_warship_is_escorted, 0, 2);
    tcase_add_loop_test(tests, a_city_is_taken_by_the_troops_that_are_near, 0, 3);
    tcase_add_loop_test(tests, a_busy_port_keeps_its_work, 5, 10);
    tcase_add_test(tests, a_ship_that_is_afloat_is_used_before_one_is_built);
    tcase_add_test(tests, at_the_unit_limit_a_task_uses_what_it_has);
    tcase_add_test(tests, at_the_unit_limit_far_troops_are_not_passed_over_for_unbuilt_ones);
    tcase_add_loop_test(tests, at_the_unit_limit_a_task_that_lacks_something_says_so_at_once, 0, 3);
    tcase_add_test(tests, room_that_another_task_has_ordered_for_is_not_blamed_on_the_limit);
    tcase_add_test(tests, a_task_that_runs_late_keeps_its_units);
    tcase_add_test(tests, a_pipeline_of_its_own_says_that_raiders_hold_it_up);
    tcase_add_loop_test(tests, spare_troops_look_over_their_own_continent, 1, 9);
    tcase_add_test(tests, it_waits_for_a_unit_that_is_nearly_built);
    tcase_add_test(tests, it_hurries_only_when_that_is_allowed);
    tcase_add_test(tests, it_does_not_hurry_what_would_only_have_to_wait);
    tcase_add_test(tests, no_unit_is_hurried_into_the_past);
    tcase_add_test(tests, two_tasks_share_a_ship);
    tcase_add_loop_test(tests, a_capture_goes_as_its_preview_said, 0, 6);
    tcase_add_test(tests, nine_delegated_captures_in_ten_end_on_time);
    tcase_add_test(tests, an_invaded_computer_spends_its_energy_on_light_troops);
    tcase_add_test(tests, a_computer_with_no_city_left_offers_to_resign);
    tcase_add_loop_test(tests, a_capture_that_never_had_troops_has_not_failed, 0, 2);
}
