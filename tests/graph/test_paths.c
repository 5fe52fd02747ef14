/* Distances, routes and gradients, each held to one slow and obvious relaxation. */
#include "base/alloc.h"
#include "base/numbers.h"
#include "base/rng.h"
#include "graph/gradient.h"
#include "graph/routes.h"
#include "support/suite.h"

enum { MAX_SIDE = 30, MAX_LENGTH = (MAX_SIDE + 2) * (MAX_SIDE + 2) };

struct maze {
    struct rng rng;
    struct grid grid;
    int length;
    bool passable[MAX_LENGTH];
    int costs[MAX_LENGTH];
    int values[MAX_LENGTH];
    int expected[MAX_LENGTH];
};

static struct maze *maze_create(int seed, int longest_side)
{
    struct maze *maze = alloc_zeroed(1, sizeof *maze);
    maze->rng = rng_seeded(seed, 0);
    const int width = rng_between(&maze->rng, 1, longest_side);
    maze->grid = grid_of(width, rng_between(&maze->rng, longest_side / 2, longest_side));
    maze->length = grid_length(&maze->grid);
    const int wall_percent = seed % 5 * 10;
    for (int i = 0; i < maze->length; i++) {
        maze->passable[i] =
            grid_contains(&maze->grid, grid_x(&maze->grid, i), grid_y(&maze->grid, i)) &&
            rng_below(&maze->rng, 100) >= wall_percent;
        maze->costs[i] = maze->passable[i] ? 1 : GRADIENT_BLOCKED;
        maze->values[i] = NO_ROUTE;
    }
    return maze;
}

static int any_square(struct maze *maze)
{
    const int x = rng_between(&maze->rng, 1, maze->grid.width);
    return grid_index(&maze->grid, x, rng_between(&maze->rng, 1, maze->grid.height));
}

static void relax(struct maze *maze)
{
    memcpy(maze->expected, maze->values, sizeof maze->expected);
    for (bool improved = true; improved;) {
        improved = false;
        for (int i = 0; i < maze->length; i++) {
            for (int way = 0; way < DIRECTION_COUNT && maze->costs[i] != GRADIENT_BLOCKED; way++) {
                const int height = maze->expected[i + grid_step(&maze->grid, way)] + maze->costs[i];
                improved = improved || height < maze->expected[i];
                maze->expected[i] = min_int(maze->expected[i], height);
            }
        }
    }
}

START_TEST(distances_are_the_fewest_steps)
{
    struct maze *maze = maze_create(_i, MAX_SIDE);
    struct distances *distances = distances_create(maze->grid);
    int sources[8];
    for (int count = 0; count < COUNT_OF(sources); count++) {
        distances_measure(distances, maze->passable, sources, count);
        relax(maze);
        ck_assert_mem_eq(distances->steps, maze->expected, maze->length * sizeof(int));

        int unlisted = -distances->reached_count;
        for (int i = 0; i < maze->length; i++) {
            unlisted += maze->expected[i] != NO_ROUTE;
        }
        bool ordered = true;
        for (int i = 1; i < distances->reached_count; i++) {
            const int square = distances->reached[i];
            const int steps = maze->expected[square];
            ordered = ordered && steps >= maze->expected[distances->reached[i - 1]];
        }
        ck_assert_int_eq(unlisted, 0);
        ck_assert(ordered);

        sources[count] = count == 3 ? sources[0] : any_square(maze);
        maze->values[sources[count]] = 0;
    }
    distances_destroy(distances);
    free(maze);
}
END_TEST

static bool route_is_shortest(const struct maze *maze, struct routes *routes, int from, int to)
{
    const int length = maze->passable[to] ? maze->expected[from] : NO_ROUTE;
    const int next = routes_next(routes, from, to);
    if (routes_length(routes, from, to) != length) {
        return false;
    }
    if (length == 0 || length == NO_ROUTE) {
        return next == NO_SQUARE;
    }
    return grid_distance(&maze->grid, from, next) == 1 && maze->expected[next] == length - 1;
}

