#include "ai/skirmish_field.h"

#include "campaign/combat.h"
#include "campaign/movement.h"
#include "campaign/units.h"
#include "graph/distances.h"
#include "graph/routes.h"

enum {
    WORTH_OF_ANY_UNIT = 65,
    WORTH_PER_BUILD_TURN = 20,
    WORTH_PER_UNSEEN_BERTH = 45, /* an enemy ship may be loaded */
    WORTH_OF_CITY = 315,
    WORTH_OF_BASE_SQUARE = 320,
    WORTH_PER_GARRISON_HP = 30,
    WORTH_OF_RAZING = 80,
    WORTH_OF_WELL = 30,
    WORTH_OF_CUTTING = 28,
    WORTH_PER_DEFENCE = 1,
    COST_PER_DANGER = 1, /* for what the fog may add to the enemies in sight */
    COST_PER_SEA_DANGER = 15,
    LIFE_SHARE = 55, /* percent of a unit's worth; the rest is in its hit points */

    MAX_ENEMIES = 7,
    MAX_BYSTANDERS = 4,
    MAX_GARRISONS = MAX_FIGHTERS - MAX_SKIRMISHERS - MAX_ENEMIES - MAX_BYSTANDERS,
    BYSTANDER_DISTANCE = 3,
};

static struct point point_of(const struct grid *grid, int square)
{
    return (struct point){(int16_t)grid_x(grid, square), (int16_t)grid_y(grid, square)};
}

static struct station *add_station(struct fighter *fighter, const struct position *view, int square,
                                   int steps)
{
    struct station *station = &fighter->stations[fighter->station_count++];
    *station = (struct station){
        .square = square,
        .at = point_of(&view->grid, square),
        .steps = steps,
        .defence = combat_defence(view, square),
    };
    return station;
}

static int kind_worth(const struct unit_kind *kind)
{
    return WORTH_OF_ANY_UNIT + WORTH_PER_BUILD_TURN * kind->build;
}

static int cargo_worth(const struct position *view, const struct unit *ship)
{
    if (ship->side != view->to_move) {
        return WORTH_PER_UNSEEN_BERTH * unit_kind(view, ship)->capacity;
    }
    const struct unit *passengers[MAX_CAPACITY];
    const int count = unit_cargo(view, ship, passengers);
    int worth = 0;
    for (int i = 0; i < count; i++) {
        worth += kind_worth(unit_kind(view, passengers[i]));
    }
    return worth;
}

static struct fighter *add_unit(struct field *field, const struct position *view,
                                const struct unit *unit)
{
    const struct unit_kind *kind = unit_kind(view, unit);
    struct fighter *fighter = &field->fighters[field->count];
    field->hp[field->count++] = unit->hp;
    fighter->side = unit->side;
    fighter->garrison = false;
    fighter->on_land = kind->travels == TRAVEL_LAND;
    fighter->planned = false;
    fighter->attack = combat_attack(view, unit->side, unit->kind);
    fighter->range = kind->range;
    fighter->moves = unit->side == field->side ? 0 : kind->move;
    fighter->full_moves = kind->move;
    fighter->full_hp = kind->hp;
    fighter->heal = 0;
    fighter->worth = kind_worth(kind) * LIFE_SHARE / 100 + cargo_worth(view, unit);
    fighter->hp_worth = max_int(1, kind_worth(kind) * (100 - LIFE_SHARE) / 100 / kind->hp);
    fighter->station_count = 0;
    add_station(fighter, view, unit->square, 0);
    return fighter;
}

static void add_garrison(struct field *field, const struct position *view, int square)
{
    const struct square *place = &view->squares[square];
    struct fighter *fighter = &field->fighters[field->count];
    field->hp[field->count++] = place->garrison;
    *fighter = (struct fighter){
        .side = place->owner,
        .garrison = true,
        .worth = place->structure == STRUCTURE_BASE ? WORTH_OF_BASE_SQUARE : WORTH_OF_CITY,
        .hp_worth = WORTH_PER_GARRISON_HP,
    };
    add_station(fighter, view, square, 0);
}

