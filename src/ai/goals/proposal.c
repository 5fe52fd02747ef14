#include "ai/goals/proposal.h"

#include "ai/goals/objectives.h"
#include "base/hash.h"

struct goal proposal_draft(const struct proposal *proposal, enum task_kind kind, int square,
                           int value)
{
    const struct situation *now = proposal->now;
    const struct square *place = &now->view->squares[square];
    return (struct goal){
        .kind = kind,
        .target = square,
        .point = square,
        .value = value,
        .patience = situation_scale(now, now->style->patience),
        .defence = DEFENCE_TO_RECKON,
        .growth = now->style->defence_growth,
        .garrison = square_resists(place, now->side) ? max_int(1, place->garrison) : 0,
        .least = 1,
        .most = MAX_TASK_FORCE,
        .may_hurry = proposal->memory->charges[CHARGE_ENERGY],
    };
}

static bool dares(const struct situation *now, const struct goal *goal)
{
    if (!now->style->shy || goal->kind == TASK_EXTEND || goal->kind == TASK_CUT ||
        now->on_line[goal->target]) {
        return true;
    }
    const struct geography *geography = now->geography;
    return !geography_is_home(geography, now->enemy, goal->target) &&
           situation_distance(now, goal->target, geography->base[now->side][0]) <=
               situation_distance(now, goal->target, geography->base[now->enemy][0]);
}

void proposal_insist(const struct proposal *proposal, struct goal goal)
{
    struct goals *goals = proposal->goals;
    goals->items = alloc_grow(goals->items, goals->count, &goals->capacity, sizeof *goals->items);
    goals->items[goals->count++] = goal;
}

void proposal_add(const struct proposal *proposal, struct goal goal)
{
    const struct situation *now = proposal->now;
    const int region = now->geography->region[goal.target];
    goal.value = objectives_reweigh(now, &goal);
    if (goal.value <= 0 || !now->in_reach[region] || !dares(now, &goal)) {
        return;
    }
    const uint64_t whim = hash_add(hash_add(proposal->memory->whim, region), goal.kind);
    const int spread = 2 * now->style->whim + 1;
    goal.value += goal.value * ((int)(whim % spread) - now->style->whim) / PERCENT;
    proposal_insist(proposal, goal);
}
