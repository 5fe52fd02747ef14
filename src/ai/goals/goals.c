#include "ai/goals/goals.h"

#include "ai/goals/cuts.h"
#include "ai/goals/defence.h"
#include "ai/goals/expansion.h"
#include "ai/goals/objectives.h"
#include "ai/tasks/board.h"
#include "ai/tasks/pool.h"

enum {
    DELEGATED_VALUE = 600,
    DEFENDED_RADIUS = 3,
    LEAST_DEFENDERS = 3,
    STEP_PERCENT = 6, /* of a goal's value that a task gives up to save its units a step */
    MAX_GOALS = 160,
    MAX_OVERDUE = 8,
};

/* How far a task follows a goal that moves, and how near it another of its kind may be set. */
static const struct {
    int follows;
    int spacing;
} spans[TASK_KIND_COUNT] = {
    [TASK_CAPTURE] = {2, 2}, [TASK_WELL] = {0, 0},    [TASK_PIPELINE] = {0, 0},
    [TASK_EXTEND] = {5, 5},  [TASK_CUT] = {4, 3},     [TASK_DEFEND] = {3, 3},
    [TASK_ESCORT] = {0, 0},  [TASK_EXPLORE] = {4, 4},
};

/* The nearest enemy in sight that the defenders of the square can get at, or else the square. */
static int point_of_defence(const struct situation *now, int square)
{
    int point = square;
    int least = DEFENDED_RADIUS + 1;
    for (int i = 0; i < now->foes.count; i++) {
        const struct foe *foe = &now->foes.items[i];
        const int distance = situation_distance(now, foe->square, square);
        if (foe->age == 0 && distance < least &&
            geography_joins(now->geography, foe->square, square)) {
            point = foe->square;
            least = distance;
        }
    }
    return point;
}

/* The first square of land that a unit must take for the course, or NO_SQUARE. */
static int first_claim(const struct situation *now, const struct course *course)
{
    struct square_list claims = {0};
    course_list_claims(course, now->view, now->side, &claims);
    int claim = NO_SQUARE;
    for (int i = 0; i < claims.count && claim == NO_SQUARE; i++) {
        claim = geography_is_land(now->geography, claims.items[i]) ? claims.items[i] : NO_SQUARE;
    }
    square_list_free(&claims);
    return claim;
}

/* Moves the task's point to where its units are needed now. False if it can no longer be done. */
static bool aim_task(const struct situation *now, const struct memory *memory, struct task *task)
{
    if (task->kind == TASK_PIPELINE) {
        const struct course *course = memory_pipeline(memory, task->target);
        task->point = course == NULL ? NO_SQUARE : first_claim(now, course);
        return course != NULL && (task->delegated || expansion_pipeline_pays(now, course));
    }
    if (task->kind == TASK_ESCORT) {
        const struct unit *ward = situation_unit(now, task->ward);
        task->target = ward == NULL ? task->target : ward->square;
        task->point = task->target;
        return ward != NULL && geography_is_sea(now->geography, task->target);
    }
    if (task->kind == TASK_CAPTURE &&
        !structure_is_prize(now->view->squares[task->target].structure)) {
        return false; /* the enemy has been to the ruin first */
    }
    if (task->kind == TASK_CUT) {
        cuts_aim(now, memory, task);
    }
    task->point = task->kind == TASK_DEFEND ? point_of_defence(now, task->target) : task->target;
    return now->in_reach[now->geography->region[task->target]];
}

static struct goal goal_of_task(const struct proposal *proposal, const struct task *task)
{
    const struct situation *now = proposal->now;
    const int square = task->point != NO_SQUARE ? task->point : task->target;
    const int value = task->delegated
                          ? DELEGATED_VALUE
                          : now->style->well_value + objectives_well_value(now, task->target);
    struct goal goal = proposal_draft(proposal, task->kind, square, value);
    goal.target = task->target;
    goal.point = task->point;
    goal.task = task->id;
    if (!task->delegated) {
        return goal;
    }
    goal.rank = pool_rank_of(task);
    goal.may_hurry = task->may_hurry;
    if (task->wanted > 0) {
        goal.least = task->wanted;
        goal.most = task->wanted;
    } else if (task->kind == TASK_DEFEND && geography_is_land(now->geography, square)) {
        goal.least = LEAST_DEFENDERS;
    }
    return goal;
}

