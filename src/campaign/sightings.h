/* The enemy's units in a view: those in sight, and where the others were last seen. */
#pragma once

#include "campaign/event.h"

/*
 * Puts the enemies now in sight into the view, logs the newcomers and remembers those that have
 * left. `watched` holds the ones that were in sight before, as they truly were, and is updated.
 */
void sightings_update(struct position *view, const struct position *truth, struct army *watched,
                      struct event_log *log);

/* Returns whether there was a sighting to forget. */
bool sightings_forget_at(struct position *view, int square);
