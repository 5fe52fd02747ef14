#include "ai/battle/field.h"

#include "ai/economy/forts.h"
#include "ai/economy/spending.h"
#include "ai/goals/finds.h"
#include "campaign/combat.h"
#include "campaign/hazards.h"

enum {
    MAX_ENEMIES = 12,
    MAX_BYSTANDERS = 6,
    MAX_GARRISONS = MAX_FIGHTERS - MAX_PLANNED - MAX_ENEMIES - MAX_BYSTANDERS,
    BYSTANDER_DISTANCE = 3,
    GARRISON_DISTANCE = 2,
    QUIET_STATIONS = 2,   /* kept of those that are out of the fight, */
    EXPOSED_STATIONS = 4, /* and of those that are only in the way of it */
    GARRISON_WOUNDS = 50, /* percent of a garrison's worth that is in its hit points */
    RUIN_STORMING = 3,    /* times a city's, so that a task's troops will bear the blows in reply */
    WORTH_OF_SHIELDING = 10,
};

static struct battle_cell *mark(struct field *field, int square)
{
    square_list_add(&field->marked, square);
    return &field->cells[square];
}

static int cargo_worth(const struct situation *now, const struct unit *ship)
{
    if (ship->side != now->side) {
        const struct rules *rules = position_rules(now->view, now->enemy);
        const int light = now->enemy_roles.best[ROLE_LIGHT];
        const int berths = rules->kinds[ship->kind].capacity;
        return light == NO_KIND ? 0 : berths * roles_worth(&rules->kinds[light]) / 2;
    }
    const struct unit *passengers[MAX_CAPACITY];
    const int count = unit_cargo(now->view, ship, passengers);
    int worth = 0;
    for (int i = 0; i < count; i++) {
        worth += roles_worth(situation_kind(now, passengers[i])) +
                 passengers[i]->veteran.rank * now->style->rank_worth;
    }
    return worth;
}

static void add_unit(struct field *field, const struct unit *unit)
{
    const struct situation *now = field->now;
    const struct rules *rules = position_rules(now->view, unit->side);
    const struct unit_kind *kind = &rules->kinds[unit->kind];
    int worth = situation_life_worth(now, unit);
    if (unit->side == now->enemy) {
        const bool cuts =
            now->on_line[unit->square] && now->view->sides[now->side].gap <= MAX_STRAIT + 1;
        worth = worth * now->style->daring / PERCENT + (cuts ? now->style->clear_line : 0);
    }
    if (kind->travels == TRAVEL_LAND &&
        !geography_is_home(now->geography, unit->side, unit->square)) {
        worth += now->style->landed_premium;
    }
    const int in_wounds = worth * now->style->wound_share / PERCENT;
    field->fighters[field->count++] = (struct fighter){
        .unit = unit,
        .side = unit->side,
        .rules = rules,
        .kind = kind,
        .attack = combat_unit_attack(now->view, unit),
        .range = kind->range,
        .move = kind->move,
        .square = unit->square,
        .hp = unit->hp,
        .life_worth = worth - in_wounds + cargo_worth(now, unit),
        .hp_worth = PERCENT * in_wounds / unit_full_hp(now->view, unit),
    };
    mark(field, unit->square)->fought_over = true;
}

/* Each square of a base is worth more, the fewer its side has left. */
static int garrison_worth(const struct situation *now, int square)
{
    const enum side base_side = geography_base_side(now->geography, square);
    if (base_side == SIDE_NONE) {
        const int aircraft = now->roles.best[ROLE_AIRCRAFT];
        const int each = aircraft == NO_KIND ? 0 : roles_worth(&now->rules->kinds[aircraft]);
        return now->style->storm_value + now->view->squares[square].aircraft * each;
    }
    int left = 0;
    for (int i = 0; i < BASE_SQUARES; i++) {
        left += now->view->squares[now->geography->base[base_side][i]].owner == base_side;
    }
    const int share = base_side == now->side ? now->style->hold_base : now->style->storm_base;
    const int worth = now->style->storm_value * share / PERCENT;
    return worth * BASE_SQUARES * BASE_SQUARES / max_int(1, left * left);
}

bool field_is_besieged(const struct situation *now, const struct memory *memory,
                       const struct unit *unit, int site)
{
    const struct task *task = memory_task_of_unit(memory, unit->id);
    if (task == NULL) {
        /* A garrison that strikes back is left to a task, which brings enough force. */
        return memory->charges[CHARGE_CONQUEST] && combat_garrison_attack(now->view, site) == 0 &&
               geography_joins(now->geography, unit->square, site);
    }
    const enum side base_side = geography_base_side(now->geography, site);
    return task->point == site || (base_side != SIDE_NONE && task->kind == TASK_CAPTURE &&
                                   geography_base_side(now->geography, task->point) == base_side);
}

