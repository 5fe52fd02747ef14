/* What a plan of battle comes to: our moves and blows, the enemy's reply, and our answer to that.
 */
#pragma once

#include "ai/battle/field.h"

struct action {
    int station;
    int target; /* a square, or NO_SQUARE */
};

struct battle_plan {
    struct action actions[MAX_PLANNED];
};

/* Lists the planned fighters that strike, in the order of their blows, and returns how many. */
int outcome_order_blows(const struct field *field, const struct battle_plan *plan,
                        int strikers[MAX_PLANNED]);

/* In worth, to be compared with the field's other plans. One that is worth less than `least` may be
 * given any value under that. */
int outcome_value(const struct field *field, const struct battle_plan *plan, int least);
