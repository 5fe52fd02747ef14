#include "base/rng.h"

#include "base/hash.h"

struct rng rng_seeded(uint64_t seed, uint64_t stream)
{
    return (struct rng){hash_add(hash_add(HASH_START, seed), stream)};
}

uint64_t rng_next(struct rng *rng)
{
    rng->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t mixed = rng->state;
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ (mixed >> 31);
}

int rng_below(struct rng *rng, int bound)
{
    return (int)(rng_next(rng) % (uint64_t)bound);
}

int rng_between(struct rng *rng, int low, int high)
{
    return low + rng_below(rng, high - low + 1);
}

void rng_shuffle(struct rng *rng, int *items, int count)
{
    for (int last = count - 1; last > 0; last--) {
        const int chosen = rng_below(rng, last + 1);
        const int item = items[chosen];
        items[chosen] = items[last];
        items[last] = item;
    }
}
