#include "ai/situation.h"

#include <string.h>

#include "base/alloc.h"
#include "base/hash.h"
#include "campaign/hidden.h"

enum { FULL_HOARD = 60 };  /* energy */
enum { SHORE_RADIUS = 2 }; /* how near a unit in the other element has to be, to count at all */

void situation_init(struct situation *now, const struct position *view, enum side side,
                    struct workspace *work)
{
    struct geography *geography = work->geography;
    *now = (struct situation){
        .side = side,
        .enemy = side_enemy(side),
        .roles = roles_cast(position_rules(view, side)),
        .enemy_roles = roles_cast(position_rules(view, side_enemy(side))),
        .geography = geography,
        .in_reach = alloc_zeroed(geography->region_count + 1, sizeof(bool)),
        .on_line = alloc_zeroed(grid_length(&view->grid), sizeof(bool)),
        .work = work,
    };
    foes_init(&now->foes, &view->grid);
}

void situation_free(struct situation *now)
{
    foes_free(&now->foes);
    free(now->in_reach);
    free(now->on_line);
    square_list_free(&now->line);
}

void situation_follow_chart(struct situation *now)
{
    if (workspace_follow_chart(now->work, now->view)) {
        now->geography = now->work->geography;
        now->in_reach = alloc_resize(now->in_reach, now->geography->region_count + 1, sizeof(bool));
        situation_find_reach(now);
    }
}

/* Of all that the foes and their danger follow from. */
static uint64_t sign_foes(const struct situation *now)
{
    const struct position *view = now->view;
    const struct side_state *enemy = &view->sides[now->enemy];
    uint64_t signature = hash_add(hash_add(HASH_START, view->turn), enemy->weapons);
    for (int i = 0; i < enemy->army.count; i++) {
        const struct unit *unit = &enemy->army.units[i];
        signature = hash_add(hash_add(hash_add(signature, unit->square), unit->hp), unit->kind);
    }
    for (int i = 0; i < view->sighting_count; i++) {
        signature = hash_add(signature, view->sightings[i].square);
    }
    for (int i = 0; i < view->sites.count; i++) {
        const struct square *site = &view->squares[view->sites.items[i]];
        if (site->owner == now->enemy && site->aircraft > 0) {
            signature = hash_add(hash_add(signature, view->sites.items[i]), site->aircraft);
        }
    }
    struct square_list suspects = {0};
    hidden_list_suspects(view, &suspects);
    for (int i = 0; i < suspects.count; i++) {
        signature = hash_add(signature, suspects.items[i]);
    }
    square_list_free(&suspects);
    return signature;
}

void situation_observe(struct situation *now)
{
    const uint64_t signature = sign_foes(now);
    if (signature == now->foes_signature) {
        return;
    }
    now->foes_signature = signature;
    foes_gather(&now->foes, now->view, now->side);
    if (now->style->danger) {
        foes_mark_danger(&now->foes, now->view, now->side);
    }
}

int situation_count_dark_line(const struct situation *now)
{
    return world_count_unknown(now->view->world, &now->line);
}

void situation_find_reach(struct situation *now)
{
    const struct geography *geography = now->geography;
    memset(now->in_reach, 0, (geography->region_count + 1) * sizeof(bool));
    bool ferries = false;
    const struct army *army = situation_army(now);
    for (int i = 0; i < army->count; i++) {
        const struct unit *unit = &army->units[i];
        ferries |= situation_role(now, unit) == ROLE_CARRIER;
        now->in_reach[geography->region[unit->square]] |= unit->carrier == NO_UNIT;
    }
    for (int i = 0; i < now->view->sites.count; i++) {
        const int site = now->view->sites.items[i];
        if (situation_owns_city(now, site)) {
            now->in_reach[geography->region[site]] = true;
            ferries |= geography_slipway(geography, site) != NO_SQUARE &&
                       now->roles.best[ROLE_CARRIER] != NO_KIND;
        }
    }
    now->in_reach[geography->ocean] = geography->ocean != NO_REGION;
    for (int region = 1; ferries && region <= geography->region_count; region++) {
        const struct coasts coasts = geography_coasts(geography, region);
        for (int i = 0; i < coasts.count && !now->in_reach[region]; i++) {
            now->in_reach[region] = now->in_reach[geography->region[coasts.items[i].water]];
        }
    }
}

static int strength_felt(const struct situation *now, int strength, int source, int square)
{
    if (geography_joins(now->geography, source, square)) {
        return strength;
    }
    return situation_distance(now, source, square) <= SHORE_RADIUS ? strength / 2 : 0;
}

int situation_foe_strength(const struct situation *now, int square, int radius)
{
    int strength = 0;
    for (int i = 0; i < now->foes.count; i++) {
        const struct foe *foe = &now->foes.items[i];
        if (situation_distance(now, foe->square, square) <= radius) {
            strength += strength_felt(now, foe->strength, foe->square, square);
        }
    }
    return strength;
}

int situation_own_strength(const struct situation *now, int square, int radius)
{
    const struct army *army = situation_army(now);
    int strength = 0;
    for (int i = 0; i < army->count; i++) {
        const struct unit *unit = &army->units[i];
        if (unit->carrier == NO_UNIT && situation_distance(now, unit->square, square) <= radius) {
            const int own = roles_unit_strength(now->view, unit);
            strength += strength_felt(now, own, unit->square, square);
        }
    }
    return strength;
}

int situation_energy_price(const struct situation *now, int price)
{
    const struct side_state *own = &now->view->sides[now->side];
    const int hoard = own->weapons ? min_int(own->energy, FULL_HOARD) : 0;
    return price * PERCENT / (PERCENT + now->style->hoard_discount * hoard / FULL_HOARD);
}

int situation_loss(const struct situation *now, const struct unit *unit, int worth, int damage)
{
    const int in_wounds = worth * now->style->wound_share / PERCENT;
    const int wounds = in_wounds * min_int(damage, unit->hp) / unit_full_hp(now->view, unit);
    return damage >= unit->hp ? wounds + worth - in_wounds : wounds;
}
