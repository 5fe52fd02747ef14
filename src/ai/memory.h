/* All that a player carries from one turn to the next. Whatever else it keeps can be worked out. */
#pragma once

#include "ai/course.h"
#include "ai/staff.h"

/* A task, with the planner's own notes on it. */
struct job {
    struct task task; /* its id is 0 while it is only a draft, with nothing committed to it */
    bool naval;       /* work for warships, not troops */
    bool roving;      /* an explorer that picks its own way */
    int mustered;     /* the turn on which it got its first unit, or 0 */
    struct course course;

    /* Worked out each turn. */
    int goal; /* where its units are to go */
    bool emergency;
    int longest_journey; /* of its units, in turns */
};

enum { TRACK_LENGTH = 3 };

/* The planner's notes on one of its units. */
struct dossier {
    int id;
    int track[TRACK_LENGTH]; /* where it began its latest turns, this one first */
    int aboard;              /* turns */
    int heading;             /* the darkness that it has claimed, or a ship's berth; or NO_SQUARE */
    bool sailing;            /* a ship that has done loading */
    bool reserved;
    int former;      /* the goal of the task that let it go this turn, or NO_SQUARE */
    bool engaged;    /* what it does this turn is settled */
    struct job *job; /* NULL for a free unit, and for a transport, which may serve several */
};

/* A target whose task expired, and which is left alone for a while. */
struct pause {
    enum task_kind kind;
    int target;
    int until;
};

/* A city whose product a staff has changed, and what it is to go back to. */
struct loan {
    int city;
    int kind;
};

/* A throughline is two courses from the base, one to each edge. A spare pair doubles it. */
enum { ARM_FIRST, ARM_SECOND, SPARE_FIRST, SPARE_SECOND, ARM_COUNT };

/* Starts as {0}. Owns all that it points to until memory_free(). */
struct memory {
    int whim;     /* from the seed: tips the choice between aims of nearly equal worth */
    int turn;     /* the latest that it has opened */
    int surveyed; /* the turn on which its courses were last laid */
    struct ai_tally tally;

    struct job **jobs; /* oldest first */
    int job_count;
    int job_capacity;

    struct dossier *dossiers; /* in order of id */
    int dossier_count;
    int dossier_capacity;

    struct pause *pauses;
    int pause_count;
    int pause_capacity;

    struct notice *notices;
    int notice_count;
    int notice_capacity;

    struct loan *loans;
    int loan_count;
    int loan_capacity;

    struct course arms[ARM_COUNT];
    struct square_list enemy_line; /* as last shown, or else as guessed */
    struct square_list reserved_cities;
};

void memory_free(struct memory *memory);

/* Each of these adds a blank item at the end of its list. */
struct job *memory_add_job(struct memory *memory);
struct dossier *memory_add_dossier(struct memory *memory);
struct pause *memory_add_pause(struct memory *memory);
struct notice *memory_add_notice(struct memory *memory);
struct loan *memory_add_loan(struct memory *memory);

/* NULL if the city is not on loan. */
struct loan *memory_loan(const struct memory *memory, int city);
void memory_end_loan(struct memory *memory, int city);

/* NULL if there is none. Adding a dossier may move the others. */
struct dossier *memory_dossier(const struct memory *memory, int unit_id);

void job_destroy(struct job *job);

/* A total order on the tasks that have been adopted: by priority, then by age. */
static inline bool job_outranks(const struct job *job, const struct job *other)
{
    if (job->task.priority != other->task.priority) {
        return job->task.priority > other->task.priority;
    }
    return job->task.id < other->task.id;
}
