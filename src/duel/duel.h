/* The duel: the connection game alone, played on the graph, and the one door that changes it. */
#pragma once

#include <stdint.h>

#include "base/error.h"
#include "base/outcome.h"
#include "base/text.h"
#include "graph/board.h"

enum {
    DUEL_MIN_SIZE = 3,
    DUEL_DEFAULT_SIZE = 6,
    DUEL_MAX_SIZE = 19,
    DUEL_MAX_SQUARES = DUEL_MAX_SIZE * DUEL_MAX_SIZE,
    DUEL_MAX_GRID_LENGTH = (DUEL_MAX_SIZE + 2) * (DUEL_MAX_SIZE + 2),
    DUEL_CLASSIC_MOVE_LIMIT = 200,
    DUEL_DRAWING_OCCURRENCE = 3,
    DUEL_ORDER_SIZE = 4,
};

struct duel_options {
    int size;
    enum topology topology;
    bool classic; /* no shield and no fortifying; drawn by repetition or at the move limit */
};

#define DUEL_DEFAULT_OPTIONS ((struct duel_options){DUEL_DEFAULT_SIZE, TOPOLOGY_SQUARE, false})

/* "square", "diagonal" or "hex". */
const char *duel_grid_name(enum topology topology);
bool duel_parse_grid(const char *word, enum topology *topology, struct error *error);
bool duel_parse_size(const char *word, int *size, struct error *error);

/* A move as text: the square's name, such as "c4". */
struct duel_order {
    char text[DUEL_ORDER_SIZE];
};

struct duel;

/* The size must be within its limits. */
struct duel *duel_create(struct duel_options options);
struct duel *duel_copy(const struct duel *duel);
void duel_destroy(struct duel *duel);

/* Plays a move for the side to move. A refusal changes nothing. */
bool duel_play(struct duel *duel, const char *order, struct error *error);

/* Ends the game against `loser`, whoever's turn it is: ENDING_RESIGN or ENDING_FORFEIT. */
void duel_concede(struct duel *duel, enum side loser, enum ending ending);

struct duel_options duel_options(const struct duel *duel);
struct outcome duel_outcome(const struct duel *duel);
enum side duel_mover(const struct duel *duel);

/* Both sides' moves count. */
int duel_move_count(const struct duel *duel);

/* The square taken by a move, counted from 0. */
int duel_move(const struct duel *duel, int number);

/* NO_SQUARE before the first. */
int duel_last_move(const struct duel *duel);

/* The latest move, in the spelling to record; empty before the first. */
struct duel_order duel_last_order(const struct duel *duel);

/* Of the position. Game files store it, so it must never change. */
uint64_t duel_hash(const struct duel *duel);

/* How often the position after that many moves has come up in the whole game. */
int duel_occurrences(const struct duel *duel, int moves);

/* Squares are indices of this grid, and vertices of this board. */
const struct grid *duel_grid(const struct duel *duel);
const struct board *duel_board(const struct duel *duel);
struct duel_order duel_square_name(const struct duel *duel, int square);

bool duel_is_legal(const struct duel *duel, int square);

/* The mover's square that makes this one legal, or NO_SQUARE. */
int duel_connector(const struct duel *duel, int square);

/* A fortified square needs no shield, and is never said to have one. */
bool duel_is_shielded(const struct duel *duel, int square);
bool duel_is_fortified(const struct duel *duel, int square);

/* Each of these appends whole lines. */
void duel_write_legal(const struct duel *duel, struct text *text);

/* A row a line, with fortified squares in capitals; then "shield SQUARE" if there is one. */
void duel_write_view(const struct duel *duel, struct text *text);

/* "SQUARE ID" for each square that the side holds. */
void duel_write_components(const struct duel *duel, enum side side, struct text *text);
