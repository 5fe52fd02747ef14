#include "tui/boards/lgame_view.h"

#include "lgame/lgame.h"
#include "tui/boards/tiles.h"

enum {
    GRID_LENGTH = (LAYOUT_SIZE + 2) * (LAYOUT_SIZE + 2),
    MINIATURE_WIDTH = 2 * LAYOUT_SIZE,
    CHOICE_WIDTH = MINIATURE_WIDTH + 2,
    CHOICES_HEIGHT = LAYOUT_SIZE + 1,
    LEAST_CHOICES_SHOWN = 3,
    ARROW_WIDTH = 2,
    LARGEST_PITCH_ROWS = 5,
};

struct plan {
    struct area board;
    struct area choices;
    struct tiling tiling;
    int first_choice; /* of those shown */
    int choices_shown;
};

static struct tiling tiling_in(struct area area)
{
    struct tiling tiling = {
        .grid = grid_of(LAYOUT_SIZE, LAYOUT_SIZE),
        .edge_styles = {style_ink(INK_FAINT), style_ink(INK_FAINT)},
    };
    for (int rows = LARGEST_PITCH_ROWS; rows >= PITCH_ROOMY.rows; rows--) {
        tiling.pitch = (struct pitch){2 * rows, rows};
        const struct area extent = tiles_extent(&tiling);
        if (extent.width <= area.width && extent.height <= area.height) {
            break;
        }
    }
    return tiling;
}

/* The choices come a page at a time, so that they keep still as the selection moves. */
static struct plan plan_in(const struct scene *scene, struct area area)
{
    const struct lgame_picker *picker = &scene->picker;
    struct plan plan = {.board = area};
    plan.choices = area_cut_bottom(&plan.board, CHOICES_HEIGHT);
    plan.tiling = tiling_in(plan.board);
    const int page = max_int(1, (area.width - 2 * ARROW_WIDTH) / CHOICE_WIDTH);
    plan.first_choice = max_int(picker->chosen, 0) / page * page;
    plan.choices_shown = min_int(page, picker->count - plan.first_choice);
    const int width = min_int(page, picker->count) * CHOICE_WIDTH + 2 * ARROW_WIDTH;
    plan.choices = area_centred(plan.choices, width, CHOICES_HEIGHT);
    return plan;
}

static struct area choice_area(const struct plan *plan, int choice)
{
    const int x = plan->choices.x + ARROW_WIDTH + (choice - plan->first_choice) * CHOICE_WIDTH;
    return (struct area){x + 1, plan->choices.y, MINIATURE_WIDTH, plan->choices.height};
}

int lgame_view_width(const struct scene *scene, struct area area)
{
    const struct plan plan = plan_in(scene, area);
    return max_int(tiles_extent(&plan.tiling).width,
                   LEAST_CHOICES_SHOWN * CHOICE_WIDTH + 2 * ARROW_WIDTH);
}

static enum side owner_of(struct layout layout, int square)
{
    if (square_set_has(layout.ell[SIDE_BLUE], square)) {
        return SIDE_BLUE;
    }
    return square_set_has(layout.ell[SIDE_ORANGE], square) ? SIDE_ORANGE : SIDE_NONE;
}

/* A square that has just been left keeps a trace of what was there `before`. */
static struct tile tile_for(struct layout before, struct layout layout, int square)
{
    static const struct tile pieces[] = {
        {"BBB", {.ink = INK_BLUE, .ground = GROUND_BLUE}, SIDE_BLUE, GROUND_BLUE},
        {"OOO", {.ink = INK_ORANGE, .ground = GROUND_ORANGE}, SIDE_ORANGE, GROUND_ORANGE},
        {"###", {.ink = INK_TEXT, .ground = GROUND_BAR}, SIDE_NONE, GROUND_NONE},
    };
    static const enum ink trace_inks[] = {INK_BLUE_FAINT, INK_ORANGE_FAINT, INK_FAINT};
    if (!square_set_has(layout_free_squares(layout), square)) {
        return pieces[owner_of(layout, square)];
    }
    struct tile tile = {"   ", style_ink(trace_inks[owner_of(before, square)]), SIDE_NONE,
                        GROUND_NONE};
    tile.text[1] = square_set_has(layout_free_squares(before), square) ? ' ' : '.';
    return tile;
}

