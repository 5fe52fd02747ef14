/*
 * Squares are ranked in depth-first order, which keeps neighbours close, so most of a row's
 * destinations share their first step with the one before. A row stores only the runs. Where
 * several first steps are equally short, it takes whichever makes the run longest.
 */
#include "graph/routes.h"

#include <stdint.h>
#include <string.h>

#include "base/alloc.h"

enum { DIRECTION_BITS = 2, ANY_DIRECTION = (1 << DIRECTION_COUNT) - 1, NO_AREA = 0 };

struct place {
    int area; /* the squares that it can reach, known by the rank after their last; or NO_AREA */
    int rank;
    int first_run;
    int run_count; /* 0 until its row is filled */
};

struct routes {
    struct grid grid;
    int step[DIRECTION_COUNT];
    struct place *places;
    int *ranked; /* the passable squares */

    uint32_t *runs; /* the rank at which the run starts, and below that its direction */
    int run_count;
    int run_capacity;

    bool *passable;
    struct distances *distances; /* NULL until a row is filled */
    uint8_t *first_steps;        /* for each square, the set of directions that start a route */
};

/* Gives ranks from `first` on to all that `start` reaches. Returns the next rank. */
static int rank_area(struct routes *routes, int start, int first, bool *unranked, int *path)
{
    int rank = first;
    int depth = 0;
    path[depth++] = start;
    while (depth > 0) {
        const int square = path[depth - 1];
        if (unranked[square]) {
            unranked[square] = false;
            routes->places[square].rank = rank;
            routes->ranked[rank++] = square;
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
    for (int i = first; i < rank; i++) {
        routes->places[routes->ranked[i]].area = rank;
    }
    return rank;
}

struct routes *routes_create(struct grid grid, const bool *passable)
{
    const int length = grid_length(&grid);
    struct routes *routes = alloc_zeroed(1, sizeof *routes);
    routes->grid = grid;
    for (enum direction direction = DIRECTION_NORTH; direction <= DIRECTION_WEST; direction++) {
        routes->step[direction] = grid_step(&grid, direction);
    }
    routes->passable = alloc_copy(passable, length, sizeof *passable);
    routes->places = alloc_zeroed(length, sizeof *routes->places);
    routes->ranked = alloc_resize(NULL, length, sizeof *routes->ranked);

    bool *unranked = alloc_copy(passable, length, sizeof *passable);
    int *path = alloc_resize(NULL, length, sizeof *path);
    for (int square = 0, rank = 0; square < length; square++) {
        if (unranked[square]) {
            rank = rank_area(routes, square, rank, unranked, path);
        }
    }
    free(path);
    free(unranked);
    return routes;
}

void routes_destroy(struct routes *routes)
{
    if (routes == NULL) {
        return;
    }
    distances_destroy(routes->distances);
    free(routes->first_steps);
    free(routes->passable);
    free(routes->runs);
    free(routes->ranked);
    free(routes->places);
    free(routes);
}

static void find_first_steps(struct routes *routes, int from)
{
    if (routes->distances == NULL) {
        routes->distances = distances_create(routes->grid);
        routes->first_steps = alloc_zeroed(grid_length(&routes->grid), 1);
    }
    distances_measure(routes->distances, routes->passable, &from, 1);
    const int *steps = routes->distances->steps;
    uint8_t *first_steps = routes->first_steps;
    first_steps[from] = ANY_DIRECTION;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        first_steps[from + routes->step[direction]] = 1 << direction;
    }
    for (int i = 1; i < routes->distances->reached_count; i++) {
        const int square = routes->distances->reached[i];
        if (steps[square] > 1) {
            unsigned inherited = 0;
            for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
                const int other = square + routes->step[direction];
                inherited |= first_steps[other] * (steps[other] < steps[square]);
            }
            first_steps[square] = inherited;
        }
    }
}

static void add_run(struct routes *routes, int start, unsigned directions)
{
    routes->runs =
        alloc_grow(routes->runs, routes->run_count, &routes->run_capacity, sizeof *routes->runs);
    routes->runs[routes->run_count++] = start << DIRECTION_BITS | __builtin_ctz(directions);
}

static void fill_row(struct routes *routes, int from)
{
    struct place *place = &routes->places[from];
    find_first_steps(routes, from);
    place->first_run = routes->run_count;
    int start = place->area - routes->distances->reached_count;
    unsigned shared = ANY_DIRECTION;
    for (int rank = start; rank < place->area; rank++) {
        const unsigned directions = routes->first_steps[routes->ranked[rank]];
        if ((shared & directions) == 0) {
            add_run(routes, start, shared);
            start = rank;
            shared = ANY_DIRECTION;
        }
        shared &= directions;
    }
    add_run(routes, start, shared);
    place->run_count = routes->run_count - place->first_run;
}

static int step_towards(struct routes *routes, int from, int rank)
{
    const struct place *place = &routes->places[from];
    if (place->run_count == 0) {
        fill_row(routes, from);
    }
    const uint32_t beyond = (uint32_t)(rank + 1) << DIRECTION_BITS;
    const uint32_t *run = routes->runs + place->first_run;
    for (int count = place->run_count; count > 1; count -= count / 2) {
        run += run[count / 2] < beyond ? count / 2 : 0;
    }
    return from + routes->step[*run % DIRECTION_COUNT];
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
           routes->run_count * sizeof *routes->runs;
}
