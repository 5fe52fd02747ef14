/* Where the base, the cities and the wells stand. */
#include <limits.h>
#include <string.h>

#include "base/alloc.h"
#include "base/numbers.h"
#include "campaign/draft.h"
#include "campaign/survey.h"
#include "graph/distances.h"

enum {
    NEAR_BASE = 5,    /* steps, for the starting city and the home well */
    SITE_SPACING = 4, /* between two cities, or two wells */
    PORT_SEA_SQUARES = 2,
    SMALLEST_SETTLED = 6, /* squares of a continent */
    HOME_TRIES = 8,
    BASE_INLAND = 2, /* steps from the coast, at best */
};

/* Land squares to each, on small worlds and from standard up. */
enum {
    SMALL_CITY_LAND = 20,
    STANDARD_CITY_LAND = 35,
    SMALL_WELL_LAND = 30,
    STANDARD_WELL_LAND = 45
};

enum shore { SHORE_ANY, SHORE_PORT, SHORE_INLAND };

/* Why a square cannot have a site, as bits. */
enum { NEAR_CITY = 1, NEAR_WELL = 2, NEAR_ANY = NEAR_CITY | NEAR_WELL };

struct siting {
    struct draft *draft;
    const struct world *world;
    struct settlement *settlement;
    bool *open;              /* land that has no city or base on it */
    unsigned char *crowding; /* for each square */
    struct distances *from_base;
};

/* How badly an L of three squares would do as the base; INT_MAX if not at all. */
static int base_drawback(const struct draft *draft, const int *from_coast, const int *squares)
{
    const int home_x = draft->size * draft->character.home_x / 100 + 1;
    const int home_y = draft->size * draft->character.home_y / 100 + 1;
    int inland = NO_ROUTE;
    for (int i = 0; i < BASE_SQUARES; i++) {
        const int x = grid_x(&draft->grid, squares[i]);
        const int y = grid_y(&draft->grid, squares[i]);
        const bool on_edge = x == 1 || y == draft->size;
        const bool near_enemy = (y - x) * 100 < draft->size * BASE_FROM_DIAGONAL;
        if (on_edge || near_enemy || from_coast[squares[i]] == NO_ROUTE) {
            return INT_MAX;
        }
        inland = min_int(inland, from_coast[squares[i]]);
    }
    if (inland >= NEAR_BASE) {
        return INT_MAX;
    }
    const int astray =
        grid_distance(&draft->grid, squares[0], grid_index(&draft->grid, home_x, home_y));
    return astray + draft->size / 6 * max_int(0, BASE_INLAND - inland);
}

bool draft_base(struct draft *draft, const struct world *bare)
{
    bool *land = draft_land(draft);
    struct square_list coast = {0};
    for (int square = 0; square < grid_length(&draft->grid); square++) {
        if (land[square] && bare->region[square] == bare->region[draft->heart] &&
            world_is_coastal(bare, square)) {
            square_list_add(&coast, square);
        }
    }
    struct distances *from_coast = distances_create(draft->grid);
    distances_measure(from_coast, land, coast.items, coast.count);

    int least = INT_MAX;
    for (int i = 0; i < from_coast->reached_count; i++) {
        const int corner = from_coast->reached[i];
        const enum direction way = rng_below(&draft->rng, DIRECTION_COUNT);
        const int squares[BASE_SQUARES] = {
            corner, corner + grid_step(&draft->grid, way),
            corner + grid_step(&draft->grid, (way + 1) % DIRECTION_COUNT)};
        const int drawback = base_drawback(draft, from_coast->steps, squares);
        if (drawback < least) {
            least = drawback;
            memcpy(draft->base, squares, sizeof squares);
        }
    }
    for (int i = 0; i < BASE_SQUARES && least < INT_MAX; i++) {
        draft_set(draft, draft->base[i], TERRAIN_PLAIN);
    }
    distances_destroy(from_coast);
    square_list_free(&coast);
    free(land);
    return least < INT_MAX;
}

