/*
 * Delegation: what a human can ask of a player made as AI_STAFF. Its orders come from
 * ai_next_order(), and its tasks are listed by ai_task().
 */
#pragma once

#include "ai/ai.h"

/* These make a task, or say why they cannot. */

/* A city, base square or well that the side knows of and does not own. */
bool staff_capture(struct ai *staff, const struct position *view, int square, struct error *error);

/* Connects the node on the square, or else a new tower there. */
bool staff_pipeline(struct ai *staff, const struct position *view, int square, struct error *error);

/* Troops for land, or a warship for sea, that fight any enemy near the square and otherwise hold
 * it. The task is done when its time runs out. */
bool staff_defend(struct ai *staff, const struct position *view, int square, struct error *error);

/* Takes the unit from any other task, and out of reserve. */
bool staff_explore(struct ai *staff, const struct position *view, int unit_id, struct error *error);

/* What staff_pipeline() would build as things stand. Starts as {0}; the caller frees `towers`. */
struct pipeline_preview {
    struct square_list towers; /* in the order of building */
    int cost;
    int unclaimed; /* squares that a unit must take first */
};

bool staff_preview_pipeline(const struct position *view, int square,
                            struct pipeline_preview *preview, struct error *error);

/* Both ignore a task that is gone. */
void staff_cancel(struct ai *staff, int task_id);
void staff_renew(struct ai *staff, const struct position *view, int task_id);

/* A reserved unit is the player's own: it leaves its task, and no task takes it. */
void staff_reserve_unit(struct ai *staff, int unit_id, bool reserved);

/* The same for a city whose production the player chose. If no other city will do, a task borrows
 * it all the same, with a NOTICE_CITY_TAKEN, and afterwards restores its product. */
void staff_reserve_city(struct ai *staff, int square, bool reserved);

/* NULL if no task has it. */
const struct task *staff_task_of_unit(const struct ai *staff, int unit_id);
const struct task *staff_task_of_city(const struct ai *staff, int square);

enum notice_kind {
    NOTICE_DONE,       /* for an explorer: it can reach nothing that is still unseen */
    NOTICE_EXPIRED,    /* its time ran out */
    NOTICE_IMPOSSIBLE, /* there is no longer any way to its target */
    NOTICE_UNITS_LOST, /* one of its units was destroyed; an explorer's task ends with it */
    NOTICE_CITY_TAKEN, /* it changed the production of the reserved city on `square` */
    NOTICE_KIND_COUNT
};

struct notice {
    enum notice_kind kind;
    enum task_kind task;
    int square; /* the task's target, unless the kind says otherwise */
};

/* Hands over the oldest notice, if there is one. Notices arise in ai_next_order(). */
bool staff_take_notice(struct ai *staff, struct notice *notice);
