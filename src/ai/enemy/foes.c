#include "ai/enemy/foes.h"

#include <string.h>

#include "ai/roles.h"
#include "base/alloc.h"
#include "campaign/combat.h"
#include "campaign/hazards.h"
#include "campaign/hidden.h"
#include "campaign/movement.h"
#include "campaign/riding.h"

enum {
    MEMORY_TURNS = 8, /* after which a sighting is too old to act on */
    DANGER_TURNS = 3, /* and after which it no longer marks danger */
    MAX_DRIFT = 2,    /* how far an enemy out of sight is supposed to have strayed */
};

void foes_init(struct foes *foes, const struct grid *grid)
{
    *foes = (struct foes){
        .kinds = alloc_zeroed(MAX_UNIT_KINDS, sizeof(struct unit_kind)),
        .danger = alloc_zeroed(grid_length(grid), sizeof(int)),
        .struck = alloc_zeroed(grid_length(grid), sizeof(int)),
    };
    /* The ring counts as struck for ever, so that no search enters it. */
    for (int square = 0; square < grid_length(grid); square++) {
        if (!grid_contains(grid, grid_x(grid, square), grid_y(grid, square))) {
            foes->struck[square] = INT_MAX;
        }
    }
}

void foes_free(struct foes *foes)
{
    free(foes->items);
    free(foes->kinds);
    free(foes->danger);
    free(foes->struck);
    square_list_free(&foes->threatened);
    square_list_free(&foes->suspects);
    square_list_free(&foes->queue);
}

static void add_foe(struct foes *foes, const struct position *view, enum side enemy,
                    struct sighting seen, int age)
{
    const struct unit unit = {
        .side = enemy, .kind = seen.kind, .hp = seen.hp, .veteran.rank = seen.rank};
    const int strength = roles_unit_strength(view, &unit);
    foes->items = alloc_grow(foes->items, foes->count, &foes->capacity, sizeof *foes->items);
    foes->items[foes->count++] = (struct foe){
        .square = seen.square,
        .kind = &foes->kinds[seen.kind],
        .attack = combat_unit_attack(view, &unit),
        .age = age,
        .strength = strength - strength * age / (2 * MEMORY_TURNS),
    };
}

/* One hidden unit is enough to explain each broken stretch of pipeline. */
static void add_suspects(struct foes *foes, const struct position *view, enum side enemy)
{
    hidden_list_suspects(view, &foes->suspects);
    for (int i = 0; i < foes->suspects.count; i++) {
        const int square = foes->suspects.items[i];
        bool explained = false;
        for (int j = 0; j < foes->count; j++) {
            const struct foe *foe = &foes->items[j];
            explained |= foe->kind->hidden && foe->age == 1 &&
                         grid_distance(&view->grid, foe->square, square) < MAX_STRAIT;
        }
        if (!explained) {
            const int kind = hidden_kind(view, enemy);
            const struct sighting guess = {
                .square = square, .kind = kind, .hp = position_kind(view, enemy, kind)->hp};
            add_foe(foes, view, enemy, guess, 1);
        }
    }
}

void foes_gather(struct foes *foes, const struct position *view, enum side side)
{
    for (int i = 0; i < foes->threatened.count; i++) {
        foes->danger[foes->threatened.items[i]] = 0;
    }
    foes->threatened.count = 0;
    foes->count = 0;

    const enum side enemy = side_enemy(side);
    const struct rules *rules = position_rules(view, enemy);
    memcpy(foes->kinds, rules->kinds, rules->kind_count * sizeof *foes->kinds);
    const struct army *army = &view->sides[enemy].army;
    for (int i = 0; i < army->count; i++) {
        const struct unit *unit = &army->units[i];
        if (unit->carrier == NO_UNIT) {
            const struct sighting seen = {.square = unit->square,
                                          .kind = unit->kind,
                                          .hp = unit->hp,
                                          .rank = unit->veteran.rank};
            add_foe(foes, view, enemy, seen, 0);
        }
    }
    for (int i = 0; i < view->sighting_count; i++) {
        const int age = max_int(1, view->turn - view->sightings[i].turn);
        if (age <= MEMORY_TURNS) {
            add_foe(foes, view, enemy, view->sightings[i], age);
        }
    }
    add_suspects(foes, view, enemy);
}

static void enqueue(struct foes *foes, int square)
{
    if (foes->struck[square] < foes->mark) {
        foes->struck[square] = foes->mark;
        square_list_add(&foes->queue, square);
    }
}

/* Adds the squares within `range` of those in the queue. */
static void widen_queue(struct foes *foes, const struct grid *grid, int range)
{
    int head = 0;
    for (int ring = 0; ring < range; ring++) {
        for (const int ring_end = foes->queue.count; head < ring_end; head++) {
            for (int way = 0; way < DIRECTION_COUNT; way++) {
                enqueue(foes, foes->queue.items[head] + grid_step(grid, way));
            }
        }
    }
}

