/* A transport that has not yet sailed: meeting its troops, or waiting for some. */
#include "ai/ferry.h"

#include "ai/explore.h"
#include "ai/march.h"

enum {
    MAX_AWAITED = 2 * MAX_CAPACITY,
    LOADING_PATIENCE = 1, /* turns that a passenger is kept waiting for others */
    STRAGGLER_DISTANCE = 7,
    BERTH_DANGER_WEIGHT = 6,
    HARBOUR_RADIUS = 3,
};

/* The troops that a ship has been chartered for, and that are still ashore. */
struct party {
    const struct unit *units[MAX_AWAITED];
    int count;
    const struct unit *nearest;
};

static struct party party_of(const struct ai *ai, const struct unit *ship)
{
    struct party party = {0};
    int least = INT_MAX;
    for (int i = 0; i < ai->memory.job_count; i++) {
        const struct job *job = ai->memory.jobs[i];
        for (int j = 0; job->task.ship == ship->id && j < job->task.unit_count; j++) {
            const struct unit *unit = mind_unit(ai, job->task.units[j]);
            if (party.count == MAX_AWAITED || !ferry_is_awaited(ai, job, unit)) {
                continue;
            }
            party.units[party.count++] = unit;
            if (mind_distance(ai, unit->square, ship->square) < least) {
                least = mind_distance(ai, unit->square, ship->square);
                party.nearest = unit;
            }
        }
    }
    return party;
}

static bool touches_region(const struct ai *ai, int square, int region)
{
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (mind_region(ai, square + ai->atlas.steps[direction]) == region) {
            return true;
        }
    }
    return false;
}

/* The shore where ship and troops can meet soonest, and that lies toward their goal. */
static int choose_berth(struct ai *ai, const struct unit *ship, const struct unit *troop)
{
    const int *walk = mind_walk_from(ai, troop->square);
    distances_measure(ai->by_sea, ai->atlas.passable[TRAVEL_SEA], &ship->square, 1);
    const int *sail = ai->by_sea->steps;
    const int goal = mind_dossier(ai, troop)->job->goal;
    const int ship_move = unit_kind(ai->view, ship)->move;
    const int troop_move = max_int(1, unit_kind(ai->view, troop)->move);
    int best = NO_SQUARE;
    int least = INT_MAX;
    for (int i = 0; i < ai->by_land->reached_count; i++) {
        const int shore = ai->by_land->reached[i];
        if (!ai->atlas.coastal[shore] || mind_faces_garrison(ai, shore)) {
            continue;
        }
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            const int berth = shore + ai->atlas.steps[direction];
            if (sail[berth] == NO_ROUTE) {
                continue;
            }
            const int meeting = max_int(walk[shore] * ship_move / troop_move, sail[berth]);
            const int cost = meeting + walk[shore] + mind_distance(ai, berth, goal) +
                             BERTH_DANGER_WEIGHT * ai->intel.danger[berth];
            if (cost < least) {
                best = berth;
                least = cost;
            }
        }
    }
    return best;
}

static void keep_berth(struct ai *ai, const struct unit *ship, const struct party *party)
{
    struct dossier *dossier = mind_dossier(ai, ship);
    bool serves = false;
    for (int i = 0; i < party->count && dossier->heading != NO_SQUARE; i++) {
        serves |= touches_region(ai, dossier->heading, mind_region(ai, party->units[i]->square));
    }
    if (!serves || ai->intel.danger[dossier->heading] > 0) {
        dossier->heading = choose_berth(ai, ship, party->nearest);
    }
}

/* The free shore beside the water that is nearest the unit; it keeps the better of that and *best.
 */
static void find_quay_beside(const struct ai *ai, const struct unit *unit, int water, int *best)
{
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        const int shore = water + ai->atlas.steps[direction];
        if (mind_region(ai, shore) == mind_region(ai, unit->square) &&
            march_can_stop(ai, unit, shore) && !mind_faces_garrison(ai, shore) &&
            (*best == NO_SQUARE ||
             mind_distance(ai, unit->square, shore) < mind_distance(ai, unit->square, *best))) {
            *best = shore;
        }
    }
}

