/* The fixture of tests in which one player, in Blue's seat, plays one campaign. */
#pragma once

#include "ai/seats.h"

static struct campaign *campaign;
static struct ai *blue;

static inline void finish(void)
{
    ai_destroy(blue);
    campaign_destroy(campaign);
}

static inline int at(int x, int y)
{
    return scenario_square(campaign, x, y);
}

static inline const struct position *view(void)
{
    return campaign_view(campaign, SIDE_BLUE);
}
