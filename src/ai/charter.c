/* Which transport serves which task. Tasks that are going the same way share one. */
#include "ai/ferry.h"

enum {
    JOINING_DISTANCE = 5, /* from which a unit can still catch a ship that is loading */

    MUSTER_PATIENCE = 10, /* turns, after which most of a task's troops will do */
    SHARED_QUAY = 8,      /* how far apart the troops of tasks that share a ship may stand */
    SHARED_BEACH = 11,    /* and their goals lie, if not on one continent */
};

bool ferry_is_awaited(const struct ai *ai, const struct job *job, const struct unit *unit)
{
    return !job->naval && !job->roving && unit->carrier == NO_UNIT &&
           mind_region(ai, unit->square) != mind_region(ai, job->goal);
}

const struct unit *ferry_first_awaited(const struct ai *ai, const struct job *job)
{
    for (int i = 0; i < job->task.unit_count; i++) {
        const struct unit *unit = mind_unit(ai, job->task.units[i]);
        if (ferry_is_awaited(ai, job, unit)) {
            return unit;
        }
    }
    return NULL;
}

bool ferry_is_mustered(const struct ai *ai, const struct job *job)
{
    const struct task *task = &job->task;
    if (task->unit_count >= task->wanted || job->emergency) {
        return true;
    }
    return ai->view->turn >= job->mustered + MUSTER_PATIENCE &&
           (2 * task->unit_count >= task->wanted || task->city == NO_SQUARE);
}

bool ferry_is_lacking(const struct ai *ai, const struct job *job)
{
    return job->task.ship == NO_UNIT && job->task.unit_count > 0 && ferry_is_mustered(ai, job) &&
           ferry_first_awaited(ai, job) != NULL;
}

static int first_carrier(const struct ai *ai, const struct job *job)
{
    for (int i = 0; i < job->task.unit_count; i++) {
        const int carrier = mind_unit(ai, job->task.units[i])->carrier;
        if (carrier != NO_UNIT) {
            return carrier;
        }
    }
    return NO_UNIT;
}

static bool go_the_same_way(const struct ai *ai, const struct job *job, const struct job *other)
{
    const int here = ferry_first_awaited(ai, job)->square;
    const struct unit *companion = ferry_first_awaited(ai, other);
    const int there =
        companion != NULL ? companion->square : mind_unit(ai, other->task.ship)->square;
    return mind_distance(ai, here, there) <= SHARED_QUAY &&
           (companion == NULL || mind_region(ai, here) == mind_region(ai, there)) &&
           (mind_region(ai, job->goal) == mind_region(ai, other->goal) ||
            mind_distance(ai, job->goal, other->goal) <= SHARED_BEACH);
}

/* Places that are neither filled nor promised. */
static int free_places(const struct ai *ai, const struct unit *ship)
{
    int places = unit_kind(ai->view, ship)->capacity - unit_cargo(ai->view, ship, NULL);
    for (int i = 0; i < ai->memory.job_count; i++) {
        const struct job *job = ai->memory.jobs[i];
        for (int j = 0; job->task.ship == ship->id && j < job->task.unit_count; j++) {
            places -= ferry_is_awaited(ai, job, mind_unit(ai, job->task.units[j]));
        }
    }
    return places;
}

bool ferry_is_coming(const struct ai *ai, const struct job *job)
{
    return job->task.ship != NO_UNIT && !memory_dossier(&ai->memory, job->task.ship)->sailing;
}

bool ferry_has_room_for(const struct ai *ai, const struct job *job, const struct unit *unit)
{
    if (!ferry_is_coming(ai, job)) {
        return false;
    }
    const struct unit *ship = mind_unit(ai, job->task.ship);
    const struct unit *companion = ferry_first_awaited(ai, job);
    const int meeting = companion != NULL ? companion->square : ship->square;
    return mind_distance(ai, unit->square, meeting) <= JOINING_DISTANCE &&
           free_places(ai, ship) > 0;
}

/* Whether the ship is idle, or is loading for the same way and has room. */
static bool can_charter(const struct ai *ai, const struct unit *ship, const struct job *job)
{
    if (mind_role(ai, ship) != ROLE_CARRIER) {
        return false;
    }
    const struct dossier *dossier = mind_dossier(ai, ship);
    if (dossier->reserved || dossier->sailing || dossier->job != NULL) {
        return false;
    }
    for (int i = 0; i < ai->memory.job_count; i++) {
        const struct job *other = ai->memory.jobs[i];
        if (other->task.ship == ship->id && !go_the_same_way(ai, job, other)) {
            return false;
        }
    }
    return free_places(ai, ship) > 0;
}

static void charter(struct ai *ai, struct job *job)
{
    const int troops = ferry_first_awaited(ai, job)->square;
    const struct army *army = mind_army(ai);
    int least = INT_MAX;
    for (int i = 0; i < army->count; i++) {
        const struct unit *ship = &army->units[i];
        const int distance = mind_distance(ai, ship->square, troops);
        if (distance < least && mind_region(ai, ship->square) == ai->view->world->ocean &&
            can_charter(ai, ship, job)) {
            least = distance;
            job->task.ship = ship->id;
        }
    }
}

/* The most pressing task that waits for a ship, among those that come after `previous`. */
static struct job *next_applicant(const struct ai *ai, const struct job *previous)
{
    struct job *best = NULL;
    for (int i = 0; i < ai->memory.job_count; i++) {
        struct job *job = ai->memory.jobs[i];
        if (ferry_is_lacking(ai, job) && (previous == NULL || job_outranks(previous, job)) &&
            (best == NULL || job_outranks(job, best))) {
            best = job;
        }
    }
    return best;
}

void ferry_allocate(struct ai *ai)
{
    const struct memory *memory = &ai->memory;
    const struct army *army = mind_army(ai);
    for (int i = 0; i < army->count; i++) {
        struct dossier *dossier = mind_dossier(ai, &army->units[i]);
        dossier->sailing = dossier->sailing && unit_cargo(ai->view, &army->units[i], NULL) > 0;
    }
    /* A ship that has sailed is no more use to the troops that it left behind. */
    for (int i = 0; i < memory->job_count; i++) {
        struct task *task = &memory->jobs[i]->task;
        if (ferry_first_awaited(ai, memory->jobs[i]) == NULL) {
            task->ship = first_carrier(ai, memory->jobs[i]);
        } else if (task->ship != NO_UNIT && memory_dossier(memory, task->ship)->sailing) {
            task->ship = NO_UNIT;
        }
    }
    for (struct job *job = next_applicant(ai, NULL); job != NULL; job = next_applicant(ai, job)) {
        charter(ai, job);
    }
    for (int i = 0; i < memory->job_count; i++) {
        if (memory->jobs[i]->task.ship == NO_UNIT) {
            memory->jobs[i]->task.ship = first_carrier(ai, memory->jobs[i]);
        }
    }
}
