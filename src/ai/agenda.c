#include "ai/agenda.h"

enum {
    PAUSE_TURNS = 8,
    MUSTER_TURNS = 12, /* allowed for building troops and a ship */
    DISTANCE_WEIGHT = 6,
};

/* How far a task follows an aim that moves, and how near it another of its kind may be set. */
static const struct {
    int follows;
    int spacing;
} spans[TASK_KIND_COUNT] = {
    [TASK_CAPTURE] = {0, 2}, [TASK_WELL] = {0, 0},    [TASK_PIPELINE] = {0, 0},
    [TASK_EXTEND] = {5, 5},  [TASK_CUT] = {4, 3},     [TASK_DEFEND] = {3, 3},
    [TASK_ESCORT] = {4, 2},  [TASK_EXPLORE] = {0, 4},
};

struct job *agenda_draft(struct ai *ai, enum task_kind kind, int target)
{
    struct job *job = memory_add_job(&ai->memory);
    job->task = (struct task){.kind = kind, .target = target, .wanted = 1};
    job->goal = target;
    return job;
}

void agenda_renew(const struct ai *ai, struct job *job)
{
    const struct position *view = ai->view;
    int nearest = grid_distance(&view->grid, view->world->base[ai->side][0], job->task.target);
    for (int i = 0; i < view->sites.count; i++) {
        if (mind_owns_city(ai, view->sites.items[i])) {
            nearest = min_int(nearest,
                              grid_distance(&view->grid, view->sites.items[i], job->task.target));
        }
    }
    const int estimate = MUSTER_TURNS + nearest;
    job->task.expires = view->turn - 1 + max_int(TIME_TO_LIVE, estimate + estimate / 2);
}

void agenda_adopt(struct ai *ai, struct job *job)
{
    if (job->task.id == 0) {
        job->task.id = ++ai->memory.tally.tasks_made;
        agenda_renew(ai, job);
    }
}

void agenda_drop_drafts(struct ai *ai)
{
    struct memory *memory = &ai->memory;
    int kept = 0;
    for (int i = 0; i < memory->job_count; i++) {
        if (memory->jobs[i]->task.id == 0) {
            job_destroy(memory->jobs[i]);
        } else {
            memory->jobs[kept++] = memory->jobs[i];
        }
    }
    memory->job_count = kept;
}

void agenda_dismiss(struct dossier *dossier)
{
    if (dossier->job == NULL) {
        return;
    }
    struct task *task = &dossier->job->task;
    int kept = 0;
    for (int i = 0; i < task->unit_count; i++) {
        if (task->units[i] != dossier->id) {
            task->units[kept++] = task->units[i];
        }
    }
    task->unit_count = kept;
    dossier->job = NULL;
}

void agenda_enlist(struct ai *ai, struct job *job, int unit_id)
{
    struct dossier *dossier = memory_dossier(&ai->memory, unit_id);
    agenda_dismiss(dossier);
    agenda_adopt(ai, job);
    dossier->job = job;
    job->task.units[job->task.unit_count++] = unit_id;
    if (job->mustered == 0) {
        job->mustered = ai->view->turn;
    }
}

void agenda_remove(struct ai *ai, struct job *job)
{
    struct memory *memory = &ai->memory;
    while (job->task.unit_count > 0) {
        agenda_dismiss(memory_dossier(memory, job->task.units[0]));
    }
    int kept = 0;
    for (int i = 0; i < memory->job_count; i++) {
        if (memory->jobs[i] != job) {
            memory->jobs[kept++] = memory->jobs[i];
        }
    }
    memory->job_count = kept;
    job_destroy(job);
}

void agenda_notify(struct ai *ai, enum notice_kind kind, const struct job *job, int square)
{
    if (mind_is_staff(ai)) {
        *memory_add_notice(&ai->memory) = (struct notice){kind, job->task.kind, square};
    }
}

void agenda_close(struct ai *ai, struct job *job, enum notice_kind why)
{
    struct ai_tally *tally = &ai->memory.tally;
    tally->tasks_finished += why == NOTICE_DONE;
    tally->tasks_expired += why == NOTICE_EXPIRED;
    if (job->task.kind == TASK_CAPTURE && job->mustered != 0) {
        tally->captures_won += why == NOTICE_DONE;
        tally->captures_failed += why != NOTICE_DONE;
    }
    agenda_notify(ai, why, job, job->task.target);
    agenda_remove(ai, job);
}

bool agenda_is_won(const struct ai *ai, const struct job *job)
{
    const struct square *place = &ai->view->squares[job->task.target];
    switch (job->task.kind) {
    case TASK_CAPTURE:
    case TASK_WELL:
        return place->owner == ai->side;
    case TASK_PIPELINE:
        return square_is_node(place, ai->side) && place->flow_side == ai->side;
    default:
        return false;
    }
}

