/* The menus of cities and what they build, with hurrying, rally points and weapons. */
#pragma once

#include "tui/campaign/screen.h"

void cities_show(struct screen *screen);

/* A city of the side's that builds nothing and that no task has, or NO_SQUARE. */
int cities_find_idle(const struct screen *screen);

/* Asks what a newly captured one is to build. False if there is none left to ask about. */
bool cities_attend_new(struct screen *screen);
