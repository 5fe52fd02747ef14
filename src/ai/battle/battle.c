#include "ai/battle/battle.h"

#include "ai/battle/outcome.h"
#include "campaign/combat.h"

enum { GROUP_RADIUS = 7 };

/* Hill climbing over whole plans. */
struct climb {
    const struct field *field;
    struct battle_plan plan;
    int value;
    bool improved;
};

static int square_of(const struct field *field, const struct battle_plan *plan, int fighter)
{
    return field->stations[fighter][plan->actions[fighter].station].square;
}

/* Whether the fighter can have the square: nobody stays on it, and two do not change places. */
static bool is_free_for(const struct field *field, const struct battle_plan *plan, int fighter,
                        int square)
{
    for (int i = 0; i < field->count; i++) {
        const struct fighter *other = &field->fighters[i];
        if (i == fighter || other->unit == NULL) {
            continue;
        }
        const int ends = i < field->planned ? square_of(field, plan, i) : other->square;
        if (ends == square ||
            (other->square == square && ends == field->fighters[fighter].square)) {
            return false;
        }
    }
    return true;
}

static void try_plan(struct climb *climb, const struct battle_plan *plan)
{
    const int value = outcome_value(climb->field, plan, climb->value + 1);
    if (value > climb->value) {
        climb->plan = *plan;
        climb->value = value;
        climb->improved = true;
    }
}

static bool is_target(const struct field *field, int index)
{
    const struct fighter *fighter = &field->fighters[index];
    return fighter->side != field->now->side &&
           (fighter->unit != NULL || unit_at(field->now->view, fighter->square) == NULL);
}

static bool can_strike(const struct field *field, int fighter, const struct station *station,
                       int target)
{
    const struct fighter *striker = &field->fighters[fighter];
    const struct fighter *victim = &field->fighters[target];
    return station->strikes && (victim->unit != NULL || kind_captures(striker->kind)) &&
           situation_distance(field->now, station->square, victim->square) <= striker->range;
}

/* Sends the fighter to its best station for striking the target, or else for lending support. */
static bool join_assault(const struct field *field, struct battle_plan *plan, int fighter,
                         int target)
{
    enum { STRIKE_WORTH = 1000, ALONGSIDE_COST = 100 };
    const int square = field->fighters[target].square;
    int most = INT_MIN;
    for (int i = 0; i < field->station_count[fighter]; i++) {
        const struct station *station = &field->stations[fighter][i];
        const bool strikes = can_strike(field, fighter, station, target);
        const bool alongside = situation_distance(field->now, station->square, square) == 1;
        const int worth = station->worth + strikes * STRIKE_WORTH - alongside * ALONGSIDE_COST;
        if ((strikes || alongside) && worth > most &&
            is_free_for(field, plan, fighter, station->square)) {
            plan->actions[fighter] = (struct action){i, strikes ? square : NO_SQUARE};
            most = worth;
        }
    }
    return most != INT_MIN;
}

/* No one unit gains by going in alone, so joint assaults are tried whole. The slow choose their
 * squares first, as they have the least choice. */
static void try_assault(struct climb *climb, int target, bool takes_the_busy)
{
    const struct field *field = climb->field;
    struct battle_plan plan = climb->plan;
    int joined = 0;
    for (int fast = 0; fast <= 1; fast++) {
        for (int i = 0; i < field->planned; i++) {
            if ((field->fighters[i].unit->moves > 1) == fast &&
                (takes_the_busy || plan.actions[i].target == NO_SQUARE) &&
                join_assault(field, &plan, i, target) && ++joined > 1) {
                try_plan(climb, &plan);
            }
        }
    }
}

static void try_alone(struct climb *climb, int fighter)
{
    const struct field *field = climb->field;
    const struct action present = climb->plan.actions[fighter];
    for (int i = 0; i < field->station_count[fighter]; i++) {
        const struct station *station = &field->stations[fighter][i];
        if (!is_free_for(field, &climb->plan, fighter, station->square)) {
            continue;
        }
        for (int target = field->planned - 1; target < field->count; target++) {
            const bool strikes = target >= field->planned;
            const struct action action = {i, strikes ? field->fighters[target].square : NO_SQUARE};
            if ((strikes &&
                 !(is_target(field, target) && can_strike(field, fighter, station, target))) ||
                (action.station == present.station && action.target == present.target)) {
                continue;
            }
            struct battle_plan plan = climb->plan;
            plan.actions[fighter] = action;
            try_plan(climb, &plan);
        }
    }
}

/* A line that advances together can be safe where one unit would not be. */
static void try_advance(struct climb *climb)
{
    const struct field *field = climb->field;
    struct battle_plan plan = climb->plan;
    for (int fighter = 0; fighter < field->planned; fighter++) {
        struct action *action = &plan.actions[fighter];
        for (int i = 0; i < field->station_count[fighter] && action->target == NO_SQUARE; i++) {
            const struct station *station = &field->stations[fighter][i];
            if (station->worth > field->stations[fighter][action->station].worth &&
                is_free_for(field, &plan, fighter, station->square)) {
                action->station = i;
            }
        }
    }
    try_plan(climb, &plan);
}

/* A blow at a target that will have fallen by then would be refused. */
static void drop_idle_blows(struct climb *climb)
{
    for (int fighter = climb->field->planned - 1; fighter >= 0; fighter--) {
        struct battle_plan plan = climb->plan;
        plan.actions[fighter].target = NO_SQUARE;
        if (climb->plan.actions[fighter].target != NO_SQUARE &&
            outcome_value(climb->field, &plan, climb->value) >= climb->value) {
            climb->plan = plan;
        }
    }
}

