/* What things are called. Names follow from the terrain alone, so they give nothing away. */
#pragma once

#include "base/error.h"
#include "campaign/world.h"

enum { NAME_SIZE = 24 };

/* Returned by value, for use in place: printf("%s", square_name(grid, square).text). */
struct name {
    char text[NAME_SIZE];
};

/* "x,y" */
struct name square_name(const struct grid *grid, int square);
bool square_parse(const struct grid *grid, const char *word, int *square, struct error *error);

struct name city_name(const struct world *world, int square);

/* For a square of land. */
struct name continent_name(const struct world *world, int square);
