#include "tui/graph_view.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "tui/draw.h"

/*
 * The ring's sides hang on rails, which lead to the terminals:
 *
 *                 [N 0]
 *                 +---+
 *                 0   0
 *
 *           +-1---b1  .
 *     [W 1]-|
 */
enum {
    LEAST_PITCH = 4, /* columns from one vertex to the next */
    WIDE_PITCH = 6,  /* for component numbers of three digits and more */
    ROW_PITCH = 2,
    RAIL_GAP = 2,
    TERMINAL_WIDTH = 6,
    SCROLL_MARGIN = 2, /* rows of vertices kept in sight around the cursor */
};

const char graph_view_legend[] =
    "b1 o0\ta square that Blue or Orange holds, and its component\n"
    "1\ta vertex of the hidden ring, and its component\n"
    "B1 O0\tan opening square: a ring vertex that a side owns for its first move\n"
    "[W 1]\ta terminal, linked along a rail of + to its side of the ring; a side has joined its "
    "edges when its two terminals have one number\n"
    "- | / \\ X\tlinks; X is two that cross\n"
    "* or underlined\thighlighted: next to one of the mover's components; with the cursor on it, "
    "<> marks its connector, the vertex from which the highlight reached it\n";

struct point {
    int x;
    int y;
};

struct drawing {
    struct terminal *terminal;
    const struct graph_view *view;
    const struct grid *grid;
    const int *numbers;
    struct area port; /* the part that scrolls */
};

/* Each row of a hex board lies half a square to the right of the one above. */
static int slant(const struct board *board, int pitch)
{
    return board_topology(board) == TOPOLOGY_HEX ? pitch / 2 : 0;
}

/* All that scrolls. The north and south terminals have a row each outside it. */
static struct area sheet_of(const struct board *board, int pitch)
{
    const struct grid *grid = board_grid(board);
    const int slanted = slant(board, pitch) * (grid->height - 1);
    return (struct area){0, 0, 2 * TERMINAL_WIDTH + RAIL_GAP + pitch * (grid->width + 2) + slanted,
                         ROW_PITCH * (grid->height + 1) + 3};
}

struct area graph_view_extent(const struct board *board)
{
    const struct area sheet = sheet_of(board, LEAST_PITCH);
    return (struct area){0, 0, sheet.width + 2, sheet.height + 2};
}

static struct area port_of(const struct graph_view *view, struct area area)
{
    const struct area sheet = sheet_of(view->board, view->pitch);
    return area_centred(area_inset(area, 1, 1), sheet.width, sheet.height);
}

/* Where the vertex at x,y of the grid starts in the port. */
static struct point place(const struct graph_view *view, int x, int y)
{
    const int slanted = slant(view->board, view->pitch) * (y - 1);
    return (struct point){TERMINAL_WIDTH + RAIL_GAP + view->pitch * x + slanted - view->scroll_x,
                          1 + ROW_PITCH * y - view->scroll_y};
}

static int scroll_to(int scroll, int at, int margin, int port_size, int sheet_size)
{
    margin = min_int(margin, (port_size - 1) / 2);
    scroll += min_int(0, at - margin) + max_int(0, at + margin + 1 - port_size);
    return clamp_int(scroll, 0, sheet_size - port_size);
}

static void follow_cursor(struct graph_view *view, struct area port)
{
    const struct grid *grid = board_grid(view->board);
    const struct area sheet = sheet_of(view->board, view->pitch);
    struct point at = {port.width / 2, port.height / 2};
    if (view->cursor != NO_SQUARE) {
        at = place(view, grid_x(grid, view->cursor), grid_y(grid, view->cursor));
    }
    view->scroll_x = scroll_to(view->scroll_x, at.x, TERMINAL_WIDTH + RAIL_GAP + view->pitch,
                               port.width, sheet.width);
    view->scroll_y =
        scroll_to(view->scroll_y, at.y, SCROLL_MARGIN * ROW_PITCH, port.height, sheet.height);
}

static void mark(const struct drawing *drawing, int x, int y, enum ink ink, char glyph)
{
    draw_char(drawing->terminal, drawing->port, x, y, style_ink(ink), glyph);
}

