#include "duel/scratch.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/hash.h"
#include "base/numbers.h"
#include "base/rng.h"

static const struct scratch_ply *current(const struct scratch *scratch)
{
    return &scratch->plies[scratch->ply];
}

static enum side mover(const void *state)
{
    return scratch_mover(state);
}

static uint64_t key(const void *state)
{
    const struct scratch *scratch = state;
    const int last_move = current(scratch)->last_move;
    const bool shielded = !scratch->options.classic && scratch->cells[last_move] <= CELL_ORANGE;
    const int shield = shielded ? last_move : NO_SQUARE;
    return hash_add(current(scratch)->cells_key, (uint64_t)shield * SIDE_COUNT + mover(state));
}

static bool is_legal(const struct scratch *scratch, enum side side, int square)
{
    const bool in_reach = scratch->move_count < SIDE_COUNT
                              ? scratch->openings[side][square]
                              : scratch->held_neighbours[side][square] > 0;
    if (!in_reach || scratch->cells[square] == CELL_EMPTY) {
        return in_reach;
    }
    return scratch->cells[square] == cell_loose(side_enemy(side)) &&
           (scratch->options.classic || square != current(scratch)->last_move);
}

static int list_moves(void *state, int moves[])
{
    const struct scratch *scratch = state;
    const enum side side = scratch_mover(scratch);
    int count = 0;
    for (int i = 0; i < scratch->square_count; i++) {
        if (is_legal(scratch, side, scratch->squares[i])) {
            moves[count++] = scratch->squares[i];
        }
    }
    return count;
}

static bool is_lost(const struct scratch *scratch)
{
    if (current(scratch)->joined) {
        return true;
    }
    const enum side side = scratch_mover(scratch);
    for (int i = 0; i < scratch->square_count; i++) {
        if (is_legal(scratch, side, scratch->squares[i])) {
            return false;
        }
    }
    return true;
}

static bool is_drawn(const struct scratch *scratch)
{
    for (int i = 0; i < scratch->drawn_count && scratch->ply > 0; i++) {
        if (scratch->drawn[i] == key(scratch)) {
            return true;
        }
    }
    return false;
}

/* The classic move limit is left to scratch_plies_left(), so that keys need not count moves. */
static bool is_over(const void *state)
{
    return is_lost(state) || is_drawn(state);
}

static int evaluate(void *state)
{
    const struct scratch *scratch = state;
    if (is_lost(scratch)) {
        return -SEARCH_WIN;
    }
    if (scratch->estimate == NULL || is_drawn(scratch) || scratch_plies_left(scratch) == 0) {
        return 0;
    }
    const uint64_t error = hash_add(key(scratch), scratch->salt) % (2U * scratch->noise + 1);
    return scratch->estimate(scratch) + (int)error - scratch->noise;
}

static void count_square(struct scratch *scratch, enum side side, int square, int change)
{
    for (int i = 0; i < scratch->step_count; i++) {
        scratch->held_neighbours[side][square + scratch->steps[i]] += change;
    }
    scratch->held_on_edge[side][scratch->edges[side][square]] += change;
}

static bool joins_edges(const struct scratch *scratch, enum side side, int start)
{
    if (scratch->held_on_edge[side][EDGE_NEAR] == 0 || scratch->held_on_edge[side][EDGE_FAR] == 0) {
        return false;
    }
    bool seen[DUEL_MAX_GRID_LENGTH] = {false};
    int16_t stack[DUEL_MAX_SQUARES];
    int count = 0;
    unsigned edges = 0;
    stack[count++] = (int16_t)start;
    seen[start] = true;
    while (count > 0) {
        const int square = stack[--count];
        edges |= scratch->edges[side][square];
        for (int i = 0; i < scratch->step_count; i++) {
            const int next = square + scratch->steps[i];
            if (!seen[next] && cell_is_held_by(scratch->cells[next], side)) {
                seen[next] = true;
                stack[count++] = (int16_t)next;
            }
        }
    }
    return edges == EDGE_BOTH;
}

