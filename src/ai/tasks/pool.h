/* The pool: every unit that a task could have, in being or on offer from a city, and who has it. */
#pragma once

#include "ai/memory/memory.h"
#include "ai/situation.h"
#include "ai/tasks/goal.h"

enum { MAX_BOOKINGS = 3 };

/* A crossing that a ship has been promised for. */
struct booking {
    int task;
    enum rank rank;
    int gain;
    int ashore; /* its passengers that have yet to board */
    struct crossing crossing;
};

/* Turns are counted from this one, which is 0. */
struct recruit {
    int unit; /* NO_UNIT if it is on offer */
    int kind;
    const struct unit_kind *abilities;
    enum role role;
    int square;  /* where it is, or will appear */
    int ready;   /* the first turn in which it can act */
    int moves;   /* that it has then */
    int carrier; /* the id of the ship that it is aboard, or NO_UNIT */
    int hp;
    int attack;
    int strength;
    int worth;
    bool resting; /* it should heal, unless the need is great */

    int city;       /* that offers it, or NO_SQUARE */
    bool unplanned; /* that city would not otherwise build it */
    bool overrules; /* it puts off a product that only a task of the player's may */
    int lost_turns; /* of that city's present work */
    int hurry_room; /* by how many turns that city can be hurried now */
    int price;      /* of taking the offer */

    int task; /* that has it, or has its city; NO_TASK for a transport, which has bookings */
    enum rank rank;
    int gain; /* its share of that task's */

    int cargo;
    int booking_count;
    struct booking bookings[MAX_BOOKINGS];
};

/* Starts as {0}. The owner frees `items`. */
struct pool {
    struct recruit *items;
    int count;
    int capacity;
    int room;   /* under the unit limit, for units that no task has ordered yet */
    int energy; /* that can be spared for hurrying */
};

void pool_gather(struct pool *pool, const struct situation *now, const struct memory *memory);

/* Whether the unit has been aboard for so long that any shore will do. */
bool pool_is_overdue(const struct situation *now, const struct unit_note *note);

/* To be called when any task's members have changed. */
void pool_find_holders(struct pool *pool, const struct situation *now, struct memory *memory);

static inline enum rank pool_rank_of(const struct task *task)
{
    if (task->delegated) {
        return task->emergency ? RANK_DELEGATED_EMERGENCY : RANK_DELEGATED;
    }
    return task->emergency ? RANK_EMERGENCY : RANK_ORDINARY;
}
