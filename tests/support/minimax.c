#include "support/minimax.h"

#include <limits.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "base/numbers.h"

int minimax_after(const struct search_game *game, void *state, int move, int depth, long *nodes)
{
    const enum side mover = game->mover(state);
    game->play(state, move);
    const int sign = game->mover(state) == mover ? 1 : -1;
    const int score = sign * minimax(game, state, depth - 1, nodes);
    game->undo(state, move);
    if (abs(score) <= SEARCH_MAX_ESTIMATE) {
        return score;
    }
    return score > 0 ? score - 1 : score + 1;
}

int minimax(const struct search_game *game, void *state, int depth, long *nodes)
{
    (*nodes)++;
    if (depth == 0 || game->is_over(state)) {
        return game->evaluate(state);
    }
    int *moves = alloc_resize(NULL, (size_t)game->max_moves, sizeof(*moves));
    const int count = game->list_moves(state, moves);
    int best = INT_MIN;
    for (int i = 0; i < count; i++) {
        best = max_int(best, minimax_after(game, state, moves[i], depth, nodes));
    }
    free(moves);
    return best;
}
