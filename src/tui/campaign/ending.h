/* The end of a campaign: the map with the fog lifted, then the chart and the turning points. */
#pragma once

#include "tui/campaign/screen.h"

/* Also writes the morgue file. */
void ending_show(struct screen *screen);
