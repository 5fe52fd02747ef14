/* The menus of cities and what they build, with hurrying, rally points and weapons. */
#pragma once

#include "tui/campaign/screen.h"

void cities_show(struct screen *screen);

/* One of the side's own. True if it was given an order. */
bool cities_show_one(struct screen *screen, int city);

/* A city of the side's that builds nothing and that no task has, or NO_SQUARE. */
int cities_find_idle(const struct screen *screen);

/* The next such city captured since the last call, or NO_SQUARE. */
int cities_take_new(struct screen *screen);
