#include "tui/campaign/task_words.h"

#include "base/numbers.h"
#include "campaign/units.h"
#include "tui/campaign/describe.h"
#include "tui/campaign/objective_words.h"

static const struct {
    const char *brief;
    const char *sentence;
} stages[TASK_STAGE_COUNT] = {
    [STAGE_RECRUITING] = {"waiting", "It is waiting for units."},
    [STAGE_RAISING] = {"building", "A city is building its units."},
    [STAGE_SHIPBUILDING] = {"building", "A city is building its ship."},
    [STAGE_AWAITING_SHIP] = {"waiting", "It is waiting for a ship to be free."},
    [STAGE_MARCHING] = {"moving", "Its units are on the way."},
    [STAGE_BOARDING] = {"to ship", "Its troops are going to meet their ship."},
    [STAGE_SAILING] = {"at sea", "It is at sea."},
    [STAGE_FIGHTING] = {"fighting", "It is fighting."},
    [STAGE_HOLDING] = {"in place", "Its units are in place."},
    [STAGE_SAVING] = {"saving up", "It is saving up for the next tower."},
    [STAGE_UNDER_WAY] = {"laying", "It needs no unit, and builds its towers in turn."},
};

static const struct stall_words stalls[TASK_STALL_COUNT] = {
    [STALL_NO_UNITS] = {"no units", "No unit is free for it, nor a city to build one.",
                        "Free a unit with {stand_by}, or cancel another task."},
    [STALL_NO_SHIP] = {"no ship", "No transport is free, nor a port to build one.",
                       "Free one with {stand_by}, or cancel another task."},
    [STALL_UNIT_LIMIT] = {"unit limit", "The unit limit leaves no room to build for it.",
                          "Disband a unit with {disband}, or free one with {stand_by}."},
    [STALL_OUTMATCHED] = {"too weak", "All the force it can gather would lose.",
                          "Build more, or send it anyway with {more_force}."},
    [STALL_UNSAFE_SEA] = {"sea unsafe", "Enemy warships bar the crossing.",
                          "Build a warship with {cities}, or send it anyway with {more_force}."},
    [STALL_NO_ENERGY] = {"no energy", "It is saving up for the next tower.",
                         "More wells bring more energy: {pipeline} connects one."},
    [STALL_SITE_UNSAFE] = {"raiders", "Enemy troops would raze the next tower.",
                           "Clear them away with {defend}."},
};

bool task_kind_holds(enum task_kind kind)
{
    return kind == TASK_DEFEND || kind == TASK_CUT || kind == TASK_ESCORT;
}

bool task_is_stuck(const struct task *task)
{
    return task->stall != STALL_NONE && task->stall != STALL_NO_ENERGY;
}

void task_words_order(const struct ai *planner, struct square_list *indexes)
{
    static const bool passes[] = {true, false};
    indexes->count = 0;
    for (int pass = 0; pass < COUNT_OF(passes); pass++) {
        for (int i = 0; i < ai_task_count(planner); i++) {
            if (ai_task(planner, i)->delegated == passes[pass]) {
                square_list_add(indexes, i);
            }
        }
    }
}

static struct message name_defence(const struct position *view, enum side side, int target)
{
    const struct square *place = &view->squares[target];
    const struct unit *unit = unit_at(view, target);
    const struct name where = wording_place(view, target);
    struct message name = {.square = target};
    if (unit != NULL && unit->side != side) {
        text_format(name.text, sizeof name.text, "fight %s", unit_kind(view, unit)->name);
    } else if (place->owner == side && place->structure == STRUCTURE_CITY) {
        text_format(name.text, sizeof name.text, "guard %s", where.text);
    } else if (place->owner == side && place->structure != STRUCTURE_NONE) {
        text_format(name.text, sizeof name.text, "guard %s %s", structure_name(place->structure),
                    where.text);
    } else {
        text_format(name.text, sizeof name.text, "%s %s",
                    place->flow_side == side ? "guard line" : "repel raid", where.text);
    }
    return name;
}

