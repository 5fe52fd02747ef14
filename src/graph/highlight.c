/* The squares that a side could take next. */
#include <string.h>

#include "base/alloc.h"
#include "graph/board_internal.h"

static void mark_neighbours(const struct board *board, int connector, int *connectors)
{
    int neighbours[MAX_NEIGHBOURS];
    const int count = board_neighbours(board, connector, neighbours);
    for (int i = 0; i < count; i++) {
        const int square = neighbours[i];
        if (board_owner(board, square) != board_owner(board, connector) &&
            connectors[square] == NO_SQUARE) {
            connectors[square] = connector;
        }
    }
}

void board_highlight(const struct board *board, enum side side, int *connectors)
{
    memset(connectors, NO_SQUARE, grid_length(&board->grid) * sizeof *connectors);
    bool *met = alloc_zeroed(board->vertex_count, sizeof *met);
    struct square_list stack = {0};
    struct square_list links = {0};
    for (int id = 0; id < board->component_count; id++) {
        const struct component *component = &board->components[id];
        if (component->size > 0 && board->vertices[component->root].side == side) {
            met[component->root] = true;
            square_list_add(&stack, component->root);
        }
    }
    while (stack.count > 0) {
        const int vertex = stack.items[--stack.count];
        if (board_owner(board, vertex) == side) {
            mark_neighbours(board, vertex, connectors);
        }
        board_links(board, vertex, &links);
        for (int i = 0; i < links.count; i++) {
            if (!met[links.items[i]]) {
                met[links.items[i]] = true;
                square_list_add(&stack, links.items[i]);
            }
        }
    }
    square_list_free(&links);
    square_list_free(&stack);
    free(met);
}
