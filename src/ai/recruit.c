#include "ai/recruit.h"

#include "ai/agenda.h"
#include "ai/ferry.h"

enum {
    UNFIT = INT_MIN,
    FERRY_TURNS = 5,      /* to meet a ship, board it and land */
    FERRY_SPEED = 2,      /* squares a turn, part sailed and part walked */
    JOURNEY_WEIGHT = 450, /* divided by the world's width: what a turn's travel costs in priority */
    PRIORITY_PER_TURN = 35, /* an emergency draws help from further away, the graver it is */
    RELIEF_TURNS = 2,       /* by which a free unit must be closer, to take another's place */
    MAX_SURPLUS = 3,
    STRANDED_LIMIT = 12, /* recruits for overseas in a turn, past which no ship would be found */
};

/* What makes a task more or less attractive to a unit than its priority says. */
enum {
    COMRADE_BONUS = 12,    /* it has been begun */
    RAISED_BONUS = 30,     /* the unit was built for it */
    PASSAGE_BONUS = 90,    /* its ship has a place for the unit */
    SHORTAGE_PENALTY = 12, /* for each further unit that it would still lack */
    SURPLUS_PENALTY = 90,  /* for each unit more than it needs */
    RELIEF_PENALTY = 16,
    GUN_PENALTY = 15, /* a gun would be out alone */
};

