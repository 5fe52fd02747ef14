#include "duel/duel.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/hash.h"
#include "base/numbers.h"
#include "base/words.h"

/* Under the standard rules a square is taken at most twice. */
enum { MAX_MOVES = 2 * DUEL_MAX_SQUARES };

struct duel {
    struct duel_options options;
    struct board *board;
    struct outcome outcome;
    bool fortified[DUEL_MAX_GRID_LENGTH];
    int connectors[DUEL_MAX_GRID_LENGTH]; /* the mover's highlight */
    int move_count;
    int16_t moves[MAX_MOVES];
    uint64_t hashes[MAX_MOVES + 1]; /* after each number of moves */
};

static const char *const grid_names[] = {"square", "diagonal", "hex"};

const char *duel_grid_name(enum topology topology)
{
    return grid_names[topology];
}

bool duel_parse_grid(const char *word, enum topology *topology, struct error *error)
{
    const int index = word_choose(word, "grid", grid_names, COUNT_OF(grid_names), error);
    if (index >= 0) {
        *topology = (enum topology)index;
    }
    return index >= 0;
}

bool duel_parse_size(const char *word, int *size, struct error *error)
{
    return word_to_int(word, "a duel's size", DUEL_MIN_SIZE, DUEL_MAX_SIZE, size, error);
}

static uint64_t position_hash(const struct duel *duel)
{
    uint64_t hash = hash_add(HASH_START, duel_mover(duel));
    hash = hash_add(hash, (uint64_t)min_int(duel->move_count, SIDE_COUNT));
    for (int y = 1; y <= duel->options.size; y++) {
        for (int x = 1; x <= duel->options.size; x++) {
            const int square = grid_index(duel_grid(duel), x, y);
            hash = hash_add(hash, board_owner(duel->board, square));
            hash = hash_add(hash, duel_is_fortified(duel, square));
            hash = hash_add(hash, duel_is_shielded(duel, square));
        }
    }
    return hash;
}

static void open_turn(struct duel *duel)
{
    board_highlight(duel->board, duel_mover(duel), duel->connectors);
    duel->hashes[duel->move_count] = position_hash(duel);
}

struct duel *duel_create(struct duel_options options)
{
    struct duel *duel = alloc_zeroed(1, sizeof(*duel));
    duel->options = options;
    duel->board = board_create(grid_of(options.size, options.size), options.topology);
    duel->outcome = OUTCOME_UNDECIDED;
    board_set_openings(duel->board, SIDE_BLUE, true);
    board_set_openings(duel->board, SIDE_ORANGE, true);
    open_turn(duel);
    return duel;
}

struct duel *duel_copy(const struct duel *duel)
{
    struct duel *copy = alloc_copy(duel, 1, sizeof(*duel));
    copy->board = board_copy(duel->board);
    return copy;
}

void duel_destroy(struct duel *duel)
{
    if (duel != NULL) {
        board_destroy(duel->board);
        free(duel);
    }
}

/* NO_SQUARE unless the order is the name of one. */
static int square_named(const struct duel *duel, const char *order)
{
    char *copy = alloc_string(order);
    char *word = NULL;
    int square = NO_SQUARE;
    int y = 0;
    if (words_split(copy, &word, 1) == 1 && isdigit((unsigned char)word[1]) &&
        word_to_int(&word[1], "row", 1, duel->options.size, &y, NULL)) {
        const int x = tolower((unsigned char)word[0]) - 'a' + 1;
        square = grid_contains(duel_grid(duel), x, y) ? grid_index(duel_grid(duel), x, y) : square;
    }
    free(copy);
    return square;
}

/* Why the mover cannot take the square, to follow its name; NULL if it can. */
static const char *objection(const struct duel *duel, int square)
{
    if (board_owner(duel->board, square) == duel_mover(duel)) {
        return "is yours already";
    }
    if (duel_is_fortified(duel, square)) {
        return "is fortified: a square is captured only once";
    }
    if (duel->connectors[square] == NO_SQUARE) {
        return duel->move_count < SIDE_COUNT ? "is not beside the middle of your starting edge"
                                             : "is not next to a square of yours";
    }
    if (duel_is_shielded(duel, square)) {
        return "is shielded: it has only just been played";
    }
    return NULL;
}

static bool has_legal_move(const struct duel *duel)
{
    for (int square = 0; square < grid_length(duel_grid(duel)); square++) {
        if (duel_is_legal(duel, square)) {
            return true;
        }
    }
    return false;
}

