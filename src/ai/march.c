#include "ai/march.h"

#include "ai/explore.h"
#include "ai/ferry.h"
#include "campaign/combat.h"

enum {
    MELEE_RADIUS = 5,
    SAFE_ODDS = 330,       /* in percent: the local superiority at which a unit risks its life */
    THRONG = 3,            /* more units than this cannot all stand beside their goal */
    FLIGHT_WEIGHT = 4,     /* of danger, against a step */
    SHORE_WALK_WEIGHT = 2, /* of a step to the shore, against a square left to sail */
};

bool march_too_hot(const struct ai *ai, const struct unit *unit, int square)
{
    const int danger = ai->intel.danger[square];
    if (danger == 0) {
        return false;
    }
    const bool is_carrier = mind_role(ai, unit) == ROLE_CARRIER;
    if (!is_carrier && !kind_is_armed(unit_kind(ai->view, unit))) {
        return true;
    }
    if ((is_carrier ? 2 * danger - 1 : danger) < unit->hp) {
        return false;
    }
    return 100 * mind_own_power(ai, square, MELEE_RADIUS) <=
           SAFE_ODDS * mind_foe_power(ai, square, MELEE_RADIUS);
}

bool march_can_stop(const struct ai *ai, const struct unit *unit, int square)
{
    return square == unit->square || ai->view->squares[square].unit_side == SIDE_NONE;
}

bool march_order_to(const struct reach *reach, int index, struct order *order)
{
    if (index == 0) {
        return false;
    }
    const struct reached *end = &reach->squares[index];
    *order = order_of(ORDER_MOVE, reach->squares[0].square, end->square);
    order->via_count = end->steps - 1;
    for (int via = order->via_count - 1; via >= 0; via--) {
        index = reach->squares[index].previous;
        order->via[via] = reach->squares[index].square;
    }
    return true;
}

bool march_flee(struct ai *ai, const struct unit *unit, struct order *order)
{
    if (!march_too_hot(ai, unit, unit->square)) {
        return false;
    }
    struct reach reach;
    movement_reach(ai->view, unit, unit->moves, &reach);
    int best = 0;
    int least = INT_MAX;
    for (int i = 0; i < reach.count; i++) {
        const int square = reach.squares[i].square;
        const int risk = FLIGHT_WEIGHT * ai->intel.danger[square] + reach.squares[i].steps;
        if (risk < least && march_can_stop(ai, unit, square)) {
            best = i;
            least = risk;
        }
    }
    return march_order_to(&reach, best, order);
}

static bool has_arrived(const struct ai *ai, const struct unit *unit, int goal)
{
    const int distance = mind_distance(ai, unit->square, goal);
    const enum side occupant = ai->view->squares[goal].unit_side;
    if (occupant == ai->side) {
        const struct job *job = mind_dossier(ai, unit)->job;
        return distance <= (job != NULL && job->task.unit_count > THRONG ? 2 : 1);
    }
    return occupant != SIDE_NONE && distance <= unit_kind(ai->view, unit)->range;
}

/* Whether going there would be the third leg of a walk to and fro. */
static bool would_pace(const struct ai *ai, const struct unit *unit, int square)
{
    const int *track = mind_dossier(ai, unit)->track;
    return square == track[1] && track[0] == track[2];
}

bool march_toward(struct ai *ai, const struct unit *unit, int goal, struct order *order)
{
    if (has_arrived(ai, unit, goal) ||
        !trail_find(&ai->trail, ai->view, &ai->atlas, ai->intel.danger, unit, goal)) {
        return march_flee(ai, unit, order);
    }
    const struct square_list *way = &ai->trail.squares;
    int length = 0;
    for (int i = 0; i < min_int(way->count, unit->moves); i++) {
        const int square = way->items[i];
        if (!movement_can_enter(ai->view, unit, square, NULL)) {
            break;
        }
        if (march_can_stop(ai, unit, square) && !would_pace(ai, unit, square) &&
            !march_too_hot(ai, unit, square)) {
            length = i + 1;
        }
    }
    if (length == 0) {
        return march_flee(ai, unit, order);
    }
    *order = order_of(ORDER_MOVE, unit->square, way->items[length - 1]);
    order->via_count = length - 1;
    memcpy(order->via, way->items, order->via_count * sizeof(int));
    return true;
}