/* Those that a player gave, and pipelines, exist before their goals and set their own targets. */
static bool leads_its_goal(const struct task *task)
{
    return task->delegated || task->kind == TASK_PIPELINE;
}

static void add_leading_tasks(const struct proposal *proposal, struct memory *memory)
{
    for (int i = 0; i < memory->task_count;) {
        struct task *task = &memory->tasks[i];
        if (task->roving || !leads_its_goal(task)) {
            i++;
        } else if (aim_task(proposal->now, memory, task)) {
            proposal_insist(proposal, goal_of_task(proposal, task));
            i++;
        } else {
            const int turn = proposal->now->view->turn;
            if (!task->delegated) {
                board_pause(memory, task, turn);
            }
            board_close(memory, task, NOTICE_IMPOSSIBLE, turn);
        }
    }
}

static bool is_near(const struct situation *now, enum task_kind kind, int square,
                    const struct goal *goal, int radius)
{
    return kind == goal->kind && situation_distance(now, square, goal->target) <= radius &&
           geography_joins(now->geography, square, goal->target);
}

/* The best of the goals near the task's target, as seen from its first unit if that is there. */
static struct goal *next_goal(const struct situation *now, const struct task *task,
                              struct goals *ideas)
{
    int anchor = task->target;
    const struct unit *first = task->schedule.member_count > 0
                                   ? situation_unit(now, task->schedule.members[0].unit)
                                   : NULL;
    if (first != NULL && geography_joins(now->geography, first->square, anchor)) {
        anchor = first->square;
    }
    struct goal *best = NULL;
    int best_score = INT_MIN;
    for (int i = 0; i < ideas->count; i++) {
        struct goal *goal = &ideas->items[i];
        if (goal->task != NO_TASK ||
            !is_near(now, task->kind, task->target, goal, spans[task->kind].follows)) {
            continue;
        }
        const int steps =
            situation_distance(now, anchor, goal->target) + (goal->target != task->target);
        const int score =
            goal->value * (PERCENT - STEP_PERCENT * steps) + (goal->target == task->target);
        if (score > best_score) {
            best = goal;
            best_score = score;
        }
    }
    return best;
}

static void follow_goals(const struct proposal *proposal, struct memory *memory,
                         struct goals *ideas)
{
    const struct situation *now = proposal->now;
    for (int i = 0; i < memory->task_count;) {
        struct task *task = &memory->tasks[i];
        if (task->roving || leads_its_goal(task)) {
            i++;
            continue;
        }
        struct goal *goal = next_goal(now, task, ideas);
        if (goal == NULL) {
            /* A capture or well task that loses its goal has failed; any other is done. */
            const bool failed = task->kind == TASK_CAPTURE || task->kind == TASK_WELL;
            board_close(memory, task, failed ? NOTICE_IMPOSSIBLE : NOTICE_DONE, now->view->turn);
            continue;
        }
        goal->task = task->id;
        if (task->target != goal->target && task->promise != NO_TURN) {
            task->promise += situation_distance(now, task->target, goal->target);
        }
        if (task->target != goal->target && task->kind != TASK_CAPTURE) {
            task->forecast = NO_TURN;
        }
        task->target = goal->target;
        task->point = goal->point;
        task->emergency = goal->rank == RANK_EMERGENCY;
        if (goal->standing) {
            board_renew(task, now->view->turn);
        }
        proposal_insist(proposal, *goal);
        i++;
    }
}

static bool is_covered(const struct proposal *proposal, const struct goal *idea)
{
    for (int i = 0; i < proposal->goals->count; i++) {
        const struct goal *goal = &proposal->goals->items[i];
        if (goal->rank >= idea->rank && goal->standing == idea->standing &&
            is_near(proposal->now, goal->kind, goal->target, idea, spans[idea->kind].spacing)) {
            return true;
        }
    }
    return idea->rank == RANK_ORDINARY &&
           board_is_paused(proposal->memory, idea->kind, idea->target);
}

