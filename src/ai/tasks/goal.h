/* A goal: something worth doing this turn. The tasks are kept in step with the goals. */
#pragma once

#include "ai/task.h"

/* In place of a goal's defence, until it is known to be worth working out. */
enum { DEFENCE_TO_RECKON = -1 };

/* A goal may take units from the tasks of a lower rank. */
enum rank { RANK_ORDINARY, RANK_EMERGENCY, RANK_DELEGATED, RANK_DELEGATED_EMERGENCY };

static inline bool rank_is_delegated(enum rank rank)
{
    return rank >= RANK_DELEGATED;
}

struct goal {
    enum task_kind kind;
    int target;
    int point; /* where units are to go; NO_SQUARE if it needs none */
    enum rank rank;
    bool standing; /* it holds a place, and its units are dealt afresh each turn */

    int value;    /* in worth (ai/roles.h), if it were done at once */
    int onward;   /* the value of the other goals that troops could go on to from there */
    int patience; /* the turns of delay that halve that */
    int deadline; /* the turns after which it is worth nothing; 0 for none */
    int slack;    /* turns of delay that cost nothing */

    int defence;  /* the enemy's strength there now */
    int growth;   /* and how much more each turn, in percent */
    int garrison; /* hit points to be taken, or 0 if it is enough to get there */

    int least; /* units, if so many can be had */
    int most;
    bool may_hurry;
    int task;  /* the id of the one that pursues it, or NO_TASK */
    int order; /* in which it was proposed, to break ties */
};

/* What is left of a value if the goal is done in so many turns. */
static inline int goal_discount(const struct goal *goal, int value, int turns)
{
    if (goal->deadline > 0 && turns > goal->deadline) {
        return 0;
    }
    /* Each factor falls to 7/10 after `patience` turns, and their product to a half. */
    const long long scale = 7LL * goal->patience;
    const long long delayed = scale + 3LL * (turns > goal->slack ? turns - goal->slack : 0);
    return (int)(value * scale * scale / (delayed * delayed));
}

/* Starts as {0}. The owner frees `items`. */
struct goals {
    struct goal *items;
    int count;
    int capacity;
};
