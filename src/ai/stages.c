#include "ai/stages.h"

#include "ai/ferry.h"

static enum task_stage stage_of(const struct ai *ai, const struct job *job)
{
    const struct task *task = &job->task;
    if (job->roving) {
        return STAGE_UNDER_WAY;
    }
    if (task->wanted == 0) {
        return STAGE_SAVING;
    }
    if (ferry_is_lacking(ai, job)) {
        return task->stage == STAGE_SHIPBUILDING && task->city != NO_SQUARE ? STAGE_SHIPBUILDING
                                                                            : STAGE_AWAITING_SHIP;
    }
    if (task->ship != NO_UNIT) {
        return memory_dossier(&ai->memory, task->ship)->sailing ? STAGE_SAILING : STAGE_BOARDING;
    }
    if (task->unit_count == 0 || ferry_first_awaited(ai, job) != NULL) {
        return task->city != NO_SQUARE ? STAGE_RAISING : STAGE_RECRUITING;
    }
    const int distance = mind_distance(ai, mind_unit(ai, task->units[0])->square, job->goal);
    if (distance == 0) {
        return STAGE_HOLDING;
    }
    const bool opposed = mind_faces_garrison(ai, job->goal) ||
                         ai->view->squares[job->goal].unit_side == side_enemy(ai->side);
    return distance == 1 && opposed ? STAGE_FIGHTING : STAGE_MARCHING;
}

void stages_update(const struct ai *ai)
{
    for (int i = 0; i < ai->memory.job_count; i++) {
        ai->memory.jobs[i]->task.stage = stage_of(ai, ai->memory.jobs[i]);
    }
}
