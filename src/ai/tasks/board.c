#include "ai/tasks/board.h"

#include <string.h>

enum { PAUSE_TURNS = 8, PUNCTUAL_TURNS = 2 };

struct task *board_add(struct memory *memory, enum task_kind kind, int target, int turn)
{
    struct task *task = memory_add_task(memory);
    task->id = ++memory->tally.tasks_made;
    task->kind = kind;
    task->target = target;
    task->point = target;
    board_renew(task, turn);
    return task;
}

int board_allow_for(int turns)
{
    return turns + turns / 2;
}

void board_renew(struct task *task, int turn)
{
    const int foreseen = task->schedule.finish - turn;
    task->expires = turn - 1 + max_int(TIME_TO_LIVE, board_allow_for(foreseen));
}

void board_release(struct task *task)
{
    memset(&task->schedule, 0, offsetof(struct schedule, crossings));
    task->promise = NO_TURN;
}

void board_remove(struct memory *memory, struct task *task)
{
    memory->task_count--;
    memmove(task, task + 1, (memory->tasks + memory->task_count - task) * sizeof *task);
}

/* A task can stall again, for another reason, before the player has been told. */
static bool repeats_stall(const struct memory *memory, struct notice notice)
{
    for (int i = 0; i < memory->notice_count && notice.kind == NOTICE_STALLED; i++) {
        const struct notice *waiting = &memory->notices[i];
        if (waiting->kind == notice.kind && waiting->task == notice.task &&
            waiting->square == notice.square) {
            return true;
        }
    }
    return false;
}

void board_notify(struct memory *memory, enum notice_kind kind, const struct task *task, int square)
{
    const struct notice notice = {kind, task->kind, square};
    if (task->delegated && !repeats_stall(memory, notice)) {
        *memory_add_notice(memory) = notice;
    }
}

static void count_capture(struct ai_tally *tally, const struct task *task, bool won, int turn)
{
    tally->captures_won += won;
    tally->captures_failed += !won && task->manned;
    if (won && !task->disturbed) {
        tally->captures_foreseen++;
        tally->captures_punctual += abs(turn - task->forecast) <= PUNCTUAL_TURNS;
        tally->captures_late += turn - task->forecast > PUNCTUAL_TURNS;
    }
}

void board_close(struct memory *memory, struct task *task, enum notice_kind why, int turn)
{
    memory->tally.tasks_finished += why == NOTICE_DONE;
    memory->tally.tasks_expired += why == NOTICE_EXPIRED;
    if (task->kind == TASK_CAPTURE && task->forecast != NO_TURN) {
        count_capture(&memory->tally, task, why == NOTICE_DONE, turn);
    }
    board_notify(memory, why, task, task->target);
    board_remove(memory, task);
}

bool board_is_won(const struct situation *now, const struct task *task)
{
    const struct square *place = &now->view->squares[task->target];
    switch (task->kind) {
    case TASK_CAPTURE:
    case TASK_WELL:
        return place->owner == now->side;
    case TASK_EXTEND:
        return task->delegated && square_holder(place) == now->side;
    case TASK_PIPELINE:
        return square_is_node(place, now->side) && place->flow_side == now->side;
    default:
        return false;
    }
}

void board_pause(struct memory *memory, const struct task *task, int turn)
{
    *memory_add_pause(memory) = (struct pause){task->kind, task->target, turn + PAUSE_TURNS};
}

static void end_pauses(struct memory *memory, int turn)
{
    int kept = 0;
    for (int i = 0; i < memory->pause_count; i++) {
        if (memory->pauses[i].until > turn) {
            memory->pauses[kept++] = memory->pauses[i];
        }
    }
    memory->pause_count = kept;
}

/* A task that holds a place or follows a ship is done when it has lasted its time. */
static void expire(struct memory *memory, struct task *task, int turn)
{
    const bool holds =
        task->kind == TASK_DEFEND || task->kind == TASK_CUT || task->kind == TASK_ESCORT;
    if (holds && task->stage == STAGE_HOLDING) {
        board_close(memory, task, NOTICE_DONE, turn);
        return;
    }
    if (!task->delegated) {
        board_pause(memory, task, turn);
    }
    board_close(memory, task, NOTICE_EXPIRED, turn);
}

void board_close_finished(const struct situation *now, struct memory *memory)
{
    const int turn = now->view->turn;
    end_pauses(memory, turn);
    for (int i = memory->task_count - 1; i >= 0; i--) {
        struct task *task = &memory->tasks[i];
        if (task->roving) {
            board_renew(task, turn);
        } else if (board_is_won(now, task)) {
            board_close(memory, task, NOTICE_DONE, turn);
        } else if (task->expires < turn) {
            expire(memory, task, turn);
        }
    }
    board_index(memory);
}

bool board_is_paused(const struct memory *memory, enum task_kind kind, int target)
{
    for (int i = 0; i < memory->pause_count; i++) {
        if (memory->pauses[i].kind == kind && memory->pauses[i].target == target) {
            return true;
        }
    }
    return false;
}

/* Without its transport a crossing is void, and its passengers are left to be planned anew. */
static void remove_member(struct task *task, const struct member *gone)
{
    struct schedule *schedule = &task->schedule;
    const bool was_transport = gone->part == PART_TRANSPORT;
    schedule->member_count--;
    const ptrdiff_t place = gone - schedule->members;
    memmove(&schedule->members[place], &schedule->members[place + 1],
            (schedule->member_count - place) * sizeof *gone);
    task->promise = NO_TURN;
    if (was_transport) {
        board_release(task);
    }
}

void board_withdraw_unit(struct memory *memory, int unit_id)
{
    for (int i = memory->task_count - 1; i >= 0; i--) {
        struct task *task = &memory->tasks[i];
        const struct member *member = task_member(task, unit_id);
        if (member == NULL) {
            continue;
        }
        if (task->roving) {
            board_remove(memory, task);
        } else {
            remove_member(task, member);
        }
    }
    board_index(memory);
}

static bool sails_first(const struct memory *memory, const struct task *task,
                        const struct member *ship, int other_id)
{
    const struct task *other = memory_task(memory, other_id);
    const struct member *as_other = task_member(other, ship->unit);
    return ship->part == PART_TRANSPORT && as_other->part == PART_TRANSPORT &&
           task->schedule.crossings[ship->crossing].booking <
               other->schedule.crossings[as_other->crossing].booking;
}

void board_index(struct memory *memory)
{
    for (int i = 0; i < memory->unit_count; i++) {
        memory->units[i].task = NO_TASK;
    }
    for (int i = 0; i < memory->task_count; i++) {
        const struct task *task = &memory->tasks[i];
        for (int j = 0; j < task->schedule.member_count; j++) {
            const struct member *member = &task->schedule.members[j];
            if (member->unit == NO_UNIT) {
                continue;
            }
            struct unit_note *note = memory_open_unit(memory, member->unit);
            if (note->task == NO_TASK || sails_first(memory, task, member, note->task)) {
                note->task = task->id;
            }
        }
    }
}
