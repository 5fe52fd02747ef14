#include "tui/campaign/map_panel.h"

enum {
    EDGE_COLUMNS = 2,
    EDGE_ROWS = 1,
    TILE_WIDTH = 2,
    LARGE_TILE_WIDTH = 4,
    LARGE_TILE_HEIGHT = 2,
    SCROLL_MARGIN = 3,
};

/* Chooses the size of a tile, and so how many show. */
static void fit(struct map_panel *panel, const struct grid *grid, struct area room)
{
    const struct area inside = area_inset(room, EDGE_COLUMNS, EDGE_ROWS);
    const bool large = grid->width * LARGE_TILE_WIDTH <= inside.width &&
                       grid->height * LARGE_TILE_HEIGHT <= inside.height;
    panel->tile_width = large ? LARGE_TILE_WIDTH : TILE_WIDTH;
    panel->tile_height = large ? LARGE_TILE_HEIGHT : 1;
    panel->span_x = 1;
    panel->span_y = 1;
    if (panel->overview && !large) {
        panel->span_y = divide_up(grid->height, max_int(1, inside.height));
        if (panel->span_y > 1 || grid->width * TILE_WIDTH > inside.width) {
            panel->tile_width = 1;
            panel->span_x = divide_up(grid->width, max_int(1, inside.width));
        }
    }
    const int columns = divide_up(grid->width, panel->span_x);
    const int rows = divide_up(grid->height, panel->span_y);
    panel->tiles = inside;
    panel->tiles.width = min_int(columns, inside.width / panel->tile_width) * panel->tile_width;
    panel->tiles.height = min_int(rows, inside.height / panel->tile_height) * panel->tile_height;
}

struct area map_panel_extent(const struct map_panel *panel, const struct grid *grid,
                             struct area room)
{
    struct map_panel trial = *panel;
    fit(&trial, grid, room);
    return (struct area){room.x, room.y, trial.tiles.width + 2 * EDGE_COLUMNS,
                         trial.tiles.height + 2 * EDGE_ROWS};
}

/* Scrolling sends the whole map again, so it is done seldom, and then to the middle. */
static int scroll_to(int scroll, int focus, int shown, int total)
{
    const int margin = min_int(SCROLL_MARGIN, shown / 4);
    if (focus < scroll + margin || focus >= scroll + shown - margin) {
        scroll = focus - shown / 2;
    }
    return clamp_int(scroll, 0, max_int(0, total - shown));
}

/* The most prominent of the squares that a tile stands for. */
static const struct canvas_cell *cell_at(const struct map_panel *panel, const struct canvas *canvas,
                                         int column, int row)
{
    const struct grid *grid = &canvas->grid;
    const int west = column * panel->span_x + 1;
    const int north = row * panel->span_y + 1;
    const struct canvas_cell *best = &canvas->cells[grid_index(grid, west, north)];
    for (int y = north; y < north + panel->span_y && y <= grid->height; y++) {
        for (int x = west; x < west + panel->span_x && x <= grid->width; x++) {
            const struct canvas_cell *cell = &canvas->cells[grid_index(grid, x, y)];
            if (cell->ground == GROUND_CURSOR) {
                return cell;
            }
            best = cell->prominence > best->prominence ? cell : best;
        }
    }
    return best;
}

static struct style glyph_style(const struct canvas_cell *cell)
{
    return (struct style){.ink = cell->ink, .ground = cell->ground, .bold = cell->bold};
}

/* A space takes the style of the glyph before it, which saves sending another. */
static struct style mark_style(const struct canvas_cell *cell)
{
    return cell->mark == ' ' ? glyph_style(cell) : style_of(cell->mark_ink, cell->ground);
}

static void draw_large_tile(struct terminal *terminal, struct area tile,
                            const struct canvas_cell *cell, const struct canvas_cell *west)
{
    const struct style line = style_of(cell->line_ink, cell->ground);
    draw_fill(terminal, tile, style_of(cell->ink, cell->ground), ' ');
    draw_char(terminal, tile, 1, 0, glyph_style(cell), cell->glyph);
    draw_char(terminal, tile, 2, 0, mark_style(cell), cell->mark);
    if (west->east > ' ') {
        draw_char(terminal, tile, 0, 0, line, west->east);
    }
    if (cell->east != ' ') {
        draw_char(terminal, tile, 3, 0, line, cell->east);
    }
    if (cell->south != ' ') {
        draw_char(terminal, tile, 1, 1, line, cell->south);
    }
    if (cell->prominence <= PROMINENCE_LAND && cell->mark != '?') {
        draw_char(terminal, tile, 3, 1, glyph_style(cell), cell->glyph);
    }
    draw_text(terminal, tile, 0, 1, style_of(cell->ink, cell->ground), cell->tag);
}