START_TEST(every_route_is_shortest_whatever_was_asked_before)
{
    struct maze *maze = maze_create(_i, 16);
    struct routes *routes = routes_create(maze->grid, maze->passable);
    int wrong = 0;
    for (int to = 0; to < maze->length; to++) {
        maze->values[to] = 0;
        relax(maze);
        maze->values[to] = NO_ROUTE;
        for (int from = 0; from < maze->length; from++) {
            wrong += !route_is_shortest(maze, routes, from, to);
        }
    }
    struct routes *fresh = routes_create(maze->grid, maze->passable);
    for (int i = 0; i < 1000; i++) {
        const int from = any_square(maze);
        const int to = any_square(maze);
        wrong += routes_next(fresh, from, to) != routes_next(routes, from, to);
    }
    ck_assert_int_eq(wrong, 0);
    routes_destroy(fresh);
    routes_destroy(routes);
    free(maze);
}
END_TEST

static void change_gradient(struct maze *maze, struct gradient *gradient, int seed)
{
    const int highest_costs[] = {1, 4, GRADIENT_MAX_COST};
    const int highest_values[] = {0, 20, 700, GRADIENT_MAX_VALUE};
    const int square = any_square(maze);
    const int roll = rng_below(&maze->rng, 100);
    if (roll < 45) {
        maze->costs[square] = rng_between(&maze->rng, 1, highest_costs[seed % 3]);
    } else if (roll < 60) {
        maze->costs[square] = GRADIENT_BLOCKED;
    } else if (roll < 62 + seed % 7 * 4) {
        maze->values[square] = rng_between(&maze->rng, 0, highest_values[seed % 4]);
    } else {
        maze->values[square] = GRADIENT_NO_SOURCE;
    }
    /* An edit that is overwritten must leave no trace. */
    gradient_set_source(gradient, square, roll % 2 == 0 ? 0 : GRADIENT_NO_SOURCE);
    gradient_set_cost(gradient, square, maze->costs[square]);
    gradient_set_source(gradient, square, maze->values[square]);
}

static bool descends_to_a_source(const struct maze *maze, const struct gradient *gradient,
                                 int square)
{
    const int height = maze->expected[square];
    const int next = gradient_downhill(gradient, square);
    if (height == NO_ROUTE) {
        return true;
    }
    return next == NO_SQUARE ? height == maze->values[square]
                             : height == maze->expected[next] + maze->costs[square];
}

START_TEST(a_repaired_gradient_equals_a_redrawn_one)
{
    struct maze *maze = maze_create(_i, MAX_SIDE);
    struct gradient *gradient = gradient_create(maze->grid, maze->passable);
    for (int round = 1; round <= 150; round++) {
        for (int square = 0; square < maze->length && round % 60 == 0; square++) {
            maze->values[square] = GRADIENT_NO_SOURCE;
            gradient_set_source(gradient, square, GRADIENT_NO_SOURCE);
        }
        for (int i = rng_below(&maze->rng, round % 25 == 0 ? 400 : 11); i > 0; i--) {
            change_gradient(maze, gradient, _i);
        }
        gradient_update(gradient);
        relax(maze);
        ck_assert_mem_eq(gradient_heights(gradient), maze->expected, maze->length * sizeof(int));
        ck_assert(descends_to_a_source(maze, gradient, any_square(maze)));
        if (round % 10 == 0) {
            gradient_redraw(gradient);
            ck_assert_mem_eq(gradient_heights(gradient), maze->expected,
                             maze->length * sizeof(int));
        }
    }
    gradient_destroy(gradient);
    free(maze);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, distances_are_the_fewest_steps, 0, 20);
    tcase_add_loop_test(tests, every_route_is_shortest_whatever_was_asked_before, 0, 15);
    tcase_add_loop_test(tests, a_repaired_gradient_equals_a_redrawn_one, 0, 42);
}
