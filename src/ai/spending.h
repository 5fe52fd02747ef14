/* What a player does with the energy that its towers leave over. */
#pragma once

#include "ai/mind.h"

/* Weapons first; then forts under threatened troops, and hurried production. */
bool spending_next_order(struct ai *ai, struct order *order);