int march_goal(const struct ai *ai, const struct unit *unit)
{
    const struct job *job = mind_dossier(ai, unit)->job;
    if (job == NULL || job->roving) {
        return NO_SQUARE;
    }
    if (ferry_is_awaited(ai, job, unit)) {
        return ferry_quay(ai, job, unit);
    }
    return job->goal;
}

/* A free unit widens its side's land, when it is whole and that is safe. */
static bool forage(struct ai *ai, const struct unit *unit, struct order *order)
{
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        const int next = unit->square + ai->atlas.steps[direction];
        if (ai->view->squares[next].owner != ai->side && ai->intel.danger[next] == 0 &&
            march_can_stop(ai, unit, next) && movement_can_enter(ai->view, unit, next, NULL)) {
            *order = order_of(ORDER_MOVE, unit->square, next);
            return true;
        }
    }
    return false;
}

/* Whether just standing there would do the enemy harm that is worth a step out of the way. */
static bool is_prey(const struct ai *ai, int square)
{
    const struct square *place = &ai->view->squares[square];
    const enum side enemy = side_enemy(ai->side);
    if (place->owner == enemy &&
        (place->structure == STRUCTURE_TOWER || place->structure == STRUCTURE_WELL)) {
        return true;
    }
    return ai->view->sides[enemy].gap == 0 && square_line_side(place) == enemy &&
           world_is_sea(ai->view->world, square) &&
           square_list_contains(&ai->memory.enemy_line, square);
}

static bool pounce(struct ai *ai, const struct unit *unit, struct order *order)
{
    if (!mind_means_to_cut(ai) || !kind_is_armed(unit_kind(ai->view, unit))) {
        return false;
    }
    struct reach reach;
    movement_reach(ai->view, unit, unit->moves, &reach);
    for (int i = 1; i < reach.count; i++) {
        const int square = reach.squares[i].square;
        if (is_prey(ai, square) && march_can_stop(ai, unit, square) &&
            !march_too_hot(ai, unit, square)) {
            mind_dossier(ai, unit)->engaged = true;
            return march_order_to(&reach, i, order);
        }
    }
    return false;
}

/* The shore on which to wait for a ship to the goal. */
static int shore_toward(struct ai *ai, const struct unit *unit, int goal)
{
    if (ai->atlas.coastal[unit->square] &&
        ai->view->squares[unit->square].structure != STRUCTURE_CITY) {
        return unit->square;
    }
    const int *walk = mind_walk_from(ai, unit->square);
    int best = unit->square;
    int least = INT_MAX;
    for (int i = 0; i < ai->by_land->reached_count; i++) {
        const int shore = ai->by_land->reached[i];
        const int cost = SHORE_WALK_WEIGHT * walk[shore] + mind_distance(ai, shore, goal);
        if (cost < least && ai->atlas.coastal[shore] && march_can_stop(ai, unit, shore) &&
            !mind_faces_garrison(ai, shore)) {
            best = shore;
            least = cost;
        }
    }
    return best;
}

bool march_on_duty(struct ai *ai, const struct unit *unit, struct order *order)
{
    struct job *job = mind_dossier(ai, unit)->job;
    if (job != NULL && job->roving) {
        return explore_on_task(ai, unit, job, order);
    }
    if ((job == NULL && mind_is_staff(ai)) || mind_dossier(ai, unit)->engaged) {
        return false;
    }
    if (pounce(ai, unit, order)) {
        return true;
    }
    int goal = march_goal(ai, unit);
    const int overseas = job != NULL ? job->goal : mind_dossier(ai, unit)->former;
    if (goal == NO_SQUARE && overseas != NO_SQUARE && role_is_troop(mind_role(ai, unit)) &&
        mind_region(ai, overseas) != mind_region(ai, unit->square)) {
        goal = shore_toward(ai, unit, overseas);
    }
    if (goal != NO_SQUARE) {
        return march_toward(ai, unit, goal, order);
    }
    if (march_flee(ai, unit, order)) {
        return true;
    }
    if (job != NULL ||
        (unit->hp < unit_kind(ai->view, unit)->hp && unit_is_supplied(ai->view, unit))) {
        return false;
    }
    return role_is_troop(mind_role(ai, unit)) ? forage(ai, unit, order)
                                              : explore_freely(ai, unit, order);
}
