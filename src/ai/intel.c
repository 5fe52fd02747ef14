#include "ai/intel.h"

#include "ai/atlas.h"
#include "base/alloc.h"
#include "campaign/combat.h"

enum {
    MEMORY_TURNS = 7, /* after which a sighting is too old to act on */
    DANGER_TURNS = 3, /* and after which it no longer marks danger */
    MAX_DRIFT = 2,    /* how far an enemy out of sight is supposed to have strayed */
};

void intel_init(struct intel *intel, const struct grid *grid)
{
    *intel = (struct intel){
        .danger = alloc_zeroed(grid_length(grid), sizeof(int)),
        .stood = alloc_zeroed(grid_length(grid), sizeof(int)),
        .struck = alloc_zeroed(grid_length(grid), sizeof(int)),
    };
}

void intel_free(struct intel *intel)
{
    free(intel->foes);
    free(intel->danger);
    free(intel->stood);
    free(intel->struck);
    square_list_free(&intel->threatened);
    square_list_free(&intel->queue);
}

static int attack_of(const struct position *view, enum side side, const struct unit_kind *kind)
{
    if (!kind_is_armed(kind)) {
        return 0;
    }
    return kind->attack + (view->sides[side].weapons ? view->rules->weapons_bonus : 0);
}

static void add_foe(struct intel *intel, const struct position *view, enum side enemy,
                    struct sighting seen, int age)
{
    const struct unit_kind *kind = &view->rules->kinds[seen.kind];
    const int power = kind_power(kind, seen.hp, attack_of(view, enemy, kind));
    intel->foes =
        alloc_grow(intel->foes, intel->foe_count, &intel->foe_capacity, sizeof *intel->foes);
    intel->foes[intel->foe_count++] = (struct foe){
        .square = seen.square,
        .kind = kind,
        .age = age,
        .power = power - power * age / (2 * MEMORY_TURNS),
    };
}

void intel_gather(struct intel *intel, const struct position *view, enum side side)
{
    for (int i = 0; i < intel->threatened.count; i++) {
        intel->danger[intel->threatened.items[i]] = 0;
    }
    intel->threatened.count = 0;
    intel->foe_count = 0;

    const enum side enemy = side_enemy(side);
    const struct army *army = &view->sides[enemy].army;
    for (int i = 0; i < army->count; i++) {
        const struct unit *unit = &army->units[i];
        if (unit->carrier == NO_UNIT) {
            const struct sighting seen = {
                .square = unit->square, .kind = unit->kind, .hp = unit->hp};
            add_foe(intel, view, enemy, seen, 0);
        }
    }
    for (int i = 0; i < view->sighting_count; i++) {
        const int age = max_int(1, view->turn - view->sightings[i].turn);
        if (age <= MEMORY_TURNS) {
            add_foe(intel, view, enemy, view->sightings[i], age);
        }
    }
}

/* Leaves in the queue the squares from which the foe could strike. */
static void list_stands(struct intel *intel, const struct position *view, const struct foe *foe)
{
    struct square_list *queue = &intel->queue;
    queue->count = 0;
    square_list_add(queue, foe->square);
    intel->stood[foe->square] = intel->mark;
    int head = 0;
    for (int steps = foe->kind->move - 1 + min_int(foe->age, MAX_DRIFT); steps > 0; steps--) {
        for (const int ring_end = queue->count; head < ring_end; head++) {
            for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
                const int next = queue->items[head] + grid_step(&view->grid, direction);
                if (intel->stood[next] != intel->mark &&
                    world_admits(view->world, foe->kind->travels, next)) {
                    intel->stood[next] = intel->mark;
                    square_list_add(queue, next);
                }
            }
        }
    }
}

static void threaten(struct intel *intel, const struct position *view, int square, int attack,
                     bool in_sight)
{
    intel->struck[square] = intel->mark;
    const bool supported = intel->danger[square] > 0;
    if (!supported) {
        square_list_add(&intel->threatened, square);
    }
    const int damage = combat_damage(view->rules, attack, supported, combat_defence(view, square));
    intel->danger[square] += in_sight ? damage : max_int(1, damage / 2);
}

void intel_mark_danger(struct intel *intel, const struct position *view, enum side side)
{
    for (int i = 0; i < intel->foe_count; i++) {
        const struct foe *foe = &intel->foes[i];
        const int attack = attack_of(view, side_enemy(side), foe->kind);
        if (attack == 0 || foe->age > DANGER_TURNS) {
            continue;
        }
        intel->mark++;
        list_stands(intel, view, foe);
        for (int stand = 0; stand < intel->queue.count; stand++) {
            int squares[MAX_DIAMOND];
            const int count =
                diamond_list(&view->grid, intel->queue.items[stand], foe->kind->range, squares);
            for (int j = 0; j < count; j++) {
                if (intel->struck[squares[j]] != intel->mark) {
                    threaten(intel, view, squares[j], attack, foe->age == 0);
                }
            }
        }
    }
}
