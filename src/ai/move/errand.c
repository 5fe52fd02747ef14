#include "ai/move/errand.h"

#include "ai/goals/cuts.h"
#include "ai/move/explore.h"
#include "ai/move/ride.h"
#include "campaign/lines.h"

enum {
    THRONG = 4,        /* more units than this cannot all stand beside their goal */
    THRONG_WITHIN = 2, /* and stop this far from it */
    ESCORT_WITHIN = 2, /* of the water that its transport is making for */
    GATHER_WITHIN = 4, /* of the enemy, where the first to come wait for the rest */
    QUAY_SLACK = 2,    /* steps that a ship will go from its berth to fetch a passenger */
    WORTH_OF_RAZING = 50,
    WORTH_OF_WELL = 30,
    WORTH_OF_BLOCKING = 12,
    WORTH_A_DETOUR = 30,
};

bool errand_commands(const struct memory *memory, const struct unit *unit)
{
    const struct unit_note *note = memory_unit(memory, unit->id);
    return note->task != NO_TASK || (memory->charges[CHARGE_UNITS] && !note->reserved);
}

static bool is_at_quay(const struct situation *now, const struct crossing *crossing, int square)
{
    const uint16_t *sail = geography_steps(now->geography, TRAVEL_SEA, crossing->berth);
    bool alongside = false;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        alongside |= sail[square + now->geography->steps[way]] <= QUAY_SLACK;
    }
    return alongside;
}

/* The quay, or if a friend is there, the nearest free shore that the ship can easily call at. */
static int place_on_quay(const struct situation *now, const struct crossing *crossing,
                         const struct unit *unit)
{
    const bool has_time = crossing->departure > now->view->turn + 1;
    if (is_at_quay(now, crossing, unit->square) &&
        !(has_time && march_can_stop(now, unit, crossing->quay))) {
        return unit->square;
    }
    if (march_can_stop(now, unit, crossing->quay)) {
        return crossing->quay;
    }
    const uint16_t *walk = geography_steps(now->geography, TRAVEL_LAND, unit->square);
    int squares[MAX_DIAMOND];
    const int count = geography_diamond(now->geography, crossing->berth, QUAY_SLACK + 1, squares);
    int best = NO_SQUARE;
    for (int i = 0; i < count; i++) {
        const int shore = squares[i];
        if (walk[shore] < walk[best] && march_can_stop(now, unit, shore) &&
            !situation_faces_garrison(now, shore) && is_at_quay(now, crossing, shore)) {
            best = shore;
        }
    }
    return best != NO_SQUARE ? best : crossing->quay;
}

static struct errand escort_errand(const struct situation *now, const struct task *task,
                                   const struct member *member)
{
    const struct crossing *crossing = &task->schedule.crossings[member->crossing];
    const bool loading = crossing->berth != NO_SQUARE && crossing->departure > now->view->turn;
    return (struct errand){loading ? crossing->berth : crossing->anchorage, ESCORT_WITHIN};
}

struct errand errand_of(const struct situation *now, const struct memory *memory,
                        const struct unit *unit)
{
    const struct task *task = memory_task_of_unit(memory, unit->id);
    if (task == NULL || task->roving) {
        const int heading = task == NULL ? NO_SQUARE : memory_unit(memory, unit->id)->heading;
        return (struct errand){heading, 0};
    }
    const struct member *member = task_member(task, unit->id);
    if (member->part == PART_ESCORT) {
        return escort_errand(now, task, member);
    }
    if (member->crossing != ON_FOOT &&
        !geography_joins(now->geography, unit->square, task->point)) {
        const struct crossing *crossing = &task->schedule.crossings[member->crossing];
        const bool awaited = crossing->quay != NO_SQUARE &&
                             geography_joins(now->geography, unit->square, crossing->quay);
        return (struct errand){awaited ? place_on_quay(now, crossing, unit) : NO_SQUARE, 0};
    }
    const bool early = task->schedule.defence > 0 && !task->emergency &&
                       member->arrival + 1 < task->schedule.arrival &&
                       now->view->squares[task->point].owner != now->side;
    if (early || task_holds_back(task)) {
        return (struct errand){task->point, GATHER_WITHIN};
    }
    const bool crowded = now->view->squares[task->point].unit_side == now->side &&
                         task_count_members(task, PART_FORCE) > THRONG;
    return (struct errand){task->point, crowded ? THRONG_WITHIN : 0};
}

int errand_spoils(const struct situation *now, const struct memory *memory, const struct unit *unit,
                  int square)
{
    const struct square *place = &now->view->squares[square];
    const bool takes_land = kind_captures(situation_kind(now, unit));
    int worth = 0;
    if (takes_land && place->owner == now->enemy && place->structure != STRUCTURE_NONE) {
        worth = place->structure == STRUCTURE_WELL ? WORTH_OF_WELL : WORTH_OF_RAZING;
    } else if (takes_land && place->structure == STRUCTURE_RUIN && now->style->ruin_value > 0) {
        worth = WORTH_A_DETOUR;
    } else if (square_line_side(place) == now->enemy &&
               lines_exposed(now->view, now->enemy, square)) {
        worth = WORTH_OF_BLOCKING;
    }
    const bool holds =
        square == unit->square && !takes_land && lines_exposed(now->view, now->enemy, square);
    const bool narrow = !takes_land || place->structure == STRUCTURE_TOWER;
    if ((worth > 0 || holds) && narrow && now->view->sides[now->enemy].gap <= holds * MAX_STRAIT &&
        square_list_contains(&memory->enemy_line, square)) {
        worth += cuts_urgency(now) * now->style->cut_prize / PERCENT;
    }
    return worth;
}

