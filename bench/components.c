/* Labelling a board's components, and keeping them current as squares change hands. */
#include "base/alloc.h"
#include "base/numbers.h"
#include "base/rng.h"
#include "bench.h"
#include "campaign/noise.h"
#include "graph/board.h"
#include "outside.h"

enum { CHANGES = 20000, PATCH_WAVELENGTH = 24, PATCH_ROUGHNESS = 60, SQUARES_TO_AN_EMPTY = 10 };

/* Each side holds 45% of the squares: in patches, as in a campaign, or each square by chance. */
enum pattern { PATTERN_PATCHES, PATTERN_SPECKLE, PATTERN_COUNT };

static const char *const pattern_names[PATTERN_COUNT] = {"patches", "speckle"};

struct trial {
    struct board *board;
    int component_count;
    int squares[CHANGES];
};

static struct board *fill_board(int size, enum pattern pattern)
{
    const struct grid grid = grid_of(size, size);
    struct rng rng = rng_seeded(size, pattern);
    const struct noise noise = noise_draw(&rng, PATCH_WAVELENGTH, PATCH_ROUGHNESS);
    struct board *board = board_create(grid, TOPOLOGY_SQUARE);
    for (int y = 1; y <= size; y++) {
        for (int x = 1; x <= size; x++) {
            const bool blue =
                pattern == PATTERN_PATCHES ? noise_at(&noise, x, y) > 0 : rng_below(&rng, 2) == 0;
            if (rng_below(&rng, SQUARES_TO_AN_EMPTY) > 0) {
                board_take(board, grid_index(&grid, x, y), blue ? SIDE_BLUE : SIDE_ORANGE);
            }
        }
    }
    return board;
}

static void relabel(void *context)
{
    struct trial *trial = context;
    trial->component_count = board_relabel(trial->board);
}

static struct square_list list_links(const struct board *board)
{
    struct square_list all = {0};
    struct square_list own = {0};
    for (int vertex = 0; vertex < board_vertex_count(board); vertex++) {
        board_links(board, vertex, &own);
        if (board_component(board, vertex) != NO_COMPONENT) {
            square_list_add(&own, vertex);
        }
        for (int i = 0; i < own.count; i++) {
            if (own.items[i] >= vertex) {
                square_list_add(&all, vertex);
                square_list_add(&all, own.items[i]);
            }
        }
    }
    square_list_free(&own);
    return all;
}

static void compare_labelling(struct trial *trial, int size, enum pattern pattern)
{
    const double seconds = bench_time(relabel, trial);
    struct square_list links = list_links(trial->board);
    const struct baseline igraph = outside_components(&links, board_vertex_count(trial->board));
    square_list_free(&links);
    if (igraph.measured) {
        bench_require(igraph.answer == trial->component_count, "igraph finds as many components");
        bench_report(igraph.seconds / seconds, "x", AT_LEAST(6),
                     "relabel %dx%d %s, against `igraph_connected_components`", size, size,
                     pattern_names[pattern]);
    } else {
        bench_report(seconds * MICRO, " us", NO_TARGET, "relabel %dx%d %s", size, size,
                     pattern_names[pattern]);
    }
}

/* Each square is captured and then recaptured, so that the pattern lasts. */
static void capture_squares(void *context)
{
    struct trial *trial = context;
    for (int i = 0; i < CHANGES; i++) {
        const enum side owner = board_owner(trial->board, trial->squares[i]);
        board_take(trial->board, trial->squares[i], side_enemy(owner));
        board_take(trial->board, trial->squares[i], owner);
    }
}

static void compare_upkeep(struct trial *trial, int size, enum pattern pattern)
{
    struct rng rng = rng_seeded(size, PATTERN_COUNT);
    for (int i = 0; i < CHANGES;) {
        trial->squares[i] = rng_below(&rng, board_vertex_count(trial->board));
        i += board_owner(trial->board, trial->squares[i]) != SIDE_NONE;
    }
    const double change = bench_time(capture_squares, trial) / (2 * CHANGES);
    bench_report(bench_time(relabel, trial) / change, "x", AT_LEAST(size == 64 ? 40 : 500),
                 "a capture on %dx%d %s (%.0f ns), against a relabel", size, size,
                 pattern_names[pattern], change * NANO);
}

static void run_trials(int size, void (*compare)(struct trial *, int, enum pattern))
{
    struct trial *trial = alloc_zeroed(1, sizeof *trial);
    for (enum pattern pattern = 0; pattern < PATTERN_COUNT; pattern++) {
        trial->board = fill_board(size, pattern);
        compare(trial, size, pattern);
        board_destroy(trial->board);
    }
    free(trial);
}

void bench_components(void)
{
    run_trials(32, compare_labelling);
    run_trials(128, compare_labelling);
    run_trials(1024, compare_labelling);
    run_trials(64, compare_upkeep);
    run_trials(256, compare_upkeep);
}
