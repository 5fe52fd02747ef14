/* Smooth random fields over the squares (Perlin's gradient noise), in integers. */
#pragma once

#include <stdint.h>

#include "base/rng.h"

/* A field's values centre on 0, and seldom pass this either way. */
enum { NOISE_UNIT = 1024 };

struct noise {
    uint64_t key;
    int wavelength; /* of the broadest swell, in squares */
    int roughness;  /* the percentage of each swell's height that the next, half as long, has */
};

struct noise noise_draw(struct rng *rng, int wavelength, int roughness);
int noise_at(const struct noise *noise, int x, int y);
