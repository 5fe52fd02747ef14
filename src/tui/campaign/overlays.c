#include "tui/campaign/overlays.h"

#include "ai/overlay.h"
#include "base/alloc.h"
#include "campaign/gap.h"
#include "campaign/lines.h"
#include "campaign/units.h"

enum { LARGEST_DIGIT = 9 };

static char digit(int number)
{
    return (char)('0' + min_int(number, LARGEST_DIGIT));
}

static void add_title(struct card *legend, const char *name)
{
    card_add(legend, style_bold(INK_HEADING), "OVERLAY: %s", name);
}

static void paint_supply(struct canvas *canvas, const struct position *view, struct card *legend)
{
    int supplied = 0;
    int cut_off = 0;
    for (int square = 0; square < grid_length(&view->grid); square++) {
        if (square_holder(&view->squares[square]) != view->viewer) {
            continue;
        }
        if (square_is_supplied(view, view->viewer, square)) {
            canvas_highlight(canvas, square, GROUND_HIGHLIGHT, '+');
            supplied++;
        } else {
            canvas_label(canvas, square, GROUND_DANGER, 'x');
            cut_off++;
        }
    }
    add_title(legend, "supply");
    card_add(legend, style_ink(INK_TEXT), "Units heal on %d supplied squares.", supplied);
    card_add(legend, style_ink(INK_TEXT), "x  yours, but cut off (%d)", cut_off);
}

/* Fills `dark` with the squares of the network that blocking `cut` would disconnect. */
static void try_cut(const struct position *view, struct position *trial, int cut,
                    struct square_list *dark)
{
    const enum side side = view->viewer;
    const struct square_list *network = &view->sides[side].network;
    trial->squares[cut].structure = STRUCTURE_FORT;
    lines_redraw(trial, side);
    trial->squares[cut].structure = view->squares[cut].structure;

    dark->count = 0;
    for (int i = 0; i < network->count; i++) {
        if (network->items[i] != cut && trial->squares[network->items[i]].flow_side != side) {
            square_list_add(dark, network->items[i]);
        }
    }
}

static int count_structures(const struct position *view, const struct square_list *squares,
                            enum structure structure)
{
    int count = 0;
    for (int i = 0; i < squares->count; i++) {
        count += view->squares[squares->items[i]].structure == structure;
    }
    return count;
}

static bool can_be_cut(const struct position *view, int square)
{
    const struct square *place = &view->squares[square];
    return place->flow_side == view->viewer && place->structure != STRUCTURE_BASE;
}

static void paint_pipelines(struct canvas *canvas, const struct position *view, int cursor,
                            struct card *legend)
{
    const struct square_list *network = &view->sides[view->viewer].network;
    struct position *trial = position_copy(view);
    struct square_list dark = {0};
    for (int i = 0; i < network->count; i++) {
        const int square = network->items[i];
        dark.count = 0;
        if (can_be_cut(view, square)) {
            try_cut(view, trial, square, &dark);
        }
        const int nodes = dark.count - count_structures(view, &dark, STRUCTURE_NONE);
        if (nodes > 0) {
            canvas_label(canvas, square, GROUND_DANGER, digit(nodes));
        } else {
            canvas_highlight(canvas, square, GROUND_HIGHLIGHT, '0');
        }
    }
    add_title(legend, "pipelines");
    card_add(legend, style_ink(INK_TEXT), "1-9  nodes lost by one cut there");

    if (cursor != NO_SQUARE && can_be_cut(view, cursor)) {
        try_cut(view, trial, cursor, &dark);
        for (int i = 0; i < dark.count; i++) {
            canvas_label(canvas, dark.items[i], GROUND_DANGER, 'x');
        }
        const int wells = count_structures(view, &dark, STRUCTURE_WELL);
        card_add(legend, style_ink(INK_TEXT), "x    lost by a cut at %s\nwells among them: %d",
                 square_name(&view->grid, cursor).text, wells);
    }
    square_list_free(&dark);
    position_destroy(trial);
}

static void paint_gap(struct canvas *canvas, const struct position *view, struct card *legend)
{
    struct square_list path = {0};
    const int gap = gap_measure(view, view->viewer, &path);
    for (int i = 0; i < path.count; i++) {
        if (square_holder(&view->squares[path.items[i]]) == view->viewer) {
            canvas_highlight(canvas, path.items[i], GROUND_HIGHLIGHT, '+');
        } else {
            canvas_label(canvas, path.items[i], GROUND_DANGER, 'x');
        }
    }
    square_list_free(&path);

    add_title(legend, "your gap");
    if (gap == GAP_NONE) {
        card_add(legend, style_ink(INK_TEXT), "No way runs %s.", wording_course(view->viewer));
    } else {
        card_add(legend, style_ink(INK_TEXT), "The cheapest way %s.", wording_course(view->viewer));
        card_add(legend, style_ink(INK_TEXT), "x  still to be taken (%d)", gap);
    }
}

static void paint_danger(struct canvas *canvas, const struct position *view, struct card *legend)
{
    int *danger = alloc_zeroed(grid_length(&view->grid), sizeof *danger);
    overlay_danger(view, danger);
    for (int square = 0; square < grid_length(&view->grid); square++) {
        if (danger[square] > 0 && view->world->terrain[square] != TERRAIN_MOUNTAIN) {
            canvas_label(canvas, square, GROUND_DANGER, digit(danger[square]));
        }
    }
    free(danger);
    add_title(legend, "danger");
    card_add(legend, style_ink(INK_TEXT), "1-9  damage that known enemies could deal next turn");
}

static void paint_darkness(struct canvas *canvas, const struct position *view, struct card *legend)
{
    int *darkness = alloc_zeroed(grid_length(&view->grid), sizeof *darkness);
    overlay_darkness(view, darkness);
    for (int square = 0; square < grid_length(&view->grid); square++) {
        if (darkness[square] == DARKNESS_UNSEEN) {
            canvas->cells[square] =
                (struct canvas_cell){.glyph = ' ', .mark = ' ', .east = ' ', .south = ' '};
        } else if (darkness[square] > 0) {
            canvas->cells[square].mark = digit(darkness[square]);
            canvas->cells[square].mark_ink =
                darkness[square] < LARGEST_DIGIT ? INK_TEXT : INK_FAINT;
        }
    }
    free(darkness);
    add_title(legend, "darkness");
    card_add(legend, style_ink(INK_TEXT), "1-9  turns since seen (9: or more)");
    card_add(legend, style_ink(INK_TEXT), "Blank squares were never seen.");
}

void overlays_paint(struct canvas *canvas, enum overlay overlay, const struct position *view,
                    int cursor, struct card *legend)
{
    switch (overlay) {
    case OVERLAY_SUPPLY:
        paint_supply(canvas, view, legend);
        break;
    case OVERLAY_PIPELINES:
        paint_pipelines(canvas, view, cursor, legend);
        break;
    case OVERLAY_GAP:
        paint_gap(canvas, view, legend);
        break;
    case OVERLAY_DANGER:
        paint_danger(canvas, view, legend);
        break;
    case OVERLAY_DARKNESS:
        paint_darkness(canvas, view, legend);
        break;
    default:
        break;
    }
}
