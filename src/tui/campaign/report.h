/* The report after the enemy's turn: every loss and sighting, with the map going to each. */
#pragma once

#include "tui/campaign/screen.h"

/* Of the gravest thing that has not been reported yet. */
enum urgency report_urgency(const struct commander *commander);

/* Shows nothing if there is no news. A command given in the report closes it, and is deferred. */
void report_show(struct screen *screen);
