/* The phases of a player's turn, and the order in which it goes through them. */
#pragma once

#include "ai/mind.h"

/* Carries on from where the turn has got to. False when every phase is done. */
bool turn_next_order(struct ai *ai, struct order *order);