/* Queues the squares from which a unit could strike. Returns the most that one adds to a blow. */
static int enqueue_stands(struct foes *foes, const struct position *view, const struct unit *unit,
                          int steps)
{
    struct reach stands;
    movement_reach_unopposed(view, unit, steps, &stands);
    int footing = 0;
    for (int i = 0; i < stands.count; i++) {
        footing = max_int(footing, combat_footing(view, unit->side, stands.squares[i].square));
        enqueue(foes, stands.squares[i].square);
    }
    return footing;
}

/* Leaves in the queue the squares that the foe could strike. Returns the best footing that it has.
 */
static int list_targets(struct foes *foes, const struct position *view, enum side enemy,
                        const struct foe *foe)
{
    struct unit unit = {
        .side = enemy, .kind = (int)(foe->kind - foes->kinds), .square = foe->square};
    foes->mark++;
    foes->queue.count = 0;
    const int steps = foe->kind->move - 1;
    const int footing = enqueue_stands(foes, view, &unit, steps + min_int(foe->age, MAX_DRIFT));
    if (riding_suits(view, &unit) && riding_can_begin(view, enemy, foe->square)) {
        for (unit.square = 0; unit.square < grid_length(&view->grid); unit.square++) {
            if (riding_can_end(view, enemy, unit.square)) {
                enqueue_stands(foes, view, &unit, steps);
            }
        }
    }
    widen_queue(foes, &view->grid, foe->kind->range);
    return footing;
}

static void add_danger(struct foes *foes, int square, int damage)
{
    if (foes->danger[square] == 0) {
        square_list_add(&foes->threatened, square);
    }
    foes->danger[square] += damage;
}

/* A view tells only how many aircraft a city has, so they are taken for the strongest kind. */
static int strongest_aircraft(const struct rules *rules)
{
    int best = NO_KIND;
    for (int kind = 0; kind < rules->kind_count; kind++) {
        const int to_beat = best == NO_KIND ? 0 : rules->kinds[best].attack;
        if (rules->kinds[kind].flies && rules->kinds[kind].attack > to_beat) {
            best = kind;
        }
    }
    return best;
}

/* An aircraft strikes one of the many squares in its range, so it counts for half, like a foe that
 * is out of sight. */
static void mark_air_danger(struct foes *foes, const struct position *view, enum side enemy)
{
    const struct rules *rules = position_rules(view, enemy);
    const int kind = strongest_aircraft(rules);
    for (int i = 0; i < view->sites.count && kind != NO_KIND; i++) {
        const struct square *city = &view->squares[view->sites.items[i]];
        if (city->owner != enemy || city->aircraft == 0) {
            continue;
        }
        foes->mark++;
        foes->queue.count = 0;
        enqueue(foes, view->sites.items[i]);
        widen_queue(foes, &view->grid, rules->kinds[kind].range);
        for (int j = 0; j < foes->queue.count; j++) {
            const int square = foes->queue.items[j];
            const int damage = combat_damage(rules, combat_attack(view, enemy, kind), 0,
                                             combat_defence(view, side_enemy(enemy), square));
            add_danger(foes, square, max_int(1, city->aircraft * damage / 2));
        }
    }
}

static void mark_hazards(struct foes *foes, const struct position *view, enum side side)
{
    for (int y = 1; y <= view->grid.height; y++) {
        for (int x = 1; x <= view->grid.width; x++) {
            const int square = grid_index(&view->grid, x, y);
            const int damage = hazard_total(view, side, square);
            if (damage > 0) {
                add_danger(foes, square, damage);
            }
        }
    }
}

void foes_mark_danger(struct foes *foes, const struct position *view, enum side side)
{
    const enum side enemy = side_enemy(side);
    for (int i = 0; i < foes->count; i++) {
        const struct foe *foe = &foes->items[i];
        if (foe->attack == 0 || foe->age > DANGER_TURNS) {
            continue;
        }
        const int footing = list_targets(foes, view, enemy, foe);
        for (int j = 0; j < foes->queue.count; j++) {
            const int square = foes->queue.items[j];
            const bool supported = foes->danger[square] > 0;
            const int attack = foe->attack + footing + combat_sea_bonus(view, foe->kind, square);
            const int damage = combat_damage(position_rules(view, enemy), attack, supported,
                                             combat_defence(view, side_enemy(enemy), square));
            add_danger(foes, square, foe->age == 0 ? damage : max_int(1, damage / 2));
        }
    }
    mark_air_danger(foes, view, enemy);
    if (hazard_any(position_rules(view, enemy))) {
        mark_hazards(foes, view, side);
    }
}
