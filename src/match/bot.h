/* An outside program in a seat. It speaks the engine protocol, and forfeits if it misbehaves. */
#pragma once

#include "store/journal.h"

enum {
    BOT_DEFAULT_SECONDS = 5,
    BOT_MAX_COMMANDS = 10000, /* these two are for one turn */
    BOT_MAX_REFUSALS = 500,
};

struct bot_terms {
    int seconds; /* for a turn; 0 for the default */
    bool quiet;  /* throw its standard error away */
};

struct bot;

/* The command starts at the bot's first turn. The journal must outlive the bot. */
struct bot *bot_create(const char *command, struct journal *journal, enum side side,
                       struct bot_terms terms);
void bot_destroy(struct bot *bot);

/*
 * Serves the bot, whose turn it must be, until it changes the game, forfeits or has had a fraction
 * of a second. Fails only if the journal or the system does.
 */
bool bot_serve(struct bot *bot, struct error *error);

/* Why it forfeited, as "exited with status 1" or the like; NULL if it has not. */
const char *bot_forfeit_reason(const struct bot *bot);
