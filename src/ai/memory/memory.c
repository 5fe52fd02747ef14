#include "ai/memory/memory.h"

#include <string.h>

#include "base/alloc.h"

struct memory memory_copy(const struct memory *memory)
{
    struct memory copy = *memory;
    copy.tasks = alloc_copy(memory->tasks, memory->task_count, sizeof *copy.tasks);
    copy.task_capacity = memory->task_count;
    copy.units = alloc_copy(memory->units, memory->unit_count, sizeof *copy.units);
    copy.unit_capacity = memory->unit_count;
    copy.cities = alloc_copy(memory->cities, memory->city_count, sizeof *copy.cities);
    copy.city_capacity = memory->city_count;
    copy.pauses = alloc_copy(memory->pauses, memory->pause_count, sizeof *copy.pauses);
    copy.pause_capacity = memory->pause_count;
    copy.notices = alloc_copy(memory->notices, memory->notice_count, sizeof *copy.notices);
    copy.notice_capacity = memory->notice_count;
    copy.pipelines = alloc_copy(memory->pipelines, memory->pipeline_count, sizeof *copy.pipelines);
    copy.pipeline_capacity = memory->pipeline_count;
    for (int i = 0; i < memory->pipeline_count; i++) {
        copy.pipelines[i] = course_copy(&memory->pipelines[i]);
    }
    for (int arm = 0; arm < ARM_COUNT; arm++) {
        copy.arms[arm] = course_copy(&memory->arms[arm]);
    }
    copy.enemy_line = square_list_copy(&memory->enemy_line);
    return copy;
}

void memory_free(struct memory *memory)
{
    for (int i = 0; i < memory->pipeline_count; i++) {
        course_free(&memory->pipelines[i]);
    }
    for (int arm = 0; arm < ARM_COUNT; arm++) {
        course_free(&memory->arms[arm]);
    }
    free(memory->tasks);
    free(memory->units);
    free(memory->cities);
    free(memory->pauses);
    free(memory->notices);
    free(memory->pipelines);
    square_list_free(&memory->enemy_line);
    *memory = (struct memory){0};
}

struct task *memory_add_task(struct memory *memory)
{
    memory->tasks = alloc_grow(memory->tasks, memory->task_count, &memory->task_capacity,
                               sizeof *memory->tasks);
    memory->tasks[memory->task_count] = (struct task){0};
    return &memory->tasks[memory->task_count++];
}

struct pause *memory_add_pause(struct memory *memory)
{
    memory->pauses = alloc_grow(memory->pauses, memory->pause_count, &memory->pause_capacity,
                                sizeof *memory->pauses);
    memory->pauses[memory->pause_count] = (struct pause){0};
    return &memory->pauses[memory->pause_count++];
}

struct notice *memory_add_notice(struct memory *memory)
{
    memory->notices = alloc_grow(memory->notices, memory->notice_count, &memory->notice_capacity,
                                 sizeof *memory->notices);
    memory->notices[memory->notice_count] = (struct notice){0};
    return &memory->notices[memory->notice_count++];
}

struct course *memory_add_pipeline(struct memory *memory)
{
    memory->pipelines = alloc_grow(memory->pipelines, memory->pipeline_count,
                                   &memory->pipeline_capacity, sizeof *memory->pipelines);
    memory->pipelines[memory->pipeline_count] = (struct course){0};
    return &memory->pipelines[memory->pipeline_count++];
}

struct task *memory_task(const struct memory *memory, int task_id)
{
    for (int i = 0; i < memory->task_count && task_id != NO_TASK; i++) {
        if (memory->tasks[i].id == task_id) {
            return &memory->tasks[i];
        }
    }
    return NULL;
}

/* The index of the first note whose id is not less than this. */
static int place_for_unit(const struct memory *memory, int unit_id)
{
    int low = 0;
    int high = memory->unit_count;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (memory->units[middle].id < unit_id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

struct unit_note *memory_unit(const struct memory *memory, int unit_id)
{
    const int place = place_for_unit(memory, unit_id);
    return place < memory->unit_count && memory->units[place].id == unit_id ? &memory->units[place]
                                                                            : NULL;
}

struct city_note *memory_city(const struct memory *memory, int square)
{
    for (int i = 0; i < memory->city_count; i++) {
        if (memory->cities[i].square == square) {
            return &memory->cities[i];
        }
    }
    return NULL;
}

const struct course *memory_pipeline(const struct memory *memory, int target)
{
    for (int i = 0; i < memory->pipeline_count; i++) {
        if (course_end(&memory->pipelines[i]) == target) {
            return &memory->pipelines[i];
        }
    }
    return NULL;
}

struct task *memory_task_at(const struct memory *memory, enum task_kind kind, int target)
{
    struct task *found = NULL;
    for (int i = 0; i < memory->task_count; i++) {
        struct task *task = &memory->tasks[i];
        if (task->kind == kind && task->target == target && (found == NULL || task->delegated)) {
            found = task;
        }
    }
    return found;
}

struct task *memory_task_of_unit(const struct memory *memory, int unit_id)
{
    const struct unit_note *note = memory_unit(memory, unit_id);
    return note == NULL ? NULL : memory_task(memory, note->task);
}

struct task *memory_task_of_city(const struct memory *memory, int square)
{
    for (int i = 0; i < memory->task_count; i++) {
        if (task_next_from(&memory->tasks[i], square) != NULL) {
            return &memory->tasks[i];
        }
    }
    return NULL;
}

struct unit_note *memory_open_unit(struct memory *memory, int unit_id)
{
    const int place = place_for_unit(memory, unit_id);
    if (place == memory->unit_count || memory->units[place].id != unit_id) {
        memory->units = alloc_grow(memory->units, memory->unit_count, &memory->unit_capacity,
                                   sizeof *memory->units);
        memmove(&memory->units[place + 1], &memory->units[place],
                (memory->unit_count - place) * sizeof *memory->units);
        memory->units[place] = (struct unit_note){.id = unit_id};
        memory->unit_count++;
    }
    return &memory->units[place];
}

struct city_note *memory_open_city(struct memory *memory, int square)
{
    struct city_note *note = memory_city(memory, square);
    if (note == NULL) {
        memory->cities = alloc_grow(memory->cities, memory->city_count, &memory->city_capacity,
                                    sizeof *memory->cities);
        note = &memory->cities[memory->city_count++];
        *note = (struct city_note){.square = square, .product = NO_KIND, .restore = NO_KIND};
    }
    return note;
}
