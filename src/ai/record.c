/*
 * A player's memory as a line of numbers. One set of functions goes over the memory in both
 * directions, so that what is written and what is read cannot drift apart.
 */
#include "ai/mind.h"

enum {
    RECORD_VERSION = 2,
    MAX_NUMBER = 100000000, /* far enough below INT_MAX for any sum that is made of them */
    MAX_ITEMS = 100000,
};

struct record {
    struct text *text; /* to write to */
    const char *rest;  /* still to be read; NULL when writing */
    struct grid grid;
    int kind_count;
    bool damaged;
};

static bool is_reading(const struct record *record)
{
    return record->rest != NULL;
}

/* By hand: a record is hundreds of numbers every turn, and printf() was a tenth of the turn. */
static void write_number(struct text *text, int value)
{
    char digits[sizeof " 2147483647"];
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + value % 10);
        value /= 10;
    } while (value > 0);
    digits[--first] = ' ';
    text_append_bytes(text, digits + first, sizeof digits - first);
}

/* Writes the value and returns it, or returns the next one read. Damage reads as `low`. */
static int number(struct record *record, int value, int low, int high)
{
    if (!is_reading(record)) {
        write_number(record->text, value);
        return value;
    }
    char *end = NULL;
    const long read = strtol(record->rest, &end, 10);
    record->damaged |= end == record->rest || read < low || read > high;
    record->rest = end;
    return record->damaged ? low : (int)read;
}

static void carry_count(struct record *record, int *value)
{
    *value = number(record, *value, 0, MAX_NUMBER);
}

static void carry_flag(struct record *record, bool *value)
{
    *value = number(record, *value, 0, 1);
}

static void carry_square(struct record *record, int *square, bool optional)
{
    *square = number(record, *square, 0, MAX_NUMBER);
    if (is_reading(record) && !(optional && *square == NO_SQUARE)) {
        const struct grid *grid = &record->grid;
        record->damaged |= !grid_contains(grid, grid_x(grid, *square), grid_y(grid, *square));
    }
}

static void carry_squares(struct record *record, struct square_list *list)
{
    const int count = number(record, list->count, 0, MAX_ITEMS);
    for (int i = 0; i < count && !record->damaged; i++) {
        if (is_reading(record)) {
            square_list_add(list, NO_SQUARE);
        }
        carry_square(record, &list->items[i], false);
    }
}

static void carry_course(struct record *record, struct course *course)
{
    carry_squares(record, &course->stops);
    carry_squares(record, &course->walk);
    record->damaged |= is_reading(record) && !course_is_sound(course, &record->grid);
}

static void carry_tally(struct record *record, struct ai_tally *tally)
{
    int *const counts[] = {
        &tally->tasks_made,     &tally->tasks_finished, &tally->tasks_expired,
        &tally->tasks_diverted, &tally->captures_won,   &tally->captures_failed,
        &tally->unit_turns,     &tally->pacing_turns,   &tally->longest_aboard,
    };
    for (int i = 0; i < COUNT_OF(counts); i++) {
        carry_count(record, counts[i]);
    }
    for (int kind = 0; kind < MAX_UNIT_KINDS; kind++) {
        carry_count(record, &tally->built[kind]);
    }
}

static void carry_dossier(struct record *record, struct dossier *dossier, int previous_id)
{
    dossier->id = number(record, dossier->id, previous_id + 1, MAX_NUMBER);
    for (int i = 0; i < TRACK_LENGTH; i++) {
        carry_square(record, &dossier->track[i], true);
    }
    carry_count(record, &dossier->aboard);
    carry_square(record, &dossier->heading, true);
    carry_flag(record, &dossier->sailing);
    carry_flag(record, &dossier->reserved);
}

static void carry_members(struct record *record, struct memory *memory, struct job *job)
{
    struct task *task = &job->task;
    task->unit_count = number(record, task->unit_count, 0, MAX_TASK_UNITS);
    for (int i = 0; i < task->unit_count; i++) {
        carry_count(record, &task->units[i]);
        if (is_reading(record)) {
            struct dossier *dossier = memory_dossier(memory, task->units[i]);
            if (dossier == NULL || dossier->job != NULL) {
                record->damaged = true;
                return;
            }
            dossier->job = job;
        }
    }
}

