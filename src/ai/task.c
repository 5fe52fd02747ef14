#include "ai/task.h"

#include "campaign/names.h"

const char *task_kind_name(enum task_kind kind)
{
    static const char *const names[TASK_KIND_COUNT] = {
        "capture", "well", "pipeline", "extend", "cut", "defend", "escort", "explore",
    };
    return names[kind];
}

const char *task_stage_name(enum task_stage stage)
{
    static const char *const names[TASK_STAGE_COUNT] = {
        "recruiting", "raising",  "shipbuilding", "waiting", "marching", "boarding",
        "sailing",    "fighting", "holding",      "saving",  "roving",
    };
    return names[stage];
}

void task_describe(const struct task *task, const struct position *view, struct text *text)
{
    text_append(text, "%s %s %s %d", task_kind_name(task->kind),
                square_name(&view->grid, task->target).text, task_stage_name(task->stage),
                task_turns_left(task, view->turn));
    char separator = ' ';
    for (int i = 0; i < task->unit_count; i++) {
        text_append(text, "%c%d", separator, task->units[i]);
        separator = ',';
    }
    if (task->ship != NO_UNIT) {
        text_append(text, "%c%d", separator, task->ship);
    } else if (task->unit_count == 0) {
        text_append(text, " -");
    }
}
