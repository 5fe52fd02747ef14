/* Committing units to tasks. */
#pragma once

#include "ai/mind.h"

/* Serves the emergencies, which alone may take units from other tasks, then the rest. */
void recruit_all(struct ai *ai);
