/* Plain minimax, which visits every position: the reference that the search must agree with. */
#pragma once

#include "search/search.h"

/* The score for the mover, `depth` plies deep. Adds the positions visited to `nodes`. */
int minimax(const struct search_game *game, void *state, int depth, long *nodes);

/* The same, for the mover, if it starts with that move. */
int minimax_after(const struct search_game *game, void *state, int move, int depth, long *nodes);
