/* From the end of one of the player's turns to the start of the next. */
#pragma once

#include "tui/campaign/screen.h"

/* The `end turn` key. It asks first if units await orders, or if the key was typed ahead. */
void rounds_end_turn(struct screen *screen, bool typed_ahead);

/* The `run` key; and ending each turn of the run. */
void rounds_start_run(struct screen *screen, bool typed_ahead);
void rounds_run_on(struct screen *screen);

/* Lets the computer take its turn, showing what the player can see of it. */
void rounds_await_computer(struct screen *screen);

/* Hides the map until the other person at the keyboard is ready. */
void rounds_hand_over(struct screen *screen);