static int grid_square(const struct grid *grid, int square)
{
    return grid_index(grid, square % LAYOUT_SIZE + 1, square / LAYOUT_SIZE + 1);
}

/* Shows the move being picked, or else the last one played. */
static void draw_board(const struct scene *scene, const struct plan *plan)
{
    const struct lgame *game = scene_lgame(scene);
    struct layout before = lgame_layout_after(game, max_int(0, lgame_move_count(game) - 1));
    struct layout layout = lgame_layout(game);
    if (scene->picking && scene->picker.chosen != NO_CHOICE) {
        before = layout;
        layout = scene->picker.choices[scene->picker.chosen];
    }
    struct tile tiles[GRID_LENGTH] = {0};
    for (int square = 0; square < LAYOUT_SQUARES; square++) {
        tiles[grid_square(&plan->tiling.grid, square)] = tile_for(before, layout, square);
    }
    tiles_draw(scene->terminal, plan->board, &plan->tiling, tiles);
}

static void draw_choice(const struct scene *scene, struct area area, int choice)
{
    const struct layout layout = scene->picker.choices[choice];
    for (int square = 0; square < LAYOUT_SQUARES; square++) {
        const struct tile tile = tile_for(layout, layout, square);
        const bool empty = square_set_has(layout_free_squares(layout), square);
        draw_format(scene->terminal, area, 2 * (square % LAYOUT_SIZE), square / LAYOUT_SIZE,
                    tile.style, "%.2s", empty ? " ." : tile.text);
    }
    if (choice == scene->picker.chosen) {
        draw_text(scene->terminal, area, 0, LAYOUT_SIZE, style_bold(INK_KEY), "^^^^^^^^");
    }
}

static void draw_choices(const struct scene *scene, const struct plan *plan)
{
    const int end = plan->first_choice + plan->choices_shown;
    for (int choice = plan->first_choice; choice < end; choice++) {
        draw_choice(scene, choice_area(plan, choice), choice);
    }
    if (plan->first_choice > 0) {
        draw_text(scene->terminal, plan->choices, 0, 1, style_bold(INK_KEY), " <");
    }
    if (end < scene->picker.count) {
        draw_right(scene->terminal, plan->choices, 1, style_bold(INK_KEY), "> ");
    }
}

void lgame_view_draw(struct scene *scene)
{
    const struct plan plan = plan_in(scene, scene->board_area);
    draw_board(scene, &plan);
    if (scene->picking) {
        draw_choices(scene, &plan);
    }
}

square_set lgame_view_square_at(const struct scene *scene, int x, int y)
{
    const struct plan plan = plan_in(scene, scene->board_area);
    const int clicked = tiles_square_at(&plan.tiling, plan.board, x, y);
    for (int square = 0; square < LAYOUT_SQUARES; square++) {
        if (grid_square(&plan.tiling.grid, square) == clicked) {
            return square_set_of(square);
        }
    }
    return 0;
}

/* A click on an arrow counts as one on the first choice beyond it. */
int lgame_view_choice_at(const struct scene *scene, int x, int y)
{
    const struct plan plan = plan_in(scene, scene->board_area);
    if (!area_contains(plan.choices, x, y)) {
        return NO_CHOICE;
    }
    const int from_first = x - plan.choices.x - ARROW_WIDTH;
    const int choice = plan.first_choice + (from_first < 0 ? -1 : from_first / CHOICE_WIDTH);
    return choice >= 0 && choice < scene->picker.count ? choice : NO_CHOICE;
}

const struct legend_row *lgame_view_legend(const struct scene *scene)
{
    static const struct legend_row legend[] = {
        {"###", INK_TEXT, "a neutral piece"},
        {" .", INK_TEXT, "just left"},
        {NULL, INK_TEXT, NULL},
    };
    (void)scene;
    return legend;
}
