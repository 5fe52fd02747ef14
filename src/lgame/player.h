/* The computer at the L game. Its moves depend only on the game and the random numbers. */
#pragma once

#include "base/rng.h"
#include "lgame/lgame.h"
#include "search/level.h"
#include "search/verdict.h"

struct lgame_player;

/* A hard player solves the game here, in some milliseconds: keep it for the whole game. */
struct lgame_player *lgame_player_create(enum search_level level);
void lgame_player_destroy(struct lgame_player *player);

/* The game must not be over. Draws one number from `rng`, which varies the play. */
struct lgame_order lgame_think(struct lgame_player *player, const struct lgame *game,
                               struct rng *rng);

struct lgame_hint {
    struct layout next;
    struct verdict verdict;
};

/* What the hard level would play. The game must not be over. */
struct lgame_hint lgame_hint(const struct lgame *game);

/* Never unknown. */
struct verdict lgame_solve(const struct lgame *game);
