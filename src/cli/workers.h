/* Plays a tournament's games in several processes, and hands them back in order. */
#pragma once

#include "cli/bout.h"

enum { MAX_JOBS = 256 };

struct workers;

/* With one job there is no other process. The tournament must outlive the workers. */
struct workers *workers_start(const struct tournament *tournament, int jobs, struct error *error);

/* Ends those that are still playing. */
void workers_stop(struct workers *workers);

/* Waits for the next game. One that could not be played comes back `failed`, and is the last. */
struct bout workers_next(struct workers *workers);
