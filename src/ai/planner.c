#include "ai/planner.h"

#include "ai/battle/air_strikes.h"
#include "ai/economy/production.h"
#include "ai/economy/refit.h"
#include "ai/economy/spending.h"
#include "ai/goals/expansion.h"
#include "ai/goals/goals.h"
#include "ai/lines/plan.h"
#include "ai/lines/towers.h"
#include "ai/move/air_patrol.h"
#include "ai/move/explore.h"
#include "ai/move/ferry.h"
#include "ai/tasks/assign.h"
#include "ai/tasks/board.h"
#include "ai/tasks/roster.h"
#include "ai/tasks/stages.h"
#include "campaign/legal.h"
#include "campaign/riding.h"

/* In a turn: a last guard, for rules under which everything is free. */
enum { MAX_ORDERS = 20000 };

void planner_look(struct planner *planner, const struct position *view, enum side side,
                  struct workspace *work)
{
    struct situation *now = &planner->now;
    if (now->work == NULL) {
        situation_init(now, view, side, work);
    }
    now->view = view;
    now->rules = position_rules(view, side);
    now->style = &planner->style;
    situation_follow_chart(now);
}

void planner_free(struct planner *planner)
{
    memory_free(&planner->memory);
    situation_free(&planner->now);
    square_list_free(&planner->progress.settled);
}

void planner_restart(struct planner *planner)
{
    struct progress *progress = &planner->progress;
    progress->phase = 0;
    progress->last_done = NO_UNIT;
    progress->orders = 0;
    progress->rethought = false;
    progress->queue.count = 0;
    progress->given = 0;
    progress->settled.count = 0;
    /* Forts and captures change the danger too, so it is worked out afresh. */
    planner->now.foes_signature = 0;
}

static void set_scouts_roving(const struct situation *now, struct memory *memory)
{
    const struct army *army = situation_army(now);
    const bool wanted = memory->charges[CHARGE_UNITS] || situation_count_dark_line(now) > 0;
    for (int i = 0; i < army->count && wanted; i++) {
        const struct unit *unit = &army->units[i];
        const struct unit_note *note = memory_unit(memory, unit->id);
        if (situation_role(now, unit) == ROLE_SCOUT && unit->carrier == NO_UNIT &&
            note->task == NO_TASK && !note->reserved) {
            explore_begin(memory, unit, now->view->turn);
        }
    }
}

static bool open_turn(struct planner *planner, struct order *order)
{
    (void)order;
    struct situation *now = &planner->now;
    struct memory *memory = &planner->memory;
    const bool fresh = memory->turn != now->view->turn;
    memory->planned &= !fresh;
    situation_observe(now);
    roster_update(now, memory);
    if (fresh) {
        unseen_count_turn(now, memory);
        roster_open_turn(now, memory);
        memory->turn = now->view->turn;
    }
    line_plan_mark(now, memory);
    set_scouts_roving(now, memory);
    return false;
}

static bool make_plans(struct planner *planner, struct order *order)
{
    (void)order;
    struct situation *now = &planner->now;
    struct memory *memory = &planner->memory;
    if (memory->planned) {
        return false;
    }
    board_close_finished(now, memory);
    situation_find_reach(now);
    if (memory->charges[CHARGE_CONQUEST]) {
        expansion_connect_wells(now, memory);
    }
    line_plan_update(now, memory);
    line_plan_mark(now, memory);
    line_plan_track_enemy(now, memory);

    const struct unseen unseen = unseen_estimate(now, memory);
    struct goals goals = {0};
    production_choose(now, &unseen, memory);
    goals_gather(now, &unseen, memory, &goals);
    assign_tasks(now, &unseen, memory, &goals);
    production_book(now, memory);
    stages_update(now, memory);
    free(goals.items);
    memory->planned = true;
    return false;
}

/* The battles and landings have freed some units and shown more, and others have yet to move. */
static bool rethink(struct planner *planner, struct order *order)
{
    if (!planner->style.rethinks || planner->progress.rethought) {
        return false;
    }
    planner->progress.rethought = true;
    planner->memory.planned = false;
    return make_plans(planner, order);
}

void planner_plan(struct planner *planner)
{
    planner_restart(planner);
    open_turn(planner, NULL);
    make_plans(planner, NULL);
}

