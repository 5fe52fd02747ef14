/* The L game as the search sees it. It knows nothing of draws by repetition. */
#pragma once

#include "lgame/layout.h"
#include "search/search.h"

/* The state for layout_search_game. */
struct layout_line {
    struct layout layouts[SEARCH_MAX_DEPTH + 1]; /* the first is where the search starts */
    int ply;
    int noise;     /* estimates are off by up to this many places for an L, */
    uint64_t salt; /* in a way that this decides */
};

extern const struct search_game layout_search_game;

/* What one of the search's moves leads to. */
struct layout layout_after_move(struct layout layout, int move);
