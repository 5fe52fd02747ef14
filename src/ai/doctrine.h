/* What sets one style of computer player apart from another. All of them share one planner. */
#pragma once

#include "ai/ai.h"

struct doctrine {
    const char *name;

    /* How much it cares for each kind of aim, in percent. At 0 it has no such aims. */
    int conquest; /* the enemy's cities */
    int line;
    int cutting;
    int defence;
    int siege;

    int line_delay; /* the percentage of the turn limit before it starts its throughline */
    int cut_alarm;  /* the enemy's gap at which cutting becomes pressing */
    int cut_delay;  /* the points that it lets the enemy score before it cuts at all */
    int odds;       /* the strength that it brings, in percent of the enemy's */

    /* In percent: of its troops, of which the rest are light; and of all its units. */
    int heavy_share;
    int gun_share;
    int warship_share;
    bool scouts;

    bool bides;   /* until it has weapons, builds no line before it has all the ground for it */
    bool shy;     /* keeps to its own half of the world, except to build its line or to cut one */
    bool doubles; /* lays a second throughline beside the first */
    bool spends;  /* on weapons, forts and hurrying */
    bool refits;  /* at the unit limit, disbands light troops to make room for better */

    int search_nodes; /* for each skirmish; at 0 it strikes greedily */
};

const struct doctrine *doctrine_of(enum ai_style style);