static void mark_run(const struct drawing *drawing, int from, int to, int y, enum ink ink)
{
    for (int x = max_int(0, from); x <= to && x < drawing->port.width; x++) {
        mark(drawing, x, y, ink, '-');
    }
}

static enum side side_of_edge(enum direction edge)
{
    return edge == DIRECTION_WEST || edge == DIRECTION_EAST ? SIDE_BLUE : SIDE_ORANGE;
}

static enum ink edge_ink(const struct drawing *drawing, enum side side)
{
    if (side == drawing->view->mover) {
        return ink_of_side(side);
    }
    return side == SIDE_BLUE ? INK_BLUE_FAINT : INK_ORANGE_FAINT;
}

/* The ink of the link between two places of the grid, or INK_TEXT if there is none. */
static enum ink link_ink(const struct drawing *drawing, int x, int y, int other_x, int other_y)
{
    const struct board *board = drawing->view->board;
    const struct grid *grid = drawing->grid;
    if (!grid_contains(grid, x, y) && !grid_contains(grid, other_x, other_y)) {
        return INK_TEXT;
    }
    const int vertex = grid_index(grid, x, y);
    const int other = grid_index(grid, other_x, other_y);
    if (!board_linked(board, vertex, other)) {
        return INK_TEXT;
    }
    return ink_of_side(board_owner(board, grid_contains(grid, x, y) ? vertex : other));
}

/* The links from x,y to the east and the south, and those that cross between the two. */
static void draw_links(const struct drawing *drawing, int x, int y)
{
    const int pitch = drawing->view->pitch;
    const int lean = slant(drawing->view->board, pitch) / 2;
    const struct point at = place(drawing->view, x, y);
    const enum ink east = link_ink(drawing, x, y, x + 1, y);
    const enum ink south = link_ink(drawing, x, y, x, y + 1);
    const enum ink falling = link_ink(drawing, x, y, x + 1, y + 1);
    const enum ink rising = link_ink(drawing, x, y + 1, x + 1, y);
    if (east != INK_TEXT) {
        mark_run(drawing, at.x, at.x + pitch - 1, at.y, east);
    }
    if (south != INK_TEXT) {
        mark(drawing, at.x + lean, at.y + 1, south, lean > 0 ? '\\' : '|');
    }
    const int middle = at.x + pitch / 2 + lean;
    if (falling != INK_TEXT && rising != INK_TEXT) {
        mark(drawing, middle, at.y + 1, falling == rising ? rising : INK_TEXT, 'X');
    } else if (falling != INK_TEXT) {
        mark(drawing, middle, at.y + 1, falling, '\\');
    } else if (rising != INK_TEXT) {
        mark(drawing, middle, at.y + 1, rising, '/');
    }
}

static int connector_of(const struct graph_view *view, int square)
{
    const bool highlighted = view->connectors != NULL && view->mover != SIDE_NONE;
    return highlighted && square != NO_SQUARE ? view->connectors[square] : NO_SQUARE;
}

/* Writes the vertex's name, and returns its style. */
static struct style name_vertex(const struct drawing *drawing, int vertex,
                                const struct graph_label *label, char *name, size_t size)
{
    const struct board *board = drawing->view->board;
    const enum side owner = board_owner(board, vertex);
    const int number = drawing->numbers[vertex];
    const bool highlighted = connector_of(drawing->view, vertex) != NO_SQUARE;
    if (board_vertex_kind(board, vertex) == VERTEX_RING) {
        const int x = grid_x(drawing->grid, vertex);
        const bool upright = x == 0 || x > drawing->grid->width;
        text_format(name, size, "%d", number);
        return style_ink(edge_ink(drawing, upright ? SIDE_BLUE : SIDE_ORANGE));
    }
    if (owner != SIDE_NONE) {
        const char *initials = board_vertex_kind(board, vertex) == VERTEX_OPENING ? "BO" : "bo";
        const bool room = number < 10 || drawing->view->pitch == WIDE_PITCH;
        text_format(name, size, "%c%d%s", initials[owner], number, highlighted && room ? "*" : "");
        return (struct style){.ink = ink_of_side(owner), .bold = true, .underline = highlighted};
    }
    if (label->text[0] != '\0') {
        text_copy(name, size, label->text);
        return label->style;
    }
    text_copy(name, size, highlighted ? "*" : ".");
    return style_ink(highlighted ? ink_of_side(drawing->view->mover) : INK_FAINT);
}