static int fighter_at(const struct field *field, int square, bool garrison)
{
    for (int i = 0; i < field->count; i++) {
        if (field->fighters[i].garrison == garrison &&
            field->fighters[i].stations[0].square == square) {
            return i;
        }
    }
    return NOBODY;
}

/* How far the square lies beyond where the planned units could move and strike; may be negative. */
static int distance_beyond(const struct field *field, const struct position *view, int square)
{
    const struct point at = point_of(&view->grid, square);
    int least = INT_MAX;
    for (int i = 0; i < field->count && field->fighters[i].planned; i++) {
        const struct fighter *own = &field->fighters[i];
        least = min_int(least, point_distance(at, own->stations[0].at) - own->moves);
    }
    return least;
}

/* Adds the side's units that could matter, nearest first, up to `limit` of them. */
static void add_nearby_units(struct field *field, const struct position *view, enum side side,
                             int limit)
{
    const struct army *army = &view->sides[side].army;
    for (int added = 0; added < limit; added++) {
        const struct unit *nearest = NULL;
        int least = INT_MAX;
        for (int slot = 0; slot < army->count; slot++) {
            const struct unit *unit = &army->units[slot];
            const struct unit_kind *kind = unit_kind(view, unit);
            const int reach =
                side == field->side ? BYSTANDER_DISTANCE - 1 : kind->move - 1 + kind->range;
            const int distance = distance_beyond(field, view, unit->square);
            if (distance <= reach && distance < least && unit->carrier == NO_UNIT &&
                fighter_at(field, unit->square, false) == NOBODY) {
                nearest = unit;
                least = distance;
            }
        }
        if (nearest == NULL) {
            return;
        }
        add_unit(field, view, nearest);
    }
}

static void add_nearby_garrisons(struct field *field, const struct position *view)
{
    int added = 0;
    for (int distance = 0; distance <= 1; distance++) {
        for (int i = 0; i < view->sites.count && added < MAX_GARRISONS; i++) {
            const int site = view->sites.items[i];
            if (!square_has_garrison(&view->squares[site]) || !position_sees(view, site) ||
                max_int(distance_beyond(field, view, site), 0) != distance) {
                continue;
            }
            if (unit_at(view, site) == NULL || fighter_at(field, site, false) != NOBODY) {
                add_garrison(field, view, site);
                added++;
            }
        }
    }
}

/* Whether the square is free, or holds a fighter that may yet leave it or die. */
static bool may_be_free(const struct field *field, const struct position *view, int square)
{
    return unit_at(view, square) == NULL || fighter_at(field, square, false) != NOBODY;
}

static int steps_to_goal(const struct position *view, enum travel travels, int square, int goal)
{
    const int steps = travels == TRAVEL_BOTH || !world_admits(view->world, travels, goal)
                          ? NO_ROUTE
                          : routes_length(world_routes(view->world, travels), square, goal);
    return steps != NO_ROUTE ? steps : grid_distance(&view->grid, square, goal);
}

static int worth_of_standing(const struct position *view, const struct unit *unit,
                             const struct skirmisher *aim, int square)
{
    const struct unit_kind *kind = unit_kind(view, unit);
    const struct square *place = &view->squares[square];
    const enum side enemy = side_enemy(unit->side);
    int worth = WORTH_PER_DEFENCE * combat_defence(view, square);
    if (aim->goal != NO_SQUARE) {
        worth -= aim->urge * steps_to_goal(view, kind->travels, square, aim->goal);
        worth += square == aim->goal ? aim->prize : 0;
    }
    if (kind_is_armed(kind) && square_line_side(place) == enemy) {
        worth += WORTH_OF_CUTTING;
    }
    if (place->structure != STRUCTURE_NONE && place->owner != unit->side) {
        worth += place->structure == STRUCTURE_WELL ? WORTH_OF_WELL : WORTH_OF_RAZING;
    }
    return worth;
}

