/*
 * The terrain. Continents are the Voronoi cells of a few scattered centres, bent by noise. A
 * channel always runs between two cells, and the sea eats into their coasts by a noisy amount that
 * is nothing along certain curves: where one of those crosses a channel, there is a strait.
 */
#include <limits.h>

#include "base/alloc.h"
#include "base/numbers.h"
#include "campaign/generate_internal.h"
#include "campaign/noise.h"

enum {
    FINE = 16, /* lengths here are in sixteenths of a square */
    MAX_CENTRES = 24,
    SCATTER_TRIES = 200,
    SPACING_PERCENT = 72,
    CHANNEL = 27,
    NO_SCORE = -1,
    TOP_SCORE = 4095,
    PUDDLE = 4,
    ISLANDS_FROM_SIZE = 28,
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
    for (int try = 0; try < SCATTER_TRIES; try++) {
        const int x = rng_between(&draft->rng, extent / 12, extent - extent / 12);
        const int y = diagonal ? x : rng_between(&draft->rng, extent / 12, extent - extent / 12);
        bool fits = diagonal || 2 * (x - y) * (x - y) >= spacing * spacing;
        for (int i = 0; i < centres->count && fits; i++) {
            fits = squared_distance(&centres->items[i], x, y) >= spacing * spacing;
        }
        if (fits) {
            const bool islands = draft->size >= ISLANDS_FROM_SIZE && rng_below(&draft->rng, 4) == 0;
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
    int erosion =
        max_int(abs(noise_at(&noise->erosion, x, y)) - NOISE_UNIT / 10, 0) + NOISE_UNIT * 2 / size;

    /* The world's edge wears coasts away too, so that continents meet it only in places. */
    const int from_edge = min_int(x, size + 1 - y) * NOISE_UNIT / size;
    shelter = min_int(shelter, from_edge + NOISE_UNIT / 12);
    if (islands) {
        shelter = min_int(shelter, NOISE_UNIT / 12);
        erosion = max_int(NOISE_UNIT / 32, NOISE_UNIT / 3 + 2 * noise_at(&noise->islands, x, y));
    }
    return min_int(shelter * NOISE_UNIT / erosion, TOP_SCORE);
}

/* The lowest score that at most so many squares of Blue's half reach. */
static int score_reached_by(const struct draft *draft, int count)
{
    int tally[TOP_SCORE + 1] = {0};
    for (int square = 0; square < grid_length(&draft->grid); square++) {
        if (draft->scores[square] != NO_SCORE) {
            tally[draft->scores[square]]++;
        }
    }
    int score = TOP_SCORE;
    for (count -= tally[score]; score > 0 && count >= tally[score - 1]; score--) {
        count -= tally[score - 1];
    }
    return score;
}

static bool in_blue_half(const struct draft *draft, int square)
{
    const int x = grid_x(&draft->grid, square);
    const int y = grid_y(&draft->grid, square);
    return grid_contains(&draft->grid, x, y) && x <= y;
}

static int land_in_half(const struct draft *draft)
{
    return draft->size * (draft->size + 1) / 2 * draft->character.land / 100;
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
        if (!in_blue_half(draft, square)) {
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
    const int sea_level = score_reached_by(draft, land_in_half(draft));
    for (int square = 0; square < grid_length(&draft->grid); square++) {
        if (in_blue_half(draft, square)) {
            draft_set(draft, square,
                      draft->scores[square] >= sea_level ? TERRAIN_PLAIN : TERRAIN_SEA);
        }
    }
    return draft->terrain[draft->heart] == TERRAIN_PLAIN;
}

bool draft_has_way_round(const struct draft *draft, const bool *passable, int square)
{
    int groups = 0;
    for (enum direction way = DIRECTION_NORTH; way <= DIRECTION_WEST; way++) {
        const int step = grid_step(&draft->grid, way);
        const int turn = grid_step(&draft->grid, (way + 1) % DIRECTION_COUNT);
        groups +=
            passable[square + step] && !(passable[square + step + turn] && passable[square + turn]);
    }
    return groups <= 1;
}

/* Scores the plain of Blue's half by the noise: high where it is, or with `ridges` where it is 0.
 */
static void score_plain(struct draft *draft, const struct noise *mass, const struct noise *ridges)
{
    for (int square = 0; square < grid_length(&draft->grid); square++) {
        draft->scores[square] = NO_SCORE;
        if (in_blue_half(draft, square) && draft->terrain[square] == TERRAIN_PLAIN) {
            const int x = grid_x(&draft->grid, square);
            const int y = grid_y(&draft->grid, square);
            const int fall = ridges == NULL ? 0 : 3 * abs(noise_at(ridges, x, y));
            draft->scores[square] =
                clamp_int(TOP_SCORE / 2 + noise_at(mass, x, y) - fall, 0, TOP_SCORE);
        }
    }
}

/* Mountains run in ranges, and never cut a continent in two. */
static void raise_mountains(struct draft *draft, const struct world *bare)
{
    const int length = grid_length(&draft->grid);
    const struct noise mass = noise_draw(&draft->rng, 4 + draft->size / 12, 80);
    const struct noise ridges = noise_draw(&draft->rng, 6 + draft->size / 8, 35);
    score_plain(draft, &mass, &ridges);
    bool *land = alloc_zeroed(length, sizeof *land);
    for (int square = 0; square < length; square++) {
        land[square] = draft->terrain[square] == TERRAIN_PLAIN;
        if (draft->scores[square] != NO_SCORE && world_is_coastal(bare, square)) {
            draft->scores[square] -= draft->scores[square] / 5;
        }
    }
    const int tree_line =
        score_reached_by(draft, land_in_half(draft) * draft->character.mountain / 100);
    /* A square that was spared may turn out to be a dead end, and no pass. */
    for (bool raised = true; raised;) {
        raised = false;
        for (int square = 0; square < length; square++) {
            if (draft->scores[square] >= tree_line && land[square] &&
                draft_has_way_round(draft, land, square)) {
                draft_set(draft, square, TERRAIN_MOUNTAIN);
                land[square] = false;
                land[draft_twin(draft, square)] = false;
                raised = true;
            }
        }
    }
    free(land);
}

void draft_cover(struct draft *draft, const struct world *bare)
{
    const int length = grid_length(&draft->grid);
    for (int square = 0; square < length; square++) {
        if (world_is_sea(bare, square) && bare->region_size[bare->region[square]] < PUDDLE) {
            draft->terrain[square] = TERRAIN_PLAIN;
        }
    }
    raise_mountains(draft, bare);

    const struct noise woods = noise_draw(&draft->rng, 4 + draft->size / 16, 70);
    score_plain(draft, &woods, NULL);
    const int wooded = score_reached_by(draft, land_in_half(draft) * draft->character.forest / 100);
    for (int square = 0; square < length; square++) {
        if (draft->scores[square] >= wooded) {
            draft_set(draft, square, TERRAIN_FOREST);
        }
    }
}
