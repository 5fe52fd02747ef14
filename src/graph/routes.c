/*
 * Squares are ranked in depth-first order, which keeps neighbours close, so most of a row's
 * destinations share their first step with the one before. A row stores only the runs. Where
 * several first steps are equally short, it takes whichever makes the run longest.
 */
#include "graph/routes.h"

#include <stdint.h>
#include <string.h>

#include "base/alloc.h"
#include "base/numbers.h"
#include "graph/square_list.h"

enum {
    DIRECTION_BITS = 2,
    DIRECTIONS_IN_BYTE = 4,
    ANY_DIRECTION = (1 << DIRECTION_COUNT) - 1,
    NO_AREA = 0,
    NO_ROW = -1,
};

struct place {
    uint16_t area; /* the same for squares that can reach each other; or NO_AREA */
    uint16_t rank; /* within its area */
    int row;       /* its first run, or NO_ROW */
};

/* What is needed only while rows remain to be filled. */
struct workshop {
    bool *passable;
    struct square_list ranked;      /* the passable squares, by area and rank */
    struct square_list area_starts; /* in that list */
    int rows_left;
    struct distances *distances; /* NULL until a row is filled */
    uint8_t *first_steps;        /* for each square, the set of directions that start a route */
};

struct routes {
    struct grid grid;
    int step[DIRECTION_COUNT];
    struct place *places;

    /* The rank at which each run starts. A row's first starts at 0, and holds instead how many
     * more runs the row has. */
    uint16_t *starts;
    uint8_t *directions; /* packed */
    int run_count;
    int run_capacity;

    struct workshop workshop;
};

static void rank_area(struct routes *routes, int start, bool *unranked, int *path)
{
    struct workshop *workshop = &routes->workshop;
    square_list_add(&workshop->area_starts, workshop->ranked.count);
    const int area = workshop->area_starts.count;
    int rank = 0;
    int depth = 0;
    path[depth++] = start;
    while (depth > 0) {
        const int square = path[depth - 1];
        if (unranked[square]) {
            unranked[square] = false;
            routes->places[square] = (struct place){area, rank++, NO_ROW};
            square_list_add(&workshop->ranked, square);
        }
        int direction = 0;
        while (direction < DIRECTION_COUNT && !unranked[square + routes->step[direction]]) {
            direction++;
        }
        if (direction < DIRECTION_COUNT) {
            path[depth++] = square + routes->step[direction];
        } else {
            depth--;
        }
    }
    workshop->rows_left += rank > 1 ? rank : 0;
}

struct routes *routes_create(struct grid grid, const bool *passable)
{
    const int length = grid_length(&grid);
    struct routes *routes = alloc_zeroed(1, sizeof *routes);
    routes->grid = grid;
    for (enum direction direction = DIRECTION_NORTH; direction <= DIRECTION_WEST; direction++) {
        routes->step[direction] = grid_step(&grid, direction);
    }
    routes->places = alloc_zeroed(length, sizeof *routes->places);
    routes->workshop.passable = alloc_copy(passable, length, sizeof *passable);

    bool *unranked = alloc_copy(passable, length, sizeof *passable);
    int *path = alloc_resize(NULL, length, sizeof *path);
    for (int square = 0; square < length; square++) {
        if (unranked[square]) {
            rank_area(routes, square, unranked, path);
        }
    }
    free(path);
    free(unranked);
    return routes;
}

static void close_workshop(struct workshop *workshop)
{
    distances_destroy(workshop->distances);
    square_list_free(&workshop->area_starts);
    square_list_free(&workshop->ranked);
    free(workshop->first_steps);
    free(workshop->passable);
    *workshop = (struct workshop){0};
}

void routes_destroy(struct routes *routes)
{
    if (routes == NULL) {
        return;
    }
    close_workshop(&routes->workshop);
    free(routes->directions);
    free(routes->starts);
    free(routes->places);
    free(routes);
}

/* A square inherits its first steps from its nearer neighbours. On a grid each of the others is a
 * step further off, so it has none yet. */
