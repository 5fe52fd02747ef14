/* Naming how far each task has got, once everything has been allocated. */
#pragma once

#include "ai/mind.h"

void stages_update(const struct ai *ai);
