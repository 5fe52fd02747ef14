/* Seeded random numbers (SplitMix64), the same on every machine. */
#pragma once

#include <stdint.h>

struct rng {
    uint64_t state;
};

/* Streams of one seed are independent of each other. */
struct rng rng_seeded(uint64_t seed, uint64_t stream);

uint64_t rng_next(struct rng *rng);

/* From 0 to bound - 1. */
int rng_below(struct rng *rng, int bound);

/* From low to high, both included. */
int rng_between(struct rng *rng, int low, int high);

void rng_shuffle(struct rng *rng, int *items, int count);