static void draw_vertex(const struct drawing *drawing, int x, int y)
{
    const struct graph_view *view = drawing->view;
    const int vertex = grid_index(drawing->grid, x, y);
    if (board_vertex_kind(view->board, vertex) == VERTEX_CORNER) {
        return;
    }
    struct graph_label label = {0};
    if (view->label != NULL && grid_contains(drawing->grid, x, y)) {
        view->label(view->context, vertex, &label);
    }
    char name[16];
    struct style style = name_vertex(drawing, vertex, &label, name, sizeof name);
    if (vertex == view->cursor) {
        style.ground = GROUND_CURSOR;
    }
    const struct point at = place(view, x, y);
    if (vertex == view->cursor) {
        draw_cursor(drawing->terminal, drawing->port, at.x, at.y);
    }
    const int end = draw_text(drawing->terminal, drawing->port, at.x, at.y, style, name);
    const int lean = slant(view->board, view->pitch) / 2;
    draw_text(drawing->terminal, drawing->port, at.x + 1 + lean, at.y + 1, label.style, label.note);
    if (vertex == connector_of(view, view->cursor)) {
        mark(drawing, at.x - 1, at.y, INK_GOOD, '<');
        mark(drawing, end, at.y, INK_GOOD, '>');
    }
}

static void draw_level_rail(const struct drawing *drawing, int ring_y, int away)
{
    const enum ink ink = edge_ink(drawing, SIDE_ORANGE);
    for (int x = 1; x <= drawing->grid->width; x++) {
        const struct point at = place(drawing->view, x, ring_y);
        if (x > 1) {
            mark_run(drawing, at.x - drawing->view->pitch + 1, at.x, at.y + away, ink);
        }
        mark(drawing, at.x, at.y + away, ink, '+');
    }
}

/* The column of the west or east rail on a row of the port. */
static int upright_rail_x(const struct graph_view *view, enum direction edge, int row)
{
    const int ring_x = edge == DIRECTION_WEST ? 0 : board_grid(view->board)->width + 1;
    const struct point first = place(view, ring_x, 1);
    const int slanted = (row - first.y) * slant(view->board, view->pitch) / ROW_PITCH;
    return first.x + slanted + (edge == DIRECTION_WEST ? -RAIL_GAP : view->pitch - 1);
}

static void draw_upright_rail(const struct drawing *drawing, enum direction edge)
{
    const struct graph_view *view = drawing->view;
    const enum ink ink = edge_ink(drawing, SIDE_BLUE);
    const int top = place(view, 0, 1).y;
    for (int row = top; row <= place(view, 0, drawing->grid->height).y; row++) {
        const int x = upright_rail_x(view, edge, row);
        if ((row - top) % ROW_PITCH != 0) {
            mark(drawing, x, row, ink, slant(view->board, view->pitch) > 0 ? '\\' : '|');
            continue;
        }
        mark_run(drawing, edge == DIRECTION_WEST ? x : x - view->pitch + 1,
                 edge == DIRECTION_WEST ? x + RAIL_GAP : x, row, ink);
        mark(drawing, x, row, ink, '+');
    }
}

/* Above or below the middle of as much of its rail as is in sight. */
static struct point place_level_terminal(const struct drawing *drawing, enum direction edge,
                                         int width)
{
    const struct area port = drawing->port;
    const int ring_y = edge == DIRECTION_NORTH ? 0 : drawing->grid->height + 1;
    const int first = max_int(0, place(drawing->view, 1, ring_y).x);
    const int last = min_int(port.width - 1, place(drawing->view, drawing->grid->width, ring_y).x);
    return (struct point){(first + last) / 2 - width / 2,
                          edge == DIRECTION_NORTH ? -1 : port.height};
}

