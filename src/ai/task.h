/* A task: something to be done, and the units and the city committed to it. Plain data. */
#pragma once

#include "base/text.h"
#include "campaign/position.h"

enum { MAX_TASK_UNITS = 12 };

enum task_kind {
    TASK_CAPTURE,  /* a city or a base square */
    TASK_WELL,     /* take one */
    TASK_PIPELINE, /* connect a square to the base */
    TASK_EXTEND,   /* take a stretch of the throughline */
    TASK_CUT,      /* break the enemy's */
    TASK_DEFEND,
    TASK_ESCORT,
    TASK_EXPLORE,
    TASK_KIND_COUNT
};

enum task_stage {
    STAGE_RECRUITING,
    STAGE_RAISING, /* a city is building its troops */
    STAGE_SHIPBUILDING,
    STAGE_AWAITING_SHIP, /* every transport is busy, and no port can build another */
    STAGE_MARCHING,
    STAGE_BOARDING,
    STAGE_SAILING,
    STAGE_FIGHTING,
    STAGE_HOLDING,
    STAGE_SAVING, /* for the next tower */
    STAGE_UNDER_WAY,
    TASK_STAGE_COUNT
};

struct task {
    int id; /* counted from 1, and never reused */
    enum task_kind kind;
    enum task_stage stage;
    int target; /* a square */
    int priority;
    int expires; /* its last turn */

    int units[MAX_TASK_UNITS]; /* ids */
    int unit_count;
    int wanted; /* how many units it needs */
    int ship;   /* the id of its transport, or NO_UNIT */
    int city;   /* that is building for it, or NO_SQUARE */
};

const char *task_kind_name(enum task_kind kind);

/* One word, in lower case. */
const char *task_stage_name(enum task_stage stage);

static inline int task_turns_left(const struct task *task, int turn)
{
    return task->expires - turn + 1;
}

/* Appends "KIND X,Y STAGE TURNS-LEFT UNITS", with the ids joined by commas, or "-" for none. */
void task_describe(const struct task *task, const struct position *view, struct text *text);
