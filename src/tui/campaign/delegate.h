/* Handing tasks to the staff, which sets about them at once. */
#pragma once

#include "tui/campaign/screen.h"

void delegate_capture(struct screen *screen);
void delegate_pipeline(struct screen *screen);
void delegate_defence(struct screen *screen);

/* For the selected unit, which there must be. */
void delegate_explore(struct screen *screen);

/* Whether there is something on the square that a capture task could take. */
bool delegate_is_prize(const struct position *view, int square);
