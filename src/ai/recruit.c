#include "ai/recruit.h"

#include "ai/agenda.h"

enum {
    UNFIT = INT_MIN,
    FERRY_TURNS = 5, /* to meet a ship, board it and land */
    FERRY_SPEED = 2, /* squares a turn, part sailed and part walked */
    JOURNEY_WEIGHT =
        100,             /* divided by the world's width: the priority that a turn's travel costs */
    EMERGENCY_TURNS = 8, /* help from further away would come too late */
    COMRADE_BONUS = 12,  /* for filling a task that has been begun */
    RAISED_BONUS = 20,   /* for the task that a unit was built for */
    SHORTAGE_PENALTY = 4, /* for each further unit that a task would still lack */
    SURPLUS_PENALTY = 25, /* for each unit more than it needs */
    GUN_PENALTY = 15,     /* for sending a gun out alone */
    MAX_SURPLUS = 3,
};

struct candidate {
    const struct unit *unit;
    struct job *job; /* its best */
    int score;
};

static int journey_turns(const struct ai *ai, const struct unit *unit, int goal)
{
    const int distance = mind_distance(ai, unit->square, goal);
    const struct unit_kind *kind = unit_kind(ai->view, unit);
    if (unit->carrier != NO_UNIT) {
        return 1 + distance / FERRY_SPEED;
    }
    if (kind->travels == TRAVEL_LAND && mind_region(ai, unit->square) != mind_region(ai, goal)) {
        return FERRY_TURNS + distance / FERRY_SPEED;
    }
    return divide_up(distance, max_int(1, kind->move));
}

static bool can_serve(const struct ai *ai, const struct unit *unit, const struct job *job)
{
    const int here = mind_region(ai, unit->square);
    const int there = mind_region(ai, job->goal);
    if (job->naval) {
        return mind_role(ai, unit) == ROLE_WARSHIP &&
               (here == there || unit_kind(ai->view, unit)->travels == TRAVEL_BOTH);
    }
    if (job->roving || !role_is_troop(mind_role(ai, unit))) {
        return false;
    }
    if (unit->carrier != NO_UNIT) {
        return ai->atlas.has_coast[there] && !memory_dossier(&ai->memory, unit->carrier)->reserved;
    }
    return here == there ||
           (ai->atlas.ferries && ai->atlas.has_coast[here] && ai->atlas.has_coast[there]);
}

static bool takes_surplus(const struct ai *ai, const struct job *job)
{
    const enum task_kind kind = job->task.kind;
    return !mind_is_staff(ai) && job->task.unit_count < job->task.wanted + MAX_SURPLUS &&
           job->task.unit_count < MAX_TASK_UNITS &&
           (kind == TASK_CAPTURE || kind == TASK_EXTEND || kind == TASK_CUT || kind == TASK_DEFEND);
}

static int score_of(const struct ai *ai, const struct unit *unit, const struct job *job)
{
    const struct task *task = &job->task;
    const int lacking = task->wanted - task->unit_count;
    if ((lacking <= 0 && !takes_surplus(ai, job)) || !can_serve(ai, unit, job)) {
        return UNFIT;
    }
    const int weight = max_int(1, JOURNEY_WEIGHT / ai->view->grid.width);
    int score = task->priority - weight * journey_turns(ai, unit, job->goal);
    if (lacking <= 0) {
        return score - SURPLUS_PENALTY * (1 - lacking);
    }
    score += (task->unit_count > 0 ? COMRADE_BONUS : 0) - SHORTAGE_PENALTY * (lacking - 1);
    if (task->city != NO_SQUARE && mind_distance(ai, unit->square, task->city) <= 1) {
        score += RAISED_BONUS;
    }
    if (mind_role(ai, unit) == ROLE_GUN && task->wanted == 1) {
        score -= GUN_PENALTY;
    }
    return score;
}

static void find_best_job(const struct ai *ai, struct candidate *candidate)
{
    candidate->job = NULL;
    candidate->score = UNFIT;
    for (int i = 0; i < ai->memory.job_count; i++) {
        const int score = score_of(ai, candidate->unit, ai->memory.jobs[i]);
        if (score > candidate->score) {
            candidate->job = ai->memory.jobs[i];
            candidate->score = score;
        }
    }
}

