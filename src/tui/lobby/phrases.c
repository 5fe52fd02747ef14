#include "tui/lobby/phrases.h"

#include <stdarg.h>
#include <stdio.h>

#include "store/game_type.h"

struct phrase phrase_of(const char *format, ...)
{
    struct phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

struct phrase phrase_game(const struct listed_game *game)
{
    struct game_header header = {.kind = game->kind, .daily = game->daily != 0};
    text_copy(header.world, sizeof header.world, game->world);
    return games_describe(&header);
}

struct phrase phrase_challenge(const struct challenge *challenge)
{
    const struct seat seats[SIDE_COUNT] = {0};
    const struct game_header header = game_header_of(&challenge->setup, seats);
    const struct phrase game = games_describe(&header);
    if (challenge->days == CHALLENGE_LIVE) {
        return phrase_of("%s, live", game.text);
    }
    return phrase_of("%s, %d day%s", game.text, challenge->days, challenge->days == 1 ? "" : "s");
}

struct time_unit {
    int seconds;
    int above; /* it is used for more seconds than this */
    const char *name;
};

static struct time_unit unit_for(time_t seconds)
{
    static const struct time_unit units[] = {{DAY_SECONDS, 2 * DAY_SECONDS, "days"},
                                             {HOUR_SECONDS, 2 * HOUR_SECONDS, "hours"},
                                             {MINUTE_SECONDS, MINUTE_SECONDS, "min"}};
    for (int i = 0; i < COUNT_OF(units); i++) {
        if (seconds > units[i].above) {
            return units[i];
        }
    }
    return (struct time_unit){1, 0, "s"};
}

struct phrase phrase_duration(time_t seconds)
{
    const struct time_unit unit = unit_for(seconds);
    return phrase_of("%lld %s", (long long)(seconds + unit.seconds - 1) / unit.seconds, unit.name);
}

int phrase_duration_lasts(time_t seconds)
{
    return (int)((seconds - 1) % unit_for(seconds).seconds) + 1;
}

struct phrase phrase_time_left(const struct listed_game *game)
{
    if (listing_deadline(game) == 0) {
        return phrase_of("turn %d", game->turn);
    }
    const time_t left = listing_deadline(game) - time(NULL);
    return left > 0 ? phrase_of("%s left", phrase_duration(left).text) : phrase_of("out of time");
}

struct phrase phrase_result(const struct result_row *row)
{
    static const char *const verbs[RESULT_COUNT] = {"You lost to", "You drew with", "You beat"};
    const struct game_type *type = game_type(row->score.kind);
    if (type->own_opponent != NULL) {
        return phrase_of("You %s your %s", result_name(row->score.result), type->noun);
    }
    return phrase_of(
        "%s %s", row->ranking == RANKING_ABANDONED ? "Abandoned with" : verbs[row->score.result],
        row->score.opponent);
}

struct phrase phrase_earnings(const struct result_row *row)
{
    if (row->ranking == RANKING_SCORED) {
        return phrase_of("It scored %d.", row->score.score);
    }
    if (row->ranking != RANKING_RATED) {
        return phrase_of("Unrated: %s.", ranking_reason(row->ranking));
    }
    if (row->score.result == RESULT_WIN && row->rating_after == row->rating_before) {
        return phrase_of("Your rating stays at %.0f: try a stronger opponent.", row->rating_after);
    }
    return phrase_of("Your rating went from %.0f to %.0f.", row->rating_before, row->rating_after);
}
