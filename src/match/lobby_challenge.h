/* A lobby's challenge as the text of its file. */
#pragma once

#include "match/lobby.h"

void challenge_write(const struct challenge *challenge, struct text *text);

/* Fills in all but the id. False unless the text is a challenge that this release can play. */
bool challenge_read(const char *text, struct challenge *challenge);

/* Points the setup at the compiled-in map of that name. No other map can be named in a lobby. */
bool challenge_use_map(struct game_setup *setup, const char *name, struct error *error);
