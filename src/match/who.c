#include "match/who.h"

#include <string.h>
#include <strings.h>

#include "ai/ai.h"
#include "base/words.h"
#include "store/header.h"

static const char exec_prefix[] = "exec:";
static const char *const level_names[SEARCH_LEVEL_COUNT] = {"easy", "normal", "hard"};

enum who_kind who_kind(const char *who)
{
    if (word_is(who, "human")) {
        return WHO_HUMAN;
    }
    return strncasecmp(who, exec_prefix, strlen(exec_prefix)) == 0 ? WHO_EXEC : WHO_COMPUTER;
}

const char *who_command(const char *who)
{
    return who + strlen(exec_prefix);
}

enum search_level who_search_level(const char *who)
{
    return (enum search_level)word_find(who, level_names, SEARCH_LEVEL_COUNT);
}

static bool check_command(const char *who, struct error *error)
{
    const char *command = who_command(who);
    if (command[strspn(command, " \t")] == '\0') {
        return error_set(error, "exec: needs a command after it");
    }
    return strlen(who) < WHO_SIZE ||
           error_set(error, "an exec: player is limited to %d bytes", WHO_SIZE - 1);
}

bool who_check(const char *who, enum game_kind game, struct error *error)
{
    if (who_kind(who) != WHO_COMPUTER) {
        return who_kind(who) == WHO_HUMAN || check_command(who, error);
    }
    if (game == GAME_CAMPAIGN) {
        struct ai_setup setup;
        return ai_setup_parse(who, &setup, error);
    }
    return word_find(who, level_names, SEARCH_LEVEL_COUNT) >= 0 ||
           error_set(error, "the %s has no player '%.40s' (try human, easy, normal or hard)",
                     game == GAME_DUEL ? "duel" : "L game", who);
}
