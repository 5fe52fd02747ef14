#include "ai/goals/expansion.h"

#include "ai/goals/finds.h"
#include "ai/goals/objectives.h"
#include "ai/lines/plan.h"
#include "ai/tasks/board.h"
#include "campaign/lines.h"

enum {
    CLOSING_SHORTFALL = 12, /* from which each square of the line gains in value */
    THIRDS = 3,
    MOST_EXPLORERS = 2,
    DARKNESS_STRIDE = 2,
    DARKNESS_RADIUS = 3,
    SAMPLED_FROM = 10, /* unseen squares on a continent */

    /* As generated worlds have them. */
    SQUARES_PER_CITY = 22,
    HOME_CITIES = 3,
    LAST_CLAIMS = 3, /* a staff that lacks no more of its line takes them as an emergency */
};

/* The base falls only when all its squares do, so it is one goal, aimed at the weakest. */
static void propose_siege(const struct proposal *proposal)
{
    const struct situation *now = proposal->now;
    int target = NO_SQUARE;
    int garrisons = 0;
    int squares = 0;
    for (int i = 0; i < BASE_SQUARES; i++) {
        const int base = now->geography->base[now->enemy][i];
        const struct square *place = &now->view->squares[base];
        if (place->owner != now->side) {
            garrisons += max_int(1, place->garrison);
            squares++;
            if (target == NO_SQUARE || place->garrison < now->view->squares[target].garrison) {
                target = base;
            }
        }
    }
    if (target != NO_SQUARE) {
        const int value = now->style->base_value * (BASE_SQUARES + 1 - squares);
        struct goal goal = proposal_draft(proposal, TASK_CAPTURE, target, value);
        goal.garrison = garrisons;
        goal.defence =
            unseen_defence(now, proposal->unseen, target) * now->style->base_defence / PERCENT;
        proposal_add(proposal, goal);
    }
}

/* From -100 by the enemy's base to 100 by its own, where a city is easier to take and to keep. */
static int nearness_of(const struct situation *now, int square)
{
    const int lead = situation_distance(now, square, now->geography->base[now->enemy][0]) -
                     situation_distance(now, square, now->geography->base[now->side][0]);
    return clamp_int(2 * PERCENT * lead / now->view->grid.width, -PERCENT, PERCENT);
}

static void propose_city(const struct proposal *proposal, int square)
{
    const struct situation *now = proposal->now;
    const struct ai_style *style = now->style;
    int value = style->city_value;
    if (now->view->squares[square].owner == now->enemy) {
        value = value * style->conquest / PERCENT;
    } else if (!geography_is_home(now->geography, now->side, square)) {
        value = value * style->overseas / PERCENT;
    }
    if (geography_slipway(now->geography, square) != NO_SQUARE) {
        value = value * style->port / PERCENT;
    }
    value += value * style->nearness / PERCENT * nearness_of(now, square) / PERCENT;
    value += now->on_line[square] ? style->line_value : 0;
    proposal_add(proposal, proposal_draft(proposal, TASK_CAPTURE, square, value));
}

int expansion_well_value(const struct situation *now, int square)
{
    const struct square_list *network = &now->view->sides[now->side].network;
    int nearest = FAR;
    for (int i = 0; i < network->count; i++) {
        nearest = min_int(nearest, situation_distance(now, network->items[i], square));
    }
    const int towers_in_thirds = nearest * THIRDS / lines_span(now->view, now->side);
    return now->style->well_value + objectives_well_value(now, square) -
           towers_in_thirds * now->rules->tower_cost * now->style->energy_worth / THIRDS;
}

int expansion_longest_pipeline(const struct situation *now, const struct course *course)
{
    const bool needed = objectives_well_value(now, course_end(course)) > 0;
    return now->style->longest_pipeline * (needed ? 2 : 1);
}

bool expansion_pipeline_pays(const struct situation *now, const struct course *course)
{
    const struct shortfall lacking = line_plan_shortfall(now, course, 1);
    return lacking.towers + lacking.claims <= expansion_longest_pipeline(now, course);
}

static bool is_unseen_land(const struct situation *now, int square)
{
    const struct geography *geography = now->geography;
    return position_seen_turn(now->view, square) == NEVER_SEEN &&
           geography_is_land(geography, square) &&
           !(geography->mirrored &&
             position_seen_turn(now->view, geography_twin(geography, square)) != NEVER_SEEN);
}

/* What is known of a continent. */
struct tally {
    int squares;
    int unseen;
    int cities;
};

/* In hundredths: the cities that a continent of its size should have, less those found there. */
static int count_missing_cities(const struct situation *now, const struct tally *tally, int square)
{
    int expected = PERCENT * tally->squares / SQUARES_PER_CITY;
    if (geography_is_home(now->geography, now->side, square)) {
        expected = PERCENT * HOME_CITIES;
    }
    const int by_chance = PERCENT * tally->unseen / (2 * SQUARES_PER_CITY);
    return max_int(expected - PERCENT * tally->cities, by_chance);
}

/* `dark` has the continent of each square of unseen land, and 0 for any other. */
static void propose_darkness_at(const struct proposal *proposal, const struct tally *tally,
                                const int *dark, int square)
{
    const struct situation *now = proposal->now;
    int squares[MAX_DIAMOND];
    const int count = geography_diamond(now->geography, square, DARKNESS_RADIUS, squares);
    int unseen = 0;
    for (int i = 0; i < count; i++) {
        unseen += dark[squares[i]] == dark[square];
    }
    const bool home = geography_is_home(now->geography, now->side, square);
    const int chance =
        min_int(PERCENT, count_missing_cities(now, tally, square) * unseen / tally->unseen);
    const int value = now->style->city_value * chance / PERCENT *
                      (home ? now->style->home_darkness : now->style->darkness) / PERCENT;
    struct goal goal = proposal_draft(proposal, TASK_EXPLORE, square, value);
    goal.most = MOST_EXPLORERS;
    proposal_add(proposal, goal);
}