static void play(void *state, int square)
{
    struct scratch *scratch = state;
    const enum side side = scratch_mover(scratch);
    const enum scratch_cell replaced = scratch->cells[square];
    const bool captures = replaced != CELL_EMPTY;
    const enum scratch_cell cell =
        captures && !scratch->options.classic ? cell_fortified(side) : cell_loose(side);
    if (captures) {
        count_square(scratch, side_enemy(side), square, -1);
    }
    count_square(scratch, side, square, 1);
    scratch->cells[square] = cell;
    const uint64_t change = scratch->cell_keys[square][replaced] ^ scratch->cell_keys[square][cell];
    scratch->plies[scratch->ply + 1] = (struct scratch_ply){
        .cells_key = current(scratch)->cells_key ^ change,
        .last_move = square,
        .replaced = replaced,
        .joined = joins_edges(scratch, side, square),
    };
    scratch->ply++;
    scratch->move_count++;
}

static void undo(void *state, int square)
{
    struct scratch *scratch = state;
    scratch->cells[square] = current(scratch)->replaced;
    scratch->ply--;
    scratch->move_count--;
    count_square(scratch, scratch_mover(scratch), square, -1);
    if (scratch->cells[square] != CELL_EMPTY) {
        count_square(scratch, side_enemy(scratch_mover(scratch)), square, 1);
    }
}

const struct search_game scratch_game = {
    .max_moves = DUEL_MAX_SQUARES,
    .mover = mover,
    .is_over = is_over,
    .list_moves = list_moves,
    .play = play,
    .undo = undo,
    .evaluate = evaluate,
    .key = key,
};

int scratch_plies_left(const struct scratch *scratch)
{
    return scratch->options.classic ? DUEL_CLASSIC_MOVE_LIMIT - scratch->move_count
                                    : SEARCH_MAX_DEPTH;
}

static uint8_t edges_at(int coordinate, int size)
{
    return (coordinate == 1 ? EDGE_NEAR : 0) | (coordinate == size ? EDGE_FAR : 0);
}

/* In half squares, since the centre of an even board lies between squares. */
static int distance_from_centre(const struct grid *grid, int x, int y)
{
    return abs(2 * x - grid->width - 1) + abs(2 * y - grid->height - 1);
}

static void lay_out_squares(struct scratch *scratch)
{
    const struct grid *grid = &scratch->grid;
    const int size = scratch->options.size;
    for (int distance = 0; distance < 2 * size; distance++) {
        for (int square = 0; square < grid_length(grid); square++) {
            const int x = grid_x(grid, square);
            const int y = grid_y(grid, square);
            if (grid_contains(grid, x, y) && distance_from_centre(grid, x, y) == distance) {
                scratch->squares[scratch->square_count++] = (int16_t)square;
                scratch->edges[SIDE_BLUE][square] = edges_at(x, size);
                scratch->edges[SIDE_ORANGE][square] = edges_at(y, size);
            }
        }
    }
}

/* Which squares are neighbours, and where a side opens, is for the real board to say. */
static void learn_board(struct scratch *scratch, const struct board *board)
{
    int neighbours[MAX_NEIGHBOURS];
    const int inner_square = grid_index(&scratch->grid, 2, 2);
    scratch->step_count = board_neighbours(board, inner_square, neighbours);
    for (int i = 0; i < scratch->step_count; i++) {
        scratch->steps[i] = neighbours[i] - inner_square;
    }
    struct rng rng = rng_seeded(0, 0);
    for (int vertex = 0; vertex < grid_length(&scratch->grid); vertex++) {
        const enum vertex_kind kind = board_vertex_kind(board, vertex);
        scratch->cells[vertex] = kind == VERTEX_SQUARE ? CELL_EMPTY : CELL_RING;
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            scratch->cell_keys[vertex][cell] = rng_next(&rng);
        }
        const int count = kind == VERTEX_OPENING ? board_neighbours(board, vertex, neighbours) : 0;
        for (int i = 0; i < count; i++) {
            scratch->openings[board_owner(board, vertex)][neighbours[i]] = true;
        }
    }
}

struct scratch *scratch_create(const struct duel *duel)
{
    struct scratch *scratch = alloc_zeroed(1, sizeof(*scratch));
    scratch->options = duel_options(duel);
    scratch->grid = *duel_grid(duel);
    lay_out_squares(scratch);
    learn_board(scratch, duel_board(duel));
    for (int number = 0; number < duel_move_count(duel); number++) {
        play(scratch, duel_move(duel, number));
        scratch->plies[0] = *current(scratch);
        scratch->ply = 0;
        if (scratch->options.classic && duel_occurrences(duel, number + 1) > 1) {
            scratch->drawn[scratch->drawn_count++] = key(scratch);
        }
    }
    return scratch;
}
