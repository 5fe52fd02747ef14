/* Where a fort is worth its cost: under troops that are about to be struck. */
#pragma once

#include "ai/situation.h"
#include "campaign/order.h"

/* What a fort costs, in worth. */
static inline int forts_price(const struct situation *now)
{
    return situation_energy_price(now, now->rules->fort_cost * now->style->fort_price);
}

/* What a fort would save next turn, less its price, if the unit ended its turn on the square. 0 if
 * none could or should be built there. */
int forts_gain(const struct situation *now, const struct unit *unit, int square);

/* The fort that gains most, under a unit where it now stands. */
bool forts_next_order(const struct situation *now, struct order *order);