static void draw_tiles(struct terminal *terminal, const struct map_panel *panel,
                       const struct canvas *canvas)
{
    for (int y = 0; y < panel->tiles.height; y += panel->tile_height) {
        for (int x = 0; x < panel->tiles.width; x += panel->tile_width) {
            const struct canvas_cell *cell =
                cell_at(panel, canvas, panel->scroll_x + x / panel->tile_width,
                        panel->scroll_y + y / panel->tile_height);
            const struct area tile = {panel->tiles.x + x, panel->tiles.y + y, panel->tile_width,
                                      panel->tile_height};
            if (panel->tile_width == LARGE_TILE_WIDTH) {
                draw_large_tile(terminal, tile, cell, cell - 1);
            } else {
                draw_char(terminal, tile, 0, 0, glyph_style(cell), cell->glyph);
                draw_char(terminal, tile, 1, 0, mark_style(cell), cell->mark);
            }
        }
    }
}

/* A side of the panel is either the world's edge, or dotted where the world goes on. */
static void draw_edge(struct terminal *terminal, struct area strip, enum direction direction,
                      bool at_edge, enum side mover)
{
    static const char lit[DIRECTION_COUNT] = {'v', '<', '^', '>'};
    const bool upright = direction == DIRECTION_EAST || direction == DIRECTION_WEST;
    const enum side side = upright ? SIDE_BLUE : SIDE_ORANGE;
    if (!at_edge) {
        draw_fill(terminal, strip, style_ink(INK_FAINT), upright ? ':' : '.');
    } else if (side == mover) {
        draw_fill(terminal, strip, style_bold(ink_of_side(side)), lit[direction]);
    } else {
        draw_fill(terminal, strip, style_ink(upright ? INK_BLUE_FAINT : INK_ORANGE_FAINT),
                  upright ? '|' : '-');
    }
}

void map_panel_draw(struct terminal *terminal, struct area area, struct map_panel *panel,
                    const struct canvas *canvas, int focus, enum side mover)
{
    const struct grid *grid = &canvas->grid;
    fit(panel, grid, area);
    const struct area tiles = panel->tiles;
    const int columns = tiles.width / panel->tile_width;
    const int rows = tiles.height / panel->tile_height;
    const int all_columns = divide_up(grid->width, panel->span_x);
    const int all_rows = divide_up(grid->height, panel->span_y);
    panel->scroll_x = scroll_to(panel->scroll_x, grid_x(grid, focus) - 1, columns, all_columns);
    panel->scroll_y = scroll_to(panel->scroll_y, grid_y(grid, focus) - 1, rows, all_rows);
    draw_tiles(terminal, panel, canvas);

    draw_edge(terminal, (struct area){tiles.x, tiles.y - 1, tiles.width, 1}, DIRECTION_NORTH,
              panel->scroll_y == 0, mover);
    draw_edge(terminal, (struct area){tiles.x, tiles.y + tiles.height, tiles.width, 1},
              DIRECTION_SOUTH, panel->scroll_y + rows == all_rows, mover);
    draw_edge(terminal, (struct area){tiles.x - 1, tiles.y, 1, tiles.height}, DIRECTION_WEST,
              panel->scroll_x == 0, mover);
    draw_edge(terminal, (struct area){tiles.x + tiles.width, tiles.y, 1, tiles.height},
              DIRECTION_EAST, panel->scroll_x + columns == all_columns, mover);
}

bool map_panel_locate(const struct map_panel *panel, const struct grid *grid, int square, int *x,
                      int *y)
{
    const int column = (grid_x(grid, square) - 1) / panel->span_x - panel->scroll_x;
    const int row = (grid_y(grid, square) - 1) / panel->span_y - panel->scroll_y;
    *x = panel->tiles.x + column * panel->tile_width + (panel->tile_width == LARGE_TILE_WIDTH);
    *y = panel->tiles.y + row * panel->tile_height;
    return area_contains(panel->tiles, *x, *y);
}

int map_panel_square_at(const struct map_panel *panel, const struct grid *grid, int x, int y)
{
    if (!area_contains(panel->tiles, x, y)) {
        return NO_SQUARE;
    }
    const int column = panel->scroll_x + (x - panel->tiles.x) / panel->tile_width;
    const int row = panel->scroll_y + (y - panel->tiles.y) / panel->tile_height;
    return grid_index(grid, column * panel->span_x + 1, row * panel->span_y + 1);
}
