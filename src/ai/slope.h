/* A compound gradient whose step costs follow the danger. It is repaired from turn to turn. */
#pragma once

#include "ai/intel.h"
#include "graph/gradient.h"

/* Starts as {0}. */
struct slope {
    struct gradient *gradient;
    struct square_list costly;  /* the squares whose cost has been raised */
    struct square_list sources; /* for the owner to note those that it has set */
};

/* Makes the gradient if there is none yet, and brings its costs up to date. */
void slope_weigh(struct slope *slope, const struct grid *grid, const bool *passable,
                 const struct intel *intel);

void slope_free(struct slope *slope);