/* Steps out of its way onto a tower, a well, an open ruin or a line that matters. */
static bool pounce(const struct situation *now, const struct memory *memory,
                   const struct unit *unit, struct order *order)
{
    if (!memory->charges[CHARGE_CUT] || now->style->cut_value == 0 ||
        !kind_is_armed(situation_kind(now, unit))) {
        return false;
    }
    struct reach reach;
    movement_reach(now->view, unit, unit->moves, &reach);
    int best = 0;
    int most = max_int(WORTH_A_DETOUR - 1, errand_spoils(now, memory, unit, unit->square));
    for (int i = 1; i < reach.count; i++) {
        const int square = reach.squares[i].square;
        const int worth = errand_spoils(now, memory, unit, square);
        if (worth > most && march_can_stop(now, unit, square) &&
            !march_too_hot(now, unit, square)) {
            best = i;
            most = worth;
        }
    }
    return march_order_to(&reach, best, order);
}

/* A spare unit widens its side's land, when that is safe. */
static bool forage(const struct situation *now, const struct unit *unit, struct order *order)
{
    for (int rank = 0; rank < DIRECTION_COUNT; rank++) {
        const int next = unit->square + now->geography->steps[side_direction(now->side, rank)];
        if (now->view->squares[next].owner != now->side && now->foes.danger[next] == 0 &&
            march_can_stop(now, unit, next) && movement_can_enter(now->view, unit, next, NULL)) {
            *order = order_of(ORDER_MOVE, unit->square, next);
            return true;
        }
    }
    return false;
}

/* The nearest of the side's cities that the unit could get to, or beside; or NO_SQUARE. */
static int nearest_haven(const struct situation *now, const struct unit *unit)
{
    const enum travel travels = situation_kind(now, unit)->travels;
    int best = NO_SQUARE;
    int least = INT_MAX;
    for (int i = 0; i < now->view->sites.count; i++) {
        const int site = now->view->sites.items[i];
        const int distance = situation_distance(now, site, unit->square);
        if (distance >= least || !situation_owns_city(now, site)) {
            continue;
        }
        const int haven = travels == TRAVEL_SEA ? geography_slipway(now->geography, site) : site;
        if (travels == TRAVEL_BOTH || geography_joins(now->geography, haven, unit->square)) {
            best = haven;
            least = distance;
        }
    }
    return best;
}

/* Where spare troops wait for a ship: a free shore that is near, and toward the middle of the
 * world. */
static int choose_waiting_place(const struct situation *now, const struct unit *unit)
{
    const struct geography *geography = now->geography;
    const struct grid *grid = &geography->grid;
    const int middle = grid_index(grid, grid->width / 2, grid->height / 2);
    const struct coasts coasts = geography_coasts(geography, geography->region[unit->square]);
    int best = NO_SQUARE;
    int least = INT_MAX;
    for (int i = 0; i < coasts.count; i++) {
        const int shore = coasts.items[i].shore;
        const int cost = 2 * situation_distance(now, shore, middle) +
                         situation_distance(now, shore, unit->square);
        if (cost < least && geography->region[coasts.items[i].water] == geography->ocean &&
            march_can_stop(now, unit, shore) && !situation_faces_garrison(now, shore)) {
            best = shore;
            least = cost;
        }
    }
    return best;
}

static bool idle(const struct situation *now, struct memory *memory, const struct unit *unit,
                 struct order *order)
{
    if (march_flee(now, unit, order)) {
        return true;
    }
    if (unit->hp < unit_full_hp(now->view, unit) && now->rules->heal > 0) {
        const struct errand haven = {nearest_haven(now, unit), 0};
        if (unit_is_supplied(now->view, unit)) {
            return false;
        }
        if (haven.square != NO_SQUARE) {
            return march_toward(now, memory, unit, haven, order);
        }
    }
    if (!role_is_troop(situation_role(now, unit))) {
        return explore_freely(now, memory, unit, order);
    }
    const struct errand wait = {now->style->musters ? choose_waiting_place(now, unit) : NO_SQUARE,
                                0};
    return wait.square != NO_SQUARE ? march_toward(now, memory, unit, wait, order)
                                    : forage(now, unit, order);
}

bool errand_next_order(const struct situation *now, struct memory *memory, const struct unit *unit,
                       struct order *order)
{
    struct task *task = memory_task_of_unit(memory, unit->id);
    if (task != NULL && task->roving) {
        return explore_on_task(now, memory, unit, order);
    }
    const bool on_its_own = task == NULL || !task->delegated;
    if (on_its_own && pounce(now, memory, unit, order)) {
        return true;
    }
    if (on_its_own && errand_spoils(now, memory, unit, unit->square) >= WORTH_A_DETOUR) {
        return march_flee(now, unit, order);
    }
    if (task != NULL && !task_holds_back(task) &&
        ride_toward(now, memory, unit, task->point, order)) {
        return true;
    }
    const struct errand errand = errand_of(now, memory, unit);
    if (errand.square != NO_SQUARE) {
        return (errand.within == 0 && ride_toward(now, memory, unit, errand.square, order)) ||
               march_toward(now, memory, unit, errand, order);
    }
    return task == NULL ? idle(now, memory, unit, order) : march_flee(now, unit, order);
}
