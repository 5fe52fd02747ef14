#include "lgame/lgame.h"

#include <stdlib.h>

#include "base/alloc.h"

struct lgame {
    struct layout *layouts; /* the opening, then one for each move */
    int count;
    int capacity;
    struct outcome outcome;
};

static void add_layout(struct lgame *game, struct layout layout)
{
    game->layouts = alloc_grow(game->layouts, game->count, &game->capacity, sizeof(layout));
    game->layouts[game->count++] = layout;
}

struct lgame *lgame_create(void)
{
    struct lgame *game = alloc_zeroed(1, sizeof(*game));
    game->outcome = OUTCOME_UNDECIDED;
    add_layout(game, layout_opening());
    return game;
}

struct lgame *lgame_copy(const struct lgame *game)
{
    struct lgame *copy = alloc_copy(game, 1, sizeof(*game));
    copy->layouts = alloc_copy(game->layouts, (size_t)game->count, sizeof(*game->layouts));
    copy->capacity = game->count;
    return copy;
}

void lgame_destroy(struct lgame *game)
{
    if (game != NULL) {
        free(game->layouts);
        free(game);
    }
}

bool lgame_play(struct lgame *game, const char *order, struct error *error)
{
    if (game->outcome.ending != ENDING_NONE) {
        return error_set(error, "the game is over");
    }
    struct layout next;
    if (!lgame_order_apply(order, lgame_layout(game), &next, error)) {
        return false;
    }
    add_layout(game, next);
    if (layout_count_places(next, next.mover) == 0) {
        game->outcome = (struct outcome){ENDING_STUCK, side_enemy(next.mover)};
    } else if (lgame_occurrences(game, next) == LGAME_DRAWING_OCCURRENCE) {
        game->outcome = (struct outcome){ENDING_REPETITION, SIDE_NONE};
    }
    return true;
}

void lgame_concede(struct lgame *game, enum side loser, enum ending ending)
{
    game->outcome = (struct outcome){ending, side_enemy(loser)};
}

struct outcome lgame_outcome(const struct lgame *game)
{
    return game->outcome;
}

enum side lgame_mover(const struct lgame *game)
{
    return lgame_layout(game).mover;
}

int lgame_move_count(const struct lgame *game)
{
    return game->count - 1;
}

struct lgame_order lgame_last_order(const struct lgame *game)
{
    const int moves = lgame_move_count(game);
    if (moves == 0) {
        return (struct lgame_order){""};
    }
    return lgame_order_between(game->layouts[moves - 1], game->layouts[moves]);
}

uint64_t lgame_hash(const struct lgame *game)
{
    return layout_hash(lgame_layout(game));
}

struct layout lgame_layout(const struct lgame *game)
{
    return game->layouts[game->count - 1];
}

struct layout lgame_layout_after(const struct lgame *game, int moves)
{
    return game->layouts[moves];
}

int lgame_occurrences(const struct lgame *game, struct layout layout)
{
    int occurrences = 0;
    for (int i = 0; i < game->count; i++) {
        occurrences += layout_equal(game->layouts[i], layout) ? 1 : 0;
    }
    return occurrences;
}

void lgame_write_legal(const struct lgame *game, struct text *text)
{
    if (game->outcome.ending != ENDING_NONE) {
        return;
    }
    struct layout next[LAYOUT_MAX_MOVES];
    const int count = layout_list_next(lgame_layout(game), next);
    for (int i = 0; i < count; i++) {
        text_append(text, "%s\n", lgame_order_between(lgame_layout(game), next[i]).text);
    }
}

static char glyph_at(struct layout layout, int square)
{
    if (square_set_has(layout.ell[SIDE_BLUE], square)) {
        return 'B';
    }
    if (square_set_has(layout.ell[SIDE_ORANGE], square)) {
        return 'O';
    }
    return square_set_has(layout.neutrals, square) ? 'N' : '.';
}

void lgame_write_view(const struct lgame *game, struct text *text)
{
    for (int square = 0; square < LAYOUT_SQUARES; square++) {
        text_append_char(text, glyph_at(lgame_layout(game), square));
        if (square % LAYOUT_SIZE == LAYOUT_SIZE - 1) {
            text_append_char(text, '\n');
        }
    }
}
