/* Edward de Bono's L game: a game in play, and the one door that changes it. */
#pragma once

#include <stdint.h>

#include "base/error.h"
#include "base/outcome.h"
#include "base/text.h"
#include "lgame/order.h"

/* A layout that comes up this often draws the game. */
enum { LGAME_DRAWING_OCCURRENCE = 3 };

struct lgame;

struct lgame *lgame_create(void);
struct lgame *lgame_copy(const struct lgame *game);
void lgame_destroy(struct lgame *game);

/* Plays a move for the side to move. A refusal changes nothing. */
bool lgame_play(struct lgame *game, const char *order, struct error *error);

/* Ends the game against `loser`, whoever's turn it is: ENDING_RESIGN or ENDING_FORFEIT. */
void lgame_concede(struct lgame *game, enum side loser, enum ending ending);

struct outcome lgame_outcome(const struct lgame *game);
enum side lgame_mover(const struct lgame *game);

/* Both sides' moves count. */
int lgame_move_count(const struct lgame *game);

/* The latest move, in the spelling to record; empty before the first. */
struct lgame_order lgame_last_order(const struct lgame *game);

/* Of the position. Game files store it, so it must never change. */
uint64_t lgame_hash(const struct lgame *game);

struct layout lgame_layout(const struct lgame *game);

/* How things stood after that many moves. */
struct layout lgame_layout_after(const struct lgame *game, int moves);

/* How often the layout has come up in this game. */
int lgame_occurrences(const struct lgame *game, struct layout layout);

/* Each of these appends whole lines. */
void lgame_write_legal(const struct lgame *game, struct text *text);
void lgame_write_view(const struct lgame *game, struct text *text);
