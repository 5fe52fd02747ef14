/* Keeping a dossier on each of a player's units. */
#pragma once

#include "ai/mind.h"

/* The unit's dossier, begun if there is none. */
struct dossier *roster_open(struct memory *memory, int unit_id);

/* Opens dossiers on new units and strikes lost ones from their tasks. The first time in a turn, it
 * also notes where each unit stands. */
void roster_update(struct ai *ai);
