#include "campaign/noise.h"

#include "base/hash.h"
#include "base/numbers.h"

enum {
    CELL = 256, /* the lattice's spacing, in the fixed point used here */
    SLOPE = 5,  /* the steepest that the field is at a lattice point, each way */
    SHORTEST_WAVELENGTH = 3,
};

struct noise noise_draw(struct rng *rng, int wavelength, int roughness)
{
    return (struct noise){rng_next(rng), max_int(wavelength, SHORTEST_WAVELENGTH), roughness};
}

/* The height, at an offset from a lattice point, of that point's random slope. */
static int slope_at(uint64_t key, int column, int row, int dx, int dy)
{
    const uint32_t hash = hash_add(hash_add(key, column), row);
    const int east = (int)(hash % (2 * SLOPE + 1)) - SLOPE;
    const int south = (int)(hash / CELL % (2 * SLOPE + 1)) - SLOPE;
    return east * dx + south * dy;
}

static int blend(int from, int to, int offset)
{
    const int eased = offset * offset * (3 * CELL - 2 * offset) / (CELL * CELL);
    return from + (to - from) * eased / CELL;
}

static int swell_at(uint64_t key, int x, int y)
{
    /* Each swell has its lattice shifted, or all would be 0 at the same places. */
    x += (int)(key % CELL);
    y += (int)(key / CELL % CELL);
    const int column = x / CELL;
    const int row = y / CELL;
    const int dx = x % CELL;
    const int dy = y % CELL;
    const int north_west = slope_at(key, column, row, dx, dy);
    const int north_east = slope_at(key, column + 1, row, dx - CELL, dy);
    const int south_west = slope_at(key, column, row + 1, dx, dy - CELL);
    const int south_east = slope_at(key, column + 1, row + 1, dx - CELL, dy - CELL);
    return blend(blend(north_west, north_east, dx), blend(south_west, south_east, dx), dy);
}

int noise_at(const struct noise *noise, int x, int y)
{
    int sum = 0;
    int percent = 100;
    for (int length = noise->wavelength; length >= SHORTEST_WAVELENGTH; length /= 2) {
        const uint64_t key = hash_add(noise->key, length);
        sum += swell_at(key, x * CELL / length, y * CELL / length) * percent / 100;
        percent = percent * noise->roughness / 100;
    }
    return sum;
}
