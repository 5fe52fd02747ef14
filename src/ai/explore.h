/* Exploring: by what one move would reveal, and failing that by the darkness gradient. */
#pragma once

#include "ai/mind.h"

/* The move that reveals most that has never been seen, if any reveals much. */
bool explore_nearby(struct ai *ai, const struct unit *unit, struct order *order);

/* That, or else a move toward the darkness that the unit has claimed. */
bool explore_freely(struct ai *ai, const struct unit *unit, struct order *order);

/* The same for an explorer with a task, which a staff ends when nothing is left to find. */
bool explore_on_task(struct ai *ai, const struct unit *unit, struct job *job, struct order *order);
