#include "ai/tasks/pool.h"

#include "ai/economy/spending.h"
#include "ai/tasks/board.h"
#include "base/alloc.h"
#include "campaign/combat.h"
#include "campaign/costs.h"

enum {
    OVERDUE_TURNS = 5, /* aboard, and more on a wide world, after which it is put ashore anywhere */
    WIDTH_PER_OVERDUE_TURN = 4,
    RESERVED_CITY_PRICE = 200, /* makes the player's own cities the last resort */
    INVADED_RADIUS = 5,        /* a city with enemies this near builds no transport to order */
    RESERVE_TOWERS = 2,        /* energy for these is never spent on hurrying */
};

static struct recruit *add_recruit(struct pool *pool, const struct situation *now, int kind,
                                   int square, int hp)
{
    const struct unit_kind *abilities = &now->rules->kinds[kind];
    pool->items = alloc_grow(pool->items, pool->count, &pool->capacity, sizeof *pool->items);
    struct recruit *recruit = &pool->items[pool->count++];
    *recruit = (struct recruit){
        .kind = kind,
        .abilities = abilities,
        .role = now->roles.of[kind],
        .square = square,
        .moves = abilities->move,
        .hp = hp,
        .attack = combat_attack(now->view, now->side, kind),
        .strength = roles_strength(now->view, now->side, kind, hp),
        .worth = roles_worth(abilities),
    };
    return recruit;
}

bool pool_is_overdue(const struct situation *now, const struct unit_note *note)
{
    return note->aboard >= OVERDUE_TURNS + now->view->grid.width / WIDTH_PER_OVERDUE_TURN;
}

static void add_unit(struct pool *pool, const struct situation *now, const struct memory *memory,
                     const struct unit *unit)
{
    const struct task *task = memory_task_of_unit(memory, unit->id);
    const struct unit_note *note = memory_unit(memory, unit->id);
    const bool overdue = pool_is_overdue(now, note) && (task == NULL || !task->delegated);
    if (note->reserved || overdue || (task != NULL && task->roving) ||
        situation_role(now, unit) == ROLE_SCOUT || unit_is_aircraft(unit)) {
        return;
    }
    struct recruit *recruit = add_recruit(pool, now, unit->kind, unit->square, unit->hp);
    recruit->unit = unit->id;
    recruit->attack = combat_unit_attack(now->view, unit);
    recruit->strength = roles_unit_strength(now->view, unit);
    recruit->carrier = unit->carrier;
    recruit->cargo = unit_cargo(now->view, unit, NULL);
    const bool spent = unit->moves == 0 || (unit->acted && role_is_troop(recruit->role));
    recruit->ready = spent;
    recruit->moves = spent ? recruit->abilities->move : unit->moves;
    recruit->resting = memory->charges[CHARGE_UNITS] && unit->carrier == NO_UNIT &&
                       recruit->role != ROLE_CARRIER && now->rules->heal > 0 &&
                       PERCENT * unit->hp <= now->style->rest_below * unit_full_hp(now->view, unit);
}

/* A city as the plan has it so far. */
struct yard {
    int square;
    int slipway;
    int product;  /* or NO_KIND */
    int progress; /* that a change would throw away */
    int remaining;
    bool reserved;
    bool at_call; /* tasks may change what it builds */
};

/* On an uncharted world, a staff's first scout is not put off for a task of its own making. */
static bool builds_first_scout(const struct situation *now, const struct yard *yard)
{
    const struct army *army = situation_army(now);
    if (!yard->at_call || !now->view->world->is_chart || yard->product == NO_KIND ||
        now->roles.of[yard->product] != ROLE_SCOUT) {
        return false;
    }
    for (int i = 0; i < army->count; i++) {
        if (situation_role(now, &army->units[i]) == ROLE_SCOUT) {
            return false;
        }
    }
    return true;
}