static bool is_convalescent(const struct ai *ai, const struct unit *unit)
{
    return !mind_is_staff(ai) && unit->carrier == NO_UNIT &&
           2 * unit->hp <= unit_kind(ai->view, unit)->hp && ai->view->rules->heal > 0 &&
           unit_is_supplied(ai->view, unit);
}

/* Pairs free units with tasks, the best pair first. */
static void recruit_free_units(struct ai *ai)
{
    const struct army *army = mind_army(ai);
    struct candidate *candidates = alloc_zeroed(army->count + 1, sizeof *candidates);
    int count = 0;
    for (int i = 0; i < army->count; i++) {
        const struct unit *unit = &army->units[i];
        const struct dossier *dossier = mind_dossier(ai, unit);
        if (dossier->job == NULL && !dossier->reserved &&
            kind_is_armed(unit_kind(ai->view, unit)) && !is_convalescent(ai, unit)) {
            candidates[count].unit = unit;
            find_best_job(ai, &candidates[count++]);
        }
    }
    while (count > 0) {
        int best = 0;
        for (int i = 1; i < count; i++) {
            best = candidates[i].score > candidates[best].score ? i : best;
        }
        struct job *job = candidates[best].job;
        if (job == NULL) {
            break;
        }
        agenda_enlist(ai, job, candidates[best].unit->id);
        candidates[best] = candidates[--count];
        for (int i = 0; i < count; i++) {
            const int score = score_of(ai, candidates[i].unit, job);
            if (score > candidates[i].score) {
                candidates[i].job = job;
                candidates[i].score = score;
            } else if (candidates[i].job == job) {
                find_best_job(ai, &candidates[i]);
            }
        }
    }
    free(candidates);
}

/* The closest unit that could help; a free one, unless one with a task is strictly closer. */
static const struct unit *closest_helper(const struct ai *ai, const struct job *job)
{
    const struct army *army = mind_army(ai);
    const struct unit *best = NULL;
    int best_rank = 2 * (EMERGENCY_TURNS + 1);
    for (int i = 0; i < army->count; i++) {
        const struct unit *unit = &army->units[i];
        if (!can_serve(ai, unit, job)) {
            continue;
        }
        const struct job *present = mind_dossier(ai, unit)->job;
        const int rank = 2 * journey_turns(ai, unit, job->goal) + (present != NULL);
        if (rank < best_rank && (present == NULL || !present->emergency)) {
            best = unit;
            best_rank = rank;
        }
    }
    return best;
}

/* Gives one more unit to the emergency that it would serve best. False if none can be helped. */
static bool serve_an_emergency(struct ai *ai)
{
    struct candidate best = {.score = UNFIT};
    for (int i = 0; i < ai->memory.job_count; i++) {
        struct job *job = ai->memory.jobs[i];
        if (!job->emergency || job->task.unit_count >= job->task.wanted) {
            continue;
        }
        const struct unit *unit = closest_helper(ai, job);
        const int score = unit == NULL ? UNFIT : score_of(ai, unit, job);
        if (score > best.score) {
            best = (struct candidate){unit, job, score};
        }
    }
    if (best.job == NULL) {
        return false;
    }
    ai->memory.tally.tasks_diverted += mind_dossier(ai, best.unit)->job != NULL;
    agenda_enlist(ai, best.job, best.unit->id);
    return true;
}

static void set_scouts_roving(struct ai *ai)
{
    const struct army *army = mind_army(ai);
    for (int i = 0; i < army->count; i++) {
        const struct unit *unit = &army->units[i];
        if (mind_role(ai, unit) == ROLE_SCOUT && mind_dossier(ai, unit)->job == NULL) {
            struct job *job = agenda_draft(ai, TASK_EXPLORE, unit->square);
            job->roving = true;
            agenda_enlist(ai, job, unit->id);
        }
    }
}

void recruit_all(struct ai *ai)
{
    struct memory *memory = &ai->memory;
    for (int i = 0; i < memory->dossier_count && ai->setup.without[AI_COMMITMENT]; i++) {
        if (memory->dossiers[i].job != NULL && !memory->dossiers[i].job->roving) {
            agenda_dismiss(&memory->dossiers[i]);
        }
    }
    if (!mind_is_staff(ai)) {
        while (serve_an_emergency(ai)) {
        }
        set_scouts_roving(ai);
    }
    recruit_free_units(ai);
}
