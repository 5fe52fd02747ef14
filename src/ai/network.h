/* Where a player means its throughline and its other pipelines to run, and the building of them. */
#pragma once

#include "ai/mind.h"

/* Lays the courses afresh if they are due for it. True if it did. */
bool network_plan_line(struct ai *ai);

/* Gives each pipeline task its goal, and after a fresh survey its course. */
void network_plan_pipelines(struct ai *ai, bool surveyed);

/* How many towers and squares the throughline still lacks. */
int network_line_shortfall(struct ai *ai);

bool network_next_tower(struct ai *ai, struct order *order);