static struct yard yard_of(const struct situation *now, const struct memory *memory, int square)
{
    const struct square *place = &now->view->squares[square];
    const struct city_note *note = memory_city(memory, square);
    struct yard yard = {.square = square,
                        .slipway = geography_slipway(now->geography, square),
                        .product = place->building,
                        .progress = cost_of_changing(now->view, square),
                        .reserved = note != NULL && note->reserved,
                        .at_call = now->style->requisitions};
    if (note != NULL && note->product != NO_KIND && note->product != yard.product) {
        yard.product = note->product;
        yard.progress = 0;
        yard.remaining = cost_of_unit(now->view, square, yard.product);
    } else if (yard.product != NO_KIND) {
        yard.remaining = max_int(1, now->rules->kinds[yard.product].build - place->progress);
    }
    return yard;
}

/* Offers a unit that is begun in that turn, or at once if the city's present work is dropped. */
static struct recruit *offer(struct pool *pool, const struct situation *now,
                             const struct yard *yard, int kind, int start)
{
    const struct unit_kind *abilities = &now->rules->kinds[kind];
    const int square = abilities->travels == TRAVEL_SEA ? yard->slipway : yard->square;
    struct recruit *recruit = add_recruit(pool, now, kind, square, abilities->hp);
    recruit->city = yard->square;
    recruit->ready = start + cost_of_unit(now->view, yard->square, kind);
    recruit->unplanned = kind != yard->product || start > 0;
    recruit->overrules = kind != yard->product && (yard->reserved || builds_first_scout(now, yard));
    recruit->price = abilities->build * now->style->order_price;
    if (start == 0 && kind == yard->product) {
        recruit->ready = yard->remaining;
        recruit->price = 0;
    } else if (start == 0) {
        recruit->lost_turns = yard->progress;
        recruit->price += yard->progress * WORTH_OF_BUILD_TURN;
    }
    if (yard->reserved && kind != yard->product) {
        recruit->price += RESERVED_CITY_PRICE;
    }
    recruit->hurry_room = start == 0 && now->rules->may_buy.hurry ? recruit->ready - 1 : 0;
    return recruit;
}

/* Work in hand is dropped only if that saves more turns than it throws away. */
static int start_of_other_work(const struct yard *yard)
{
    return 2 * yard->progress >= yard->remaining ? yard->remaining : 0;
}

static bool builds(const struct situation *now, const struct yard *yard, enum role role)
{
    if (yard->product == NO_KIND) {
        return false;
    }
    const enum role built = now->roles.of[yard->product];
    return role_is_troop(role) ? role_is_troop(built) : built == role;
}

static void offer_troops(struct pool *pool, const struct situation *now, const struct yard *yard)
{
    const int light = now->roles.best[ROLE_LIGHT];
    const bool at_call = yard->at_call && light != NO_KIND;
    /* A transport in hand may be the very one that they are to sail in. */
    int start = builds(now, yard, ROLE_CARRIER) && yard->progress > 0 ? yard->remaining
                                                                      : start_of_other_work(yard);
    int offers = 0;
    if (builds(now, yard, ROLE_LIGHT) &&
        (!at_call || start > 0 || yard->remaining <= now->rules->kinds[light].build)) {
        if (!at_call && yard->remaining > now->style->foresight) {
            return;
        }
        start = offer(pool, now, yard, yard->product, 0)->ready;
        offers++;
    }
    if (!at_call && (offers == 0 || yard->product != light)) {
        return;
    }
    for (; offers < now->style->troops_ordered; offers++) {
        start = offer(pool, now, yard, light, start)->ready;
    }
}

static void offer_ship(struct pool *pool, const struct situation *now, const struct yard *yard,
                       enum role role, bool at_call)
{
    const int kind = now->roles.best[role];
    if (builds(now, yard, role)) {
        if (at_call || yard->remaining <= now->style->foresight) {
            offer(pool, now, yard, yard->product, 0)->unplanned = yard->progress == 0;
        }
    } else if (at_call && kind != NO_KIND &&
               (yard->slipway != NO_SQUARE || now->rules->kinds[kind].travels != TRAVEL_SEA)) {
        offer(pool, now, yard, kind, start_of_other_work(yard));
    }
}

