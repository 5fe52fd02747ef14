/* At the unit limit: disbanding a unit that is of little use, so that a city can deliver a better.
 */
#pragma once

#include "ai/memory/memory.h"
#include "ai/situation.h"
#include "campaign/order.h"

bool refit_next_order(const struct situation *now, const struct memory *memory,
                      struct order *order);
