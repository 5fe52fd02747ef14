/*
 * A world in the making. Each of the generator's stages works on Blue's half, x <= y, and mirrors
 * what it does. A stage that returns false has met a dead end, and the attempt is thrown away.
 */
#pragma once

#include "base/rng.h"
#include "campaign/position.h"

/* Percent of the way across, at least. Nearer bases fall to a rush a third of the time. */
enum { BASE_FROM_DIAGONAL = 40 };

enum { NO_SCORE = -1, TOP_SCORE = 4095 };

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
    int *scores; /* how well each square suits what is being placed */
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

int draft_twin(const struct draft *draft, int square);
bool draft_in_half(const struct draft *draft, int square);

/* Sets the twin too. */
void draft_set(struct draft *draft, int square, enum terrain terrain);

/* For each grid index, whether it is land. The caller frees the array. */
bool *draft_land(const struct draft *draft);

/* The score that picks out the best squares, up to this share of the land that is wanted. */
int draft_top_scores(const struct draft *draft, int percent_of_land);

/* Whether blocking the square would leave the passable squares beside it joined round it. */
bool draft_has_way_round(const struct draft *draft, const bool *passable, int square);

/* The stages, in order. A world is the draft as the stage before left it, and `bare` is the draft
 * before it had any cover. */

/* Sea and plain, and the heart. */
bool draft_coasts(struct draft *draft);

/* Fills in lakes until nearly all the sea is ocean. */
bool draft_drain(struct draft *draft, const struct world *world);

void draft_cover(struct draft *draft, const struct world *bare);
bool draft_base(struct draft *draft, const struct world *bare);

/* The caller frees the settlement's lists, whatever the result. */
bool draft_sites(struct draft *draft, const struct world *world, struct settlement *settlement);