void pool_gather(struct pool *pool, const struct situation *now, const struct memory *memory)
{
    const struct position *view = now->view;
    const struct army *army = situation_army(now);
    pool->count = 0;
    int carriers = 0;
    for (int i = 0; i < army->count; i++) {
        add_unit(pool, now, memory, &army->units[i]);
        carriers += situation_role(now, &army->units[i]) == ROLE_CARRIER;
    }
    const bool lacks_ships = PERCENT * carriers < now->style->most_carriers * army->count + 1;
    for (int i = 0; i < view->sites.count; i++) {
        if (situation_owns_city(now, view->sites.items[i])) {
            const struct yard yard = yard_of(now, memory, view->sites.items[i]);
            offer_troops(pool, now, &yard);
            const bool invaded = situation_foe_strength(now, yard.square, INVADED_RADIUS) > 0;
            offer_ship(pool, now, &yard, ROLE_CARRIER, yard.at_call || (lacks_ships && !invaded));
            offer_ship(pool, now, &yard, ROLE_WARSHIP, yard.at_call);
        }
    }
}

static int count_ashore(const struct situation *now, const struct task *task, int crossing)
{
    int count = 0;
    for (int i = 0; i < task->schedule.member_count; i++) {
        const struct member *member = &task->schedule.members[i];
        if (member->part == PART_FORCE && member->crossing == crossing) {
            const struct unit *unit = situation_unit(now, member->unit);
            count += unit == NULL || unit->carrier == NO_UNIT;
        }
    }
    return count;
}

static void find_bookings(struct recruit *ship, const struct situation *now,
                          const struct memory *memory)
{
    for (int i = 0; i < memory->task_count && ship->booking_count < MAX_BOOKINGS; i++) {
        const struct task *task = &memory->tasks[i];
        const struct member *member = task_member(task, ship->unit);
        if (member != NULL && member->part == PART_TRANSPORT) {
            ship->bookings[ship->booking_count++] = (struct booking){
                .task = task->id,
                .rank = pool_rank_of(task),
                .gain = max_int(0, task->schedule.gain),
                .ashore = count_ashore(now, task, member->crossing),
                .crossing = task->schedule.crossings[member->crossing],
            };
        }
    }
}

static void count_orders(struct pool *pool, const struct situation *now, const struct task *task)
{
    for (int i = 0; i < task->schedule.member_count; i++) {
        pool->room -= task->schedule.members[i].unit == NO_UNIT;
    }
    pool->energy -= task->schedule.hurry_turns * now->rules->hurry_cost;
}

static int energy_for_hurrying(const struct situation *now)
{
    const int energy = now->view->sides[now->side].energy;
    if (now->style->requisitions) {
        return energy;
    }
    if (!spending_is_saving(now)) {
        return energy - RESERVE_TOWERS * now->rules->tower_cost;
    }
    return PERCENT * energy <= now->style->savings_hurried * now->rules->weapons_cost ? energy : 0;
}

void pool_find_holders(struct pool *pool, const struct situation *now, struct memory *memory)
{
    board_index(memory);
    pool->room = situation_unit_limit(now) - situation_army(now)->count;
    pool->energy = energy_for_hurrying(now);
    for (int i = 0; i < memory->task_count; i++) {
        count_orders(pool, now, &memory->tasks[i]);
    }
    const struct task *holder = NULL;
    for (int i = 0; i < pool->count; i++) {
        struct recruit *recruit = &pool->items[i];
        recruit->booking_count = 0;
        if (recruit->unit != NO_UNIT && recruit->role == ROLE_CARRIER) {
            find_bookings(recruit, now, memory);
            continue;
        }
        if (recruit->unit != NO_UNIT) {
            holder = memory_task_of_unit(memory, recruit->unit);
        } else if (i == 0 || recruit[-1].city != recruit->city) {
            holder = memory_task_of_city(memory, recruit->city);
        }
        recruit->task = holder == NULL ? NO_TASK : holder->id;
        recruit->rank = holder == NULL ? RANK_ORDINARY : pool_rank_of(holder);
        recruit->gain = holder == NULL ? 0
                                       : max_int(0, holder->schedule.gain) /
                                             max_int(1, task_count_members(holder, PART_FORCE));
    }
}
