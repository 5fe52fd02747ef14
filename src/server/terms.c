#include "server/terms.h"

#include "base/words.h"
#include "duel/duel.h"
#include "server/lobby.h"
#include "store/game_expedition.h"

static bool is_small_duel(const struct game *game)
{
    return duel_options(game_duel(game)).size < DUEL_DEFAULT_SIZE;
}

static const struct terms terms[GAME_KIND_COUNT] = {
    [GAME_CAMPAIGN] = {.live_seconds = 5 * MINUTE_SECONDS,
                       .opening_turns = 5,
                       .anchors = {1000, 1500, 1850},
                       .daily_title = "Today's world",
                       .daily_opponent = "normal"},
    [GAME_EXPEDITION] = {.opening_turns = 1,
                         .unrated = true,
                         .daily_title = "Today's expedition",
                         .daily_opponent = RIVAL_SEAT},
    [GAME_DUEL] = {.live_seconds = 2 * MINUTE_SECONDS,
                   .opening_turns = 2,
                   .anchors = {900, 1400, 1900},
                   .is_too_small = is_small_duel},
    [GAME_LGAME] = {.live_seconds = 2 * MINUTE_SECONDS,
                    .opening_turns = 2,
                    .anchors = {900, 1400, 1650}},
};

const struct terms *terms_of(enum game_kind kind)
{
    return &terms[kind];
}

int terms_anchor(enum game_kind kind, const char *computer)
{
    const int level = word_find(computer, search_level_names, SEARCH_LEVEL_COUNT);
    return level >= 0 ? terms[kind].anchors[level] : 0;
}
