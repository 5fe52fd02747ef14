/* All that a player carries from one turn to the next. Whatever else it keeps can be worked out. */
#pragma once

#include "ai/lines/course.h"
#include "ai/staff.h"

enum { TRACK_LENGTH = 3, MAX_ENEMY_WORK = 20000 };

struct unit_note {
    int id;
    bool reserved;
    int heading;             /* the darkness that an explorer has claimed, or NO_SQUARE */
    int track[TRACK_LENGTH]; /* where it began its latest turns, this one first */
    int aboard;              /* turns */
    int task;                /* the id of the one that it serves now; board_index() sets it */
};

struct city_note {
    int square;
    bool reserved;
    int product; /* what the plan has it build, or NO_KIND to leave it be */
    int restore; /* what a staff that has borrowed it is to set again, or NO_KIND */
};

/* A target whose task expired, and which is left alone for a while. */
struct pause {
    enum task_kind kind;
    int target;
    int until;
};

/* A throughline is two courses from the base, one to each edge. A spare pair doubles it. */
enum { ARM_FIRST, ARM_SECOND, SPARE_FIRST, SPARE_SECOND, ARM_COUNT };

/* Starts as {0}. Owns all that it points to until memory_free(). */
struct memory {
    int whim;        /* from the seed: tips the choice between goals of nearly equal worth */
    int turn;        /* the latest that it has opened */
    bool planned;    /* that turn's plans are made */
    int surveyed;    /* the turn on which its courses were last laid */
    int newest_unit; /* the highest id that it has met */
    int sites_known; /* when it last planned */
    int bookings;    /* of ships, so far */
    int enemy_work;  /* turns of building that the enemy can have done, less those it has lost */
    int enemy_first_gap; /* on the first turn; 0 if it did not see that */
    int enemy_least_gap;
    bool charges[CHARGE_COUNT];
    struct ai_tally tally;

    struct task *tasks; /* in order of id */
    int task_count;
    int task_capacity;

    struct unit_note *units; /* in order of id */
    int unit_count;
    int unit_capacity;

    struct city_note *cities;
    int city_count;
    int city_capacity;

    struct pause *pauses;
    int pause_count;
    int pause_capacity;

    struct notice *notices;
    int notice_count;
    int notice_capacity;

    struct course *pipelines; /* one for each pipeline task that has a way */
    int pipeline_count;
    int pipeline_capacity;

    struct course arms[ARM_COUNT];
    struct square_list enemy_line; /* as last shown, or else as guessed */
};

struct memory memory_copy(const struct memory *memory);
void memory_free(struct memory *memory);

/* Each of these adds a blank item at the end of its list, and may move the others. */
struct task *memory_add_task(struct memory *memory);
struct pause *memory_add_pause(struct memory *memory);
struct notice *memory_add_notice(struct memory *memory);
struct course *memory_add_pipeline(struct memory *memory);

/* Each is NULL if there is none. */
struct task *memory_task(const struct memory *memory, int task_id);
struct unit_note *memory_unit(const struct memory *memory, int unit_id);
struct city_note *memory_city(const struct memory *memory, int square);
const struct course *memory_pipeline(const struct memory *memory, int target);

/* The task that the unit serves now, or that the city is building for. */
struct task *memory_task_of_unit(const struct memory *memory, int unit_id);
struct task *memory_task_of_city(const struct memory *memory, int square);

/* NULL if there is none, and a player's in preference to the planner's own. */
struct task *memory_task_at(const struct memory *memory, enum task_kind kind, int target);

/* The note, begun if there is none, which may move the others. */
struct unit_note *memory_open_unit(struct memory *memory, int unit_id);
struct city_note *memory_open_city(struct memory *memory, int square);
