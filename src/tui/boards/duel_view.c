#include "tui/boards/duel_view.h"

#include "duel/duel.h"
#include "tui/boards/tiles.h"

static const enum ground tints[] = {GROUND_BLUE, GROUND_ORANGE, GROUND_NONE};
static const enum ground glows[] = {GROUND_BLUE_LIT, GROUND_ORANGE_LIT};

static int focus_of(const struct scene *scene)
{
    return scene->cursor != NO_SQUARE ? scene->cursor : duel_last_move(scene_duel(scene));
}

/* The mover, or at the end the winner. */
static enum side glowing_side(const struct duel *duel)
{
    const struct outcome outcome = duel_outcome(duel);
    return outcome.ending == ENDING_NONE ? duel_mover(duel) : outcome.winner;
}

static struct tiling tiling_in(const struct scene *scene, struct area area)
{
    const struct duel *duel = scene_duel(scene);
    struct tiling tiling = {
        .grid = *duel_grid(duel),
        .topology = duel_options(duel).topology,
        .pitch = PITCH_ROOMY,
        .far_edges = true,
        .focus = focus_of(scene),
    };
    for (enum side side = SIDE_BLUE; side <= SIDE_ORANGE; side++) {
        tiling.edge_styles[side] = side == glowing_side(duel)
                                       ? style_of(INK_TEXT, glows[side])
                                       : style_of(ink_of_side(side), tints[side]);
    }
    const struct area extent = tiles_extent(&tiling);
    if (extent.width > area.width || extent.height > area.height) {
        tiling.pitch = PITCH_TIGHT;
    }
    return tiling;
}

int duel_view_width(const struct scene *scene, struct area area)
{
    if (scene->debug) {
        return graph_view_extent(duel_board(scene_duel(scene))).width;
    }
    const struct tiling tiling = tiling_in(scene, area);
    return tiles_extent(&tiling).width;
}

static void set_marks(struct tile *tile, char before, char after)
{
    tile->text[0] = before;
    tile->text[2] = after;
}

/* A tight tile has to suggest the lines that there is no room for: a box's floor, or diagonals. */
static char tight_empty_glyph(const struct duel *duel, int square)
{
    const struct grid *grid = duel_grid(duel);
    switch (duel_options(duel).topology) {
    case TOPOLOGY_SQUARE:
        return '_';
    case TOPOLOGY_DIAGONAL:
        return (grid_x(grid, square) + grid_y(grid, square)) % 2 == 0 ? '\\' : '/';
    default:
        return '.';
    }
}

/* Tight tiles share the gaps between them, so there only the one shield has a mark on each side. */
static struct tile tile_for(const struct duel *duel, int square, bool tight)
{
    const enum side owner = board_owner(duel_board(duel), square);
    const bool fortified = duel_is_fortified(duel, square);
    struct tile tile = {"   ", style_of(ink_of_side(owner), tints[owner]), owner, tints[owner]};
    if (owner != SIDE_NONE) {
        tile.text[1] = (fortified ? "BO" : "bo")[owner];
        tile.style.bold = fortified;
        tile.style.underline = square == duel_last_move(duel) && !duel_is_shielded(duel, square);
    } else if (duel_is_legal(duel, square)) {
        tile.text[1] = '*';
        tile.style = style_of(ink_of_side(duel_mover(duel)), GROUND_BAR);
        tile.style.bold = true;
    } else if (tight) {
        tile.text[1] = tight_empty_glyph(duel, square);
        tile.style = style_ink(INK_FOG);
    } else if (duel_options(duel).topology == TOPOLOGY_DIAGONAL) {
        tile.text[1] = '.';
    }
    if (duel_is_shielded(duel, square)) {
        set_marks(&tile, '(', ')');
    } else if (fortified && !tight) {
        set_marks(&tile, '[', ']');
    } else if (owner != SIDE_NONE && duel_is_legal(duel, square)) {
        set_marks(&tile, tight ? ' ' : '*', '*');
    }
    return tile;
}