/* Wounding a garrison in passing is worth nothing, since it will heal. */
static void add_garrison(struct field *field, const struct memory *memory, int square)
{
    const struct situation *now = field->now;
    const struct square *place = &now->view->squares[square];
    bool besieged = place->owner == now->side;
    for (int i = 0; i < field->planned; i++) {
        besieged |= field_is_besieged(now, memory, field->fighters[i].unit, square);
    }
    int worth = garrison_worth(now, square);
    int in_wounds = min_int(worth, now->style->storm_value) * GARRISON_WOUNDS / PERCENT;
    if (place->structure == STRUCTURE_RUIN) {
        worth = besieged ? RUIN_STORMING * worth : finds_value(now, square);
        in_wounds *= RUIN_STORMING;
    }
    in_wounds = besieged ? in_wounds : 0;
    field->fighters[field->count++] = (struct fighter){
        .side = place->owner,
        .rules = position_rules(now->view, place->owner),
        .attack = combat_garrison_attack(now->view, square),
        .square = square,
        .hp = place->garrison,
        .life_worth = worth - in_wounds,
        .hp_worth = PERCENT * in_wounds / max_int(1, position_full_garrison(now->view, square)),
    };
    mark(field, square)->garrison = (int8_t)field->count;
}

/* How far the square lies beyond where the planned units could move; may be negative. */
static int distance_beyond(const struct field *field, int square)
{
    int least = INT_MAX;
    for (int i = 0; i < field->planned; i++) {
        const struct unit *unit = field->fighters[i].unit;
        least = min_int(least, situation_distance(field->now, square, unit->square) - unit->moves);
    }
    return least;
}

/* Adds the side's units that could matter, nearest first, up to `limit` of them. */
static void add_nearby_units(struct field *field, enum side side, int limit)
{
    const struct position *view = field->now->view;
    const struct army *army = &view->sides[side].army;
    int range = 0;
    for (int i = 0; i < field->planned; i++) {
        range = max_int(range, field->fighters[i].range);
    }
    for (int added = 0; added < limit; added++) {
        const struct unit *nearest = NULL;
        int least = INT_MAX;
        for (int slot = 0; slot < army->count; slot++) {
            const struct unit *unit = &army->units[slot];
            if (unit->carrier != NO_UNIT || field->cells[unit->square].fought_over) {
                continue;
            }
            const struct unit_kind *kind = &position_rules(view, side)->kinds[unit->kind];
            const int reach = side == field->now->side
                                  ? BYSTANDER_DISTANCE
                                  : max_int(kind->move + max_int(1, kind->range), range);
            const int distance = distance_beyond(field, unit->square);
            if (distance <= reach && distance < least) {
                nearest = unit;
                least = distance;
            }
        }
        if (nearest == NULL) {
            return;
        }
        add_unit(field, nearest);
    }
}

static void add_nearby_garrisons(struct field *field, const struct memory *memory)
{
    const struct position *view = field->now->view;
    int added = 0;
    for (int distance = 0; distance <= GARRISON_DISTANCE; distance++) {
        for (int i = 0; i < position_prize_count(view) && added < MAX_GARRISONS; i++) {
            const int site = position_prize(view, i);
            const struct square *place = &view->squares[site];
            const bool quiet =
                place->owner == field->now->side && field->now->foes.danger[site] == 0;
            if (square_has_garrison(place) && position_sees(view, site) && !quiet &&
                max_int(distance_beyond(field, site), 0) == distance &&
                field_has_room(field, site)) {
                add_garrison(field, memory, site);
                added++;
            }
        }
    }
}

static void mark_enemy_reach(struct field *field, int index)
{
    const struct fighter *enemy = &field->fighters[index];
    struct reach reach;
    movement_reach_unopposed(field->now->view, enemy->unit, enemy->move, &reach);
    for (int i = 0; i < reach.count; i++) {
        struct battle_cell *cell = mark(field, reach.squares[i].square);
        cell->arrivers |= UINT32_C(1) << index;
        cell->strikers |= (uint32_t)(reach.squares[i].steps < enemy->move) << index;
    }
}

/* What a unit wants of this turn apart from the fight. */
struct purpose {
    struct errand errand;
    const uint16_t *steps; /* to its square, or NULL */
    int urge;              /* the worth of each step nearer */
    int prize;             /* and of standing on it */
};

