/* What happens by itself around a side's orders: scoring, income, production and rest. */
#pragma once

#include "campaign/state.h"

/* For the side to move. */
void turn_begin(struct campaign *campaign);

/* Rests, redraws both sides' lines, and begins the next turn unless this was the last. */
void turn_end(struct campaign *campaign);
