/*
 * The coasts. Continents are the Voronoi cells of a few scattered centres, bent by noise. A
 * channel always runs between two cells, and the sea eats into their coasts by a noisy amount that
 * is nothing along certain curves: where one of those crosses a channel, there is a strait.
 */
#include <limits.h>

#include "base/alloc.h"
#include "base/numbers.h"
#include "campaign/draft.h"
#include "campaign/noise.h"
#include "campaign/survey.h"

enum {
    FINE = 16, /* lengths here are in sixteenths of a square */
    MAX_CENTRES = 24,
    SCATTER_TRIES = 200,
    SPACING_PERCENT = 72,
    CHANNEL = 27, /* at its narrowest: wide enough for a ship when it runs aslant */
    SMALLEST_LAKE = 4,
    MOST_DRAINED_PERCENT = 15,
    ISLANDS_FROM_SIZE = 28,
    CELLS_TO_AN_ARCHIPELAGO = 4,
};

/* Shelter is a distance as a share of the world's width, and erosion is noise: both in NOISE_UNIT.
 */
enum {
    CALM = NOISE_UNIT / 10, /* noise below this erodes nothing, which gives a strait some length */
    EDGE_SHELTER = NOISE_UNIT / 12,
    ISLAND_SHELTER = NOISE_UNIT / 12,
    ISLAND_EROSION = NOISE_UNIT / 3,
    LEAST_ISLAND_EROSION = NOISE_UNIT / 32,
};

struct centre {
    int x;
    int y;
    bool islands; /* an archipelago instead of a continent */
};

/* Blue's home comes first. */
struct centres {
    struct centre items[MAX_CENTRES];
    int count;
};

struct coast_noise {
    struct noise along; /* the bend, along the diagonal and across it */
    struct noise across;
    struct noise erosion;
    struct noise islands;
};

static int squared_distance(const struct centre *centre, int x, int y)
{
    return (centre->x - x) * (centre->x - x) + (centre->y - y) * (centre->y - y);
}

static void add_centre(struct centres *centres, struct centre centre)
{
    centres->items[centres->count++] = centre;
    if (centre.x != centre.y) {
        centres->items[centres->count++] = (struct centre){centre.y, centre.x, centre.islands};
    }
}

static bool scatter_one(struct draft *draft, struct centres *centres, bool diagonal, int spacing)
{
    const int extent = draft->size * FINE;
    const int inset = extent / 12;
    for (int try = 0; try < SCATTER_TRIES; try++) {
        const int x = rng_between(&draft->rng, inset, extent - inset);
        const int y = diagonal ? x : rng_between(&draft->rng, inset, extent - inset);
        /* Off the diagonal, it must keep its distance from its own twin too. */
        bool fits = diagonal || 2 * (x - y) * (x - y) >= spacing * spacing;
        for (int i = 0; i < centres->count && fits; i++) {
            fits = squared_distance(&centres->items[i], x, y) >= spacing * spacing;
        }
        if (fits) {
            const bool islands = draft->size >= ISLANDS_FROM_SIZE &&
                                 rng_below(&draft->rng, CELLS_TO_AN_ARCHIPELAGO) == 0;
            add_centre(centres, (struct centre){x, y, islands});
            return true;
        }
    }
    return false;
}

static bool scatter_centres(struct draft *draft, struct centres *centres)
{
    const struct character *character = &draft->character;
    const int extent = draft->size * FINE;
    const int total = character->diagonal_continents + 2 * (character->continent_pairs + 1);
    const int spacing = SPACING_PERCENT * extent / square_root(total * 100 * 100);
    add_centre(centres, (struct centre){extent * character->home_x / 100,
                                        extent * character->home_y / 100, false});
    for (int i = 0; centres->count < total; i++) {
        if (!scatter_one(draft, centres, i < character->diagonal_continents, spacing)) {
            return false;
        }
    }
    return true;
}