static void find_first_steps(struct routes *routes, int from)
{
    struct workshop *workshop = &routes->workshop;
    const int stride = routes->grid.stride;
    if (workshop->distances == NULL) {
        workshop->distances = distances_create(routes->grid);
        workshop->first_steps = alloc_resize(NULL, grid_length(&routes->grid), 1);
    }
    uint8_t *first_steps = memset(workshop->first_steps, 0, grid_length(&routes->grid));
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        const int next = from + routes->step[direction];
        first_steps[next] = workshop->passable[next] << direction;
    }
    distances_measure(workshop->distances, workshop->passable, &from, 1);
    const int *end = workshop->distances->reached + workshop->distances->reached_count;
    for (const int *square = workshop->distances->reached + 1; square < end; square++) {
        uint8_t *here = first_steps + *square;
        *here |= here[-stride] | here[1] | here[stride] | here[-1];
    }
    first_steps[from] = ANY_DIRECTION;
}

static void reserve_runs(struct routes *routes, int capacity)
{
    routes->run_capacity = capacity;
    routes->starts = alloc_resize(routes->starts, capacity, sizeof *routes->starts);
    routes->directions =
        alloc_resize(routes->directions, divide_up(capacity, DIRECTIONS_IN_BYTE), 1);
}

static int direction_shift(unsigned run)
{
    return (int)(run % DIRECTIONS_IN_BYTE) * DIRECTION_BITS;
}

static void add_run(struct routes *routes, int start, unsigned directions)
{
    const int run = routes->run_count++;
    if (run == routes->run_capacity) {
        reserve_runs(routes, 2 * run + grid_length(&routes->grid));
    }
    uint8_t *packed = &routes->directions[run / DIRECTIONS_IN_BYTE];
    routes->starts[run] = start;
    *packed = (run % DIRECTIONS_IN_BYTE == 0 ? 0 : *packed) | __builtin_ctz(directions)
                                                                  << direction_shift(run);
}

static void fill_row(struct routes *routes, int from)
{
    struct workshop *workshop = &routes->workshop;
    struct place *place = &routes->places[from];
    find_first_steps(routes, from);
    const int *ranked = workshop->ranked.items + workshop->area_starts.items[place->area - 1];
    const uint8_t *first_steps = workshop->first_steps;
    const int area_size = workshop->distances->reached_count;

    place->row = routes->run_count;
    int start = 0;
    unsigned shared = ANY_DIRECTION;
    for (int rank = 0; rank < area_size; rank++) {
        const unsigned directions = first_steps[ranked[rank]];
        if ((shared & directions) == 0) {
            add_run(routes, start, shared);
            start = rank;
            shared = ANY_DIRECTION;
        }
        shared &= directions;
    }
    add_run(routes, start, shared);
    routes->starts[place->row] = routes->run_count - place->row - 1;

    if (--workshop->rows_left == 0) {
        close_workshop(workshop);
        reserve_runs(routes, routes->run_count);
    }
}

static int step_towards(struct routes *routes, int from, int rank)
{
    const struct place *place = &routes->places[from];
    if (place->row == NO_ROW) {
        fill_row(routes, from);
    }
    unsigned run = place->row;
    for (unsigned count = routes->starts[run] + 1; count > 1; count -= count / 2) {
        run += routes->starts[run + count / 2] <= rank ? count / 2 : 0;
    }
    const unsigned packed = routes->directions[run / DIRECTIONS_IN_BYTE];
    return from + routes->step[(packed >> direction_shift(run)) % DIRECTION_COUNT];
}

static bool connected(const struct routes *routes, int from, int to)
{
    const int area = routes->places[from].area;
    return area != NO_AREA && area == routes->places[to].area;
}

int routes_next(struct routes *routes, int from, int to)
{
    if (from == to || !connected(routes, from, to)) {
        return NO_SQUARE;
    }
    return step_towards(routes, from, routes->places[to].rank);
}

int routes_length(struct routes *routes, int from, int to)
{
    if (!connected(routes, from, to)) {
        return NO_ROUTE;
    }
    int length = 0;
    for (; from != to; length++) {
        from = step_towards(routes, from, routes->places[to].rank);
    }
    return length;
}

size_t routes_bytes(const struct routes *routes)
{
    return grid_length(&routes->grid) * sizeof *routes->places +
           routes->run_capacity * sizeof *routes->starts +
           divide_up(routes->run_capacity, DIRECTIONS_IN_BYTE);
}
