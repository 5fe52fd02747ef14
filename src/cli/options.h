/* From the words of a command line to what they ask for. Every failure here is bad usage. */
#pragma once

#include "cli/commands.h"
#include "store/game.h"

/* `arguments` starts with the command's name. If --help is among them, nothing else is read. */
bool options_parse(const struct command *command, int count, char *arguments[],
                   struct invocation *invocation, bool *wants_help, struct error *error);

static inline bool options_has(const struct invocation *invocation, enum option_id option)
{
    return invocation->values[option] != NULL;
}

/* Fails if both are given. */
bool options_exclude(const struct invocation *invocation, enum option_id one, enum option_id other,
                     struct error *error);

/* Leaves `value` as it is if the option is not given. */
bool options_read_int(const struct invocation *invocation, enum option_id option, int low, int high,
                      int *value, struct error *error);

/* Fills in a setup that has its kind and its default seed. */
bool options_read_setup(const struct invocation *invocation, struct game_setup *setup,
                        struct error *error);
