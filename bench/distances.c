/*
 * Breadth-first search over a grid, a fifth of whose squares are walls. A small grid is searched
 * from many sources in turn, as in a game: the processor would learn one search's branches by
 * heart.
 */
#include "graph/distances.h"
#include "base/alloc.h"
#include "base/numbers.h"
#include "base/rng.h"
#include "bench.h"
#include "outside.h"

enum { SQUARES_TO_A_WALL = 5, SQUARES_SEARCHED = 1 << 16 };

struct trial {
    struct distances *distances;
    bool *passable;
    struct square_list sources;
    int reached;
};

static void measure(void *context)
{
    struct trial *trial = context;
    trial->reached = 0;
    for (int i = 0; i < trial->sources.count; i++) {
        distances_measure(trial->distances, trial->passable, &trial->sources.items[i], 1);
        trial->reached += trial->distances->reached_count;
    }
}

static struct square_list list_links(const struct grid *grid, const bool *passable)
{
    struct square_list links = {0};
    for (int square = 0; square < grid_length(grid); square++) {
        for (enum direction way = DIRECTION_EAST; way <= DIRECTION_SOUTH; way++) {
            if (passable[square] && passable[square + grid_step(grid, way)]) {
                square_list_add(&links, square);
                square_list_add(&links, square + grid_step(grid, way));
            }
        }
    }
    return links;
}

static void compare_at(int size)
{
    const struct grid grid = grid_of(size, size);
    struct rng rng = rng_seeded(size, 0);
    struct trial trial = {.distances = distances_create(grid)};
    trial.passable = alloc_zeroed(grid_length(&grid), sizeof *trial.passable);
    for (int y = 1; y <= size; y++) {
        for (int x = 1; x <= size; x++) {
            trial.passable[grid_index(&grid, x, y)] = rng_below(&rng, SQUARES_TO_A_WALL) > 0;
        }
    }
    struct square_list links = list_links(&grid, trial.passable);
    while (trial.sources.count * size * size < SQUARES_SEARCHED) {
        square_list_add(&trial.sources, links.items[rng_below(&rng, links.count)]);
    }

    const double seconds = bench_time(measure, &trial);
    const int reached = trial.reached;
    bench_require(reached > trial.sources.count * size * size / 2,
                  "searches reach most of the grid");
    const struct baseline igraph = outside_search(&links, grid_length(&grid), &trial.sources);
    bench_report(seconds * NANO / reached, " ns", NO_TARGET, "%dx%d, a square", size, size);
    if (igraph.measured) {
        bench_require(igraph.answer == reached, "igraph reaches as many squares");
        bench_report(igraph.seconds / seconds, "x", AT_LEAST(15),
                     "%dx%d, against `igraph_bfs_simple`", size, size);
    }
    square_list_free(&links);
    square_list_free(&trial.sources);
    free(trial.passable);
    distances_destroy(trial.distances);
}

void bench_distances(void)
{
    static const int sizes[] = {32, 128, 1024};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        compare_at(sizes[i]);
    }
}