/* Unseen land, where cities may be waiting. Where it is wide, a sample of its squares will do. */
static void propose_darkness(const struct proposal *proposal, bool only_at_home)
{
    const struct situation *now = proposal->now;
    const struct geography *geography = now->geography;
    const int length = grid_length(&geography->grid);
    struct tally *tallies = alloc_zeroed(geography->region_count + 1, sizeof *tallies);
    int *dark = alloc_zeroed(length, sizeof *dark);
    struct square_list unseen = {0};
    for (int square = 0; square < length; square++) {
        struct tally *tally = &tallies[geography->region[square]];
        tally->squares++;
        tally->cities += now->view->squares[square].structure == STRUCTURE_CITY;
        if (is_unseen_land(now, square)) {
            tally->unseen++;
            dark[square] = geography->region[square];
            square_list_add(&unseen, square);
        }
    }
    for (int i = 0; i < unseen.count; i++) {
        const int square = unseen.items[i];
        const struct tally *tally = &tallies[dark[square]];
        const struct point at = geography->points[square];
        const bool sampled = tally->unseen <= SAMPLED_FROM ||
                             (at.x % DARKNESS_STRIDE == 0 && at.y % DARKNESS_STRIDE == 0);
        if (sampled && (only_at_home ? geography_is_home(geography, now->side, square)
                                     : !geography_is_home(geography, now->enemy, square))) {
            propose_darkness_at(proposal, tally, dark, square);
        }
    }
    square_list_free(&unseen);
    free(dark);
    free(tallies);
}

void expansion_propose_conquests(const struct proposal *proposal)
{
    const struct situation *now = proposal->now;
    for (int i = 0; i < now->view->sites.count; i++) {
        const int site = now->view->sites.items[i];
        const struct square *place = &now->view->squares[site];
        if (place->owner == now->side) {
            continue;
        }
        if (place->structure == STRUCTURE_CITY) {
            propose_city(proposal, site);
        } else if (place->structure == STRUCTURE_WELL) {
            const int denied = place->flow_side == now->enemy ? now->style->raid_value : 0;
            const int value = max_int(0, expansion_well_value(now, site)) + denied;
            proposal_add(proposal, proposal_draft(proposal, TASK_WELL, site, value));
        }
    }
    finds_propose(proposal);
    propose_siege(proposal);
    propose_darkness(proposal, false);
}

void expansion_propose_home_darkness(const struct proposal *proposal)
{
    propose_darkness(proposal, true);
}

void expansion_propose_line(const struct proposal *proposal)
{
    const struct situation *now = proposal->now;
    const struct ai_style *style = now->style;
    const struct course *arms = proposal->memory->arms;
    const struct shortfall lacking = line_plan_shortfall(now, arms, SPARE_FIRST);
    const int closeness = max_int(0, CLOSING_SHORTFALL - lacking.claims);
    const int lateness = now->view->turn * PERCENT / now->view->world->turn_limit;
    int value = style->line_value + style->line_closing * closeness / CLOSING_SHORTFALL;
    value += value * lateness * style->line_ripening / (PERCENT * PERCENT);

    /* A staff takes the last squares with the nearest units, whatever else it had them doing. */
    const bool urgent = style->requisitions && lacking.claims <= LAST_CLAIMS;

    struct square_list claims = {0};
    for (int arm = 0; arm < ARM_COUNT; arm++) {
        claims.count = 0;
        course_list_claims(&arms[arm], now->view, now->side, &claims);
        for (int i = 0; i < claims.count; i++) {
            if (world_is_unknown(now->view->world, claims.items[i]) &&
                !geography_is_land(now->geography, claims.items[i])) {
                continue; /* until an explorer has seen it */
            }
            const int share = arm < SPARE_FIRST ? PERCENT : style->spare_line;
            const bool is_stretch = !situation_faces_garrison(now, claims.items[i]);
            if (is_stretch || !proposal->memory->charges[CHARGE_CONQUEST]) {
                struct goal goal = proposal_draft(proposal, is_stretch ? TASK_EXTEND : TASK_CAPTURE,
                                                  claims.items[i], value * share / PERCENT);
                if (urgent && arm < SPARE_FIRST) {
                    goal.rank = RANK_EMERGENCY;
                }
                proposal_add(proposal, goal);
            }
        }
    }
    square_list_free(&claims);
}

void expansion_connect_wells(const struct situation *now, struct memory *memory)
{
    for (int i = 0; i < now->view->sites.count; i++) {
        const int site = now->view->sites.items[i];
        const struct square *place = &now->view->squares[site];
        const bool pays = lines_is_spark_source(now->view, now->side, site) ||
                          (place->structure == STRUCTURE_CITY && now->rules->city.head_start > 0);
        const bool paused =
            board_is_paused(memory, TASK_PIPELINE, site) && objectives_well_value(now, site) == 0;
        if (pays && place->owner == now->side && place->flow_side != now->side &&
            memory_task_at(memory, TASK_PIPELINE, site) == NULL && !paused &&
            expansion_well_value(now, site) > 0) {
            board_add(memory, TASK_PIPELINE, site, now->view->turn);
        }
    }
}
