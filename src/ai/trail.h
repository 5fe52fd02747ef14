/* The way for one unit to one square, around danger and whatever stands in the way. */
#pragma once

#include "ai/atlas.h"
#include "ai/frontier.h"

struct trail {
    struct square_list squares; /* the way found, without its start; at least a move of it */

    /* Working memory. */
    struct trail_mark *marks;
    int search;
    struct frontier frontier;
};

void trail_init(struct trail *trail, const struct grid *grid);
void trail_free(struct trail *trail);

/*
 * Enemies and their garrisons make a way dear but do not close it, since they can be fought: the
 * caller stops short of them. The goal itself need not admit the unit. False if there is no way.
 */
bool trail_find(struct trail *trail, const struct position *view, const struct atlas *atlas,
                const int *danger, const struct unit *unit, int goal);
