#include "ai/tasks/assign.h"

#include "ai/tasks/auction.h"
#include "ai/tasks/board.h"
#include "ai/tasks/schedule.h"
#include "ai/tasks/stall.h"
#include "base/alloc.h"

enum {
    CHANCE_SLIP = 15,  /* points of chance that a schedule may lose and still be kept */
    CHANCE_GRACE = 10, /* and by which a player's task that is under way may fall short of safe */
};

static bool is_afloat(const struct situation *now, const struct task *task)
{
    for (int i = 0; i < task->schedule.member_count; i++) {
        const struct unit *unit = situation_unit(now, task->schedule.members[i].unit);
        if (unit != NULL && unit_is_aboard(unit)) {
            return true;
        }
    }
    return false;
}

/* The guess at an unseen enemy wavers, and a player's task is not to start over each time. */
static bool stays_safe(const struct situation *now, const struct goal *goal,
                       const struct task *task, struct schedule schedule)
{
    if (task->delegated && !task_holds_back(task)) {
        schedule.chance += CHANCE_GRACE;
    }
    return schedule_is_safe(now, goal, &schedule);
}

/* Times the task again with what it has. False if something that it relied on has changed. */
static bool renew_schedule(const struct auction *auction, const struct goal *goal,
                           struct task *task)
{
    const struct situation *now = auction->now;
    struct brief brief = auction_brief(auction, goal);
    brief.kept_only = true;
    struct schedule schedule;
    if (task->promise == NO_TURN || !schedule_draw(&brief, &schedule)) {
        return false;
    }
    const bool holds = schedule.finish <= task->promise + now->style->slip &&
                       schedule.chance >= task->schedule.chance - CHANCE_SLIP &&
                       stays_safe(now, goal, task, schedule) &&
                       (task->delegated || schedule.gain > 0 || is_afloat(now, task));
    if (holds) {
        task->forecast = task->forecast == NO_TURN ? schedule.finish : task->forecast;
        task->schedule = schedule;
    }
    return holds;
}

static void review_tasks(struct auction *auction, bool keeps)
{
    const struct situation *now = auction->now;
    struct memory *memory = auction->memory;
    const bool discovery = now->view->sites.count != memory->sites_known;
    memory->sites_known = now->view->sites.count;
    for (int i = 0; i < auction->goals->count; i++) {
        const struct goal *goal = &auction->goals->items[i];
        struct task *task = memory_task(memory, goal->task);
        if (task == NULL || task->schedule.member_count == 0) {
            continue;
        }
        const bool open = goal->standing || goal->point == NO_SQUARE || !keeps ||
                          (discovery && !task->delegated && !is_afloat(now, task));
        if (!open && renew_schedule(auction, goal, task)) {
            auction->bids[i].review = REVIEW_RENEWED;
        } else if (!open && task->delegated && !task_holds_back(task)) {
            auction->bids[i].review = REVIEW_LAPSED;
        } else {
            board_release(task);
        }
        if (task->schedule.crossing_count > 0 || task->schedule.member_count == 0) {
            pool_find_holders(&auction->pool, now, memory);
        }
    }
    pool_find_holders(&auction->pool, now, memory);
}

static bool has_idle_force(const struct pool *pool)
{
    for (int i = 0; i < pool->count; i++) {
        const struct recruit *recruit = &pool->items[i];
        if (recruit->unit != NO_UNIT && recruit->role != ROLE_CARRIER && recruit->task == NO_TASK &&
            !recruit->resting) {
            return true;
        }
    }
    return false;
}

static void hold_rounds_for_the_idle(struct auction *auction, enum pricing pricing,
                                     enum rank highest)
{
    auction->pricing = pricing;
    for (int rank = highest; rank >= RANK_ORDINARY && has_idle_force(&auction->pool); rank--) {
        auction_hold_round(auction, rank);
    }
}

/* Units that would otherwise stand idle cost nothing, so every schedule is priced again as if
 * time were free, and they go wherever they add anything. */
