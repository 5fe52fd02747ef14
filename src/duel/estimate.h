/* How good a duel looks for the side to move. docs/board-games.md compares these with others. */
#pragma once

#include "duel/scratch.h"

/* The worth of being one move nearer to joining. */
enum { ESTIMATE_MOVE = 100 };

/* By the fewest squares that each side still has to take. */
int estimate_by_gap(const struct scratch *scratch);

/* The same, but wary of squares within the enemy's reach, and keen on fortified ones. */
int estimate_by_safe_gap(const struct scratch *scratch);

/* How many more fortified squares the mover has than the enemy. */
int estimate_fortified_lead(const struct scratch *scratch);
