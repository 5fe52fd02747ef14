/*
 * A loaded transport descends a compound gradient. Its sources are the waters off each beach, the
 * lower the nearer that beach is to the goal, and its steps are dear where there is danger.
 */
#include "ai/ferry.h"
#include "ai/march.h"
#include "campaign/combat.h"

enum {
    OVERDUE_TURNS = 10, /* aboard, after which any beach will do */
    WALK_VALUE = 1,     /* a step ashore, in steps at sea */
    BEACH_DANGER_VALUE = 1,
    ASSAULT_VALUE = 3,
    LANDING_SLACK = 3, /* by which a beach at hand may be worse than the best */
    SHORT_WALK = 4,    /* at which a passenger for another goal gets off */
    ANY_BEACH = NO_SQUARE,
};

struct cargo {
    const struct unit *units[MAX_CAPACITY];
    int count;
};

static struct cargo cargo_of(const struct ai *ai, const struct unit *ship)
{
    struct cargo cargo;
    cargo.count = unit_cargo(ai->view, ship, cargo.units);
    return cargo;
}

/* A staff leaves alone the passengers that are not its own. */
static bool is_ready(const struct ai *ai, const struct unit *passenger)
{
    return passenger->moves > 0 && !passenger->acted &&
           (!mind_is_staff(ai) || mind_dossier(ai, passenger)->job != NULL);
}

static int goal_of(const struct ai *ai, const struct unit *passenger)
{
    const struct dossier *dossier = mind_dossier(ai, passenger);
    if (dossier->job == NULL || (dossier->aboard >= OVERDUE_TURNS && !mind_is_staff(ai))) {
        return ANY_BEACH;
    }
    return dossier->job->goal;
}

static bool order_ashore(const struct unit *passenger, int square, struct order *order)
{
    *order = order_of(ORDER_LAND, passenger->square, square);
    order->passenger = passenger->id;
    return true;
}

static bool can_assault(const struct ai *ai, int square)
{
    return mind_faces_garrison(ai, square) && ai->view->squares[square].unit_side == SIDE_NONE;
}

bool voyage_next_assault(struct ai *ai, const struct unit *ship, struct order *order)
{
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        const int target = ship->square + ai->atlas.steps[direction];
        if (!can_assault(ai, target)) {
            continue;
        }
        const struct cargo cargo = cargo_of(ai, ship);
        int damage = 0;
        for (int i = 0; i < cargo.count; i++) {
            const struct unit *unit = cargo.units[i];
            if (!is_ready(ai, unit) || !kind_is_armed(unit_kind(ai->view, unit))) {
                continue;
            }
            damage += combat_forecast(ai->view, unit, ship->square, target).dealt;
            if (damage >= ai->view->squares[target].garrison) {
                return order_ashore(unit, target, order);
            }
        }
    }
    return false;
}

/* Of putting a unit on that square; `walk` is NULL if any beach will do. */
static int beach_value(const struct ai *ai, const int *walk, int goal, int square)
{
    if (square == goal && can_assault(ai, square)) {
        return ASSAULT_VALUE;
    }
    if (!world_is_land(ai->view->world, square) || mind_faces_garrison(ai, square) ||
        ai->view->squares[square].unit_side != SIDE_NONE ||
        (walk != NULL && walk[square] == NO_ROUTE)) {
        return GRADIENT_NO_SOURCE;
    }
    return (walk == NULL ? 0 : WALK_VALUE * walk[square]) +
           BEACH_DANGER_VALUE * ai->intel.danger[square];
}

struct beach {
    int square;
    int value;
};

static struct beach best_beach(const struct ai *ai, const int *walk, int goal, int water)
{
    struct beach best = {NO_SQUARE, GRADIENT_NO_SOURCE};
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        const int square = water + ai->atlas.steps[direction];
        const int value = beach_value(ai, walk, goal, square);
        if (value < best.value) {
            best = (struct beach){square, value};
        }
    }
    return best;
}

static void offer_waters_off(struct ai *ai, const struct unit *ship, struct slope *slope,
                             const int *walk, int goal, int shore)
{
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        const int water = shore + ai->atlas.steps[direction];
        if (world_is_sea(ai->view->world, water) && march_can_stop(ai, ship, water)) {
            const int value = best_beach(ai, walk, goal, water).value;
            if (value != GRADIENT_NO_SOURCE) {
                gradient_set_source(slope->gradient, water, value + ai->intel.danger[water]);
                square_list_add(&slope->sources, water);
            }
        }
    }
}

/* One that was charted for the same goal needs only repair. */
static struct slope *slope_for(struct ai *ai, int goal)
{
    for (int i = 0; i < VOYAGE_SLOPES; i++) {
        if (ai->voyage_goals[i] == goal) {
            return &ai->voyages[i];
        }
    }
    const int oldest = ai->oldest_voyage;
    ai->oldest_voyage = (oldest + 1) % VOYAGE_SLOPES;
    ai->voyage_goals[oldest] = goal;
    return &ai->voyages[oldest];
}