static void employ_the_idle(struct auction *auction)
{
    const struct ai_style *style = auction->now->style;
    if (!has_idle_force(&auction->pool)) {
        return;
    }
    for (int i = 0; i < auction->goals->count; i++) {
        struct task *task = memory_task(auction->memory, auction->goals->items[i].task);
        if (task != NULL && task->schedule.member_count > 0) {
            task->schedule.gain +=
                task->schedule.toil * (style->wage - style->idle_wage) / THOUSAND;
        }
    }
    hold_rounds_for_the_idle(auction, PRICING_IDLE, RANK_DELEGATED_EMERGENCY);
}

/* An army near its limit can gain nothing by waiting, so those still idle go for the goals that
 * were too far off to pay. */
static void send_the_idle_afar(struct auction *auction)
{
    const struct situation *now = auction->now;
    if (PERCENT * situation_army(now)->count <
        now->style->restless_from * situation_unit_limit(now)) {
        return;
    }
    for (int i = 0; i < auction->goals->count; i++) {
        struct goal *goal = &auction->goals->items[i];
        goal->patience = goal->patience * now->style->restless_patience / PERCENT;
    }
    hold_rounds_for_the_idle(auction, PRICING_PATIENT, RANK_EMERGENCY);
}

static void settle_tasks(struct auction *auction)
{
    struct memory *memory = auction->memory;
    for (int i = 0; i < auction->goals->count; i++) {
        const struct goal *goal = &auction->goals->items[i];
        struct task *task = memory_task(memory, goal->task);
        if (task == NULL) {
            continue;
        }
        if (task->delegated) {
            const enum task_stall stall = stall_find(auction, i);
            if (stall != STALL_NONE && stall != task->stall) {
                board_notify(memory, NOTICE_STALLED, task, task->target);
            }
            task->stall = stall == STALL_NONE && task_waits_for_towers(task) ? task->stall : stall;
        } else if (task->schedule.member_count == 0 && task->kind != TASK_PIPELINE) {
            const bool holds = goal->standing || goal->kind == TASK_DEFEND;
            board_close(memory, task, holds ? NOTICE_DONE : NOTICE_IMPOSSIBLE,
                        auction->now->view->turn);
        }
    }
    board_index(memory);
}

/* With `keeps`, schedules that still hold are not opened to other bids. */
static void deal(struct auction *auction, bool keeps)
{
    review_tasks(auction, keeps);
    for (int rank = RANK_DELEGATED_EMERGENCY; rank >= RANK_ORDINARY; rank--) {
        auction_hold_round(auction, rank);
    }
}

static int total_gain(const struct memory *memory)
{
    int gain = 0;
    for (int i = 0; i < memory->task_count; i++) {
        gain += memory->tasks[i].schedule.member_count > 0 ? memory->tasks[i].schedule.gain : 0;
    }
    return gain;
}

/* Deals twice, keeping the schedules and afresh, and goes on with whichever plan gains more. */
static void deal_and_rethink(struct auction *auction)
{
    struct memory memory = memory_copy(auction->memory);
    struct goals goals = *auction->goals;
    goals.items = alloc_copy(goals.items, goals.count, sizeof *goals.items);
    goals.capacity = goals.count;
    struct auction afresh = auction_open(auction->now, auction->unseen, &memory, &goals);
    deal(&afresh, false);
    auction_close(&afresh);
    deal(auction, true);

    if (total_gain(&memory) <= total_gain(auction->memory)) {
        memory_free(&memory);
        free(goals.items);
        return;
    }
    memory_free(auction->memory);
    free(auction->goals->items);
    *auction->memory = memory;
    *auction->goals = goals;
    pool_find_holders(&auction->pool, auction->now, auction->memory);
}

void assign_tasks(const struct situation *now, const struct unseen *unseen, struct memory *memory,
                  struct goals *goals)
{
    struct auction auction = auction_open(now, unseen, memory, goals);
    if (now->style->commitment && now->style->rethinks) {
        deal_and_rethink(&auction);
    } else {
        deal(&auction, now->style->commitment);
    }
    if (memory->charges[CHARGE_UNITS]) {
        employ_the_idle(&auction);
        send_the_idle_afar(&auction);
    }
    settle_tasks(&auction);
    auction_close(&auction);
}