struct message task_words_name(const struct position *view, enum side side, const struct task *task)
{
    static const char *const aims[TASK_KIND_COUNT] = {
        [TASK_WELL] = "take well",
        [TASK_PIPELINE] = "connect",
        [TASK_EXTEND] = "extend line",
        [TASK_CUT] = "cut enemy",
    };
    struct message name = describe_task(view, task->kind, task->target);
    if (task->delegated || task->target == NO_SQUARE) {
        return name;
    }
    if (task->kind == TASK_DEFEND) {
        return name_defence(view, side, task->target);
    }
    if (aims[task->kind] != NULL) {
        text_format(name.text, sizeof name.text, "%s %s", aims[task->kind],
                    wording_place(view, task->target).text);
    }
    return name;
}

const char *task_words_purpose(const struct position *view, const struct task *task)
{
    static const char *const purposes[TASK_KIND_COUNT] = {
        [TASK_CAPTURE] = "A city builds units",
        [TASK_WELL] = "A well pays energy",
        [TASK_PIPELINE] = "Once connected, it pays energy",
        [TASK_EXTEND] = "It lies on your cheapest way across",
        [TASK_CUT] = "A unit there breaks the enemy's line",
        [TASK_DEFEND] = "The enemy is within reach of it",
        [TASK_ESCORT] = "A transport cannot fight",
        [TASK_EXPLORE] = "The fog hides cities and wells",
    };
    const char *stake = objective_words_target(view, view->viewer, task->target);
    if (stake != NULL && task->kind != TASK_EXPLORE) {
        return stake;
    }
    if (task->kind == TASK_CAPTURE && view->squares[task->target].structure == STRUCTURE_BASE) {
        return "All three base squares win the game";
    }
    if (task->kind == TASK_CAPTURE && view->squares[task->target].structure == STRUCTURE_RUIN) {
        return "The first to enter a ruin gets its find";
    }
    if (task->kind == TASK_PIPELINE && view->squares[task->target].structure != STRUCTURE_WELL) {
        return "It carries your pipelines further";
    }
    const struct unit *unit = task->kind == TASK_DEFEND ? unit_at(view, task->target) : NULL;
    if (unit != NULL && unit->side != view->viewer) {
        return "It follows an intruder, to destroy it";
    }
    return purposes[task->kind];
}

enum ink task_words_ink(const struct task *task)
{
    if (task_is_stuck(task)) {
        return INK_WARNING;
    }
    return task->delegated ? INK_KEY : INK_TEXT;
}

int task_due_turn(const struct task *task, int turn)
{
    const int due = task_kind_holds(task->kind) ? task->schedule.arrival : task->schedule.finish;
    const bool dated = task->kind != TASK_EXPLORE && task->stage != STAGE_HOLDING && due >= turn;
    return dated ? due : NO_TURN;
}

struct name task_words_due_briefly(const struct task *task, int turn)
{
    struct name words = {""};
    if (task_is_stuck(task)) {
        text_format(words.text, sizeof words.text, "!");
    } else if (task_due_turn(task, turn) != NO_TURN) {
        text_format(words.text, sizeof words.text, "%d", task_due_turn(task, turn));
    }
    return words;
}

struct name task_words_due(const struct task *task, int turn)
{
    const bool holds = task_kind_holds(task->kind);
    const int due = task_due_turn(task, turn);
    struct name words = {""};
    if (task_is_stuck(task)) {
        text_copy(words.text, sizeof words.text, stalls[task->stall].brief);
    } else if (holds && task->delegated && task->stage == STAGE_HOLDING) {
        text_format(words.text, sizeof words.text, "until %d", task->expires);
    } else if (due != NO_TURN) {
        text_format(words.text, sizeof words.text, "turn %d", due);
    }
    return words;
}

const char *task_words_stage(const struct task *task)
{
    if (task_is_stuck(task)) {
        return "stalled";
    }
    return task->roving ? "roving" : stages[task->stage].brief;
}

const char *task_words_activity(const struct task *task)
{
    return task->roving ? "It goes wherever least is known." : stages[task->stage].sentence;
}

const struct stall_words *task_words_stall(enum task_stall stall)
{
    return &stalls[stall];
}