static struct outcome outcome_after_move(const struct duel *duel, enum side player)
{
    if (board_joined(duel->board, player)) {
        return (struct outcome){ENDING_LINE, player};
    }
    if (!has_legal_move(duel)) {
        return (struct outcome){ENDING_STUCK, player};
    }
    if (duel_occurrences(duel, duel->move_count) == DUEL_DRAWING_OCCURRENCE) {
        return (struct outcome){ENDING_REPETITION, SIDE_NONE};
    }
    if (duel->options.classic && duel->move_count == DUEL_CLASSIC_MOVE_LIMIT) {
        return (struct outcome){ENDING_LIMIT, SIDE_NONE};
    }
    return OUTCOME_UNDECIDED;
}

static void take(struct duel *duel, int square)
{
    const enum side player = duel_mover(duel);
    duel->fortified[square] =
        !duel->options.classic && board_owner(duel->board, square) != SIDE_NONE;
    if (duel->move_count < SIDE_COUNT) {
        board_set_openings(duel->board, player, false);
    }
    board_take(duel->board, square, player);
    duel->moves[duel->move_count++] = (int16_t)square;
    open_turn(duel);
    duel->outcome = outcome_after_move(duel, player);
}

bool duel_play(struct duel *duel, const char *order, struct error *error)
{
    if (duel->outcome.ending != ENDING_NONE) {
        return error_set(error, "the game is over");
    }
    const int square = square_named(duel, order);
    if (square == NO_SQUARE) {
        const int size = duel->options.size;
        return error_set(error, "'%.40s' is not a square from a1 to %s", order,
                         duel_square_name(duel, grid_index(duel_grid(duel), size, size)).text);
    }
    const char *cause = objection(duel, square);
    if (cause != NULL) {
        return error_set(error, "%s %s", duel_square_name(duel, square).text, cause);
    }
    take(duel, square);
    return true;
}

void duel_concede(struct duel *duel, enum side loser, enum ending ending)
{
    duel->outcome = (struct outcome){ending, side_enemy(loser)};
}

struct duel_options duel_options(const struct duel *duel)
{
    return duel->options;
}

struct outcome duel_outcome(const struct duel *duel)
{
    return duel->outcome;
}

enum side duel_mover(const struct duel *duel)
{
    return duel->move_count % SIDE_COUNT == 0 ? SIDE_BLUE : SIDE_ORANGE;
}

int duel_move_count(const struct duel *duel)
{
    return duel->move_count;
}

int duel_move(const struct duel *duel, int number)
{
    return duel->moves[number];
}

int duel_last_move(const struct duel *duel)
{
    return duel->move_count == 0 ? NO_SQUARE : duel->moves[duel->move_count - 1];
}

struct duel_order duel_last_order(const struct duel *duel)
{
    return duel->move_count == 0 ? (struct duel_order){""}
                                 : duel_square_name(duel, duel_last_move(duel));
}

uint64_t duel_hash(const struct duel *duel)
{
    return duel->hashes[duel->move_count];
}

int duel_occurrences(const struct duel *duel, int moves)
{
    int occurrences = 0;
    for (int i = 0; i <= duel->move_count; i++) {
        occurrences += duel->hashes[i] == duel->hashes[moves] ? 1 : 0;
    }
    return occurrences;
}

const struct grid *duel_grid(const struct duel *duel)
{
    return board_grid(duel->board);
}

const struct board *duel_board(const struct duel *duel)
{
    return duel->board;
}

struct duel_order duel_square_name(const struct duel *duel, int square)
{
    struct duel_order name;
    text_format(name.text, sizeof(name.text), "%c%d", 'a' + grid_x(duel_grid(duel), square) - 1,
                grid_y(duel_grid(duel), square));
    return name;
}

bool duel_is_legal(const struct duel *duel, int square)
{
    return duel->outcome.ending == ENDING_NONE && objection(duel, square) == NULL;
}

int duel_connector(const struct duel *duel, int square)
{
    return duel_is_legal(duel, square) ? duel->connectors[square] : NO_SQUARE;
}

bool duel_is_shielded(const struct duel *duel, int square)
{
    return !duel->options.classic && square != NO_SQUARE && square == duel_last_move(duel) &&
           !duel->fortified[square];
}

bool duel_is_fortified(const struct duel *duel, int square)
{
    return duel->fortified[square];
}