int ferry_quay(const struct ai *ai, const struct job *job, const struct unit *unit)
{
    if (job->task.ship == NO_UNIT) {
        return NO_SQUARE;
    }
    const struct dossier *dossier = memory_dossier(&ai->memory, job->task.ship);
    if (dossier == NULL || dossier->sailing || dossier->heading == NO_SQUARE) {
        return NO_SQUARE;
    }
    int best = NO_SQUARE;
    find_quay_beside(ai, unit, dossier->heading, &best);
    for (int first = 0; first < DIRECTION_COUNT; first++) {
        const int near = dossier->heading + ai->atlas.steps[first];
        if (!world_is_sea(ai->view->world, near)) {
            continue;
        }
        find_quay_beside(ai, unit, near, &best);
        for (int second = 0; second < DIRECTION_COUNT; second++) {
            if (world_is_sea(ai->view->world, near + ai->atlas.steps[second])) {
                find_quay_beside(ai, unit, near + ai->atlas.steps[second], &best);
            }
        }
    }
    return best;
}

static const struct unit *boarder_beside(const struct ai *ai, const struct party *party, int square)
{
    for (int i = 0; i < party->count; i++) {
        const struct unit *unit = party->units[i];
        if (!unit->acted && unit->moves > 0 && mind_distance(ai, unit->square, square) == 1) {
            return unit;
        }
    }
    return NULL;
}

/* Takes a unit aboard, or else moves alongside one that can still board this turn. */
static bool load(struct ai *ai, const struct unit *ship, const struct party *party,
                 struct order *order)
{
    struct reach reach;
    movement_reach(ai->view, ship, ship->moves, &reach);
    for (int i = 0; i < reach.count; i++) {
        const int square = reach.squares[i].square;
        const struct unit *boarder = boarder_beside(ai, party, square);
        if (boarder != NULL && i == 0) {
            *order = order_of(ORDER_MOVE, boarder->square, square);
            return true;
        }
        if (boarder != NULL && march_can_stop(ai, ship, square) &&
            !march_too_hot(ai, ship, square)) {
            return march_order_to(&reach, i, order);
        }
    }
    return false;
}

static bool has_waited_enough(const struct ai *ai, const struct unit *ship,
                              const struct party *party)
{
    const struct unit *passengers[MAX_CAPACITY];
    const int count = unit_cargo(ai->view, ship, passengers);
    for (int i = 0; i < count; i++) {
        if (mind_dossier(ai, passengers[i])->aboard >= LOADING_PATIENCE) {
            return true;
        }
    }
    return count > 0 &&
           mind_distance(ai, party->nearest->square, ship->square) > STRAGGLER_DISTANCE;
}

/* With nothing to do, it looks about, and then lies off the nearest port. */
static bool stand_by(struct ai *ai, const struct unit *ship, struct order *order)
{
    if (explore_nearby(ai, ship, order)) {
        return true;
    }
    int port = NO_SQUARE;
    int least = INT_MAX;
    for (int i = 0; i < ai->view->sites.count; i++) {
        const int site = ai->view->sites.items[i];
        if (mind_owns_city(ai, site) && ai->atlas.coastal[site] &&
            mind_distance(ai, site, ship->square) < least) {
            port = site;
            least = mind_distance(ai, site, ship->square);
        }
    }
    if (port == NO_SQUARE || least <= HARBOUR_RADIUS) {
        return march_flee(ai, ship, order);
    }
    return march_toward(ai, ship, port, order);
}

bool ferry_next_order(struct ai *ai, const struct unit *ship, struct order *order)
{
    struct dossier *dossier = mind_dossier(ai, ship);
    const int cargo = unit_cargo(ai->view, ship, NULL);
    if (voyage_next_assault(ai, ship, order)) {
        return true;
    }
    dossier->sailing = dossier->sailing && cargo > 0;
    const struct party party = party_of(ai, ship);
    if (!dossier->sailing && party.nearest != NULL && cargo < unit_kind(ai->view, ship)->capacity) {
        if (load(ai, ship, &party, order)) {
            return true;
        }
        if (!has_waited_enough(ai, ship, &party)) {
            keep_berth(ai, ship, &party);
            return dossier->heading != NO_SQUARE && ship->moves > 0 &&
                   march_toward(ai, ship, dossier->heading, order);
        }
    }
    dossier->heading = NO_SQUARE;
    if (cargo > 0) {
        return voyage_next_order(ai, ship, order);
    }
    return ship->moves > 0 && !ship->acted && !mind_is_staff(ai) && stand_by(ai, ship, order);
}
