/* Choosing blows without search: for each target, the best joint attack on it, weighed as a trade.
 */
#pragma once

#include "ai/mind.h"

/* Queues the orders of the best attack that is worth making. False if there is none. */
bool strike_plan(struct ai *ai);

/* The same, among those that capture a garrison at once. */
bool strike_plan_capture(struct ai *ai);
