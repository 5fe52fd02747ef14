#include "ai/enemy/unseen.h"

#include "campaign/combat.h"

enum {
    WATCHED_RADIUS = 9, /* beyond which the fog is too far off to matter */
    INVADER_AGE = 2,
    INVADER_RADIUS = 6,
    INVADER_TURNS = 4,
    SHORE_FIRE_RADIUS = 4,
    FASTEST_RELIEF = 2, /* squares a turn at which a foe is taken to come to a place's aid */
    SQUARES_PER_DISTRACTION = 3,
    SETTING_OUT_TURNS = 2, /* before any side's gap can be expected to fall */
    TURNS_PER_ADVANCE = 2,
    TELLING_TURNS = 4,     /* after which a gap that has not fallen is no accident */
    GARRISONED_RADIUS = 6, /* unseen troops are taken to be this near to the enemy's cities */
};

static int build_of(const struct situation *now, int kind)
{
    return kind == NO_KIND ? 0 : position_rules(now->view, now->enemy)->kinds[kind].build;
}

/* Most of the enemy's are out of sight. It started level, so it is taken to be level still. */
static int count_enemy_cities(const struct situation *now)
{
    const int known = position_count_owned(now->view, now->enemy, STRUCTURE_CITY);
    int doubtful = 0;
    for (int i = 0; i < now->view->sites.count; i++) {
        const int site = now->view->sites.items[i];
        const struct square *place = &now->view->squares[site];
        doubtful += place->structure == STRUCTURE_CITY && place->owner == SIDE_NONE &&
                    !position_sees(now->view, site);
    }
    const int own = position_count_owned(now->view, now->side, STRUCTURE_CITY);
    const int most = now->geography->mirrored ? known + doubtful : INT_MAX;
    return clamp_int(own, known, most);
}

/* A planner that joins a game late, as for a hint, cannot tell how far the enemy has come. */
static void note_enemy_gap(const struct situation *now, struct memory *memory)
{
    const int gap = now->view->sides[now->enemy].gap;
    if (gap == GAP_NONE) {
        return;
    }
    if (now->view->turn == 1) {
        memory->enemy_first_gap = gap;
        memory->enemy_least_gap = gap;
    }
    memory->enemy_least_gap = min_int(memory->enemy_least_gap, gap);
}

int unseen_suspicion(const struct situation *now, const struct memory *memory)
{
    /* A side that spreads out shortens its gap steadily, for the first quarter of the way. */
    const int turns = min_int(now->view->turn - SETTING_OUT_TURNS, memory->enemy_first_gap / 2);
    if (turns <= 0) {
        return 0;
    }
    const int advance = memory->enemy_first_gap - memory->enemy_least_gap;
    const int lacking =
        clamp_int(PERCENT - PERCENT * TURNS_PER_ADVANCE * advance / turns, 0, PERCENT);
    return lacking * min_int(turns, TELLING_TURNS) / TELLING_TURNS;
}

void unseen_count_turn(const struct situation *now, struct memory *memory)
{
    note_enemy_gap(now, memory);
    if (memory->turn == 0) {
        const struct army *army = situation_army(now);
        for (int i = 0; i < army->count; i++) {
            memory->enemy_work += situation_kind(now, &army->units[i])->build;
        }
    }
    const int dearest = max_int(build_of(now, now->enemy_roles.best[ROLE_HEAVY]),
                                build_of(now, now->enemy_roles.best[ROLE_WARSHIP]));
    const int light = build_of(now, now->enemy_roles.best[ROLE_LIGHT]);
    /* A full army is taken to have two of the dearest units to each light one. */
    const int full_army = min_int(MAX_ENEMY_WORK, position_unit_limit(now->view, now->enemy) *
                                                      (2 * dearest + light) / 3);
    memory->enemy_work = min_int(memory->enemy_work + count_enemy_cities(now), full_army);
}

void unseen_count_order(const struct situation *now, struct memory *memory,
                        const struct order *order)
{
    if (order->kind != ORDER_ATTACK && order->kind != ORDER_STRIKE) {
        return;
    }
    const struct unit *striker = order->kind == ORDER_STRIKE ? situation_unit(now, order->passenger)
                                                             : unit_at(now->view, order->from);
    const struct unit *victim = unit_at(now->view, order->to);
    if (victim != NULL && combat_forecast(now->view, striker, order->from, order->to).kills) {
        /* As much again is likely to have died unseen, or by striking at us. */
        const int lost = build_of(now, victim->kind) * now->style->enemy_attrition / PERCENT;
        memory->enemy_work = max_int(0, memory->enemy_work - lost);
    }
}

/* The strength of as many units of the kind as that much work builds. */
static int strength_built(const struct situation *now, int kind, int work)
{
    return kind == NO_KIND
               ? 0
               : roles_full_strength(now->view, now->enemy, kind) * work / build_of(now, kind);
}

struct unseen unseen_estimate(const struct situation *now, const struct memory *memory)
{
    const int *best = now->enemy_roles.best;
    int work = memory->enemy_work - build_of(now, best[ROLE_CARRIER]);
    for (int i = 0; i < now->foes.count; i++) {
        work -= now->foes.items[i].kind->build;
    }
    work = max_int(0, work);

