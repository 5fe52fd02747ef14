/* Getting troops across water: finding them a transport, loading it, sailing and landing. */
#pragma once

#include "ai/mind.h"

/* Whether the unit stands on another continent than the task's goal. */
bool ferry_is_awaited(const struct ai *ai, const struct job *job, const struct unit *unit);

/* The first of the task's units that does, or NULL. */
const struct unit *ferry_first_awaited(const struct ai *ai, const struct job *job);

/* Whether the task has troops enough to set sail. */
bool ferry_is_mustered(const struct ai *ai, const struct job *job);

/* Whether it has, and no transport to sail in. */
bool ferry_is_lacking(const struct ai *ai, const struct job *job);

/* Whether a transport is on its way to fetch the task's troops. */
bool ferry_is_coming(const struct ai *ai, const struct job *job);

/* Whether one is, near enough to the unit and with a place for it. */
bool ferry_has_room_for(const struct ai *ai, const struct job *job, const struct unit *unit);

/* Finds transports for the tasks that need them, and frees those that are done with. */
void ferry_allocate(struct ai *ai);

/* Where the unit should wait for the task's transport; NO_SQUARE if none is coming yet. */
int ferry_quay(const struct ai *ai, const struct job *job, const struct unit *unit);

/* The next order for the transport or for the troops that are boarding or leaving it. */
bool ferry_next_order(struct ai *ai, const struct unit *ship, struct order *order);

/* The part of that which is done with troops aboard: assaults, landings and the voyage. */
bool voyage_next_assault(struct ai *ai, const struct unit *ship, struct order *order);
bool voyage_next_order(struct ai *ai, const struct unit *ship, struct order *order);
