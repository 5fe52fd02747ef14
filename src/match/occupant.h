/* Whoever sits in a seat and is not a person: a built-in computer or an outside bot. */
#pragma once

#include "match/bot.h"
#include "match/computer.h"

/* One of the two is set; neither for a human. It owns them until occupant_free(). */
struct occupant {
    struct computer *computer;
    struct bot *bot;
    struct journal *journal;
    enum side side;
};

/* `who` has passed who_check(). The journal must outlive the occupant. */
struct occupant occupant_of(const char *who, struct journal *journal, enum side side,
                            struct bot_terms terms);
void occupant_free(struct occupant *occupant);

/* Gives one order, in its turn. A bot may give none yet, and leaves `played->order` empty. */
bool occupant_play(struct occupant *occupant, struct played *played, struct error *error);

/* Plays until its turn is over. */
bool occupant_play_turn(struct occupant *occupant, struct error *error);

/* NULL unless it is a bot that has forfeited. */
const char *occupant_forfeit_reason(const struct occupant *occupant);