/* So that a task is seen to end in the turn that wins it. */
static bool close_finished(struct planner *planner, struct order *order)
{
    (void)order;
    board_close_finished(&planner->now, &planner->memory);
    return false;
}

/* Before the battles, which they may win. */
static bool arm(struct planner *planner, struct order *order)
{
    return spending_next_weapons(&planner->now, &planner->memory, order);
}

static bool spend_in_crisis(struct planner *planner, struct order *order)
{
    return spending_next_in_crisis(&planner->now, &planner->memory, order);
}

static bool build_towers(struct planner *planner, struct order *order)
{
    return towers_next_order(&planner->now, &planner->memory, order);
}

static bool fight(struct planner *planner, struct order *order)
{
    struct progress *progress = &planner->progress;
    do {
        /* What was planned together may have been overtaken by events. */
        while (progress->given < progress->queue.count) {
            *order = progress->queue.items[progress->given++];
            if (legal_check(planner->now.view, *order, NULL)) {
                return true;
            }
        }
        progress->queue.count = 0;
        progress->given = 0;
        if (air_strikes_next(&planner->now, &planner->memory, order)) {
            return true;
        }
    } while (
        battle_plan_next(&planner->now, &planner->memory, &progress->settled, &progress->queue));
    return false;
}

typedef bool unit_step(struct planner *planner, const struct unit *unit, struct order *order);

/* Asks each unit in turn until it has no more to do. */
static bool for_each_unit(struct planner *planner, unit_step *step, struct order *order)
{
    const struct army *army = situation_army(&planner->now);
    for (int i = 0; i < army->count; i++) {
        const struct unit *unit = &army->units[i];
        if (unit->id <= planner->progress.last_done) {
            continue;
        }
        if (unit->carrier == NO_UNIT && errand_commands(&planner->memory, unit) &&
            step(planner, unit, order) && legal_check(planner->now.view, *order, NULL)) {
            return true;
        }
        planner->progress.last_done = unit->id;
    }
    return false;
}

static bool is_roving(const struct planner *planner, const struct unit *unit)
{
    const struct task *task = memory_task_of_unit(&planner->memory, unit->id);
    return task != NULL && task->roving;
}

static bool is_ferry(const struct planner *planner, const struct unit *unit)
{
    return situation_role(&planner->now, unit) == ROLE_CARRIER && !is_roving(planner, unit);
}

static bool move_unit(struct planner *planner, const struct unit *unit, struct order *order)
{
    return unit->moves > 0 && !is_ferry(planner, unit) &&
           !square_list_contains(&planner->progress.settled, unit->id) &&
           errand_next_order(&planner->now, &planner->memory, unit, order);
}

static bool move_scout(struct planner *planner, const struct unit *unit, struct order *order)
{
    return is_roving(planner, unit) && move_unit(planner, unit, order);
}

static bool load_ship(struct planner *planner, const struct unit *unit, struct order *order)
{
    return is_ferry(planner, unit) &&
           ferry_next_boarding(&planner->now, &planner->memory, unit, order);
}

static bool sail_ship(struct planner *planner, const struct unit *unit, struct order *order)
{
    return is_ferry(planner, unit) &&
           ferry_next_order(&planner->now, &planner->memory, unit, order);
}

static bool scout(struct planner *planner, struct order *order)
{
    return for_each_unit(planner, move_scout, order);
}

static bool board(struct planner *planner, struct order *order)
{
    return for_each_unit(planner, load_ship, order);
}

static bool ferry(struct planner *planner, struct order *order)
{
    return for_each_unit(planner, sail_ship, order);
}

static bool march(struct planner *planner, struct order *order)
{
    return for_each_unit(planner, move_unit, order);
}

static bool fly(struct planner *planner, struct order *order)
{
    return air_patrol_next(&planner->now, &planner->memory, order);
}

static bool produce(struct planner *planner, struct order *order)
{
    return production_next_order(&planner->now, &planner->memory, order);
}

/* A city that was taken this turn has its product chosen, and a well its pipeline laid. */
static bool settle_gains(struct planner *planner, struct order *order)
{
    const struct situation *now = &planner->now;
    struct memory *memory = &planner->memory;
    (void)order;
    production_start_idle(now, memory);
    if (memory->charges[CHARGE_CONQUEST]) {
        const int tasks = memory->task_count;
        expansion_connect_wells(now, memory);
        if (memory->task_count > tasks) {
            situation_find_reach(&planner->now);
            line_plan_update(now, memory);
        }
    }
    return false;
}