/* Where friends fill the near side of a garrison, the way to it lies round them. */
static void aim_at_free_stand(const struct situation *now, const struct unit *unit,
                              struct purpose *purpose)
{
    const int direct = purpose->steps[unit->square] - 1;
    if (direct <= 0 || situation_kind(now, unit)->travels != TRAVEL_LAND) {
        return;
    }
    const uint16_t *walk = geography_steps(now->geography, TRAVEL_LAND, unit->square);
    int best = NO_SQUARE;
    for (int rank = 0; rank < DIRECTION_COUNT; rank++) {
        const int stand =
            purpose->errand.square + now->geography->steps[side_direction(now->side, rank)];
        if (walk[stand] < walk[best] && march_can_stop(now, unit, stand) &&
            !situation_faces_garrison(now, stand)) {
            best = stand;
        }
    }
    if (best != NO_SQUARE && walk[best] > direct) {
        purpose->errand = (struct errand){best, 0};
        purpose->steps = geography_steps(now->geography, TRAVEL_LAND, best);
    }
}

static struct purpose purpose_of(const struct situation *now, const struct memory *memory,
                                 const struct unit *unit)
{
    const struct unit_kind *kind = situation_kind(now, unit);
    const struct task *task = memory_task_of_unit(memory, unit->id);
    struct purpose purpose = {.errand = errand_of(now, memory, unit)};
    if (purpose.errand.square == NO_SQUARE) {
        return purpose;
    }
    const struct square *place = &now->view->squares[purpose.errand.square];
    if (place->unit_side == now->enemy || square_resists(place, now->side)) {
        const int range = march_range_against(now, unit, purpose.errand.square);
        purpose.errand.within = max_int(purpose.errand.within, range);
    }
    purpose.steps = geography_steps(now->geography, kind->travels, purpose.errand.square);
    purpose.urge = kind->travels == TRAVEL_LAND ? now->style->urge : now->style->sea_urge;
    purpose.prize = purpose.errand.within == 0 ? now->style->prize : 0;
    if (task->emergency || task->wanted > 0) {
        purpose.urge = purpose.urge * now->style->emergency_urge / PERCENT;
        purpose.prize = purpose.prize * now->style->emergency_urge / PERCENT;
    }
    if (purpose.errand.within == 1 && square_resists(place, now->side)) {
        aim_at_free_stand(now, unit, &purpose);
    }
    return purpose;
}

/* Unlike danger, this damage is certain. */
static int cost_of_hazards(const struct situation *now, const struct unit *unit, int square)
{
    const struct unit_kind *kind = situation_kind(now, unit);
    const int damage = hazard_total(now->view, now->side, square);
    if (damage >= unit->hp) {
        return situation_life_worth(now, unit);
    }
    return damage * roles_worth(kind) * now->style->wound_share / (PERCENT * kind->hp);
}

static int count_friends_beside(const struct situation *now, const struct unit *unit, int square)
{
    int friends = 0;
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        const int beside = square + now->geography->steps[way];
        friends += now->view->squares[beside].unit_side == now->side && beside != unit->square;
    }
    return friends;
}

/* A unit that cannot move and strike has to end one turn in range, to strike in the next. */
static bool readies_blow(const struct situation *now, const struct unit *unit, int square)
{
    const struct unit_kind *kind = situation_kind(now, unit);
    for (int i = 0; kind->move == 1 && i < now->foes.count && now->foes.items[i].age == 0; i++) {
        if (situation_distance(now, now->foes.items[i].square, square) <= kind->range) {
            return true;
        }
    }
    return false;
}

/* The square that a player has told the unit's task to keep from the enemy's line, or NO_SQUARE. */
static int post_of(const struct memory *memory, const struct unit *unit)
{
    const struct task *task = memory_task_of_unit(memory, unit->id);
    return task != NULL && task->delegated && task->kind == TASK_CUT ? task->point : NO_SQUARE;
}

static int worth_of_standing(const struct situation *now, const struct memory *memory,
                             const struct unit *unit, const struct purpose *purpose, int square)
{
    const struct square *place = &now->view->squares[square];
    const bool on_land = geography_is_land(now->geography, square);
    int worth =
        combat_defence(now->view, unit->side, square) + errand_spoils(now, memory, unit, square);
    if (purpose->steps != NULL && purpose->steps[square] != FAR) {
        worth -= purpose->urge * max_int(0, purpose->steps[square] - purpose->errand.within);
        worth += square == purpose->errand.square ? purpose->prize : 0;
    }
    if (place->structure == STRUCTURE_TOWER && place->owner == now->side) {
        worth += now->foes.danger[square] > 0 ? WORTH_OF_SHIELDING : 0;
    }
    worth +=
        on_land && now->on_line[square] && place->owner != now->side ? now->style->claim_prize : 0;
    worth += readies_blow(now, unit, square) ? now->style->readiness : 0;
    worth -= now->style->crowding * count_friends_beside(now, unit, square);
    worth -= cost_of_hazards(now, unit, square);
    /* For what the fog may add to the enemies in sight. */
    const int caution = on_land ? now->style->caution : now->style->sea_caution;
    return worth - caution * march_danger(now, unit, square) / WORTH_OF_BUILD_TURN;
}