    struct unseen unseen = {.cities = max_int(1, count_enemy_cities(now))};
    if (best[ROLE_WARSHIP] != NO_KIND && now->view->turn >= build_of(now, best[ROLE_WARSHIP])) {
        const int at_sea = work * now->style->unseen_fleet / PERCENT;
        unseen.warships = strength_built(now, best[ROLE_WARSHIP], at_sea);
        work -= at_sea;
    }
    /* A shipload of light troops at first, and of heavy ones once it has had time for those. */
    const int berths =
        best[ROLE_CARRIER] == NO_KIND
            ? MAX_CAPACITY
            : position_rules(now->view, now->enemy)->kinds[best[ROLE_CARRIER]].capacity;
    const int light_work = min_int(work, berths * build_of(now, best[ROLE_LIGHT]));
    const int heavy_work = min_int(work, berths * build_of(now, best[ROLE_HEAVY]));
    unseen.landing = max_int(strength_built(now, best[ROLE_LIGHT], light_work),
                             strength_built(now, best[ROLE_HEAVY], heavy_work));
    unseen.troops = strength_built(now, best[ROLE_LIGHT], light_work) +
                    strength_built(now, best[ROLE_HEAVY], work - light_work);
    return unseen;
}

int unseen_warning(const struct situation *now, int square)
{
    struct geography *geography = now->geography;
    const int enemy_base = geography->base[now->enemy][0];
    const uint16_t *from_home = geography_crossing(geography, enemy_base);
    const uint16_t *crossing = geography_crossing(geography, square);
    const bool overland = geography_is_home(geography, now->enemy, square);
    const bool ferries = now->enemy_roles.best[ROLE_CARRIER] != NO_KIND;
    int squares[MAX_DIAMOND];
    const int count = geography_diamond(geography, square, WATCHED_RADIUS, squares);
    int warning = MAX_WARNING;
    for (int i = 0; i < count; i++) {
        const int hidden = squares[i];
        if (position_sees(now->view, hidden)) {
            continue;
        }
        if (ferries && crossing[hidden] != FAR && from_home[hidden] != FAR) {
            const int until_there = from_home[hidden] / SAILED_PER_WALKED - now->view->turn + 1;
            warning = min_int(warning,
                              max_int(0, until_there) + 1 + crossing[hidden] / SAILED_PER_WALKED);
        } else if (overland && geography_joins(geography, hidden, square)) {
            const int until_there = situation_distance(now, enemy_base, hidden) - now->view->turn;
            warning =
                min_int(warning, max_int(0, until_there) + situation_distance(now, hidden, square));
        }
    }
    return warning;
}

int unseen_invasion(const struct situation *now, const struct unseen *unseen, int square)
{
    int strength = 0;
    for (int i = 0; i < now->foes.count; i++) {
        const struct foe *foe = &now->foes.items[i];
        if (foe->age > INVADER_AGE ||
            situation_distance(now, foe->square, square) > INVADER_RADIUS) {
            continue;
        }
        if (foe_is_troop(foe) && geography_joins(now->geography, foe->square, square)) {
            strength += foe->strength;
        } else if (foe->kind->capacity > 0 &&
                   geography_crossing(now->geography, square)[foe->square] <=
                       SAILED_PER_WALKED * INVADER_TURNS) {
            strength += unseen->landing * now->style->ship_alarm / PERCENT;
        }
    }
    return strength;
}

static int share_of_foe(const struct situation *now, const struct foe *foe, int square)
{
    const int distance = situation_distance(now, foe->square, square);
    if (!geography_joins(now->geography, foe->square, square)) {
        const bool in_range =
            foe_is_warship(foe) ? distance <= SHORE_FIRE_RADIUS : distance <= foe->kind->range;
        return in_range ? now->style->shore_fire : 0;
    }
    /* Ships range further, but have more to draw them elsewhere. */
    const int distraction = foe_is_warship(foe) ? distance / SQUARES_PER_DISTRACTION : 0;
    const int turns = distance / min_int(foe->kind->move, FASTEST_RELIEF) + distraction;
    const int fading = now->style->foe_fading;
    return clamp_int(PERCENT * (now->style->foe_near + fading - turns) / fading, 0, PERCENT);
}

/* What the enemy's cities near the square keep out of sight, or build while we come. */
static int expect_from_cities(const struct situation *now, const struct unseen *unseen, int square)
{
    const struct position *view = now->view;
    const int light = roles_full_strength(view, now->enemy, now->enemy_roles.best[ROLE_LIGHT]);
    const int kept = unseen->troops / (unseen->cities + 1) * now->style->unseen_guard / PERCENT;
    int strength = 0;
    for (int i = 0; i < view->sites.count; i++) {
        const int site = view->sites.items[i];
        const struct square *place = &view->squares[site];
        const int distance = situation_distance(now, site, square);
        if (distance > GARRISONED_RADIUS || !square_has_garrison(place) ||
            !geography_joins(now->geography, site, square)) {
            continue;
        }
        const bool presumed = place->owner == SIDE_NONE && !position_sees(view, site) &&
                              geography_is_home(now->geography, now->enemy, site);
        if (place->owner != now->enemy && !presumed) {
            continue;
        }
        int here = position_sees(view, site) ? kept / 2 : kept;
        if (place->structure == STRUCTURE_CITY) {
            here += light * now->style->enemy_levy / PERCENT;
        } else {
            here /= BASE_SQUARES;
        }
        strength += here * (2 * GARRISONED_RADIUS - distance) / (2 * GARRISONED_RADIUS);
    }
    return strength;
}

int unseen_defence(const struct situation *now, const struct unseen *unseen, int square)
{
    int strength = 0;
    for (int i = 0; i < now->foes.count; i++) {
        const struct foe *foe = &now->foes.items[i];
        strength += foe->strength * share_of_foe(now, foe, square) / PERCENT;
    }
    if (geography_is_sea(now->geography, square)) {
        return strength + unseen->warships * now->style->unseen_patrol / PERCENT;
    }
    return strength + expect_from_cities(now, unseen, square);
}
