/* The two sides of every game. Blue moves first, and joins west to east. */
#pragma once

#include <stdbool.h>

#include "base/error.h"

enum __attribute__((packed)) side { SIDE_BLUE, SIDE_ORANGE, SIDE_NONE };

enum { SIDE_COUNT = 2 };

static inline enum side side_enemy(enum side side)
{
    return side == SIDE_BLUE ? SIDE_ORANGE : SIDE_BLUE;
}

/* "blue", "orange" or "none". */
const char *side_name(enum side side);

/* Reads "blue" or "orange". */
bool side_parse(const char *word, enum side *side, struct error *error);
