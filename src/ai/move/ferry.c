#include "ai/move/ferry.h"

#include "ai/move/errand.h"
#include "ai/move/explore.h"
#include "ai/move/landing.h"

enum { MAX_AWAITED = 2 * MAX_CAPACITY, HARBOUR_RADIUS = 3 };

/* The crossing that a ship is making now, and the troops that have yet to board for it. */
struct trip {
    const struct task *task; /* NULL if it has none */
    const struct crossing *crossing;
    int berth; /* where the rest are to board, or NO_SQUARE */
    int unbuilt;
    int ashore_count;
    const struct unit *ashore[MAX_AWAITED];
};

static bool is_delivered(const struct situation *now, const struct task *task,
                         const struct member *member)
{
    const struct unit *unit = situation_unit(now, member->unit);
    return unit != NULL && unit->carrier == NO_UNIT &&
           geography_joins(now->geography, unit->square, task->point);
}

/* The ship's crossing for the task, if any of its passengers is still to be landed. */
static const struct crossing *open_crossing(const struct situation *now, const struct task *task,
                                            const struct unit *ship)
{
    const struct member *transport = task_member(task, ship->id);
    if (transport == NULL || transport->part != PART_TRANSPORT) {
        return NULL;
    }
    for (int i = 0; i < task->schedule.member_count; i++) {
        const struct member *member = &task->schedule.members[i];
        if (member->part == PART_FORCE && member->crossing == transport->crossing &&
            !is_delivered(now, task, member)) {
            return &task->schedule.crossings[transport->crossing];
        }
    }
    return NULL;
}

static void add_awaited(const struct situation *now, const struct task *task,
                        const struct crossing *crossing, struct trip *trip)
{
    for (int i = 0; i < task->schedule.member_count && trip->ashore_count < MAX_AWAITED; i++) {
        const struct member *member = &task->schedule.members[i];
        if (member->part != PART_FORCE || member->crossing != crossing - task->schedule.crossings ||
            is_delivered(now, task, member)) {
            continue;
        }
        const struct unit *unit = situation_unit(now, member->unit);
        if (unit == NULL) {
            trip->unbuilt++;
        } else if (unit->carrier == NO_UNIT) {
            trip->ashore[trip->ashore_count++] = unit;
        }
    }
}

static struct trip trip_of(const struct situation *now, const struct memory *memory,
                           const struct unit *ship)
{
    struct trip trip = {0};
    for (int i = 0; i < memory->task_count; i++) {
        const struct crossing *crossing = open_crossing(now, &memory->tasks[i], ship);
        if (crossing != NULL && (trip.task == NULL || crossing->booking < trip.crossing->booking)) {
            trip.task = &memory->tasks[i];
            trip.crossing = crossing;
            trip.berth = crossing->berth;
        }
    }
    for (int i = 0; i < memory->task_count && trip.task != NULL; i++) {
        const struct crossing *crossing = open_crossing(now, &memory->tasks[i], ship);
        if (crossing == NULL) {
            continue;
        }
        if (crossing->shared && memory->tasks[i].delegated && trip.berth == NO_SQUARE) {
            trip.berth = crossing->berth;
        }
        if (crossing == trip.crossing || (crossing->shared && crossing->berth == trip.berth)) {
            add_awaited(now, &memory->tasks[i], crossing, &trip);
        }
    }
    return trip;
}

static const struct unit *boarder_beside(const struct situation *now, const struct trip *trip,
                                         int square)
{
    for (int i = 0; i < trip->ashore_count; i++) {
        const struct unit *unit = trip->ashore[i];
        if (!unit->acted && unit->moves > 0 && situation_distance(now, unit->square, square) == 1) {
            return unit;
        }
    }
    return NULL;
}

/* Takes a unit aboard, or else moves alongside one that can still board this turn. */
static bool load(const struct situation *now, const struct unit *ship, const struct trip *trip,
                 struct order *order)
{
    if (trip->ashore_count == 0 || task_holds_back(trip->task) ||
        unit_cargo(now->view, ship, NULL) >= situation_kind(now, ship)->capacity) {
        return false;
    }
    struct reach reach;
    movement_reach(now->view, ship, ship->moves, &reach);
    for (int i = 0; i < reach.count; i++) {
        const int square = reach.squares[i].square;
        const struct unit *boarder = boarder_beside(now, trip, square);
        if (boarder == NULL || !march_can_stop(now, ship, square) ||
            march_too_hot(now, ship, square)) {
            continue;
        }
        if (i == 0) {
            *order = order_of(ORDER_MOVE, boarder->square, square);
            return true;
        }
        return march_order_to(&reach, i, order);
    }
    return false;
}

bool ferry_next_boarding(const struct situation *now, const struct memory *memory,
                         const struct unit *ship, struct order *order)
{
    const struct trip trip = trip_of(now, memory, ship);
    return load(now, ship, &trip, order);
}

/* The water off the nearest of the side's ports, or NO_SQUARE. */
static int nearest_harbour(const struct situation *now, const struct unit *ship)
{
    int harbour = NO_SQUARE;
    int least = INT_MAX;
    for (int i = 0; i < now->view->sites.count; i++) {
        const int site = now->view->sites.items[i];
        const int slipway = geography_slipway(now->geography, site);
        if (situation_owns_city(now, site) && slipway != NO_SQUARE &&
            situation_distance(now, site, ship->square) < least) {
            harbour = slipway;
            least = situation_distance(now, site, ship->square);
        }
    }
    return harbour;
}

