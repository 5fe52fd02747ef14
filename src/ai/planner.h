/* A planner: what it remembers, what it has worked out, and how far it has got with its turn. */
#pragma once

#include "ai/battle/battle.h"

struct planner;

/* One step of a turn. It gives its next order, or returns false when it has no more. */
struct phase {
    const char *name;
    bool (*next_order)(struct planner *planner, struct order *order);
};

struct phases {
    const struct phase *items;
    int count;
    int battle; /* the index of the one to go back to when a new enemy is sighted */
};

/* Starts afresh with each turn; a staff's, with each order. */
struct progress {
    int phase;
    int last_done; /* the id of the unit that the phase last finished with */
    int orders;
    bool rethought;
    int enemies_in_sight;
    struct order latest;
    struct battle_orders queue;
    int given;                  /* of those */
    struct square_list settled; /* the ids of the units that a battle has placed */
};

struct planner {
    struct ai_style style;
    const struct phases *phases;
    struct memory memory;
    struct situation now; /* made at the first call with a view */
    struct progress progress;
};

extern const struct phases computer_phases;
extern const struct phases staff_phases;

/* Attends to the view until the next such call. `work` must outlast the planner. */
void planner_look(struct planner *planner, const struct position *view, enum side side,
                  struct workspace *work);
void planner_free(struct planner *planner);

/* Forgets how far it had got. */
void planner_restart(struct planner *planner);

/* Opens the turn if it is a new one, and makes its plans unless they are made. */
void planner_plan(struct planner *planner);

/* Carries on from where the turn has got to. False when every phase is done. */
bool planner_next_order(struct planner *planner, struct order *order);
