/* Breadth-first search from the middle of a grid, a fifth of whose squares are walls. */
#include "graph/distances.h"
#include "base/alloc.h"
#include "base/numbers.h"
#include "base/rng.h"
#include "bench.h"
#include "outside.h"

enum { SQUARES_TO_A_WALL = 5 };

struct trial {
    struct distances *distances;
    bool *passable;
    int source;
};

static void measure(void *context)
{
    struct trial *trial = context;
    distances_measure(trial->distances, trial->passable, &trial->source, 1);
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
    struct trial trial = {distances_create(grid), alloc_zeroed(grid_length(&grid), sizeof(bool)),
                          grid_index(&grid, size / 2, size / 2)};
    for (int y = 1; y <= size; y++) {
        for (int x = 1; x <= size; x++) {
            trial.passable[grid_index(&grid, x, y)] = rng_below(&rng, SQUARES_TO_A_WALL) > 0;
        }
    }
    trial.passable[trial.source] = true;

    const double seconds = bench_time(measure, &trial);
    const int reached = trial.distances->reached_count;
    bench_require(reached > size * size / 2, "the search reaches most of the grid");
    struct square_list links = list_links(&grid, trial.passable);
    const struct baseline igraph = outside_search(&links, grid_length(&grid), trial.source);
    bench_report(seconds * NANO / reached, " ns", NO_TARGET, "%dx%d, a square", size, size);
    if (igraph.measured) {
        bench_require(igraph.answer == reached, "igraph reaches as many squares");
        bench_report(igraph.seconds / seconds, "x", AT_LEAST(15),
                     "%dx%d, against `igraph_bfs_simple`", size, size);
    }
    square_list_free(&links);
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