static bool spend(struct planner *planner, struct order *order)
{
    return spending_next_order(&planner->now, &planner->memory, order);
}

static bool clear_slipways(struct planner *planner, struct order *order)
{
    return ferry_clear_slipway(&planner->now, &planner->memory, order);
}

static bool make_room(struct planner *planner, struct order *order)
{
    return refit_next_order(&planner->now, &planner->memory, order);
}

/* The march comes twice, since the first unit to be asked may have stood behind the others. */
static const struct phase computer_turn[] = {
    {"open", open_turn},
    {"arm", arm},
    {"scout", scout},
    {"plan", make_plans},
    {"board", board},
    {"fight", fight},
    {"ferry", ferry},
    {"rethink", rethink},
    {"ferry", ferry},
    {"march", march},
    {"march", march},
    {"fly", fly},
    {"settle", settle_gains},
    {"produce", produce},
    {"crisis", spend_in_crisis},
    {"towers", build_towers},
    {"spend", spend},
    {"make room", make_room},
    {"launch", clear_slipways},
    {"close", close_finished},
};

/* A staff plans before anything moves, as the player was shown, and never disbands. */
static const struct phase staff_turn[] = {
    {"open", open_turn},       {"arm", arm},         {"plan", make_plans},
    {"close", close_finished}, {"board", board},     {"fight", fight},
    {"ferry", ferry},          {"march", march},     {"fly", fly},
    {"settle", settle_gains},  {"produce", produce}, {"crisis", spend_in_crisis},
    {"towers", build_towers},  {"spend", spend},     {"launch", clear_slipways},
};

enum { FIGHT_PHASE = 5 };

const struct phases computer_phases = {computer_turn, COUNT_OF(computer_turn), FIGHT_PHASE};
const struct phases staff_phases = {staff_turn, COUNT_OF(staff_turn), FIGHT_PHASE};

/* The unit that landed, attacked or rode by the order; otherwise NULL. */
static const struct unit *unit_that_may_go_on(const struct situation *now,
                                              const struct order *order)
{
    if (order->kind == ORDER_LAND) {
        return situation_unit(now, order->passenger);
    }
    if (order->kind == ORDER_ATTACK) {
        return unit_at(now->view, order->from);
    }
    return now->rules->pipeline.riding && riding_is_order(now->view, order)
               ? unit_at(now->view, order->to)
               : NULL;
}

/* Under some rules those orders leave a unit its moves, and so perhaps a fight. */
static void recall_to_battle(struct planner *planner)
{
    struct progress *progress = &planner->progress;
    const struct unit *unit = unit_that_may_go_on(&planner->now, &progress->latest);
    if (unit != NULL && unit->acted && unit->moves > 0 &&
        progress->phase >= planner->phases->battle) {
        square_list_remove(&progress->settled, unit->id);
        progress->phase = planner->phases->battle;
        progress->last_done = NO_UNIT;
    }
}

/* After each order: units may be gone, and enemies in sight that were not. */
static void catch_up(struct planner *planner)
{
    struct progress *progress = &planner->progress;
    const int in_sight = planner->now.view->sides[planner->now.enemy].army.count;
    situation_observe(&planner->now);
    roster_update(&planner->now, &planner->memory);
    recall_to_battle(planner);
    if (in_sight > progress->enemies_in_sight && progress->phase >= planner->phases->battle) {
        progress->phase = planner->phases->battle;
        progress->last_done = NO_UNIT;
        progress->queue.count = 0;
        progress->settled.count = 0;
    }
}

bool planner_next_order(struct planner *planner, struct order *order)
{
    struct progress *progress = &planner->progress;
    if (progress->orders > 0) {
        catch_up(planner);
    }
    for (; progress->phase < planner->phases->count && progress->orders < MAX_ORDERS;
         progress->phase++) {
        if (planner->phases->items[progress->phase].next_order(planner, order) &&
            legal_check(planner->now.view, *order, NULL)) {
            progress->orders++;
            progress->latest = *order;
            progress->enemies_in_sight = planner->now.view->sides[planner->now.enemy].army.count;
            unseen_count_order(&planner->now, &planner->memory, order);
            return true;
        }
        progress->last_done = NO_UNIT;
    }
    return false;
}