/* A free unit, and the task that suits it best. */
struct candidate {
    const struct unit *unit;
    struct job *job;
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

static int journey_cost(const struct ai *ai, int turns)
{
    return JOURNEY_WEIGHT * turns / ai->view->grid.width;
}

static bool takes_surplus(const struct ai *ai, const struct job *job)
{
    const enum task_kind kind = job->task.kind;
    return !mind_is_staff(ai) && job->task.unit_count < job->task.wanted + MAX_SURPLUS &&
           job->task.unit_count < MAX_TASK_UNITS &&
           (kind == TASK_CAPTURE || kind == TASK_EXTEND || kind == TASK_CUT || kind == TASK_DEFEND);
}

/* The task's unit that is furthest from its goal, or NULL. Notes how far that is. */
static const struct unit *find_straggler(const struct ai *ai, struct job *job)
{
    const struct unit *straggler = NULL;
    job->longest_journey = 0;
    for (int i = 0; i < job->task.unit_count; i++) {
        const struct unit *unit = mind_unit(ai, job->task.units[i]);
        const int turns = journey_turns(ai, unit, job->goal);
        if (turns >= job->longest_journey) {
            straggler = unit;
            job->longest_journey = turns;
        }
    }
    return straggler;
}

static bool would_relieve(const struct ai *ai, const struct unit *unit, const struct job *job)
{
    return job->task.unit_count >= job->task.wanted && !ferry_is_awaited(ai, job, unit) &&
           journey_turns(ai, unit, job->goal) + RELIEF_TURNS <= job->longest_journey;
}

/* With `needs_passage`, a unit is fit for a task overseas only if a ship has a place for it. */
static int score_of(const struct ai *ai, const struct unit *unit, const struct job *job,
                    bool needs_passage)
{
    const struct task *task = &job->task;
    const bool crosses = ferry_is_awaited(ai, job, unit);
    const bool has_passage = crosses && ferry_has_room_for(ai, job, unit);
    if ((crosses && needs_passage && !has_passage) || !can_serve(ai, unit, job)) {
        return UNFIT;
    }
    int score = task->priority - journey_cost(ai, journey_turns(ai, unit, job->goal)) +
                (has_passage ? PASSAGE_BONUS : 0);
    const int lacking = task->wanted - task->unit_count;
    if (would_relieve(ai, unit, job)) {
        return score - RELIEF_PENALTY;
    }
    if (lacking <= 0) {
        return takes_surplus(ai, job) ? score - SURPLUS_PENALTY * (1 - lacking) : UNFIT;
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

static struct candidate candidacy_of(const struct ai *ai, const struct unit *unit,
                                     bool needs_passage)
{
    struct candidate best = {unit, NULL, UNFIT};
    const bool naval = mind_role(ai, unit) == ROLE_WARSHIP;
    const int speed = max_int(FERRY_SPEED, unit_kind(ai->view, unit)->move);
    const int cost_of_100_squares = journey_cost(ai, 100 / speed);
    for (int i = 0; i < ai->memory.job_count; i++) {
        struct job *job = ai->memory.jobs[i];
        /* Most tasks are too far away to be worth scoring. */
        const int bonus = job->task.id == 0 ? 0 : COMRADE_BONUS + RAISED_BONUS + PASSAGE_BONUS;
        const int journey = mind_distance(ai, unit->square, job->goal) * cost_of_100_squares / 100;
        if (job->naval == naval && job->task.priority + bonus - journey > best.score) {
            const int score = score_of(ai, unit, job, needs_passage);
            best = score > best.score ? (struct candidate){unit, job, score} : best;
        }
    }
    return best;
}

static bool is_convalescent(const struct ai *ai, const struct unit *unit)
{
    return !mind_is_staff(ai) && unit->carrier == NO_UNIT &&
           2 * unit->hp <= unit_kind(ai->view, unit)->hp && ai->view->rules->heal > 0 &&
           unit_is_supplied(ai->view, unit);
}

static void let_go(const struct ai *ai, const struct unit *unit)
{
    struct dossier *dossier = mind_dossier(ai, unit);
    dossier->former = dossier->job->goal;
    agenda_dismiss(dossier);
}

/* Returns the unit whose place it has taken, or NULL. */
static const struct unit *enlist(struct ai *ai, struct job *job, const struct unit *unit)
{
    const struct unit *relieved = would_relieve(ai, unit, job) ? find_straggler(ai, job) : NULL;
    if (relieved != NULL) {
        agenda_dismiss(mind_dossier(ai, relieved));
    }
    agenda_enlist(ai, job, unit->id);
    find_straggler(ai, job);
    return relieved;
}

static int list_candidates(const struct ai *ai, bool needs_passage, struct candidate *candidates)
{
    const struct army *army = mind_army(ai);
    int count = 0;
    for (int i = 0; i < army->count; i++) {
        const struct unit *unit = &army->units[i];
        const struct dossier *dossier = mind_dossier(ai, unit);
        if (dossier->job == NULL && !dossier->reserved &&
            kind_is_armed(unit_kind(ai->view, unit)) && !is_convalescent(ai, unit)) {
            candidates[count++] = candidacy_of(ai, unit, needs_passage);
        }
    }
    return count;
}

/* Pairs free units with tasks, the best pair first. */
static void recruit_free_units(struct ai *ai, bool needs_passage)
{
    for (int i = 0; i < ai->memory.job_count; i++) {
        find_straggler(ai, ai->memory.jobs[i]);
    }
    struct candidate *candidates = alloc_zeroed(mind_army(ai)->count + 1, sizeof *candidates);
    int count = list_candidates(ai, needs_passage, candidates);
    int stranded = 0;
    while (count > 0) {
        struct candidate *best = &candidates[0];
        for (int i = 1; i < count; i++) {
            best = candidates[i].score > best->score ? &candidates[i] : best;
        }
        if (best->job == NULL) {
            break;
        }
        if (score_of(ai, best->unit, best->job, needs_passage) < best->score) {
            /* Others have filled its task since it was scored. */
            *best = candidacy_of(ai, best->unit, needs_passage);
            continue;
        }
        stranded += ferry_is_awaited(ai, best->job, best->unit);
        needs_passage |= stranded >= STRANDED_LIMIT && !mind_is_staff(ai);
        const struct unit *relieved = enlist(ai, best->job, best->unit);
        *best = relieved != NULL ? candidacy_of(ai, relieved, needs_passage) : candidates[--count];
    }
    free(candidates);
}

/* The closest unit that could help; a free one, unless one with a task is strictly closer. */
static const struct unit *closest_helper(const struct ai *ai, const struct job *job)
{
    const struct army *army = mind_army(ai);
    const struct unit *best = NULL;
    int best_rank = 2 * (job->task.priority / PRIORITY_PER_TURN + 1);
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
        const int score = unit == NULL ? UNFIT : score_of(ai, unit, job, false);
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

static void release_stranded(const struct ai *ai, const struct job *job)
{
    for (int i = job->task.unit_count - 1; i >= 0; i--) {
        const struct unit *unit = mind_unit(ai, job->task.units[i]);
        if (ferry_is_awaited(ai, job, unit) && !ferry_is_coming(ai, job)) {
            let_go(ai, unit);
        }
    }
}

/* Guarding the line is what units do for want of anything better. */
static bool is_guard_duty(const struct ai *ai, const struct job *job)
{
    return job->task.kind == TASK_DEFEND && ai->on_line[job->goal] && !job->emergency;
}

/* A task keeps the units that it is using. The rest may be wanted more elsewhere. */
static void release_unused(const struct ai *ai, struct job *job)
{
    release_stranded(ai, job);
    if (mind_is_staff(ai) || job->roving) {
        return;
    }
    const int needed =
        is_guard_duty(ai, job) || ai->setup.without[AI_COMMITMENT] ? 0 : job->task.wanted;
    while (job->task.unit_count > needed) {
        let_go(ai, find_straggler(ai, job));
    }
}

void recruit_all(struct ai *ai)
{
    struct memory *memory = &ai->memory;
    for (int i = 0; i < memory->dossier_count; i++) {
        memory->dossiers[i].former = NO_SQUARE;
    }
    for (int i = 0; i < memory->job_count; i++) {
        release_unused(ai, memory->jobs[i]);
    }
    if (!mind_is_staff(ai)) {
        while (serve_an_emergency(ai)) {
        }
        set_scouts_roving(ai);
    }
    recruit_free_units(ai, false);
}

void recruit_stranded(struct ai *ai)
{
    if (mind_is_staff(ai)) {
        return;
    }
    for (int i = 0; i < ai->memory.job_count; i++) {
        if (ai->memory.jobs[i]->task.stage != STAGE_SHIPBUILDING) {
            release_stranded(ai, ai->memory.jobs[i]);
        }
    }
    recruit_free_units(ai, true);
}
