#include "ai/roster.h"

#include "ai/agenda.h"

struct dossier *roster_open(struct memory *memory, int unit_id)
{
    struct dossier *dossier = memory_dossier(memory, unit_id);
    if (dossier != NULL) {
        return dossier;
    }
    dossier = memory_add_dossier(memory);
    for (; dossier > memory->dossiers && dossier[-1].id > unit_id; dossier--) {
        dossier[0] = dossier[-1];
    }
    *dossier = (struct dossier){.id = unit_id};
    return dossier;
}

static void strike_off(struct ai *ai, struct dossier *dossier)
{
    struct job *job = dossier->job;
    if (job == NULL) {
        return;
    }
    agenda_dismiss(dossier);
    if (job->roving) {
        agenda_close(ai, job, NOTICE_UNITS_LOST);
    } else {
        agenda_notify(ai, NOTICE_UNITS_LOST, job, job->task.target);
    }
}

static void forget_the_lost(struct ai *ai)
{
    struct memory *memory = &ai->memory;
    for (int i = 0; i < memory->dossier_count; i++) {
        if (mind_unit(ai, memory->dossiers[i].id) == NULL) {
            strike_off(ai, &memory->dossiers[i]);
        }
    }
    int kept = 0;
    for (int i = 0; i < memory->dossier_count; i++) {
        if (mind_unit(ai, memory->dossiers[i].id) != NULL) {
            memory->dossiers[kept++] = memory->dossiers[i];
        }
    }
    memory->dossier_count = kept;

    for (int i = 0; i < memory->job_count; i++) {
        struct task *task = &memory->jobs[i]->task;
        const struct unit *ship = task->ship == NO_UNIT ? NULL : mind_unit(ai, task->ship);
        if (ship == NULL || mind_role(ai, ship) != ROLE_CARRIER) {
            task->ship = NO_UNIT;
        }
        if (task->city != NO_SQUARE && !mind_owns_city(ai, task->city)) {
            task->city = NO_SQUARE;
        }
    }
}

static void note_whereabouts(struct ai_tally *tally, struct dossier *dossier,
                             const struct unit *unit)
{
    int *track = dossier->track;
    tally->unit_turns++;
    tally->pacing_turns +=
        unit->square == track[1] && track[0] == track[2] && unit->square != track[0];
    memmove(&track[1], &track[0], (TRACK_LENGTH - 1) * sizeof *track);
    track[0] = unit->square;

    dossier->aboard = unit->carrier == NO_UNIT ? 0 : dossier->aboard + 1;
    tally->longest_aboard = max_int(tally->longest_aboard, dossier->aboard);
}

void roster_update(struct ai *ai)
{
    struct memory *memory = &ai->memory;
    forget_the_lost(ai);
    const struct army *army = mind_army(ai);
    for (int i = 0; i < army->count; i++) {
        const struct unit *unit = &army->units[i];
        struct dossier *dossier = roster_open(memory, unit->id);
        if (memory->turn == ai->view->turn) {
            continue;
        }
        if (dossier->track[0] == NO_SQUARE && memory->turn != 0) {
            memory->tally.built[unit->kind]++;
        }
        note_whereabouts(&memory->tally, dossier, unit);
    }
    memory->turn = ai->view->turn;
}
