/* Journals for tests, played at random. Each of these fails the test if it cannot do its job. */
#pragma once

#include "base/rng.h"
#include "store/journal.h"

/* Two humans on a small board. `path` may be NULL. */
struct journal *trial_start(enum game_kind kind, uint64_t seed, const char *path);

/* Gives that many legal orders, or fewer if the game ends, but never resigns or disbands. */
void trial_play_random(struct journal *journal, int count, struct rng *rng);

const struct game *trial_now(const struct journal *journal);

/* Of the truth and of what each side knows. */
uint64_t trial_fingerprint(const struct game *game);
