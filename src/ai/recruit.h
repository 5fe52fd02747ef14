/* Committing units to tasks. */
#pragma once

#include "ai/mind.h"

/* Serves the emergencies, which alone may take units from other tasks, then the rest. */
void recruit_all(struct ai *ai);

/* Once ships and yards are allotted: finds other work for the troops that were left without. */
void recruit_stranded(struct ai *ai);
