/* What a city should build when no schedule has ordered anything: what the army lacks. */
#pragma once

#include "ai/memory/memory.h"
#include "ai/situation.h"

/* A kind of unit, or NO_KIND if the rules have none that it could use. */
int products_choose(const struct situation *now, const struct memory *memory, int city);

/* What the plan has the city build, or else what it is building. */
int products_planned(const struct situation *now, const struct memory *memory, int city);

/* The units in the role that are in being, or are being built in any other city. */
int products_count(const struct situation *now, const struct memory *memory, enum role role,
                   int city);

bool products_can_build(const struct situation *now, int city, enum role role);

/* Whether enemy troops are known to be on the city's continent, and near it. */
bool products_is_invaded(const struct situation *now, int city);
