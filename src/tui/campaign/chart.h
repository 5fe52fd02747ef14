/* Both sides' gaps over a game, plotted in characters. */
#pragma once

#include "base/text.h"
#include "campaign/campaign.h"

/* What marks each side's gap, and where the two coincide. */
enum { CHART_BLUE = '#', CHART_ORANGE = 'x', CHART_BOTH = '*' };

/* Appends `height` lines of at most `width` columns, the axes included. */
void chart_write(const struct standing *history, int count, int width, int height,
                 struct text *text);
