/*
 * What the generator's stages share. Each works on Blue's half of the world, x <= y, and mirrors
 * what it does. A stage that returns false has met a dead end, and the attempt is thrown away.
 */
#pragma once

#include "base/rng.h"
#include "campaign/position.h"

/* What a seed's world is like. It outlasts a failed attempt, or worlds of the kind that most often
 * meets the guarantees would crowd out the rest. Shares are percentages. */
struct character {
    int diagonal_continents;
    int continent_pairs; /* besides the homes */
    int home_x;          /* where Blue's lies, as a share of the way across */
    int home_y;
    int roughness; /* of the coasts */
    int land;      /* of the world, mountains included */
    int mountain;  /* of the land */
    int forest;
};

struct draft {
    struct rng rng;
    struct character character;
    int size;
    struct grid grid;
    enum terrain *terrain;
    int *scores; /* working memory, an item for each grid index */
    int heart;   /* a square of Blue's home continent, far from the sea */
    int base[BASE_SQUARES];
};

/* Where Blue's things stand, and the twin of each is Orange's. */
struct settlement {
    int port;
    int harbour;
    struct square_list cities;
    struct square_list wells;
};

static inline int draft_twin(const struct draft *draft, int square)
{
    return grid_index(&draft->grid, grid_y(&draft->grid, square), grid_x(&draft->grid, square));
}

static inline void draft_set(struct draft *draft, int square, enum terrain terrain)
{
    draft->terrain[square] = terrain;
    draft->terrain[draft_twin(draft, square)] = terrain;
}

/* Sea and plain, and the heart. */
bool draft_coasts(struct draft *draft);

/* Fills in puddles, and adds mountains and forests. `bare` is the world of the coasts alone. */
void draft_cover(struct draft *draft, const struct world *bare);

/* Whether blocking the square would leave the passable squares beside it joined round it. */
bool draft_has_way_round(const struct draft *draft, const bool *passable, int square);

bool draft_base(struct draft *draft, const struct world *bare);

/* The caller frees the settlement's lists, whatever the result. */
bool draft_sites(struct draft *draft, const struct world *world, struct settlement *settlement);
