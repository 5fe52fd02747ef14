/* How land changes hands. */
#pragma once

#include "campaign/position.h"

/* What a land unit does by entering the square: takes it and the unowned land beside it, and
 * destroys an enemy tower or fort. */
void territory_enter(struct position *position, enum side side, int square);

/* What a city or base does: takes the land within two walking steps, except squares with an
 * enemy unit or a structure. An unowned well is taken. */
void territory_annex(struct position *position, enum side side, int centre);
