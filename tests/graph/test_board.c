#include "base/alloc.h"
#include "base/rng.h"
#include "graph/board.h"
#include "support/suite.h"

static int at(const struct board *board, int x, int y)
{
    return grid_index(board_grid(board), x, y);
}

static bool adjacent(enum topology topology, int dx, int dy)
{
    if (abs(dx) + abs(dy) == 1) {
        return true;
    }
    return abs(dx) == 1 && abs(dy) == 1 &&
           (topology == TOPOLOGY_DIAGONAL || (topology == TOPOLOGY_HEX && dx != dy));
}

/* The edge that a ring vertex lies on, or -1. */
static int ring_edge(const struct grid *grid, int vertex)
{
    const int x = grid_x(grid, vertex);
    const int y = grid_y(grid, vertex);
    if (grid_contains(grid, x, 1) && (y == 0 || y == grid->height + 1)) {
        return y == 0 ? DIRECTION_NORTH : DIRECTION_SOUTH;
    }
    if (grid_contains(grid, 1, y) && (x == 0 || x == grid->width + 1)) {
        return x == 0 ? DIRECTION_WEST : DIRECTION_EAST;
    }
    return -1;
}

/* The definition of a link, from its inner end, by the owners alone. */
static bool links_outward(const struct board *board, int from, int to)
{
    const struct grid *grid = board_grid(board);
    if (ring_edge(grid, from) >= 0) {
        return to == board_terminal(board, ring_edge(grid, from));
    }
    const enum side side = board_owner(board, from);
    const int dx = grid_x(grid, to) - grid_x(grid, from);
    const int dy = grid_y(grid, to) - grid_y(grid, from);
    if (side == SIDE_NONE) {
        return false;
    }
    if (ring_edge(grid, to) >= 0) {
        return side == SIDE_BLUE ? abs(dx) == 1 && dy == 0 : abs(dy) == 1 && dx == 0;
    }
    return board_owner(board, to) == side && adjacent(board_topology(board), dx, dy);
}

static bool should_link(const struct board *board, int a, int b)
{
    return links_outward(board, a, b) || links_outward(board, b, a);
}

static void spread_number(const struct board *board, int *numbers, int vertex, int number)
{
    numbers[vertex] = number;
    for (int other = 0; other < board_vertex_count(board); other++) {
        if (numbers[other] == NO_COMPONENT && should_link(board, vertex, other)) {
            spread_number(board, numbers, other, number);
        }
    }
}

static int *naive_numbers(const struct board *board)
{
    const int count = board_vertex_count(board);
    int *numbers = alloc_zeroed(count, sizeof *numbers);
    for (int i = 0; i < count; i++) {
        numbers[i] = NO_COMPONENT;
    }
    for (int i = 0, next = 0; i < count; i++) {
        if (numbers[i] == NO_COMPONENT &&
            (board_owner(board, i) != SIDE_NONE || ring_edge(board_grid(board), i) >= 0)) {
            spread_number(board, numbers, i, next++);
        }
    }
    return numbers;
}

/* The ids kept along the way group the vertices as `numbers` does, and each root is in its group.
 */
static bool components_match(const struct board *board, const int *numbers)
{
    for (int a = 0; a < board_vertex_count(board); a++) {
        const int id = board_component(board, a);
        if (id == NO_COMPONENT ? numbers[a] != NO_COMPONENT
                               : numbers[board_root(board, id)] != numbers[a]) {
            return false;
        }
        for (int b = 0; b < a; b++) {
            if ((id == board_component(board, b)) != (numbers[a] == numbers[b])) {
                return false;
            }
        }
    }
    return true;
}

static bool links_match(const struct board *board)
{
    bool match = true;
    struct square_list links = {0};
    for (int a = 0; a < board_vertex_count(board); a++) {
        board_links(board, a, &links);
        for (int b = 0; b < board_vertex_count(board); b++) {
            match = match && square_list_contains(&links, b) == should_link(board, a, b);
        }
    }
    square_list_free(&links);
    return match;
}

static bool touches(const struct board *board, int square, int other, enum side side)
{
    const struct grid *grid = board_grid(board);
    return board_owner(board, other) == side &&
           adjacent(board_topology(board), grid_x(grid, square) - grid_x(grid, other),
                    grid_y(grid, square) - grid_y(grid, other));
}

static bool highlight_matches(const struct board *board, enum side side)
{
    const int length = grid_length(board_grid(board));
    int *connectors = alloc_zeroed(length, sizeof *connectors);
    board_highlight(board, side, connectors);
    bool match = true;
    for (int square = 0; square < length; square++) {
        bool legal = false;
        for (int other = 0; other < length; other++) {
            legal = legal || touches(board, square, other, side);
        }
        legal = legal && board_vertex_kind(board, square) == VERTEX_SQUARE &&
                board_owner(board, square) != side;
        match = match && (legal ? touches(board, square, connectors[square], side)
                                : connectors[square] == NO_SQUARE);
    }
    free(connectors);
    return match;
}

