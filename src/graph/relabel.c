/*
 * Labelling every component afresh. Nothing is deleted meanwhile, so union-find serves: a scan
 * points each vertex at an earlier one of its component, and a second turns those into ids.
 */
#include "base/alloc.h"
#include "base/numbers.h"
#include "graph/board_internal.h"

/* During the first scan, `component` is an earlier vertex, or the vertex itself at a root. */
static int find_root(struct vertex *vertices, int vertex)
{
    while (vertices[vertex].component != vertex) {
        vertices[vertex].component = vertices[vertices[vertex].component].component;
        vertex = vertices[vertex].component;
    }
    return vertex;
}

static void unite(struct vertex *vertices, int vertex, int other)
{
    const int root = find_root(vertices, vertex);
    const int other_root = find_root(vertices, other);
    vertices[max_int(root, other_root)].component = min_int(root, other_root);
}

static void point_backward(struct board *board)
{
    struct vertex *vertices = board->vertices;
    const int stride = board->grid.stride;
    const int count = board->vertex_count;
    unsigned links_to_west = 0;
    for (int i = 0; i < count; i++) {
        const unsigned links = vertices[i].links;
        const int north = links >> BEARING_NORTH & 1;
        const int west = links >> BEARING_WEST & 1;
        vertices[i].component = i - (north * stride | (west & ~north));
        /* Inside a block, the two are already joined round the corner. */
        if (north & west & ~(links_to_west >> BEARING_NORTH)) {
            unite(vertices, i, i - 1);
        }
        for (unsigned others = links & (1 << BEARING_NORTH_EAST | 1 << BEARING_NORTH_WEST);
             others != 0;) {
            unite(vertices, i, i + board->step[bearings_take(&others)]);
        }
        links_to_west = links;
    }
    for (enum direction edge = DIRECTION_NORTH; edge <= DIRECTION_WEST; edge++) {
        const struct ring_side ring = board_ring_side(board, edge);
        for (int i = 0; i < ring.count; i++) {
            unite(vertices, board_terminal(board, edge), ring.first + i * ring.step);
        }
    }
}

int board_relabel(struct board *board)
{
    point_backward(board);
    struct vertex *vertices = board->vertices;
    const int vertex_count = board->vertex_count;
    int count = 0;
    for (int i = 0; i < vertex_count; i++) {
        const int earlier = vertices[i].component;
        if (earlier != i) {
            vertices[i].component = vertices[earlier].component;
            board->components[vertices[i].component].size++;
        } else if (vertices[i].side == SIDE_NONE) {
            vertices[i].component = NO_COMPONENT;
        } else {
            /* There is room, since these are the components that there were. */
            board->components[count] = (struct component){1, i};
            vertices[i].component = count++;
        }
    }
    board->component_count = count;
    board->first_free = NO_COMPONENT;
    return count;
}

int *board_display_numbers(const struct board *board)
{
    struct board *copy = board_copy(board);
    board_relabel(copy);
    int *numbers = alloc_resize(NULL, board->vertex_count, sizeof *numbers);
    for (int i = 0; i < board->vertex_count; i++) {
        numbers[i] = copy->vertices[i].component;
    }
    board_destroy(copy);
    return numbers;
}
