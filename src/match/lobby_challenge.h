/* A lobby's folder of challenges, in which each is a file of `key = value` lines. */
#pragma once

#include "match/lobby.h"

/* To be freed. Only a file whose `state` is "open" is listed. */
char *challenge_path(const char *folder, uint64_t id, const char *state);

bool challenge_save(const char *folder, const struct challenge *challenge, struct error *error);

/* All that this release can play, oldest first, in an array to be freed. */
struct challenge *challenge_list(const char *folder, int *count);

/* Points the setup at the compiled-in map of that name. No other map can be named in a lobby. */
bool challenge_use_map(struct game_setup *setup, const char *name, struct error *error);