static const int *chart_voyage(struct ai *ai, const struct unit *ship, int goal)
{
    struct slope *slope = slope_for(ai, goal);
    slope_weigh(slope, &ai->view->grid, ai->atlas.passable[TRAVEL_SEA], &ai->intel);
    for (int i = 0; i < slope->sources.count; i++) {
        gradient_set_source(slope->gradient, slope->sources.items[i], GRADIENT_NO_SOURCE);
    }
    slope->sources.count = 0;
    const int *walk = goal == ANY_BEACH ? NULL : mind_walk_from(ai, goal);
    const int count = walk == NULL ? grid_length(&ai->view->grid) : ai->by_land->reached_count;
    for (int i = 0; i < count; i++) {
        const int shore = walk == NULL ? i : ai->by_land->reached[i];
        if (ai->atlas.coastal[shore]) {
            offer_waters_off(ai, ship, slope, walk, goal, shore);
        }
    }
    gradient_update(slope->gradient);
    return gradient_heights(slope->gradient);
}

/* The goal that the ship makes for: the nearest, unless a passenger is overdue. */
static bool choose_destination(const struct ai *ai, const struct unit *ship, int *destination)
{
    const struct cargo cargo = cargo_of(ai, ship);
    int least = INT_MAX;
    for (int i = 0; i < cargo.count; i++) {
        const int goal = goal_of(ai, cargo.units[i]);
        const bool has_task = mind_dossier(ai, cargo.units[i])->job != NULL;
        if (!has_task && mind_is_staff(ai)) {
            continue;
        }
        int cost = has_task ? 0 : NO_ROUTE;
        cost += goal == ANY_BEACH ? 0 : mind_distance(ai, ship->square, goal);
        if (cost < least) {
            *destination = goal;
            least = cost;
        }
    }
    return least != INT_MAX;
}

/* Lands a passenger for the destination on a beach of no more than that value, or any other
 * passenger who is near enough to walk. */
static bool land_someone(struct ai *ai, const struct unit *ship, int destination, int limit,
                         struct order *order)
{
    if (best_beach(ai, NULL, destination, ship->square).square == NO_SQUARE) {
        return false;
    }
    const struct cargo cargo = cargo_of(ai, ship);
    for (int i = 0; i < cargo.count; i++) {
        if (!is_ready(ai, cargo.units[i])) {
            continue;
        }
        const int goal = goal_of(ai, cargo.units[i]);
        const int *walk = goal == ANY_BEACH ? NULL : mind_walk_from(ai, goal);
        const struct beach beach = best_beach(ai, walk, goal, ship->square);
        if (beach.square != NO_SQUARE &&
            beach.value <= (goal == destination ? limit : WALK_VALUE * SHORT_WALK)) {
            return order_ashore(cargo.units[i], beach.square, order);
        }
    }
    return false;
}

static bool descend(const struct ai *ai, const struct unit *ship, const int *heights, bool reckless,
                    struct order *order)
{
    struct reach reach;
    movement_reach(ai->view, ship, ship->moves, &reach);
    int best = 0;
    for (int i = 1; i < reach.count; i++) {
        const int square = reach.squares[i].square;
        if (heights[square] >= heights[reach.squares[best].square] ||
            !march_can_stop(ai, ship, square)) {
            continue;
        }
        if (reckless || !march_too_hot(ai, ship, square)) {
            best = i;
        }
    }
    return march_order_to(&reach, best, order);
}

static bool has_ready_passenger(const struct ai *ai, const struct unit *ship)
{
    const struct cargo cargo = cargo_of(ai, ship);
    for (int i = 0; i < cargo.count; i++) {
        if (is_ready(ai, cargo.units[i])) {
            return true;
        }
    }
    return false;
}

bool voyage_next_order(struct ai *ai, const struct unit *ship, struct order *order)
{
    int destination = ANY_BEACH;
    if (!choose_destination(ai, ship, &destination)) {
        return false;
    }
    mind_dossier(ai, ship)->sailing = true;
    if (ship->moves == 0 && (!has_ready_passenger(ai, ship) ||
                             best_beach(ai, NULL, destination, ship->square).square == NO_SQUARE)) {
        return false;
    }
    const int *heights = chart_voyage(ai, ship, destination);
    const int height = heights[ship->square];
    if (land_someone(ai, ship, destination, height + (ship->moves == 0 ? LANDING_SLACK : 0),
                     order) ||
        descend(ai, ship, heights, destination == ANY_BEACH, order)) {
        return true;
    }
    /* It can do no better this turn. If it is held up, the troops had better walk. */
    const bool held_up = !ship->acted;
    return land_someone(ai, ship, destination, held_up ? NO_ROUTE : height + LANDING_SLACK,
                        order) ||
           march_flee(ai, ship, order);
}
