#include "ai/mind.h"

#include "base/hash.h"
#include "campaign/combat.h"

enum { SHORE_RADIUS = 2 }; /* how near a unit in the other element has to be, to count at all */

void mind_equip(struct ai *ai)
{
    if (ai->equipped) {
        return;
    }
    const struct grid *grid = &ai->view->grid;
    atlas_init(&ai->atlas, ai->view->world);
    intel_init(&ai->intel, grid);
    surveyor_init(&ai->surveyor, grid);
    trail_init(&ai->trail, grid);
    ai->by_land = distances_create(*grid);
    ai->by_sea = distances_create(*grid);
    ai->on_line = alloc_zeroed(grid_length(grid), sizeof(bool));
    ai->equipped = true;
}

void mind_unequip(struct ai *ai)
{
    if (!ai->equipped) {
        return;
    }
    atlas_free(&ai->atlas);
    intel_free(&ai->intel);
    free(ai->aims.items);
    surveyor_free(&ai->surveyor);
    trail_free(&ai->trail);
    skirmish_destroy(ai->skirmish);
    distances_destroy(ai->by_land);
    distances_destroy(ai->by_sea);
    for (int i = 0; i < TRAVEL_COUNT; i++) {
        slope_free(&ai->darkness[i]);
    }
    for (int i = 0; i < VOYAGE_SLOPES; i++) {
        slope_free(&ai->voyages[i]);
    }
    square_list_free(&ai->line_squares);
    free(ai->on_line);
    square_list_free(&ai->scratch);
}

void mind_observe(struct ai *ai)
{
    const struct army *enemies = &ai->view->sides[side_enemy(ai->side)].army;
    uint64_t signature = hash_add(HASH_START, ai->view->sighting_count);
    for (int i = 0; i < enemies->count; i++) {
        signature = hash_add(hash_add(signature, enemies->units[i].square), enemies->units[i].hp);
    }
    if (signature == ai->intel_signature) {
        return;
    }
    ai->intel_signature = signature;
    intel_gather(&ai->intel, ai->view, ai->side);
    if (!ai->setup.without[AI_DANGER]) {
        intel_mark_danger(&ai->intel, ai->view, ai->side);
    }
}

int mind_unit_power(const struct ai *ai, const struct unit *unit)
{
    const struct unit_kind *kind = unit_kind(ai->view, unit);
    if (!kind_is_armed(kind)) {
        return 0;
    }
    return kind_power(kind, unit->hp, combat_attack(ai->view, ai->side, unit->kind));
}

static int power_felt(const struct ai *ai, int power, int source, int square, int radius)
{
    const int distance = mind_distance(ai, source, square);
    if (distance > radius) {
        return 0;
    }
    if (mind_region(ai, source) == mind_region(ai, square)) {
        return power;
    }
    return distance <= SHORE_RADIUS ? power / 2 : 0;
}

int mind_foe_power(const struct ai *ai, int square, int radius)
{
    int power = 0;
    for (int i = 0; i < ai->intel.foe_count; i++) {
        const struct foe *foe = &ai->intel.foes[i];
        power += power_felt(ai, foe->power, foe->square, square, radius);
    }
    return power;
}

int mind_own_power(const struct ai *ai, int square, int radius)
{
    const struct army *army = mind_army(ai);
    int power = 0;
    for (int i = 0; i < army->count; i++) {
        const struct unit *unit = &army->units[i];
        if (unit->carrier == NO_UNIT && mind_distance(ai, unit->square, square) <= radius) {
            power += power_felt(ai, mind_unit_power(ai, unit), unit->square, square, radius);
        }
    }
    return power;
}

const int *mind_walk_from(struct ai *ai, int square)
{
    if (ai->by_land->reached_count == 0 || ai->by_land->reached[0] != square) {
        distances_measure(ai->by_land, ai->atlas.passable[TRAVEL_LAND], &square, 1);
    }
    return ai->by_land->steps;
}

void mind_enqueue(struct ai *ai, struct order order)
{
    if (ai->progress.queued < MAX_QUEUED) {
        ai->progress.queue[ai->progress.queued++] = order;
    }
}
