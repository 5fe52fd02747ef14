#include "lgame/lookahead.h"

#include "base/hash.h"

/* A move is the L's new squares, as an index of layout_places, above the neutral pieces'. */
enum { PLACE_SHIFT = LAYOUT_SQUARES };

enum { PLACE_WORTH = 100 };

static struct layout current(const void *state)
{
    const struct layout_line *line = state;
    return line->layouts[line->ply];
}

static enum side mover(const void *state)
{
    return current(state).mover;
}

static bool is_over(const void *state)
{
    return layout_count_places(current(state), mover(state)) == 0;
}

static int list_moves(void *state, int moves[])
{
    struct layout next[LAYOUT_MAX_MOVES];
    const int count = layout_list_next(current(state), next);
    for (int i = 0; i < count; i++) {
        moves[i] = layout_place_index(next[i].ell[mover(state)]) << PLACE_SHIFT | next[i].neutrals;
    }
    return count;
}

struct layout layout_after_move(struct layout layout, int move)
{
    layout.ell[layout.mover] = layout_places[move >> PLACE_SHIFT];
    layout.neutrals = (square_set)move;
    layout.mover = side_enemy(layout.mover);
    return layout;
}

static void play(void *state, int move)
{
    struct layout_line *line = state;
    const struct layout next = layout_after_move(current(state), move);
    line->layouts[++line->ply] = next;
}

static void undo(void *state, int move)
{
    struct layout_line *line = state;
    (void)move;
    line->ply--;
}

static uint64_t key(const void *state)
{
    return layout_hash(current(state));
}

/* Room to move is all that counts. */
static int evaluate(void *state)
{
    const struct layout_line *line = state;
    const struct layout layout = current(state);
    const int room = layout_count_places(layout, layout.mover);
    if (room == 0) {
        return -SEARCH_WIN;
    }
    const int lead = room - layout_count_places(layout, side_enemy(layout.mover));
    const uint64_t error = hash_add(key(state), line->salt) % (line->noise * PLACE_WORTH + 1U);
    return lead * PLACE_WORTH + (int)error;
}

const struct search_game layout_search_game = {
    .max_moves = LAYOUT_MAX_MOVES,
    .mover = mover,
    .is_over = is_over,
    .list_moves = list_moves,
    .play = play,
    .undo = undo,
    .evaluate = evaluate,
    .key = key,
};
