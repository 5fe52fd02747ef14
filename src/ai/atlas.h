/* The lie of the land, laid out for quick reading, and the parts of it that troops can get to. */
#pragma once

#include "ai/roles.h"
#include "campaign/position.h"

enum { TRAVEL_COUNT = TRAVEL_BOTH + 1 };

struct point {
    int16_t x;
    int16_t y;
};

struct atlas {
    struct roles roles;
    int steps[DIRECTION_COUNT];
    bool ferries; /* the side has a transport, or a port to build one */

    /* For each grid index. */
    struct point *points;
    bool *passable[TRAVEL_COUNT];
    bool *coastal; /* land beside the ocean */

    /* For each region. */
    bool *has_coast;
    bool *settled;  /* the side has troops or a city there */
    bool *in_reach; /* settled, or a ferry could get there */
};

void atlas_init(struct atlas *atlas, const struct world *world);
void atlas_free(struct atlas *atlas);

/* Works out which continents the side has settled, and which are in its reach. */
void atlas_update(struct atlas *atlas, const struct position *view, enum side side);

/* grid_distance(), without its divisions. */
static inline int atlas_distance(const struct atlas *atlas, int from, int to)
{
    const struct point a = atlas->points[from];
    const struct point b = atlas->points[to];
    return abs(a.x - b.x) + abs(a.y - b.y);
}

enum { MAX_DIAMOND = 2 * MAX_SIGHT * (MAX_SIGHT + 1) + 1 };

/* Lists the squares within `radius` (at most MAX_SIGHT) of the centre, and returns how many. */
int diamond_list(const struct grid *grid, int centre, int radius, int squares[MAX_DIAMOND]);
