/* Moving one unit: toward a goal, out of harm's way, or into the dark. */
#pragma once

#include "ai/mind.h"
#include "campaign/movement.h"

/* Whether the unit should not end its turn on the square. */
bool march_too_hot(const struct ai *ai, const struct unit *unit, int square);

/* Whether the unit could end a move on a square that it can reach. */
bool march_can_stop(const struct ai *ai, const struct unit *unit, int square);

/* The move to the square of that index in `reach`. False if that is where the unit stands. */
bool march_order_to(const struct reach *reach, int index, struct order *order);

/* Each of these gives the unit's move, or false if it had better stay where it is. */

bool march_toward(struct ai *ai, const struct unit *unit, int goal, struct order *order);

/* Only from a square that is too hot. */
bool march_flee(struct ai *ai, const struct unit *unit, struct order *order);

/* As its task requires, or as a free unit sees fit. Not for transports or their passengers. */
bool march_on_duty(struct ai *ai, const struct unit *unit, struct order *order);

/* Where its task needs the unit to be; NO_SQUARE if nowhere. */
int march_goal(const struct ai *ai, const struct unit *unit);