static void carry_job(struct record *record, struct memory *memory, struct job *job)
{
    struct task *task = &job->task;
    task->id = number(record, task->id, 1, MAX_NUMBER);
    task->kind = number(record, task->kind, 0, TASK_KIND_COUNT - 1);
    task->stage = number(record, task->stage, 0, TASK_STAGE_COUNT - 1);
    carry_square(record, &task->target, false);
    carry_count(record, &task->priority);
    carry_count(record, &task->expires);
    task->wanted = number(record, task->wanted, 0, MAX_TASK_UNITS);
    carry_count(record, &task->ship);
    carry_square(record, &task->city, true);
    carry_members(record, memory, job);
    carry_flag(record, &job->naval);
    carry_flag(record, &job->roving);
    carry_count(record, &job->mustered);
    carry_course(record, &job->course);
    if (is_reading(record)) {
        job->goal = task->target;
    }
}

static void carry_pause(struct record *record, struct pause *pause)
{
    pause->kind = number(record, pause->kind, 0, TASK_KIND_COUNT - 1);
    carry_square(record, &pause->target, false);
    carry_count(record, &pause->until);
}

static void carry_notice(struct record *record, struct notice *notice)
{
    notice->kind = number(record, notice->kind, 0, NOTICE_KIND_COUNT - 1);
    notice->task = number(record, notice->task, 0, TASK_KIND_COUNT - 1);
    carry_square(record, &notice->square, false);
}

static void carry_loan(struct record *record, struct loan *loan)
{
    carry_square(record, &loan->city, false);
    loan->kind = number(record, loan->kind, 0, record->kind_count - 1);
}

static void carry_lists(struct record *record, struct memory *memory)
{
    const bool reading = is_reading(record);
    int count = number(record, memory->dossier_count, 0, MAX_ITEMS);
    for (int i = 0; i < count && !record->damaged; i++) {
        const int previous_id = i == 0 ? NO_UNIT : memory->dossiers[i - 1].id;
        carry_dossier(record, reading ? memory_add_dossier(memory) : &memory->dossiers[i],
                      previous_id);
    }
    count = number(record, memory->job_count, 0, MAX_ITEMS);
    for (int i = 0; i < count && !record->damaged; i++) {
        carry_job(record, memory, reading ? memory_add_job(memory) : memory->jobs[i]);
    }
    count = number(record, memory->pause_count, 0, MAX_ITEMS);
    for (int i = 0; i < count && !record->damaged; i++) {
        carry_pause(record, reading ? memory_add_pause(memory) : &memory->pauses[i]);
    }
    count = number(record, memory->notice_count, 0, MAX_ITEMS);
    for (int i = 0; i < count && !record->damaged; i++) {
        carry_notice(record, reading ? memory_add_notice(memory) : &memory->notices[i]);
    }
    count = number(record, memory->loan_count, 0, MAX_ITEMS);
    for (int i = 0; i < count && !record->damaged; i++) {
        carry_loan(record, reading ? memory_add_loan(memory) : &memory->loans[i]);
    }
}

static void carry_memory(struct record *record, struct memory *memory)
{
    carry_count(record, &memory->whim);
    carry_count(record, &memory->turn);
    carry_count(record, &memory->surveyed);
    carry_tally(record, &memory->tally);
    carry_lists(record, memory);
    for (int arm = 0; arm < ARM_COUNT; arm++) {
        carry_course(record, &memory->arms[arm]);
    }
    carry_squares(record, &memory->enemy_line);
    carry_squares(record, &memory->reserved_cities);
}

void ai_write(const struct ai *ai, struct text *text)
{
    text_append(text, "%d", RECORD_VERSION);
    struct record record = {.text = text};
    struct memory memory = ai->memory;
    carry_memory(&record, &memory);
}

bool ai_read(struct ai *ai, const struct world *world, const char *line)
{
    struct record record = {
        .rest = line, .grid = world->grid, .kind_count = world->rules.kind_count};
    struct memory memory = {0};
    number(&record, RECORD_VERSION, RECORD_VERSION, RECORD_VERSION);
    carry_memory(&record, &memory);
    if (record.damaged || *record.rest != '\0') {
        memory_free(&memory);
        return false;
    }
    memory_free(&ai->memory);
    ai->memory = memory;
    ai->progress = (struct progress){0};
    return true;
}
