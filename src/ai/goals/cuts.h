/* The goals that break the enemy's lines. */
#pragma once

#include "ai/goals/proposal.h"

/* Adds the squares on which a unit would break a line of the enemy's: the towers that have been
 * seen, the straits between its nodes, and those that must lie where `line` meets the sea. */
void cuts_list_weak_points(const struct situation *now, const struct square_list *line,
                           struct square_list *points);

/* What it is worth to keep the enemy's throughline broken, as things stand. */
int cuts_urgency(const struct situation *now);

/* The turns in which the enemy would win, if it scored in each. */
int cuts_turns_left(const struct situation *now);

void cuts_propose(const struct proposal *proposal);

/* A cut that a player gave follows a line that has gone round it, and is an emergency for as long
 * as the enemy scores through its square. */
void cuts_aim(const struct situation *now, const struct memory *memory, struct task *task);