/* Blue's share of the changes differs from board to board, from scraps to nearly everything. */
static void change_at_random(struct board *board, struct rng *rng, int blue_percent)
{
    const int x = rng_between(rng, 1, board_grid(board)->width);
    const int y = rng_between(rng, 1, board_grid(board)->height);
    const enum side other = rng_below(rng, 4) == 0 ? SIDE_NONE : SIDE_ORANGE;
    board_take(board, at(board, x, y), rng_below(rng, 100) < blue_percent ? SIDE_BLUE : other);
}

START_TEST(small_boards_agree_with_the_definitions)
{
    struct rng rng = rng_seeded(_i, 0);
    const int width = rng_between(&rng, 1, 7);
    struct board *board = board_create(grid_of(width, rng_between(&rng, 1, 7)), _i % 3);
    const int blue_percent = rng_between(&rng, 10, 80);
    for (int change = 0; change < 120; change++) {
        change_at_random(board, &rng, blue_percent);
        int *expected = naive_numbers(board);
        int *shown = board_display_numbers(board);
        ck_assert(links_match(board));
        ck_assert(components_match(board, expected));
        ck_assert_mem_eq(shown, expected, board_vertex_count(board) * sizeof *shown);
        ck_assert(highlight_matches(board, change % 2));
        free(shown);
        free(expected);
    }
    board_destroy(board);
}
END_TEST

START_TEST(kept_components_equal_a_relabel_on_larger_boards)
{
    struct rng rng = rng_seeded(_i, 1);
    struct board *board = board_create(grid_of(23, 17), _i % 3);
    const int blue_percent = rng_between(&rng, 20, 70);
    for (int round = 0; round < 60; round++) {
        for (int change = 0; change < 100; change++) {
            change_at_random(board, &rng, blue_percent);
        }
        int *expected = board_display_numbers(board);
        ck_assert(components_match(board, expected));
        free(expected);

        /* Play goes on as well from a copy, or after a relabel. */
        struct board *copy = board_copy(board);
        board_destroy(board);
        board = copy;
        if (round % 20 == 10) {
            board_relabel(board);
        }
    }
    board_destroy(board);
}
END_TEST

START_TEST(a_line_joins_only_its_owners_edges_and_a_cut_parts_them)
{
    struct board *board = board_create(grid_of(5, 3), TOPOLOGY_SQUARE);
    for (int x = 1; x <= 5; x++) {
        ck_assert(!board_joined(board, SIDE_BLUE));
        board_take(board, at(board, x, 2), SIDE_BLUE);
    }
    ck_assert(board_joined(board, SIDE_BLUE));
    board_take(board, at(board, 3, 1), SIDE_BLUE);
    board_take(board, at(board, 3, 3), SIDE_BLUE);
    ck_assert(!board_joined(board, SIDE_ORANGE));
    for (int y = 1; y <= 3; y++) {
        board_take(board, at(board, 3, y), SIDE_ORANGE);
    }
    ck_assert(!board_joined(board, SIDE_BLUE));
    ck_assert(board_joined(board, SIDE_ORANGE));
    board_destroy(board);
}
END_TEST

START_TEST(openings_give_the_first_moves_until_they_are_given_up)
{
    const int size = 5 + _i;
    struct board *board = board_create(grid_of(size, size), TOPOLOGY_SQUARE);
    int *connectors = alloc_zeroed(grid_length(board_grid(board)), sizeof *connectors);
    board_set_openings(board, SIDE_BLUE, true);
    board_set_openings(board, SIDE_ORANGE, true);
    ck_assert(highlight_matches(board, SIDE_ORANGE));
    board_highlight(board, SIDE_BLUE, connectors);
    for (int i = 1; i <= size; i++) {
        const bool opening = i == 3 || (i == 4 && size == 6);
        ck_assert_int_eq(connectors[at(board, 1, i)], opening ? at(board, 0, i) : NO_SQUARE);
        ck_assert_int_eq(board_owner(board, at(board, i, 0)), opening ? SIDE_ORANGE : SIDE_NONE);
    }
    board_set_openings(board, SIDE_BLUE, false);
    board_highlight(board, SIDE_BLUE, connectors);
    ck_assert_int_eq(connectors[at(board, 1, 3)], NO_SQUARE);
    ck_assert_int_eq(board_vertex_kind(board, at(board, 3, 0)), VERTEX_OPENING);
    free(connectors);
    board_destroy(board);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, small_boards_agree_with_the_definitions, 0, 24);
    tcase_add_loop_test(tests, kept_components_equal_a_relabel_on_larger_boards, 0, 12);
    tcase_add_test(tests, a_line_joins_only_its_owners_edges_and_a_cut_parts_them);
    tcase_add_loop_test(tests, openings_give_the_first_moves_until_they_are_given_up, 0, 2);
}