void agenda_expire(struct ai *ai)
{
    struct memory *memory = &ai->memory;
    const int turn = ai->view->turn;
    int kept = 0;
    for (int i = 0; i < memory->pause_count; i++) {
        if (memory->pauses[i].until > turn) {
            memory->pauses[kept++] = memory->pauses[i];
        }
    }
    memory->pause_count = kept;

    for (int i = memory->job_count - 1; i >= 0; i--) {
        struct job *job = memory->jobs[i];
        if (job->roving) {
            job->task.expires = turn - 1 + TIME_TO_LIVE;
        } else if (agenda_is_won(ai, job)) {
            agenda_close(ai, job, NOTICE_DONE);
        } else if (job->task.expires < turn && mind_is_staff(ai) && job->task.kind == TASK_DEFEND) {
            agenda_close(ai, job, job->task.unit_count > 0 ? NOTICE_DONE : NOTICE_EXPIRED);
        } else if (job->task.expires < turn) {
            *memory_add_pause(memory) =
                (struct pause){job->task.kind, job->task.target, turn + PAUSE_TURNS};
            agenda_close(ai, job, NOTICE_EXPIRED);
        }
    }
}

static bool is_near(const struct ai *ai, const struct job *job, const struct aim *aim, int radius)
{
    return job->task.kind == aim->kind && job->naval == aim->naval && !job->roving &&
           mind_distance(ai, job->task.target, aim->square) <= radius &&
           (job->naval || mind_region(ai, job->task.target) == mind_region(ai, aim->square));
}

static void take_aim(struct job *job, struct aim *aim)
{
    aim->taken = true;
    job->task.target = aim->square;
    job->task.priority = aim->priority;
    job->task.wanted = aim->wanted;
    job->goal = aim->square;
    job->naval = aim->naval;
    job->emergency = aim->emergency;
}

/* The best of the aims near the task's target, as seen from its first unit if that is there. */
static struct aim *next_aim(const struct ai *ai, const struct job *job)
{
    int anchor = job->task.target;
    if (job->task.unit_count > 0) {
        const int square = mind_unit(ai, job->task.units[0])->square;
        anchor = mind_region(ai, square) == mind_region(ai, anchor) ? square : anchor;
    }
    struct aim *best = NULL;
    int best_score = INT_MIN;
    for (int i = 0; i < ai->aims.count; i++) {
        struct aim *aim = &ai->aims.items[i];
        if (aim->taken || !is_near(ai, job, aim, spans[job->task.kind].follows)) {
            continue;
        }
        const int score = aim->priority - DISTANCE_WEIGHT * mind_distance(ai, anchor, aim->square) +
                          (aim->square == job->task.target ? DISTANCE_WEIGHT + 1 : 0);
        if (score > best_score) {
            best = aim;
            best_score = score;
        }
    }
    return best;
}

static bool is_covered(const struct ai *ai, const struct aim *aim)
{
    const struct memory *memory = &ai->memory;
    for (int i = 0; i < memory->job_count; i++) {
        if (is_near(ai, memory->jobs[i], aim, spans[aim->kind].spacing)) {
            return true;
        }
    }
    for (int i = 0; i < memory->pause_count && !aim->emergency; i++) {
        if (memory->pauses[i].kind == aim->kind && memory->pauses[i].target == aim->square) {
            return true;
        }
    }
    return false;
}

static int compare_aims(const void *first, const void *second)
{
    const struct aim *a = first;
    const struct aim *b = second;
    return a->priority != b->priority ? b->priority - a->priority : a->rank - b->rank;
}

void agenda_follow_aims(struct ai *ai)
{
    for (int i = 0; i < ai->memory.job_count;) {
        struct job *job = ai->memory.jobs[i];
        struct aim *aim = next_aim(ai, job);
        if (aim != NULL) {
            take_aim(job, aim);
        } else if (!job->roving) {
            /* The first three kinds end well only by being won; the rest when the need is gone. */
            agenda_close(ai, job,
                         job->task.kind <= TASK_PIPELINE ? NOTICE_IMPOSSIBLE : NOTICE_DONE);
            continue;
        }
        i++;
    }
    if (ai->aims.count > 1) {
        qsort(ai->aims.items, ai->aims.count, sizeof *ai->aims.items, compare_aims);
    }
    for (int i = 0; i < ai->aims.count; i++) {
        struct aim *aim = &ai->aims.items[i];
        if (!aim->taken && !is_covered(ai, aim)) {
            take_aim(agenda_draft(ai, aim->kind, aim->square), aim);
        }
    }
}

struct job *agenda_job_of_city(const struct ai *ai, int city)
{
    for (int i = 0; i < ai->memory.job_count; i++) {
        if (ai->memory.jobs[i]->task.city == city) {
            return ai->memory.jobs[i];
        }
    }
    return NULL;
}
