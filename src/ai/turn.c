#include "ai/turn.h"

#include "ai/agenda.h"
#include "ai/aims.h"
#include "ai/delegated.h"
#include "ai/ferry.h"
#include "ai/march.h"
#include "ai/network.h"
#include "ai/production.h"
#include "ai/recruit.h"
#include "ai/roster.h"
#include "ai/spending.h"
#include "ai/stages.h"
#include "ai/strike.h"
#include "ai/tactics.h"
#include "campaign/legal.h"

/* In a turn: a last guard, for rules under which everything is free. */
enum { MAX_ORDERS = 20000 };

/* Gives the phase's next order, or queues several, or returns false when it has no more. */
typedef bool phase(struct ai *ai, struct order *order);

static bool dequeue(struct ai *ai, struct order *order)
{
    struct progress *progress = &ai->progress;
    if (progress->given < progress->queued) {
        *order = progress->queue[progress->given++];
        return true;
    }
    progress->given = 0;
    progress->queued = 0;
    return false;
}

static bool open_turn(struct ai *ai, struct order *order)
{
    (void)order;
    roster_update(ai);
    ai->intel_signature = 0;
    for (int i = 0; i < ai->memory.dossier_count; i++) {
        ai->memory.dossiers[i].engaged = false;
    }
    return false;
}

/* A garrison that will fall at once needs no plan. */
static bool seize(struct ai *ai, struct order *order)
{
    return !mind_is_staff(ai) && strike_plan_capture(ai) && dequeue(ai, order);
}

static bool plan(struct ai *ai, struct order *order)
{
    (void)order;
    roster_update(ai);
    atlas_update(&ai->atlas, ai->view, ai->side);
    agenda_expire(ai);
    const bool surveyed = network_plan_line(ai);
    if (!mind_is_staff(ai)) {
        aims_propose(ai);
        agenda_follow_aims(ai);
    }
    network_plan_pipelines(ai, surveyed);
    if (mind_is_staff(ai)) {
        delegated_review(ai);
    }
    recruit_all(ai);
    ferry_allocate(ai);
    production_allocate(ai);
    recruit_stranded(ai);
    agenda_drop_drafts(ai);
    stages_update(ai);
    return false;
}

static bool strike(struct ai *ai, struct order *order)
{
    return strike_plan(ai) && dequeue(ai, order);
}

/* Plainly good attacks are made first. The search then has fewer units to think about. */
static bool fight(struct ai *ai, struct order *order)
{
    return (strike_plan(ai) || tactics_plan(ai)) && dequeue(ai, order);
}

/* Units may have been lost since the last phase. */
static bool call_roll(struct ai *ai, struct order *order)
{
    (void)order;
    if (ai->memory.dossier_count != mind_army(ai)->count) {
        roster_update(ai);
    }
    return false;
}

static bool is_ferry(const struct ai *ai, const struct unit *unit)
{
    return mind_role(ai, unit) == ROLE_CARRIER && mind_dossier(ai, unit)->job == NULL;
}

static bool run_ferries(struct ai *ai, struct order *order)
{
    const struct army *army = mind_army(ai);
    for (int i = 0; i < army->count; i++) {
        const struct unit *ship = &army->units[i];
        if (ship->id > ai->progress.last_done && is_ferry(ai, ship)) {
            if (!mind_dossier(ai, ship)->reserved && ferry_next_order(ai, ship, order)) {
                return true;
            }
            ai->progress.last_done = ship->id;
        }
    }
    return false;
}

static bool march(struct ai *ai, struct order *order)
{
    const struct army *army = mind_army(ai);
    for (int i = 0; i < army->count; i++) {
        const struct unit *unit = &army->units[i];
        if (unit->id > ai->progress.last_done) {
            ai->progress.last_done = unit->id;
            if (unit->moves > 0 && unit->carrier == NO_UNIT && !is_ferry(ai, unit) &&
                march_on_duty(ai, unit, order)) {
                return true;
            }
        }
    }
    return false;
}

static bool produce(struct ai *ai, struct order *order)
{
    const struct square_list *sites = &ai->view->sites;
    for (int i = 0; i < sites->count; i++) {
        if (sites->items[i] > ai->progress.last_done && mind_owns_city(ai, sites->items[i])) {
            ai->progress.last_done = sites->items[i];
            if (production_next_order(ai, sites->items[i], order)) {
                return true;
            }
        }
    }
    return false;
}

static bool make_room(struct ai *ai, struct order *order)
{
    return !mind_is_staff(ai) && production_make_room(ai, order);
}

static phase *const phases[] = {
    open_turn,
    seize,
    plan,
    network_next_tower,
    fight,
    call_roll,
    run_ferries,
    march,
    march, /* again, since the first to be asked may have stood behind the others */
    strike,
    call_roll,
    network_next_tower,
    produce,
    spending_next_order,
    make_room,
};

bool turn_next_order(struct ai *ai, struct order *order)
{
    struct progress *progress = &ai->progress;
    while (progress->phase < COUNT_OF(phases) && progress->orders < MAX_ORDERS) {
        if (progress->phase > 0) {
            mind_observe(ai);
        }
        if (dequeue(ai, order)) {
            /* What was planned together may have been overtaken by events. */
            if (legal_check(ai->view, *order, NULL)) {
                progress->orders++;
                return true;
            }
        } else if (phases[progress->phase](ai, order) && legal_check(ai->view, *order, NULL)) {
            progress->orders++;
            return true;
        } else {
            progress->phase++;
            progress->last_done = 0;
            progress->queued = 0;
        }
    }
    return false;
}
