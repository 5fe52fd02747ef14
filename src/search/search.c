#include "search/search.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/hash.h"
#include "base/numbers.h"
#include "search/table.h"

enum {
    BEYOND_ANY_SCORE = SEARCH_WIN + 1,
    HISTORY_SIZE = 1024,
    HISTORY_CEILING = INT_MAX / 2,
    PRIORITY_KILLER = INT_MAX - 1,
    PRIORITY_TABLE = INT_MAX,
};

struct searcher {
    struct table table;
    int *moves; /* a list for each ply */
    int move_capacity;

    /* Moves that refuted others tend to do so again: the latest at each ply, and a tally of all. */
    int killers[SEARCH_MAX_DEPTH];
    int history[SIDE_COUNT][HISTORY_SIZE];

    const struct search_game *game;
    void *state;
    long nodes;
    long node_limit;
    long estimates; /* how often a score was a guess, not the end of the game */
    bool out_of_nodes;
};

/* A position being searched. Only scores between alpha and beta matter to those above it. */
struct node {
    int ply;
    int depth;
    int alpha;
    int beta;
};

struct choice {
    int move;
    int score;
};

struct searcher *searcher_create(int table_bits)
{
    struct searcher *searcher = alloc_zeroed(1, sizeof(*searcher));
    searcher->table = table_create(table_bits);
    return searcher;
}

void searcher_destroy(struct searcher *searcher)
{
    if (searcher != NULL) {
        table_free(&searcher->table);
        free(searcher->moves);
        free(searcher);
    }
}

/* The score of the same win or loss, `plies` further off. */
static int postponed(int score, int plies)
{
    if (score > SEARCH_MAX_ESTIMATE) {
        return score - plies;
    }
    return score < -SEARCH_MAX_ESTIMATE ? score + plies : score;
}

static int *history_of(struct searcher *searcher, enum side mover, int move)
{
    return &searcher->history[mover][hash_add(HASH_START, (uint64_t)move) % HISTORY_SIZE];
}

static void note_refutation(struct searcher *searcher, struct node node, enum side mover, int move)
{
    int *tally = history_of(searcher, mover, move);
    *tally = min_int(*tally + node.depth * node.depth, HISTORY_CEILING);
    searcher->killers[node.ply] = move;
}

/* Brings the most promising move to the front, and keeps the game's order among the rest. */
static void promote_best(struct searcher *searcher, int moves[], int count, int ply,
                         enum side mover, int table_move)
{
    int best = 0;
    int best_priority = -1;
    for (int i = 0; i < count; i++) {
        int priority = *history_of(searcher, mover, moves[i]);
        if (moves[i] == table_move) {
            priority = PRIORITY_TABLE;
        } else if (moves[i] == searcher->killers[ply]) {
            priority = PRIORITY_KILLER;
        }
        if (priority > best_priority) {
            best = i;
            best_priority = priority;
        }
    }
    const int move = moves[best];
    memmove(&moves[1], &moves[0], (size_t)best * sizeof(*moves));
    moves[0] = move;
}

static int negamax(struct searcher *searcher, struct node node);

/* The worth to `mover` of the move that it has just played, whoever is to move next. */
static int search_child(struct searcher *searcher, struct node parent, enum side mover)
{
    const int ply = parent.ply + 1;
    const int depth = parent.depth - 1;
    if (searcher->game->mover(searcher->state) == mover) {
        return negamax(searcher, (struct node){ply, depth, parent.alpha, parent.beta});
    }
    return -negamax(searcher, (struct node){ply, depth, -parent.beta, -parent.alpha});
}

/* A later move is probably worse than the first, which an empty window shows more cheaply. */
static int search_later_child(struct searcher *searcher, struct node parent, enum side mover)
{
    if (parent.depth > 1) {
        struct node narrow = parent;
        narrow.beta = parent.alpha + 1;
        const int score = search_child(searcher, narrow, mover);
        if (score <= parent.alpha || score >= parent.beta) {
            return score;
        }
    }
    return search_child(searcher, parent, mover);
}

static struct choice search_moves(struct searcher *searcher, struct node node, int table_move)
{
    const struct search_game *game = searcher->game;
    const enum side mover = game->mover(searcher->state);
    int *moves = &searcher->moves[node.ply * game->max_moves];
    const int count = game->list_moves(searcher->state, moves);
    struct choice best = {SEARCH_NO_MOVE, -BEYOND_ANY_SCORE};
    for (int i = 0; i < count; i++) {
        promote_best(searcher, &moves[i], count - i, node.ply, mover, table_move);
        game->play(searcher->state, moves[i]);
        const int score = i == 0 ? search_child(searcher, node, mover)
                                 : search_later_child(searcher, node, mover);
        game->undo(searcher->state, moves[i]);
        if (searcher->out_of_nodes) {
            break;
        }
        if (score > best.score) {
            best = (struct choice){moves[i], score};
            node.alpha = max_int(node.alpha, score);
        }
        if (score >= node.beta) {
            note_refutation(searcher, node, mover, moves[i]);
            break;
        }
    }
    return best;
}

