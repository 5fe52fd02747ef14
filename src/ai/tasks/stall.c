#include "ai/tasks/stall.h"

#include "ai/tasks/schedule.h"

enum { TROOP_AND_SHIP = 2 }; /* the most room that a task must have, to begin */

/* Whether the pool has, or offers, anything in the role that the task could take. */
static bool could_have(const struct auction *auction, const struct goal *goal, bool carrier,
                       bool built)
{
    const struct brief brief = auction_brief(auction, goal);
    const bool at_sea = geography_is_sea(auction->now->geography, goal->point);
    for (int i = 0; i < auction->pool.count; i++) {
        const struct recruit *recruit = &auction->pool.items[i];
        const bool force = at_sea ? recruit->role == ROLE_WARSHIP : role_is_troop(recruit->role);
        if ((carrier ? recruit->role == ROLE_CARRIER : force) &&
            (recruit->unit == NO_UNIT) == built && party_may_have(&brief, recruit)) {
            return true;
        }
    }
    return false;
}

enum task_stall stall_find(const struct auction *auction, int index)
{
    const struct goal *goal = &auction->goals->items[index];
    const struct task *task = memory_task(auction->memory, goal->task);
    if (goal->point == NO_SQUARE) {
        return STALL_NONE;
    }
    if (task->schedule.member_count > 0) {
        const enum review review = auction->bids[index].review;
        if (review == REVIEW_RENEWED || schedule_is_safe(auction->now, goal, &task->schedule)) {
            return STALL_NONE;
        }
        return task->schedule.passage < auction->now->style->least_passage ? STALL_UNSAFE_SEA
                                                                           : STALL_OUTMATCHED;
    }
    const bool has_force = could_have(auction, goal, false, false);
    if (!has_force && !could_have(auction, goal, false, true)) {
        return STALL_NO_UNITS;
    }
    const bool could_build = !has_force || could_have(auction, goal, true, true);
    if (!could_build || auction->pool.room >= TROOP_AND_SHIP) {
        return STALL_NO_SHIP;
    }
    /* Room that other tasks have ordered units for is no fault of the limit's. */
    const int room = situation_unit_limit(auction->now) - situation_army(auction->now)->count;
    if (room < TROOP_AND_SHIP) {
        return STALL_UNIT_LIMIT;
    }
    return has_force ? STALL_NO_SHIP : STALL_NO_UNITS;
}
