/* How good a duel looks for the side to move. */
#pragma once

#include "duel/scratch.h"

/* About the worth of being one move nearer to joining. */
enum { ESTIMATE_MOVE = 100 };

/* By the fewest squares that each side still has to take. */
int estimate_by_gap(const struct scratch *scratch);
