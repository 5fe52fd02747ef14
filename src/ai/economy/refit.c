#include "ai/economy/refit.h"

#include "ai/economy/products.h"

/* How little a unit would be missed. Light troops on guard come between these. */
enum { SPARE_HEAVY = 1, SPARE_GUN = 2, SPARE_LIGHT = 2 * MAX_TASK_FORCE };

static bool is_due(const struct situation *now, int site)
{
    const struct square *place = &now->view->squares[site];
    return situation_owns_city(now, site) && place->building != NO_KIND &&
           place->progress + 1 >= now->rules->kinds[place->building].build;
}

/* Whether a unit that is worth a light troop's place is due next turn. */
static bool is_better_due(const struct situation *now, const struct memory *memory)
{
    for (int i = 0; i < now->view->sites.count; i++) {
        const int city = now->view->sites.items[i];
        if (!is_due(now, city)) {
            continue;
        }
        /* Cities deliver in this order, so only the first that is due would get the place. */
        const enum role role = now->roles.of[now->view->squares[city].building];
        if (role == ROLE_CARRIER) {
            return now->style->refits || products_count(now, memory, ROLE_CARRIER, city) == 0;
        }
        return now->style->refits && role != ROLE_LIGHT && role != ROLE_SCOUT;
    }
    return false;
}

static bool has_idle_troops(const struct situation *now, const struct memory *memory, int city)
{
    const struct army *army = situation_army(now);
    for (int i = 0; i < army->count; i++) {
        const struct unit *unit = &army->units[i];
        if (role_is_troop(situation_role(now, unit)) &&
            geography_joins(now->geography, unit->square, city) &&
            memory_task_of_unit(memory, unit->id) == NULL) {
            return true;
        }
    }
    return false;
}

/* Whether a ship is due, or a troop on a continent that has work for all its troops. */
static bool is_busier_due(const struct situation *now, const struct memory *memory)
{
    for (int i = 0; i < now->view->sites.count; i++) {
        const int city = now->view->sites.items[i];
        if (is_due(now, city) &&
            (!role_is_troop(now->roles.of[now->view->squares[city].building]) ||
             !has_idle_troops(now, memory, city))) {
            return true;
        }
    }
    return false;
}

/* 0 if it cannot be spared. With `stranded_too`, any troop that has stood idle for a while can. */
static int spareness_of(const struct situation *now, const struct memory *memory,
                        const struct unit *unit, bool stranded_too)
{
    const enum role role = situation_role(now, unit);
    if (!role_is_troop(role) || unit->carrier != NO_UNIT || unit->veteran.rank > RANK_NONE ||
        now->foes.danger[unit->square] > 0) {
        return 0;
    }
    const struct task *task = memory_task_of_unit(memory, unit->id);
    if (role != ROLE_LIGHT) {
        const bool stranded =
            task == NULL && memory_unit(memory, unit->id)->track[TRACK_LENGTH - 1] == unit->square;
        const int spareness = role == ROLE_GUN ? SPARE_GUN : SPARE_HEAVY;
        return stranded && stranded_too ? spareness : 0;
    }
    const int wounds = situation_kind(now, unit)->hp - unit->hp;
    if (task == NULL) {
        return SPARE_LIGHT + wounds;
    }
    const bool on_guard = task->kind == TASK_DEFEND && !task->emergency;
    return on_guard ? task->schedule.member_count + wounds : 0;
}

bool refit_next_order(const struct situation *now, const struct memory *memory, struct order *order)
{
    const struct army *army = situation_army(now);
    if (army->count < situation_unit_limit(now) || !is_better_due(now, memory)) {
        return false;
    }
    const bool stranded_too = is_busier_due(now, memory);
    int most = 0;
    for (int i = 0; i < army->count; i++) {
        const int spareness = spareness_of(now, memory, &army->units[i], stranded_too);
        if (spareness > most) {
            *order = order_of(ORDER_DISBAND, army->units[i].square, NO_SQUARE);
            most = spareness;
        }
    }
    return most > 0;
}
