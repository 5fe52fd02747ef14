/* Handing the units that are in touch with the enemy over to the skirmish search. */
#pragma once

#include "ai/mind.h"

/* Queues the orders of the next group that has any, and marks the whole group as engaged. */
bool tactics_plan(struct ai *ai);
