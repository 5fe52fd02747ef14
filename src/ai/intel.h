/* What a side knows of the enemy's forces, in sight or remembered, and the danger that they are. */
#pragma once

#include "campaign/position.h"

struct foe {
    int square;
    const struct unit_kind *kind;
    int age;   /* turns since it was seen; 0 in sight */
    int power; /* less for an old sighting */
};

struct intel {
    struct foe *foes;
    int foe_count;
    int foe_capacity;

    int *danger;                   /* for each grid index: the damage to expect there next turn */
    struct square_list threatened; /* the squares with any */

    /* Working memory. */
    int *stood; /* the latest mark of a foe that could stand on each square */
    int *struck;
    int mark;
    struct square_list queue;
};

void intel_init(struct intel *intel, const struct grid *grid);
void intel_free(struct intel *intel);

/* Lists the enemies of the side, and leaves no danger marked. */
void intel_gather(struct intel *intel, const struct position *view, enum side side);
void intel_mark_danger(struct intel *intel, const struct position *view, enum side side);
