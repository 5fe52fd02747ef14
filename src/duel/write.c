/* The duel as text. */
#include <stdlib.h>

#include "duel/duel.h"

void duel_write_legal(const struct duel *duel, struct text *text)
{
    for (int square = 0; square < grid_length(duel_grid(duel)); square++) {
        if (duel_is_legal(duel, square)) {
            text_append(text, "%s\n", duel_square_name(duel, square).text);
        }
    }
}

static char glyph_at(const struct duel *duel, int square)
{
    const char *glyphs = duel_is_fortified(duel, square) ? "BO." : "bo.";
    return glyphs[board_owner(duel_board(duel), square)];
}

void duel_write_view(const struct duel *duel, struct text *text)
{
    const struct grid *grid = duel_grid(duel);
    for (int y = 1; y <= grid->height; y++) {
        for (int x = 1; x <= grid->width; x++) {
            text_append_char(text, glyph_at(duel, grid_index(grid, x, y)));
        }
        text_append_char(text, '\n');
    }
    if (duel_is_shielded(duel, duel_last_move(duel))) {
        text_append(text, "shield %s\n", duel_last_order(duel).text);
    }
}

void duel_write_components(const struct duel *duel, enum side side, struct text *text)
{
    const struct board *board = duel_board(duel);
    int *numbers = board_display_numbers(board);
    for (int square = 0; square < grid_length(duel_grid(duel)); square++) {
        if (board_vertex_kind(board, square) == VERTEX_SQUARE &&
            board_owner(board, square) == side) {
            text_append(text, "%s %d\n", duel_square_name(duel, square).text, numbers[square]);
        }
    }
    free(numbers);
}