/* The same of the nearest idle troop that waits on a shore. */
static int nearest_waiting(const struct situation *now, const struct memory *memory,
                           const struct unit *ship)
{
    const struct army *army = situation_army(now);
    int nearest = NO_SQUARE;
    int least = INT_MAX;
    for (int i = 0; i < army->count; i++) {
        const struct unit *unit = &army->units[i];
        const int water = geography_slipway(now->geography, unit->square);
        const int distance = situation_distance(now, unit->square, ship->square);
        if (distance < least && water != NO_SQUARE && role_is_troop(situation_role(now, unit)) &&
            unit->carrier == NO_UNIT && errand_commands(memory, unit) &&
            memory_task_of_unit(memory, unit->id) == NULL) {
            nearest = water;
            least = distance;
        }
    }
    return nearest;
}

/* With nothing to do, it looks about, and then lies by troops that it could take, or off a port. */
static bool stand_by(const struct situation *now, const struct memory *memory,
                     const struct unit *ship, struct order *order)
{
    if (!ship->acted && explore_nearby(now, ship, order)) {
        return true;
    }
    struct errand errand = {now->style->musters ? nearest_waiting(now, memory, ship) : NO_SQUARE,
                            0};
    if (errand.square == NO_SQUARE) {
        errand = (struct errand){nearest_harbour(now, ship), HARBOUR_RADIUS};
    }
    return errand.square == NO_SQUARE ? march_flee(now, ship, order)
                                      : march_toward(now, memory, ship, errand, order);
}

static bool lags_behind(const struct situation *now, const struct unit *escort,
                        const struct unit *ship, int anchorage)
{
    const uint16_t *sail = geography_steps(now->geography, TRAVEL_SEA, anchorage);
    return sail[escort->square] != FAR && sail[escort->square] > sail[ship->square] + ESCORT_LAG;
}

/* Whether the ship would otherwise arrive without its escort, or against a defended shore well
 * ahead of the task's other ships. */
static bool awaits_others(const struct situation *now, const struct trip *trip,
                          const struct unit *ship)
{
    const struct schedule *schedule = &trip->task->schedule;
    if (!trip->task->delegated) {
        return false;
    }
    for (int i = 0; i < schedule->crossing_count && schedule->defence > 0; i++) {
        if (schedule->crossings[i].landing > trip->crossing->landing + 1) {
            return true;
        }
    }
    for (int i = 0; i < schedule->member_count; i++) {
        const struct member *member = &schedule->members[i];
        const struct unit *escort = situation_unit(now, member->unit);
        if (member->part == PART_ESCORT && escort != NULL &&
            lags_behind(now, escort, ship, trip->crossing->anchorage)) {
            return true;
        }
    }
    return false;
}

/* Whether the city will have a ship ready next turn, and no water to launch it in. */
static bool is_slipway_blocked(const struct situation *now, int city)
{
    const struct square *place = &now->view->squares[city];
    if (place->building == NO_KIND) {
        return false;
    }
    const struct unit_kind *product = &now->rules->kinds[place->building];
    bool blocked = product->travels == TRAVEL_SEA && place->progress + 1 >= product->build;
    for (int way = 0; way < DIRECTION_COUNT && blocked; way++) {
        const int water = city + now->geography->steps[way];
        blocked = now->geography->region[water] != now->geography->ocean ||
                  now->view->squares[water].unit_side != SIDE_NONE;
    }
    return blocked;
}

static bool stand_off(const struct situation *now, const struct unit *unit, int city,
                      struct order *order)
{
    struct reach reach;
    movement_reach(now->view, unit, unit->moves, &reach);
    for (int i = 1; i < reach.count; i++) {
        const int square = reach.squares[i].square;
        if (situation_distance(now, square, city) > 1 && march_can_stop(now, unit, square) &&
            !march_too_hot(now, unit, square)) {
            return march_order_to(&reach, i, order);
        }
    }
    return false;
}

bool ferry_clear_slipway(const struct situation *now, const struct memory *memory,
                         struct order *order)
{
    const struct army *army = situation_army(now);
    for (int i = 0; i < army->count; i++) {
        const struct unit *unit = &army->units[i];
        const struct unit_note *note = memory_unit(memory, unit->id);
        if (note->task != NO_TASK || note->reserved || unit->carrier != NO_UNIT ||
            !geography_is_sea(now->geography, unit->square)) {
            continue;
        }
        for (int way = 0; way < DIRECTION_COUNT; way++) {
            const int city = unit->square + now->geography->steps[way];
            if (!situation_owns_city(now, city) || !is_slipway_blocked(now, city)) {
                continue;
            }
            const bool is_ours_to_run =
                memory->charges[CHARGE_UNITS] || memory_task_of_city(memory, city) != NULL;
            if (is_ours_to_run && stand_off(now, unit, city, order)) {
                return true;
            }
        }
    }
    return false;
}

bool ferry_next_order(const struct situation *now, const struct memory *memory,
                      const struct unit *ship, struct order *order)
{
    const struct trip trip = trip_of(now, memory, ship);
    const int cargo = unit_cargo(now->view, ship, NULL);
    if (landing_next_here(now, memory, ship, order) || load(now, ship, &trip, order)) {
        return true;
    }
    if (trip.ashore_count + trip.unbuilt > 0 && cargo < situation_kind(now, ship)->capacity &&
        trip.berth != NO_SQUARE) {
        return march_toward(now, memory, ship, (struct errand){trip.berth, 0}, order);
    }
    if (cargo > 0 && trip.task != NULL && awaits_others(now, &trip, ship)) {
        return march_flee(now, ship, order);
    }
    if (cargo > 0) {
        return landing_approach(now, memory, ship, trip.task, order);
    }
    return ship->moves > 0 && memory->charges[CHARGE_UNITS] ? stand_by(now, memory, ship, order)
                                                            : march_flee(now, ship, order);
}