/* How much nearer the square is to its own centre than to the next; and which that is. */
static int measure_margin(const struct draft *draft, const struct centres *centres,
                          const struct coast_noise *noise, int square, int *own)
{
    const int x = grid_x(&draft->grid, square);
    const int y = grid_y(&draft->grid, square);
    const int bend = draft->size * FINE / 7;
    const int along = noise_at(&noise->along, x, y) * bend / NOISE_UNIT;
    /* A channel on the diagonal must stay on it, or its mirror image would part from it. */
    const int across =
        noise_at(&noise->across, x, y) * min_int(bend, (y - x) * FINE / 2) / NOISE_UNIT;
    int nearest = INT_MAX;
    int second = INT_MAX;
    for (int i = 0; i < centres->count; i++) {
        const int distance =
            squared_distance(&centres->items[i], x * FINE - FINE / 2 + along + across,
                             y * FINE - FINE / 2 + along - across);
        second = min_int(second, max_int(nearest, distance));
        if (distance < nearest) {
            nearest = distance;
            *own = i;
        }
    }
    return square_root(second) - square_root(nearest);
}

/* How well the square stands up to the sea. */
static int score_land(const struct draft *draft, const struct coast_noise *noise, int square,
                      int margin, bool islands)
{
    const int x = grid_x(&draft->grid, square);
    const int y = grid_y(&draft->grid, square);
    const int size = draft->size;
    int shelter = (margin - CHANNEL) * NOISE_UNIT / (size * FINE);
    int erosion = max_int(abs(noise_at(&noise->erosion, x, y)) - CALM, 0) + NOISE_UNIT * 2 / size;

    /* The world's edge wears coasts away too, so that continents meet it only in places. */
    const int from_edge = min_int(x, size + 1 - y) * NOISE_UNIT / size;
    shelter = min_int(shelter, from_edge + EDGE_SHELTER);
    if (islands) {
        shelter = min_int(shelter, ISLAND_SHELTER);
        erosion =
            max_int(LEAST_ISLAND_EROSION, ISLAND_EROSION + 2 * noise_at(&noise->islands, x, y));
    }
    return min_int(shelter * NOISE_UNIT / erosion, TOP_SCORE);
}

bool draft_coasts(struct draft *draft)
{
    struct centres centres = {0};
    if (!scatter_centres(draft, &centres)) {
        return false;
    }
    const int roughness = draft->character.roughness;
    struct coast_noise noise;
    noise.along = noise_draw(&draft->rng, draft->size / 2, roughness);
    noise.across = noise_draw(&draft->rng, draft->size / 2, roughness);
    noise.erosion = noise_draw(&draft->rng, draft->size / 3, roughness + 15);
    noise.islands = noise_draw(&draft->rng, 3 + draft->size / 10, roughness);

    int best_shelter = 0;
    draft->heart = NO_SQUARE;
    for (int square = 0; square < grid_length(&draft->grid); square++) {
        draft->scores[square] = NO_SCORE;
        if (!draft_in_half(draft, square)) {
            continue;
        }
        int own = 0;
        const int margin = measure_margin(draft, &centres, &noise, square, &own);
        if (margin > CHANNEL) {
            draft->scores[square] =
                score_land(draft, &noise, square, margin, centres.items[own].islands);
            if (own == 0 && draft->scores[square] * margin > best_shelter) {
                best_shelter = draft->scores[square] * margin;
                draft->heart = square;
            }
        }
    }
    const int sea_level = draft_top_scores(draft, 100);
    for (int square = 0; square < grid_length(&draft->grid); square++) {
        if (draft_in_half(draft, square)) {
            draft_set(draft, square,
                      draft->scores[square] >= sea_level ? TERRAIN_PLAIN : TERRAIN_SEA);
        }
    }
    return draft->terrain[draft->heart] == TERRAIN_PLAIN;
}

bool draft_drain(struct draft *draft, const struct world *world)
{
    const int ocean = world->region_size[world->ocean];
    int allowance = ocean * (100 - OCEAN_PERCENT) / 100;
    int drained = 0;
    bool *kept = alloc_zeroed(world->region_count + 1, sizeof *kept);
    kept[world->ocean] = true;
    for (int square = 0; square < grid_length(&draft->grid); square++) {
        const int lake = world->region[square];
        if (!draft_in_half(draft, square) || !world_is_sea(world, square) || kept[lake]) {
            continue;
        }
        /* With its twin. The allowance only falls, so a lake gets the same answer each time. */
        const int squares = 2 * world->region_size[lake];
        if (world->region_size[lake] >= SMALLEST_LAKE && squares <= allowance) {
            kept[lake] = true;
            allowance -= squares;
        } else {
            draft_set(draft, square, TERRAIN_PLAIN);
            drained += 2;
        }
    }
    free(kept);
    return drained * 100 <= ocean * MOST_DRAINED_PERCENT;
}