static bool entry_settles(const struct table_entry *entry, struct node node)
{
    const int score = postponed(entry->score, node.ply);
    if (entry->depth < node.depth) {
        return false;
    }
    return entry->bound == BOUND_EXACT ||
           (entry->bound == BOUND_LOWER ? score >= node.beta : score <= node.alpha);
}

static void remember(struct searcher *searcher, uint64_t key, struct node node, struct choice best,
                     bool estimated)
{
    struct table_entry entry = {
        .move = best.move,
        .score = postponed(best.score, -node.ply),
        .depth = estimated ? node.depth : TABLE_TO_THE_END,
        .bound = BOUND_EXACT,
    };
    if (best.score >= node.beta) {
        entry.bound = BOUND_LOWER;
    } else if (best.score <= node.alpha) {
        entry.bound = BOUND_UPPER;
    }
    table_store(&searcher->table, key, entry);
}

static int negamax(struct searcher *searcher, struct node node)
{
    const struct search_game *game = searcher->game;
    if (searcher->nodes >= searcher->node_limit) {
        searcher->out_of_nodes = true;
        return 0;
    }
    searcher->nodes++;
    const bool over = game->is_over(searcher->state);
    if (over || node.depth == 0) {
        searcher->estimates += over ? 0 : 1;
        return postponed(game->evaluate(searcher->state), node.ply);
    }

    /* Nothing from here on can beat a win, or be worse than a loss, that comes with this move. */
    const int soonest_win = SEARCH_WIN - node.ply - 1;
    if (node.alpha >= soonest_win) {
        return soonest_win;
    }
    if (node.beta <= -soonest_win) {
        return -soonest_win;
    }

    const uint64_t key = game->key(searcher->state);
    const struct table_entry *entry = table_find(&searcher->table, key);
    if (entry != NULL && entry_settles(entry, node)) {
        searcher->estimates += entry->depth == TABLE_TO_THE_END ? 0 : 1;
        return postponed(entry->score, node.ply);
    }
    const long estimates_before = searcher->estimates;
    const struct choice best =
        search_moves(searcher, node, entry != NULL ? entry->move : SEARCH_NO_MOVE);
    if (!searcher->out_of_nodes) {
        remember(searcher, key, node, best, searcher->estimates > estimates_before);
    }
    return best.score;
}

static void start_afresh(struct searcher *searcher, const struct search_game *game, void *state,
                         int depth)
{
    if (searcher->move_capacity < depth * game->max_moves) {
        searcher->move_capacity = depth * game->max_moves;
        searcher->moves =
            alloc_resize(searcher->moves, (size_t)searcher->move_capacity, sizeof(int));
    }
    table_forget(&searcher->table);
    memset(searcher->history, 0, sizeof(searcher->history));
    for (int ply = 0; ply < depth; ply++) {
        searcher->killers[ply] = SEARCH_NO_MOVE;
    }
    searcher->game = game;
    searcher->state = state;
    searcher->nodes = 1;
    searcher->out_of_nodes = false;
}

struct search_result searcher_run(struct searcher *searcher, const struct search_game *game,
                                  void *state, struct search_limits limits)
{
    if (game->is_over(state)) {
        return (struct search_result){SEARCH_NO_MOVE, game->evaluate(state), 0, 1, true};
    }
    const int max_depth = clamp_int(limits.depth, 1, SEARCH_MAX_DEPTH);
    start_afresh(searcher, game, state, max_depth);
    struct search_result result = {.move = SEARCH_NO_MOVE};
    for (int depth = 1; depth <= max_depth && !result.exact && !searcher->out_of_nodes; depth++) {
        searcher->node_limit = depth == 1 ? LONG_MAX : limits.nodes;
        searcher->estimates = 0;
        const struct node root = {0, depth, -BEYOND_ANY_SCORE, BEYOND_ANY_SCORE};
        const struct choice best = search_moves(searcher, root, result.move);

        /* A pass starts with the last one's choice, so even part of one can only improve on it. */
        if (best.move != SEARCH_NO_MOVE) {
            result.move = best.move;
            result.score = best.score;
        }
        if (!searcher->out_of_nodes) {
            result.depth = depth;
            result.exact = searcher->estimates == 0 || SEARCH_WIN - abs(best.score) <= depth;
        }
    }
    result.nodes = searcher->nodes;
    return result;
}