static void crowd(struct siting *siting, int square, int radius, unsigned reason)
{
    const struct grid *grid = &siting->draft->grid;
    for (int dy = -radius; dy <= radius; dy++) {
        for (int dx = abs(dy) - radius; dx <= radius - abs(dy); dx++) {
            const int x = grid_x(grid, square) + dx;
            const int y = grid_y(grid, square) + dy;
            if (grid_contains(grid, x, y)) {
                siting->crowding[grid_index(grid, x, y)] |= reason;
                siting->crowding[grid_index(grid, y, x)] |= reason;
            }
        }
    }
}

static unsigned own_kind(enum structure site)
{
    return site == STRUCTURE_CITY ? NEAR_CITY : NEAR_WELL;
}

static void settle(struct siting *siting, int square, enum structure site)
{
    crowd(siting, square, 1, NEAR_ANY);
    crowd(siting, square, SITE_SPACING - 1, own_kind(site));
    if (site == STRUCTURE_CITY) {
        siting->open[square] = false;
        siting->open[draft_twin(siting->draft, square)] = false;
    }
    square_list_add(
        site == STRUCTURE_CITY ? &siting->settlement->cities : &siting->settlement->wells, square);
}

/* A city never blocks a way, since only its owner can pass through it. */
static bool has_room(const struct siting *siting, int square, enum structure site)
{
    const struct draft *draft = siting->draft;
    const int from_twin = grid_distance(&draft->grid, square, draft_twin(draft, square));
    return draft->terrain[square] == TERRAIN_PLAIN &&
           (siting->crowding[square] & own_kind(site)) == 0 &&
           (from_twin == 0 || from_twin >= SITE_SPACING) &&
           (site != STRUCTURE_CITY || draft_has_way_round(draft, siting->open, square));
}

/* Returns how many squares of ocean lie beside the square, and stores one if it is not on the
 * diagonal. */
static int find_harbour(const struct siting *siting, int square, int *harbour)
{
    int count = 0;
    for (enum direction way = DIRECTION_NORTH; way <= DIRECTION_WEST; way++) {
        const int other = square + grid_step(&siting->world->grid, way);
        if (siting->world->region[other] == siting->world->ocean) {
            count++;
            *harbour = other == draft_twin(siting->draft, other) ? *harbour : other;
        }
    }
    return count;
}

/* Settles a square chosen at random from those within reach of the base, and returns it. */
static int settle_at_home(struct siting *siting, enum structure site, enum shore shore, int reach)
{
    const struct distances *from_base = siting->from_base;
    int chosen = NO_SQUARE;
    int candidates = 0;
    for (int i = 0; i < from_base->reached_count; i++) {
        const int square = from_base->reached[i];
        if (from_base->steps[square] > reach) {
            break;
        }
        int harbour = NO_SQUARE;
        const int sea = find_harbour(siting, square, &harbour);
        const bool suits = shore == SHORE_PORT ? sea >= PORT_SEA_SQUARES && harbour != NO_SQUARE
                                               : shore == SHORE_ANY || sea == 0;
        if (suits && has_room(siting, square, site) &&
            rng_below(&siting->draft->rng, ++candidates) == 0) {
            chosen = square;
        }
    }
    if (chosen != NO_SQUARE) {
        settle(siting, chosen, site);
    }
    return chosen;
}

static void clear_sites(struct siting *siting)
{
    free(siting->open);
    siting->open = draft_land(siting->draft);
    memset(siting->crowding, 0, grid_length(&siting->draft->grid));
    siting->settlement->cities.count = 0;
    siting->settlement->wells.count = 0;
    for (int i = 0; i < BASE_SQUARES; i++) {
        crowd(siting, siting->draft->base[i], 1, NEAR_ANY);
    }
}