/* Beside its rail; if it may be pinned, between two rows of vertices, so as to hide none. */
static struct point place_upright_terminal(const struct drawing *drawing, enum direction edge,
                                           int width)
{
    int y = (drawing->port.height - 1) / 2;
    if (drawing->port.width < sheet_of(drawing->view->board, drawing->view->pitch).width) {
        y -= (y - place(drawing->view, 0, 0).y + 1) % ROW_PITCH;
    }
    const int rail = upright_rail_x(drawing->view, edge, y);
    return (struct point){edge == DIRECTION_WEST ? rail - 1 - width : rail + 2, y};
}

static void draw_terminal(const struct drawing *drawing, enum direction edge)
{
    const struct graph_view *view = drawing->view;
    const enum side side = side_of_edge(edge);
    const int number = drawing->numbers[board_terminal(view->board, edge)];
    char name[16];
    text_format(name, sizeof name, "[%c %d]", "NESW"[edge], number);
    const int width = (int)strlen(name);
    const struct point at = side == SIDE_BLUE ? place_upright_terminal(drawing, edge, width)
                                              : place_level_terminal(drawing, edge, width);
    if (side == SIDE_BLUE) {
        mark(drawing, edge == DIRECTION_WEST ? at.x + width : at.x - 1, at.y,
             edge_ink(drawing, side), '-');
    }
    struct style style = style_ink(ink_of_side(side));
    if (side == view->mover) {
        style.ground = side == SIDE_BLUE ? GROUND_BLUE_LIT : GROUND_ORANGE_LIT;
    }
    draw_text(drawing->terminal, area_inset(drawing->port, 0, -1),
              clamp_int(at.x, 0, drawing->port.width - width), at.y + 1, style, name);
}

/* Calls `draw` for the places of the grid, up to `last`, on the rows that are in sight. */
static void draw_each(const struct drawing *drawing, struct point last,
                      void (*draw)(const struct drawing *drawing, int x, int y))
{
    for (int y = 0; y <= last.y; y++) {
        const int row = place(drawing->view, 0, y).y;
        for (int x = 0; x <= last.x && row >= -1 && row < drawing->port.height; x++) {
            draw(drawing, x, y);
        }
    }
}

static int pitch_for(const struct board *board, const int *numbers)
{
    for (int vertex = 0; vertex < board_vertex_count(board); vertex++) {
        if (numbers[vertex] >= 100) {
            return WIDE_PITCH;
        }
    }
    return LEAST_PITCH;
}

void graph_view_draw(struct terminal *terminal, struct area area, struct graph_view *view)
{
    const struct grid *grid = board_grid(view->board);
    int *numbers = board_display_numbers(view->board);
    view->pitch = pitch_for(view->board, numbers);
    const struct drawing drawing = {terminal, view, grid, numbers, port_of(view, area)};
    if (drawing.port.width > 0 && drawing.port.height > 0) {
        follow_cursor(view, drawing.port);
        draw_level_rail(&drawing, 0, -1);
        draw_level_rail(&drawing, grid->height + 1, 1);
        draw_upright_rail(&drawing, DIRECTION_WEST);
        draw_upright_rail(&drawing, DIRECTION_EAST);
        draw_each(&drawing, (struct point){grid->width, grid->height}, draw_links);
        draw_each(&drawing, (struct point){grid->width + 1, grid->height + 1}, draw_vertex);
        for (int edge = 0; edge < DIRECTION_COUNT; edge++) {
            draw_terminal(&drawing, edge);
        }
    }
    free(numbers);
}

int graph_view_square_at(const struct graph_view *view, struct area area, int x, int y)
{
    const struct grid *grid = board_grid(view->board);
    if (view->pitch == 0) {
        return NO_SQUARE;
    }
    const struct area port = port_of(view, area);
    const int row = (y - port.y - place(view, 0, 0).y) / ROW_PITCH;
    const int column = (x - port.x - place(view, 0, row).x + 1) / view->pitch;
    const bool found = area_contains(port, x, y) && grid_contains(grid, column, row);
    return found ? grid_index(grid, column, row) : NO_SQUARE;
}
