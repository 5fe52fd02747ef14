/* Looking around the map, at its own scale or with all of the world in sight. */
#pragma once

#include "tui/campaign/screen.h"

void look_around(struct screen *screen);
void look_overview(struct screen *screen);