/* The board's components will not do here: they run on through the ring to other groups. */
static void light_winning_group(const struct duel *duel, struct tile tiles[])
{
    const enum side winner = duel_outcome(duel).winner;
    struct square_list group = {0};
    square_list_add(&group, duel_last_move(duel));
    for (int i = 0; i < group.count; i++) {
        tiles[group.items[i]].style = style_of(INK_TEXT, glows[winner]);
        tiles[group.items[i]].joint = glows[winner];
        int neighbours[MAX_NEIGHBOURS];
        const int count = board_neighbours(duel_board(duel), group.items[i], neighbours);
        for (int j = 0; j < count; j++) {
            if (tiles[neighbours[j]].piece == winner &&
                !square_list_contains(&group, neighbours[j])) {
                square_list_add(&group, neighbours[j]);
            }
        }
    }
    square_list_free(&group);
}

static void draw_board(const struct scene *scene)
{
    const struct duel *duel = scene_duel(scene);
    const struct tiling tiling = tiling_in(scene, scene->board_area);
    struct tile tiles[DUEL_MAX_GRID_LENGTH];
    for (int square = 0; square < grid_length(&tiling.grid); square++) {
        tiles[square] = tile_for(duel, square, tiling.pitch.rows == PITCH_TIGHT.rows);
    }
    if (duel_outcome(duel).ending == ENDING_LINE) {
        light_winning_group(duel, tiles);
    }
    if (scene->cursor != NO_SQUARE) {
        tiles[scene->cursor].style.ground = GROUND_CURSOR;
    }
    tiles_draw(scene->terminal, scene->board_area, &tiling, tiles);
}

static void label_vertex(void *context, int square, struct graph_label *label)
{
    const struct duel *duel = scene_duel(context);
    if (duel_is_fortified(duel, square) || duel_is_shielded(duel, square)) {
        label->note[0] = duel_is_fortified(duel, square) ? 'f' : 's';
        label->style = style_ink(ink_of_side(board_owner(duel_board(duel), square)));
    }
}

static void draw_graph(struct scene *scene)
{
    const struct duel *duel = scene_duel(scene);
    int connectors[DUEL_MAX_GRID_LENGTH];
    for (int square = 0; square < grid_length(duel_grid(duel)); square++) {
        connectors[square] = duel_connector(duel, square);
    }
    struct graph_view *graph = &scene->graph;
    graph->board = duel_board(duel);
    graph->cursor = focus_of(scene);
    graph->mover = glowing_side(duel);
    graph->connectors = connectors;
    graph->label = label_vertex;
    graph->context = scene;
    graph_view_draw(scene->terminal, scene->board_area, graph);
    graph->connectors = NULL;
}

void duel_view_draw(struct scene *scene)
{
    if (scene->debug) {
        draw_graph(scene);
    } else {
        draw_board(scene);
    }
}

int duel_view_square_at(const struct scene *scene, int x, int y)
{
    if (scene->debug) {
        return graph_view_square_at(&scene->graph, scene->board_area, x, y);
    }
    const struct tiling tiling = tiling_in(scene, scene->board_area);
    return tiles_square_at(&tiling, scene->board_area, x, y);
}

const struct legend_row *duel_view_legend(const struct scene *scene)
{
    static const struct legend_row board[] = {
        {"(b)", INK_TEXT, "shielded for now"}, {"[B]", INK_TEXT, "or B: fortified"},
        {" *", INK_TEXT, "can be taken"},      {" b", INK_BLUE, "joins west to east"},
        {" o", INK_ORANGE, "north to south"},  {NULL, INK_TEXT, NULL},
    };
    static const struct legend_row graph[] = {
        {" s", INK_TEXT, "shielded"},
        {" f", INK_TEXT, "fortified"},
        {" *", INK_TEXT, "can be taken"},
        {" b1", INK_BLUE, "held, component 1"},
        {" 1", INK_TEXT, "the hidden ring"},
        {"[W]", INK_TEXT, "a terminal"},
        {NULL, INK_TEXT, NULL},
    };
    const int rows_not_in_classic = 2;
    return (scene->debug ? graph : board) +
           (duel_options(scene_duel(scene)).classic ? rows_not_in_classic : 0);
}
