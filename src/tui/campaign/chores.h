/* Carrying out standing orders and tasks. What they come to is noted in the message log. */
#pragma once

#include "tui/campaign/screen.h"

/* At a turn's start: ends the duties that have run out or met an enemy, and rallies new units. */
void chores_review(struct screen *screen);

/* Moves a unit that was sent somewhere as far as it can go this turn. */
void chores_travel(struct screen *screen, int unit_id);

/* Does all that can be done for now. */
void chores_run(struct screen *screen);

/* The same outside any command, as a step of its own for undo. */
void chores_run_undoably(struct screen *screen);