static int compare_ideas(const void *first, const void *second)
{
    const struct goal *a = first;
    const struct goal *b = second;
    if (a->value != b->value) {
        return b->value - a->value;
    }
    return a->order - b->order;
}

static void add_new_goals(const struct proposal *proposal, struct goals *ideas)
{
    for (int i = 0; i < ideas->count; i++) {
        ideas->items[i].order = i;
    }
    if (ideas->count > 1) {
        qsort(ideas->items, ideas->count, sizeof *ideas->items, compare_ideas);
    }
    const int most = proposal->goals->count + MAX_GOALS + proposal->now->view->sites.count;
    for (int i = 0; i < ideas->count && proposal->goals->count < most; i++) {
        if (ideas->items[i].task == NO_TASK && !is_covered(proposal, &ideas->items[i])) {
            proposal_insist(proposal, ideas->items[i]);
        }
    }
}

/* A task that is overdue has met more than it reckoned with. */
static void escalate(const struct situation *now, const struct task *task, struct goal *goal)
{
    if (task != NULL && task->forecast != NO_TURN && !goal->standing &&
        task->stage != STAGE_HOLDING) {
        const int overdue = clamp_int(now->view->turn - task->forecast, 0, MAX_OVERDUE);
        goal->defence += goal->defence * overdue * now->style->escalation / PERCENT;
    }
}

/* What troops that land for the goal could go on to do, of what nobody is seeing to. */
static int value_onward(const struct situation *now, const struct goals *goals,
                        const struct goal *goal)
{
    if (goal->standing || !geography_is_land(now->geography, goal->target)) {
        return 0;
    }
    const int most = 2 * now->style->city_value;
    int value = 0;
    for (int i = 0; i < goals->count && value < most; i++) {
        const struct goal *other = &goals->items[i];
        if (other != goal && geography_joins(now->geography, other->target, goal->target) &&
            other->rank == RANK_ORDINARY) {
            const int distance = situation_distance(now, other->target, goal->target);
            value +=
                goal_discount(other, other->value, distance) / (other->task == NO_TASK ? 1 : 2);
        }
    }
    return min_int(value, most) * now->style->follow_up / PERCENT;
}

void goals_gather(const struct situation *now, const struct unseen *unseen, struct memory *memory,
                  struct goals *goals)
{
    static void (*const proposers[CHARGE_COUNT])(const struct proposal *proposal) = {
        [CHARGE_LINE] = expansion_propose_line,
        [CHARGE_CUT] = cuts_propose,
        [CHARGE_UNITS] = defence_propose,
        [CHARGE_CONQUEST] = expansion_propose_conquests,
    };
    struct goals ideas = {0};
    const struct proposal thinking = {now, unseen, memory, &ideas};
    for (int charge = 0; charge < CHARGE_COUNT; charge++) {
        if (memory->charges[charge] && proposers[charge] != NULL) {
            proposers[charge](&thinking);
        }
    }
    if (memory->charges[CHARGE_UNITS] && !memory->charges[CHARGE_CONQUEST]) {
        expansion_propose_home_darkness(&thinking);
    }
    objectives_propose(&thinking);
    const struct proposal proposal = {now, unseen, memory, goals};
    add_leading_tasks(&proposal, memory);
    follow_goals(&proposal, memory, &ideas);
    add_new_goals(&proposal, &ideas);
    free(ideas.items);
    for (int i = 0; i < goals->count; i++) {
        struct goal *goal = &goals->items[i];
        if (goal->defence == DEFENCE_TO_RECKON && goal->point != NO_SQUARE) {
            goal->defence = unseen_defence(now, unseen, goal->point);
        }
        goal->onward = rank_is_delegated(goal->rank) ? 0 : value_onward(now, goals, goal);
        escalate(now, memory_task(memory, goal->task), goal);
    }
}
