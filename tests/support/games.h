/* Journals for tests, played at random. Each of these fails the test if it cannot do its job. */
#pragma once

#include "base/rng.h"
#include "store/journal.h"

/* Two humans on a small board. `path` may be NULL. */
struct journal *games_start(enum game_kind kind, uint64_t seed, const char *path);

/* Gives that many legal orders, or fewer if the game ends, but never resigns or disbands. */
void games_play_random(struct journal *journal, int count, struct rng *rng);

const struct game *games_now(const struct journal *journal);

/* Of the truth and of what each side knows. */
uint64_t games_fingerprint(const struct game *game);