static struct battle_plan search(const struct field *field)
{
    struct climb climb = {.field = field, .improved = true};
    climb.value = outcome_value(field, &climb.plan, INT_MIN);
    for (int pass = 0; pass < field->now->style->battle_passes && climb.improved; pass++) {
        climb.improved = false;
        for (int target = field->planned; target < field->count && field->planned > 1; target++) {
            if (is_target(field, target)) {
                try_assault(&climb, target, false);
                try_assault(&climb, target, true);
            }
        }
        if (field->planned > 1) {
            try_advance(&climb);
        }
        for (int fighter = 0; fighter < field->planned; fighter++) {
            try_alone(&climb, fighter);
        }
    }
    drop_idle_blows(&climb);
    return climb.plan;
}

/* A fighter moves once the square that it is going to has been left. */
static void add_moves(const struct field *field, const struct battle_plan *plan,
                      struct battle_orders *orders)
{
    bool moved[MAX_PLANNED] = {false};
    for (int round = 0; round < field->planned; round++) {
        for (int i = 0; i < field->planned; i++) {
            const int to = square_of(field, plan, i);
            bool blocked = moved[i] || plan->actions[i].station == 0;
            for (int other = 0; other < field->planned; other++) {
                blocked |= !moved[other] && field->fighters[other].square == to;
            }
            if (!blocked) {
                orders->items[orders->count++] =
                    order_of(ORDER_MOVE, field->fighters[i].square, to);
                moved[i] = true;
            }
        }
    }
}

static void plan_group(const struct situation *now, const struct memory *memory,
                       const struct unit *const units[], int count, struct square_list *settled,
                       struct battle_orders *orders)
{
    struct field field;
    field_open(&field, now, memory, units, count);
    const struct battle_plan plan = search(&field);
    add_moves(&field, &plan, orders);
    int strikers[MAX_PLANNED];
    const int blows = outcome_order_blows(&field, &plan, strikers);
    for (int i = 0; i < blows; i++) {
        orders->items[orders->count++] = order_of(
            ORDER_ATTACK, square_of(&field, &plan, strikers[i]), plan.actions[strikers[i]].target);
    }
    for (int i = 0; i < count; i++) {
        square_list_insert_sorted(settled, units[i]->id);
    }
    field_close(&field);
}

/* Whether the troops about could take the garrison this turn, if they all had a part in it. */
static bool could_fall(const struct situation *now, int site)
{
    const struct army *army = situation_army(now);
    int damage = 0;
    int count = 0;
    for (int i = 0; i < army->count; i++) {
        const struct unit *unit = &army->units[i];
        const struct unit_kind *kind = situation_kind(now, unit);
        if (kind_captures(kind) && unit->carrier == NO_UNIT &&
            situation_distance(now, unit->square, site) < unit->moves + kind->range) {
            damage += combat_forecast(now->view, unit, unit->square, site).dealt;
            /* It supports each of the others, and each of them supports it. */
            damage += 2 * count * now->rules->support_bonus;
            count++;
        }
    }
    return damage >= now->view->squares[site].garrison;
}

/* Whether it could strike or stand beside an enemy this turn, or be struck after its move. */
static bool is_in_touch(const struct situation *now, const struct memory *memory,
                        const struct unit *unit)
{
    const struct unit_kind *kind = situation_kind(now, unit);
    const int own_reach = unit->moves + max_int(1, kind->range - 1);
    for (int i = 0; i < now->foes.count && now->foes.items[i].age == 0; i++) {
        const struct foe *foe = &now->foes.items[i];
        const int reach = foe->attack > 0 ? foe->kind->move - 1 + foe->kind->range : 0;
        if (situation_distance(now, unit->square, foe->square) <=
            max_int(unit->moves + reach, own_reach - (foe->attack == 0))) {
            return true;
        }
    }
    for (int i = 0; i < position_prize_count(now->view) && kind_captures(kind); i++) {
        const int site = position_prize(now->view, i);
        if (situation_distance(now, unit->square, site) <= own_reach &&
            situation_faces_garrison(now, site) && position_sees(now->view, site) &&
            (field_is_besieged(now, memory, unit, site) || could_fall(now, site))) {
            return true;
        }
    }
    return false;
}

static bool awaits_plan(const struct situation *now, const struct memory *memory,
                        const struct square_list *settled, const struct unit *unit)
{
    return unit->moves > 0 && unit->carrier == NO_UNIT &&
           kind_is_armed(situation_kind(now, unit)) && situation_role(now, unit) != ROLE_CARRIER &&
           errand_commands(memory, unit) && is_in_touch(now, memory, unit) &&
           !square_list_contains(settled, unit->id);
}

/* The leader, and the units nearest to it. */
static int gather_group(const struct situation *now, const struct memory *memory,
                        const struct square_list *settled, const struct unit *leader,
                        const struct unit *group[MAX_PLANNED])
{
    const struct army *army = situation_army(now);
    int count = 0;
    for (int distance = 0; distance <= GROUP_RADIUS; distance++) {
        for (int i = 0; i < army->count && count < MAX_PLANNED; i++) {
            const struct unit *unit = &army->units[i];
            if (situation_distance(now, unit->square, leader->square) == distance &&
                awaits_plan(now, memory, settled, unit)) {
                group[count++] = unit;
            }
        }
    }
    return count;
}

bool battle_plan_next(const struct situation *now, const struct memory *memory,
                      struct square_list *settled, struct battle_orders *orders)
{
    const struct army *army = situation_army(now);
    orders->count = 0;
    for (int i = 0; i < army->count && orders->count == 0; i++) {
        if (awaits_plan(now, memory, settled, &army->units[i])) {
            const struct unit *group[MAX_PLANNED];
            const int count = gather_group(now, memory, settled, &army->units[i], group);
            plan_group(now, memory, group, count, settled, orders);
        }
    }
    return orders->count > 0;
}