static bool touches_enemy(const struct field *field, const struct fighter *own,
                          struct station station)
{
    for (int i = field->planned; i < field->count; i++) {
        const struct fighter *other = &field->fighters[i];
        if (other->side != own->side &&
            situation_distance(field->now, other->square, station.square) <=
                (station.strikes ? own->range : 1)) {
            return true;
        }
    }
    return false;
}

/* The best few of one sort of station, best first. */
struct shortlist {
    int count;
    int limit;
    struct station items[MAX_STATIONS];
};

static void shortlist_add(struct shortlist *list, struct station station)
{
    int place = min_int(list->count, list->limit - 1);
    if (list->count == list->limit && list->items[place].worth >= station.worth) {
        return;
    }
    for (; place > 0 && list->items[place - 1].worth < station.worth; place--) {
        list->items[place] = list->items[place - 1];
    }
    list->items[place] = station;
    list->count = min_int(list->count + 1, list->limit);
}

static bool would_dig_in(const struct field *field, const struct unit *unit, int square)
{
    return field->forts > 0 && forts_gain(field->now, unit, square) > 0;
}

static void list_stations(struct field *field, const struct memory *memory, int index)
{
    enum { QUIET, EXPOSED, ENGAGED, SORTS };
    const struct situation *now = field->now;
    struct fighter *fighter = &field->fighters[index];
    const struct unit *unit = fighter->unit;
    const struct purpose purpose = purpose_of(now, memory, unit);
    fighter->post = post_of(memory, unit);
    struct shortlist lists[SORTS] = {
        [QUIET] = {.limit = QUIET_STATIONS},
        [EXPOSED] = {.limit = EXPOSED_STATIONS},
        [ENGAGED] = {.limit = MAX_STATIONS - 1 - QUIET_STATIONS - EXPOSED_STATIONS},
    };
    struct reach reach;
    movement_reach(now->view, unit, unit->moves, &reach);
    const int here = worth_of_standing(now, memory, unit, &purpose, unit->square);
    for (int i = 1; i < reach.count; i++) {
        const int square = reach.squares[i].square;
        if (field_has_room(field, square)) {
            const struct station station = {
                .square = square,
                .worth = worth_of_standing(now, memory, unit, &purpose, square) - here,
                .strikes = reach.squares[i].steps < unit->moves,
                .digs_in = would_dig_in(field, unit, square)};
            const int quiet_or_not = now->foes.danger[square] > 0 ? EXPOSED : QUIET;
            shortlist_add(&lists[touches_enemy(field, fighter, station) ? ENGAGED : quiet_or_not],
                          station);
        }
    }
    field->stations[index][0] =
        (struct station){.square = unit->square,
                         .strikes = true,
                         .digs_in = would_dig_in(field, unit, unit->square)};
    field->station_count[index] = 1;
    for (int sort = 0; sort < SORTS; sort++) {
        for (int i = 0; i < lists[sort].count; i++) {
            field->stations[index][field->station_count[index]++] = lists[sort].items[i];
        }
    }
    const int by_resting =
        unit_healing(now->view, unit, unit->acted) - unit_healing(now->view, unit, true);
    fighter->rest_worth = by_resting * fighter->hp_worth / PERCENT;
}

void field_open(struct field *field, const struct situation *now, const struct memory *memory,
                const struct unit *const units[], int count)
{
    field->now = now;
    field->cells = now->work->cells;
    field->marked = (struct square_list){0};
    field->count = 0;
    for (int i = 0; i < count; i++) {
        add_unit(field, units[i]);
    }
    field->planned = count;
    field->forts = spending_forts_afforded(now, memory);
    add_nearby_units(field, now->enemy, MAX_ENEMIES);
    add_nearby_units(field, now->side, MAX_BYSTANDERS);
    add_nearby_garrisons(field, memory);
    for (int i = 0; i < field->count; i++) {
        if (field->fighters[i].side == now->enemy && field->fighters[i].attack > 0) {
            mark_enemy_reach(field, i);
        }
    }
    for (int i = 0; i < count; i++) {
        list_stations(field, memory, i);
    }
}

void field_close(struct field *field)
{
    for (int i = 0; i < field->marked.count; i++) {
        field->cells[field->marked.items[i]] = (struct battle_cell){0};
    }
    square_list_free(&field->marked);
}