static uint32_t threats_to(const struct field *field, struct point at)
{
    uint32_t threats = 0;
    for (int i = 0; i < field->count; i++) {
        const struct fighter *enemy = &field->fighters[i];
        if (enemy->side == field->side || enemy->attack == 0) {
            continue;
        }
        for (int post = 0; post < enemy->station_count; post++) {
            const int distance = point_distance(enemy->stations[post].at, at);
            if (distance > 0 && distance <= enemy->range) {
                threats |= UINT32_C(1) << i;
                break;
            }
        }
    }
    return threats;
}

static void station_own(struct field *field, const struct position *view, struct fighter *fighter,
                        const struct skirmisher *aim, const int *danger)
{
    const struct unit *unit = unit_at(view, fighter->stations[0].square);
    const int cost_per_danger = fighter->on_land ? COST_PER_DANGER : COST_PER_SEA_DANGER;
    struct reach reach;
    movement_reach(view, unit, unit->moves, &reach);
    fighter->station_count = 0;
    for (int i = 0; i < reach.count && fighter->station_count < MAX_STATIONS; i++) {
        const int square = reach.squares[i].square;
        if (may_be_free(field, view, square)) {
            struct station *station = add_station(fighter, view, square, reach.squares[i].steps);
            station->worth = worth_of_standing(view, unit, aim, square);
            station->worth -= danger != NULL ? cost_per_danger * danger[square] : 0;
            station->threats = threats_to(field, station->at);
        }
    }
    if (unit->hp < fighter->full_hp && !unit->acted && unit_is_supplied(view, unit)) {
        fighter->heal = view->rules->heal;
    }
}

static bool has_station(const struct fighter *fighter, int square)
{
    for (int i = 0; i < fighter->station_count; i++) {
        if (fighter->stations[i].square == square) {
            return true;
        }
    }
    return false;
}

/* Where an enemy could strike from. Those in its way now may have moved, so they do not block. */
static void station_enemy(const struct field *field, const struct position *view,
                          struct fighter *fighter)
{
    const struct unit *unit = unit_at(view, fighter->stations[0].square);
    const enum travel travels = unit_kind(view, unit)->travels;
    for (int i = 0; i < fighter->station_count; i++) {
        const struct station from = fighter->stations[i];
        for (int rank = 0; rank < DIRECTION_COUNT && from.steps + 1 < fighter->moves; rank++) {
            const int next = from.square + grid_step(&view->grid, side_direction(unit->side, rank));
            const struct square *place = &view->squares[next];
            if (fighter->station_count < MAX_STATIONS && world_admits(view->world, travels, next) &&
                !square_resists(place, unit->side) && may_be_free(field, view, next) &&
                !has_station(fighter, next)) {
                add_station(fighter, view, next, from.steps + 1);
            }
        }
    }
}

void field_survey(struct field *field, const struct position *view,
                  const struct skirmish_request *request)
{
    field->rules = view->rules;
    field->side = view->to_move;
    field->daring = request->daring;
    field->count = 0;
    for (int i = 0; i < request->unit_count; i++) {
        const struct unit *unit = unit_find(view, field->side, request->units[i].unit_id);
        struct fighter *fighter = add_unit(field, view, unit);
        fighter->planned = true;
        fighter->moves = unit->moves;
    }
    add_nearby_units(field, view, side_enemy(field->side), MAX_ENEMIES);
    add_nearby_units(field, view, field->side, MAX_BYSTANDERS);
    add_nearby_garrisons(field, view);

    for (int i = 0; i < field->count; i++) {
        if (field->fighters[i].side != field->side && field->fighters[i].attack > 0) {
            station_enemy(field, view, &field->fighters[i]);
        }
    }
    for (int i = 0; i < request->unit_count; i++) {
        station_own(field, view, &field->fighters[i], &request->units[i], request->danger);
    }
}
