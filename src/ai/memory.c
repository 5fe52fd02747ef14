#include "ai/memory.h"

void job_destroy(struct job *job)
{
    course_free(&job->course);
    free(job);
}

void memory_free(struct memory *memory)
{
    for (int i = 0; i < memory->job_count; i++) {
        job_destroy(memory->jobs[i]);
    }
    for (int arm = 0; arm < ARM_COUNT; arm++) {
        course_free(&memory->arms[arm]);
    }
    free(memory->jobs);
    free(memory->dossiers);
    free(memory->pauses);
    free(memory->notices);
    free(memory->loans);
    square_list_free(&memory->enemy_line);
    square_list_free(&memory->reserved_cities);
}

struct job *memory_add_job(struct memory *memory)
{
    memory->jobs =
        alloc_grow(memory->jobs, memory->job_count, &memory->job_capacity, sizeof(struct job *));
    struct job *job = alloc_zeroed(1, sizeof *job);
    memory->jobs[memory->job_count++] = job;
    return job;
}

struct dossier *memory_add_dossier(struct memory *memory)
{
    memory->dossiers = alloc_grow(memory->dossiers, memory->dossier_count,
                                  &memory->dossier_capacity, sizeof *memory->dossiers);
    memory->dossiers[memory->dossier_count] = (struct dossier){0};
    return &memory->dossiers[memory->dossier_count++];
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

struct loan *memory_add_loan(struct memory *memory)
{
    memory->loans = alloc_grow(memory->loans, memory->loan_count, &memory->loan_capacity,
                               sizeof *memory->loans);
    memory->loans[memory->loan_count] = (struct loan){0};
    return &memory->loans[memory->loan_count++];
}

struct loan *memory_loan(const struct memory *memory, int city)
{
    for (int i = 0; i < memory->loan_count; i++) {
        if (memory->loans[i].city == city) {
            return &memory->loans[i];
        }
    }
    return NULL;
}

void memory_end_loan(struct memory *memory, int city)
{
    struct loan *loan = memory_loan(memory, city);
    if (loan != NULL) {
        *loan = memory->loans[--memory->loan_count];
    }
}

struct dossier *memory_dossier(const struct memory *memory, int unit_id)
{
    int low = 0;
    int high = memory->dossier_count;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (memory->dossiers[middle].id == unit_id) {
            return &memory->dossiers[middle];
        }
        if (memory->dossiers[middle].id < unit_id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return NULL;
}
