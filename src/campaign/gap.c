#include "campaign/gap.h"

#include <stdlib.h>

#include "base/alloc.h"

enum { UNREACHED = 0, FROM_EDGE = -1 };

/* A breadth-first search in layers: a held square joins this layer, any other the next. */
struct crossing {
    const struct position *position;
    enum side side;
    int *previous;
    struct square_list layer;
    struct square_list next_layer;
};

static inline void reach(struct crossing *crossing, int square, int previous)
{
    if (!crossing->position->world->crossable[square] || crossing->previous[square] != UNREACHED) {
        return;
    }
    crossing->previous[square] = previous;
    const bool held = square_holder(&crossing->position->squares[square]) == crossing->side;
    square_list_add(held ? &crossing->layer : &crossing->next_layer, square);
}

static void start_at_edge(struct crossing *crossing)
{
    const struct grid *grid = &crossing->position->grid;
    const bool west = crossing->side == SIDE_BLUE;
    for (int along = 1; along <= (west ? grid->height : grid->width); along++) {
        reach(crossing, west ? grid_index(grid, 1, along) : grid_index(grid, along, 1), FROM_EDGE);
    }
}

static bool on_far_edge(const struct grid *grid, enum side side, int square)
{
    if (side == SIDE_BLUE) {
        return grid_x(grid, square) == grid->width;
    }
    return square >= grid_index(grid, 0, grid->height);
}

/* Returns the first square met on the far edge, or NO_SQUARE. */
static int search_layer(struct crossing *crossing)
{
    const struct grid grid = crossing->position->grid;
    int steps[DIRECTION_COUNT];
    for (int rank = 0; rank < DIRECTION_COUNT; rank++) {
        steps[rank] = grid_step(&grid, side_direction(crossing->side, rank));
    }
    for (int i = 0; i < crossing->layer.count; i++) {
        const int square = crossing->layer.items[i];
        if (on_far_edge(&grid, crossing->side, square)) {
            return square;
        }
        for (int rank = 0; rank < DIRECTION_COUNT; rank++) {
            reach(crossing, square + steps[rank], square);
        }
    }
    return NO_SQUARE;
}

int gap_measure(const struct position *position, enum side side, struct square_list *path)
{
    struct crossing crossing = {.position = position, .side = side};
    crossing.previous = alloc_zeroed(grid_length(&position->grid), sizeof *crossing.previous);
    start_at_edge(&crossing);

    int gap = 0;
    int end = search_layer(&crossing);
    while (end == NO_SQUARE && crossing.next_layer.count > 0) {
        const struct square_list finished = crossing.layer;
        crossing.layer = crossing.next_layer;
        crossing.next_layer = finished;
        crossing.next_layer.count = 0;
        gap++;
        end = search_layer(&crossing);
    }

    if (path != NULL) {
        path->count = 0;
        for (int square = end; square > NO_SQUARE; square = crossing.previous[square]) {
            square_list_add(path, square);
        }
        square_list_reverse(path);
    }
    square_list_free(&crossing.layer);
    square_list_free(&crossing.next_layer);
    free(crossing.previous);
    return end == NO_SQUARE ? GAP_NONE : gap;
}
