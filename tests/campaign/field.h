/* The ground that most tests of the rules play on, and shorthand for looking at it. */
#pragma once

#include "base/numbers.h"
#include "campaign/units.h"
#include "support/scenario.h"
#include "support/suite.h"

/* Two continents with a strait three squares wide. Each side's lone unit keeps it in the game. */
#define FIELD                                                                                      \
    "BB....~~~.......\n"                                                                           \
    "B.....~~~.......\n"                                                                           \
    "......~~~.......\n"                                                                           \
    "..&..*~~~*..&...\n"                                                                           \
    "......~~~.......\n"                                                                           \
    ".*....~~~...$...\n"                                                                           \
    "...^..~~~.......\n"                                                                           \
    "$.....~~~.......\n"                                                                           \
    "......~~~......O\n"                                                                           \
    "......~~~.....OO\n"                                                                           \
    "unit blue infantry 1,1\n"                                                                     \
    "unit orange infantry 16,10\n"

static inline const struct position *truth_of(const struct campaign *campaign)
{
    return campaign_view(campaign, SIDE_NONE);
}

static inline const struct square *square_on(const struct campaign *campaign, int x, int y)
{
    return &truth_of(campaign)->squares[scenario_square(campaign, x, y)];
}

static inline const struct unit *unit_on(const struct campaign *campaign, int x, int y)
{
    return unit_at(truth_of(campaign), scenario_square(campaign, x, y));
}

static inline const struct side_state *blue_of(const struct campaign *campaign)
{
    return &truth_of(campaign)->sides[SIDE_BLUE];
}

static inline void pass_rounds(struct campaign *campaign, int rounds)
{
    for (int i = 0; i < rounds; i++) {
        scenario_play(campaign, "end; end");
    }
}

/* The latest event of the kind that the viewer witnessed, or NULL. */
static inline const struct event *last_event(const struct campaign *campaign, enum side viewer,
                                             enum event_kind kind)
{
    const struct event_log *log = campaign_events(campaign, viewer);
    for (int i = log->count - 1; i >= 0; i--) {
        if (log->events[i].kind == kind) {
            return &log->events[i];
        }
    }
    return NULL;
}
