#include "ai/slope.h"

enum { DANGER_COST = 4 }; /* in steps, for each point of damage */

void slope_weigh(struct slope *slope, const struct grid *grid, const bool *passable,
                 const struct intel *intel)
{
    if (slope->gradient == NULL) {
        slope->gradient = gradient_create(*grid, passable);
    }
    for (int i = 0; i < slope->costly.count; i++) {
        if (intel->danger[slope->costly.items[i]] == 0) {
            gradient_set_cost(slope->gradient, slope->costly.items[i], 1);
        }
    }
    slope->costly.count = 0;
    for (int i = 0; i < intel->threatened.count; i++) {
        const int square = intel->threatened.items[i];
        if (passable[square]) {
            gradient_set_cost(slope->gradient, square, 1 + DANGER_COST * intel->danger[square]);
            square_list_add(&slope->costly, square);
        }
    }
}

void slope_free(struct slope *slope)
{
    if (slope->gradient != NULL) {
        gradient_destroy(slope->gradient);
    }
    square_list_free(&slope->costly);
    square_list_free(&slope->sources);
}
