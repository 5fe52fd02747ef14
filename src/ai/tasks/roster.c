#include "ai/tasks/roster.h"

#include <string.h>

#include "ai/tasks/board.h"

static void strike_off(struct memory *memory, int unit_id)
{
    struct task *task = memory_task_of_unit(memory, unit_id);
    if (task != NULL) {
        task->disturbed = true;
        board_notify(memory, NOTICE_UNITS_LOST, task, task->target);
        board_withdraw_unit(memory, unit_id);
    }
}

static void forget_lost_units(const struct situation *now, struct memory *memory)
{
    for (int i = 0; i < memory->unit_count; i++) {
        if (situation_unit(now, memory->units[i].id) == NULL) {
            strike_off(memory, memory->units[i].id);
        }
    }
    int kept = 0;
    for (int i = 0; i < memory->unit_count; i++) {
        if (situation_unit(now, memory->units[i].id) != NULL) {
            memory->units[kept++] = memory->units[i];
        }
    }
    memory->unit_count = kept;
}

static void forget_lost_cities(const struct situation *now, struct memory *memory)
{
    int kept = 0;
    for (int i = 0; i < memory->city_count; i++) {
        if (situation_owns_city(now, memory->cities[i].square)) {
            memory->cities[kept++] = memory->cities[i];
        }
    }
    memory->city_count = kept;
}

static void hand_to_task(const struct situation *now, struct memory *memory,
                         const struct unit *unit)
{
    for (int i = 0; i < memory->task_count; i++) {
        struct schedule *schedule = &memory->tasks[i].schedule;
        for (int j = 0; j < schedule->member_count; j++) {
            struct member *member = &schedule->members[j];
            if (member->unit == NO_UNIT && member->kind == unit->kind &&
                situation_distance(now, member->city, unit->square) <= 1 &&
                member == task_next_from(&memory->tasks[i], member->city)) {
                member->unit = unit->id;
                member->city = NO_SQUARE;
                memory_unit(memory, unit->id)->task = memory->tasks[i].id;
                return;
            }
        }
    }
}

/* The same number of notes is not enough: a record may have been made for other units. */
static bool notes_match(const struct memory *memory, const struct army *army)
{
    bool match = memory->unit_count == army->count;
    for (int i = 0; i < army->count && match; i++) {
        match = memory->units[i].id == army->units[i].id;
    }
    return match;
}

void roster_update(const struct situation *now, struct memory *memory)
{
    const struct army *army = situation_army(now);
    const int newest = now->view->sides[now->side].units_raised;
    const bool same_units = memory->newest_unit == newest && notes_match(memory, army);
    if (!memory->planned || !same_units) {
        forget_lost_cities(now, memory);
    }
    if (same_units) {
        return;
    }
    forget_lost_units(now, memory);
    for (int i = 0; i < army->count; i++) {
        const struct unit *unit = &army->units[i];
        const struct unit_note *note = memory_open_unit(memory, unit->id);
        if (unit->id > memory->newest_unit && memory->turn != 0) {
            memory->tally.built[unit->kind]++;
            if (!note->reserved && note->task == NO_TASK) {
                hand_to_task(now, memory, unit);
            }
        }
    }
    memory->newest_unit = newest;
}

static void note_whereabouts(struct ai_tally *tally, struct unit_note *note,
                             const struct unit *unit)
{
    int *track = note->track;
    tally->unit_turns++;
    tally->pacing_turns +=
        unit->square == track[1] && track[0] == track[2] && unit->square != track[0];
    memmove(&track[1], &track[0], (TRACK_LENGTH - 1) * sizeof *track);
    track[0] = unit->square;

    note->aboard = unit_is_aboard(unit) ? note->aboard + 1 : 0;
    tally->longest_aboard = max_int(tally->longest_aboard, note->aboard);
}

void roster_open_turn(const struct situation *now, struct memory *memory)
{
    enum { MET_RADIUS = 4 };
    const struct army *army = situation_army(now);
    for (int i = 0; i < army->count; i++) {
        const struct unit *unit = &army->units[i];
        struct unit_note *note = memory_unit(memory, unit->id);
        struct task *task = memory_task(memory, note->task);
        if (task != NULL || (memory->charges[CHARGE_UNITS] && !note->reserved)) {
            note_whereabouts(&memory->tally, note, unit);
        } else {
            *note = (struct unit_note){.id = unit->id, .reserved = note->reserved};
        }
        if (task != NULL && !task->disturbed) {
            task->disturbed = situation_foe_strength(now, unit->square, MET_RADIUS) > 0;
        }
    }
}
