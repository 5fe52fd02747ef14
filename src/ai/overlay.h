/* Two of the computer's fields, for the screen. Each fills an array of grid_length() numbers. */
#pragma once

#include "campaign/position.h"

/* The damage that the enemies seen, or lately seen, could deal on each square next turn. */
void overlay_danger(const struct position *view, int *danger);

enum { DARKNESS_UNSEEN = 40 };

/* Turns since each square was seen: 0 in sight, and DARKNESS_UNSEEN only if it never was. */
void overlay_darkness(const struct position *view, int *darkness);
