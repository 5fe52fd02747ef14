/* Strategy: what a computer player finds worth doing, and how much. */
#pragma once

#include "ai/mind.h"

/* Fills the list of aims afresh. */
void aims_propose(struct ai *ai);

/* Those that answer the enemy: cutting, defending and escorting. */
void aims_propose_war(struct ai *ai);

/* Scales its priority by `percent`, and drops it if that is 0 or no unit could get there. */
void aims_add(struct ai *ai, struct aim aim, int percent);

/* How many units it takes to overcome the enemies around the square, and `least` if none are. */
int aims_force_for(const struct ai *ai, int square, int least);

/* The same for capturing a city or base square. */
int aims_force_to_capture(const struct ai *ai, int square);
