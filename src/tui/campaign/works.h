/* Building towers and forts by hand. */
#pragma once

#include "tui/campaign/screen.h"

void works_tower(struct screen *screen);
void works_fort(struct screen *screen);
