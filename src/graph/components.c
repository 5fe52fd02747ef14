/*
 * Keeping the board's components current as one square at a time changes hands. A merge
 * relabels all but the largest part. A cut sends a search out from each loose end, in turns, and
 * stops when only one is still going. Either way the work is that of the smaller parts.
 */
#include "base/alloc.h"
#include "graph/board_internal.h"

static int open_component(struct board *board, int root)
{
    int id = board->first_free;
    if (id == NO_COMPONENT) {
        board->components = alloc_grow(board->components, board->component_count,
                                       &board->component_capacity, sizeof *board->components);
        id = board->component_count++;
    } else {
        board->first_free = board->components[id].root;
    }
    board->components[id] = (struct component){0, root};
    return id;
}

static void close_component(struct board *board, int id)
{
    board->components[id] = (struct component){0, board->first_free};
    board->first_free = id;
}

static void push_if_new(struct board *board, int vertex, int id)
{
    if (board->vertices[vertex].component != id) {
        board->vertices[vertex].component = id;
        board->components[id].size++;
        square_list_add(&board->walks[0], vertex);
    }
}

/* Adds to a component all that is linked to `start`, going no further where it meets that id. */
static void flood(struct board *board, int start, int id)
{
    struct square_list *stack = &board->walks[0];
    stack->count = 0;
    push_if_new(board, start, id);
    while (stack->count > 0) {
        const int vertex = stack->items[--stack->count];
        for (unsigned links = board->vertices[vertex].links; links != 0;) {
            push_if_new(board, vertex + board->step[bearings_take(&links)], id);
        }
        if (board->vertices[vertex].kind != VERTEX_SQUARE) {
            const struct ring_side ring = board_terminal_links(board, vertex);
            for (int i = 0; i < ring.count; i++) {
                push_if_new(board, ring.first + i * ring.step, id);
            }
        }
    }
}

void components_add(struct board *board, int square)
{
    struct vertex *vertex = &board->vertices[square];
    int largest = NO_COMPONENT;
    int largest_size = 0;
    for (unsigned links = vertex->links; links != 0;) {
        const int id = vertex[board->step[bearings_take(&links)]].component;
        if (board->components[id].size > largest_size) {
            largest = id;
            largest_size = board->components[id].size;
        }
    }
    if (largest == NO_COMPONENT) {
        largest = open_component(board, square);
    }
    vertex->component = largest;
    board->components[largest].size++;
    for (unsigned links = vertex->links; links != 0;) {
        const int other = square + board->step[bearings_take(&links)];
        if (board->vertices[other].component != largest) {
            close_component(board, board->vertices[other].component);
            flood(board, other, largest);
        }
    }
}

/* The searches that find out whether a component has fallen apart. Search i lists what it has met
 * in walks[i]. Searches that meet are in one part, which is named after one of them. */
struct cut {
    struct board *board;
    int id;
    int search_count;
    int next[BEARING_COUNT]; /* the first vertex in its list that the search has yet to leave */
    int part[BEARING_COUNT];
    int frontier[BEARING_COUNT]; /* for each part, the vertices yet to be left */
    int open_parts;
};

/* While the searches run, what each has met bears a mark in place of its id. Its own inverse. */
static int search_mark(int search)
{
    return NO_COMPONENT - 1 - search;
}

static void join_parts(struct cut *cut, int kept, int absorbed)
{
    for (int search = 0; search < cut->search_count; search++) {
        if (cut->part[search] == absorbed) {
            cut->part[search] = kept;
        }
    }
    cut->frontier[kept] += cut->frontier[absorbed];
    cut->open_parts--;
}

static void meet(struct cut *cut, int search, int vertex)
{
    int *label = &cut->board->vertices[vertex].component;
    if (*label == cut->id) {
        *label = search_mark(search);
        square_list_add(&cut->board->walks[search], vertex);
        cut->frontier[cut->part[search]]++;
    } else if (cut->part[search_mark(*label)] != cut->part[search]) {
        join_parts(cut, cut->part[search], cut->part[search_mark(*label)]);
    }
}

static void advance(struct cut *cut, int search)
{
    const struct board *board = cut->board;
    const int vertex = board->walks[search].items[cut->next[search]++];
    for (unsigned links = board->vertices[vertex].links; links != 0;) {
        meet(cut, search, vertex + board->step[bearings_take(&links)]);
    }
    if (board->vertices[vertex].kind != VERTEX_SQUARE) {
        const struct ring_side ring = board_terminal_links(board, vertex);
        for (int i = 0; i < ring.count; i++) {
            meet(cut, search, ring.first + i * ring.step);
        }
    }
    if (--cut->frontier[cut->part[search]] == 0) {
        cut->open_parts--;
    }
}

/* A part that was explored to its end becomes a component. What is left keeps the old id. */
static void label_parts(const struct cut *cut)
{
    struct board *board = cut->board;
    int ids[BEARING_COUNT];
    for (int part = 0; part < cut->search_count; part++) {
        ids[part] = cut->id;
        if (cut->part[part] == part && cut->frontier[part] == 0) {
            ids[part] = open_component(board, NO_SQUARE);
        }
    }
    for (int search = 0; search < cut->search_count; search++) {
        const struct square_list *met = &board->walks[search];
        const int id = ids[cut->part[search]];
        for (int i = 0; i < met->count; i++) {
            board->vertices[met->items[i]].component = id;
        }
        board->components[cut->id].size -= met->count;
        board->components[id].size += met->count;
        board->components[id].root = met->items[0];
    }
}

static void search_for_cut(struct board *board, int id, int square, unsigned loose_ends)
{
    struct cut cut = {.board = board, .id = id};
    while (loose_ends != 0) {
        const int search = cut.search_count++;
        cut.part[search] = search;
        cut.open_parts++;
        board->walks[search].count = 0;
        meet(&cut, search, square + board->step[bearings_take(&loose_ends)]);
    }
    while (cut.open_parts > 1) {
        for (int search = 0; search < cut.search_count && cut.open_parts > 1; search++) {
            if (cut.next[search] < board->walks[search].count) {
                advance(&cut, search);
            }
        }
    }
    label_parts(&cut);
}

void components_remove(struct board *board, int square, unsigned links)
{
    const int id = board->vertices[square].component;
    board->vertices[square].component = NO_COMPONENT;
    board->components[id].size--;
    if (links == 0) {
        close_component(board, id);
    } else {
        search_for_cut(board, id, square, links);
    }
}
