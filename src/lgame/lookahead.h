/* The L game as the search sees it. It knows nothing of draws by repetition. */
#pragma once

#include "lgame/layout.h"
#include "search/search.h"

/* The state for layout_search_game. */
struct layout_line {
    struct layout layouts[SEARCH_MAX_DEPTH + 1]; /* the first is where the search starts */
    int ply;
    uint64_t salt; /* chooses among moves that look alike */
};

extern const struct search_game layout_search_game;

/* What one of the search's moves leads to. */
struct layout layout_after_move(struct layout layout, int move);
