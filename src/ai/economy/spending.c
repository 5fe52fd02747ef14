#include "ai/economy/spending.h"

#include "ai/economy/forts.h"
#include "ai/economy/production.h"
#include "ai/goals/cuts.h"
#include "ai/lines/plan.h"
#include "campaign/legal.h"
#include "campaign/objective.h"

enum { WEAPONS_PAYBACK_TURNS = 8, WEAPONS_CUTTING_TURNS = 3 };
enum { RESERVE_TOWERS = 2 }; /* kept in hand once it has a line to mend */

static bool next_scheduled_hurry(const struct situation *now, struct memory *memory,
                                 struct order *order)
{
    for (int i = 0; i < memory->task_count; i++) {
        struct schedule *schedule = &memory->tasks[i].schedule;
        *order = order_of(ORDER_HURRY, schedule->hurry_city, NO_SQUARE);
        if (schedule->hurry_turns > 0 && legal_check(now->view, *order, NULL)) {
            schedule->hurry_turns--;
            return true;
        }
    }
    return false;
}

/* The city that is nearest to delivering, of those in crisis unless `unseen` is NULL. */
static bool next_hurry(const struct situation *now, const struct unseen *unseen,
                       struct order *order)
{
    const struct position *view = now->view;
    int least = INT_MAX;
    int due = 0;
    for (int i = 0; i < view->sites.count; i++) {
        const int city = view->sites.items[i];
        const struct square *place = &view->squares[city];
        if (!situation_owns_city(now, city) || place->building == NO_KIND) {
            continue;
        }
        const int remaining = now->rules->kinds[place->building].build - place->progress;
        due += remaining <= 1;
        if (remaining > 1 && remaining < least &&
            (unseen == NULL || production_is_in_crisis(now, unseen, city))) {
            least = remaining;
            *order = order_of(ORDER_HURRY, city, NO_SQUARE);
        }
    }
    return least != INT_MAX && situation_army(now)->count + due < situation_unit_limit(now);
}

/* For the towers that its wells and its line are about to need. */
static int energy_reserved(const struct situation *now, const struct memory *memory)
{
    const int tower = now->rules->tower_cost;
    int energy = line_plan_shortfall(now, memory->pipelines, memory->pipeline_count).energy;
    const struct shortfall line = line_plan_shortfall(now, memory->arms, SPARE_FIRST);
    if (now->line.count > 0 && line.claims <= now->style->saving_claims) {
        energy += max_int(line.energy, RESERVE_TOWERS * tower);
    }
    return max_int(energy, now->style->towers_in_hand * tower);
}

static bool lacks_weapons(const struct situation *now)
{
    return !now->view->sides[now->side].weapons && now->rules->weapons_bonus > 0 &&
           now->rules->may_buy.weapons;
}

/* Weapons that come as the game ends do nothing: by its objective, or by the enemy's line. */
static bool could_arm_in_time(const struct situation *now)
{
    const struct side_state *own = &now->view->sides[now->side];
    const int lacking = max_int(0, now->rules->weapons_cost - own->energy);
    const int turns = divide_up(lacking, max_int(1, own->income));
    if (now->view->sides[now->enemy].gap == 0 && objective_scores(now->view, now->enemy) &&
        turns + WEAPONS_CUTTING_TURNS > cuts_turns_left(now)) {
        return false;
    }
    return !objective_in_play(now->view) ||
           turns + WEAPONS_PAYBACK_TURNS <= objective_turns_left(now->view);
}

bool spending_is_saving(const struct situation *now)
{
    return lacks_weapons(now) && now->view->turn >= now->style->weapons_turn &&
           could_arm_in_time(now);
}

bool spending_next_weapons(const struct situation *now, const struct memory *memory,
                           struct order *order)
{
    *order = order_of(ORDER_WEAPONS, NO_SQUARE, NO_SQUARE);
    return memory->charges[CHARGE_ENERGY] && now->style->spends && lacks_weapons(now) &&
           now->view->sides[now->side].energy >= now->rules->weapons_cost;
}

bool spending_next_in_crisis(const struct situation *now, const struct memory *memory,
                             struct order *order)
{
    const struct side_state *own = &now->view->sides[now->side];
    if (!memory->charges[CHARGE_ENERGY] || !now->style->spends || now->foes.count == 0 ||
        own->energy < now->rules->hurry_cost) {
        return false;
    }
    const struct unseen unseen = unseen_estimate(now, memory);
    return next_hurry(now, &unseen, order) &&
           (!spending_is_saving(now) || production_is_base_overrun(now, &unseen) ||
            PERCENT * own->energy < now->style->savings_spent * now->rules->weapons_cost);
}

int spending_forts_afforded(const struct situation *now, const struct memory *memory)
{
    const int energy = now->view->sides[now->side].energy;
    if (!memory->charges[CHARGE_ENERGY] || !now->style->spends || !now->rules->may_buy.fort ||
        energy < now->rules->fort_cost) {
        return 0;
    }
    return max_int(0, energy - energy_reserved(now, memory)) / now->rules->fort_cost;
}

bool spending_next_order(const struct situation *now, struct memory *memory, struct order *order)
{
    const struct rules *rules = now->rules;
    const struct side_state *own = &now->view->sides[now->side];
    if (next_scheduled_hurry(now, memory, order)) {
        return true;
    }
    if (!memory->charges[CHARGE_ENERGY] || !now->style->spends) {
        return false;
    }
    const int spare = own->energy - energy_reserved(now, memory);
    return (spare >= rules->fort_cost && forts_next_order(now, order)) ||
           (spare >= rules->hurry_cost && !spending_is_saving(now) && next_hurry(now, NULL, order));
}