static bool settle_home(struct siting *siting)
{
    const int reach = NEAR_BASE + siting->draft->size / 6;
    struct settlement *settlement = siting->settlement;
    for (int try = 0; try < HOME_TRIES; try++) {
        clear_sites(siting);
        settlement->port = settle_at_home(siting, STRUCTURE_CITY, SHORE_PORT, NEAR_BASE);
        if (settlement->port != NO_SQUARE &&
            settle_at_home(siting, STRUCTURE_CITY, SHORE_INLAND, reach) != NO_SQUARE &&
            settle_at_home(siting, STRUCTURE_CITY, SHORE_PORT, reach) != NO_SQUARE &&
            settle_at_home(siting, STRUCTURE_WELL, SHORE_ANY, NEAR_BASE) != NO_SQUARE) {
            find_harbour(siting, settlement->port, &settlement->harbour);
            return true;
        }
    }
    return false;
}

/* Blue's half of the land that can be settled overseas, shuffled. */
static struct square_list list_overseas(struct siting *siting)
{
    const struct world *world = siting->world;
    bool *has_coast = survey_coasts(world);
    struct square_list squares = {0};
    for (int square = 0; square < grid_length(&world->grid); square++) {
        const int region = world->region[square];
        if (has_coast[region] && world->region_size[region] >= SMALLEST_SETTLED &&
            square >= world_twin(world, square) && !world_is_home(world, SIDE_BLUE, square)) {
            square_list_add(&squares, square);
        }
    }
    free(has_coast);
    rng_shuffle(&siting->draft->rng, squares.items, squares.count);
    return squares;
}

/* Adds so many, twins included, or one more. */
static bool settle_overseas(struct siting *siting, const struct square_list *squares,
                            enum structure site, int count)
{
    for (int i = 0; i < squares->count && count > 0; i++) {
        const int square = squares->items[i];
        if (has_room(siting, square, site)) {
            settle(siting, square, site);
            count -= square == world_twin(siting->world, square) ? 1 : 2;
        }
    }
    return count <= 0;
}

/* Between small and standard, the density goes evenly from one's to the other's. */
static int site_quota(const struct siting *siting, int small_land, int standard_land)
{
    const int small = named_size_squares(SIZE_SMALL);
    const int standard = named_size_squares(SIZE_STANDARD);
    const int growth = clamp_int(siting->draft->size, small, standard) - small;
    int land = 0;
    for (int square = 0; square < grid_length(&siting->world->grid); square++) {
        land += world_is_land(siting->world, square);
    }
    return land / (small_land + (standard_land - small_land) * growth / (standard - small));
}

bool draft_sites(struct draft *draft, const struct world *world, struct settlement *settlement)
{
    struct siting siting = {draft, world, settlement, draft_land(draft), NULL, NULL};
    siting.crowding = alloc_zeroed(grid_length(&draft->grid), sizeof *siting.crowding);
    siting.from_base = distances_create(draft->grid);
    distances_measure(siting.from_base, siting.open, draft->base, BASE_SQUARES);

    bool settled = settle_home(&siting);
    if (settled) {
        const int cities = site_quota(&siting, SMALL_CITY_LAND, STANDARD_CITY_LAND) -
                           SIDE_COUNT * settlement->cities.count;
        const int wells = site_quota(&siting, SMALL_WELL_LAND, STANDARD_WELL_LAND) -
                          SIDE_COUNT * settlement->wells.count;
        struct square_list squares = list_overseas(&siting);
        settled = cities > 0 && settle_overseas(&siting, &squares, STRUCTURE_CITY, cities);
        /* In the same order, every well would be beside the first cities. */
        rng_shuffle(&draft->rng, squares.items, squares.count);
        settled = settled && settle_overseas(&siting, &squares, STRUCTURE_WELL, wells);
        square_list_free(&squares);
    }
    distances_destroy(siting.from_base);
    free(siting.crowding);
    free(siting.open);
    return settled;
}
