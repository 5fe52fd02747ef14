/*
 * Looking on at a campaign, for replays and for watching two computers: the status line, the map
 * or its debug view, the square under a cursor, the tasks and the latest messages.
 */
#pragma once

#include "store/header.h"
#include "store/timeline.h"
#include "tui/area.h"
#include "tui/input.h"

/* Remembers the cursor, the scrolling, the overlay and the debug view between frames. */
struct spectator;

struct spectator *spectator_create(void);
void spectator_destroy(struct spectator *spectator);

/* Draws the game at the timeline's cursor through `viewer`'s eyes; SIDE_NONE lifts the fog. */
void spectator_draw(struct terminal *terminal, struct area area, struct spectator *spectator,
                    const struct game_header *header, const struct timeline *timeline,
                    enum side viewer);

/* Acts on a click, a direction, and the debug, overlay and task keys. False for the rest. */
bool spectator_input(struct spectator *spectator, struct input input);
