#include "ai/delegated.h"

#include "ai/agenda.h"
#include "ai/aims.h"

enum { DEFENDED_RADIUS = 3, LEAST_DEFENDERS = 3 };

/* The nearest enemy in sight that the defenders of the square can get at, or else the square. */
static int point_of_defence(const struct ai *ai, int square)
{
    int point = square;
    int least = DEFENDED_RADIUS + 1;
    for (int i = 0; i < ai->intel.foe_count; i++) {
        const struct foe *foe = &ai->intel.foes[i];
        const int distance = mind_distance(ai, foe->square, square);
        if (foe->age == 0 && distance < least &&
            mind_region(ai, foe->square) == mind_region(ai, square)) {
            point = foe->square;
            least = distance;
        }
    }
    return point;
}

static bool is_possible(const struct ai *ai, const struct job *job)
{
    if (job->task.kind == TASK_PIPELINE) {
        return job->course.stops.count > 0;
    }
    return job->roving || job->naval || ai->atlas.in_reach[mind_region(ai, job->task.target)];
}

void delegated_review(struct ai *ai)
{
    for (int i = ai->memory.job_count - 1; i >= 0; i--) {
        struct job *job = ai->memory.jobs[i];
        struct task *task = &job->task;
        if (!is_possible(ai, job)) {
            agenda_close(ai, job, NOTICE_IMPOSSIBLE);
        } else if (task->kind == TASK_CAPTURE) {
            task->wanted = aims_force_to_capture(ai, task->target);
        } else if (task->kind == TASK_WELL) {
            task->wanted = aims_force_for(ai, task->target, 1);
        } else if (task->kind == TASK_DEFEND) {
            task->wanted = aims_force_for(ai, task->target, job->naval ? 1 : LEAST_DEFENDERS);
            job->goal = point_of_defence(ai, task->target);
        }
    }
}
