#include "server/challenge_text.h"

#include "base/typed.h"
#include "base/words.h"
#include "duel/duel.h"
#include "server/start.h"
#include "store/game_type.h"

enum field { FROM, TO, SIDE, POSTED, DAYS, GAME, SIZE, GRID, CLASSIC, MAP, RULES, FIELD_COUNT };

static const char *const field_names[FIELD_COUNT] = {
    "from", "to", "side", "posted", "days", "game", "size", "grid", "classic", "map", "rules"};

void challenge_text_write(const struct challenge *challenge, struct text *text)
{
    const struct game_setup *setup = &challenge->setup;
    text_append(text, "from = %s\n", challenge->from);
    if (challenge->to[0] != '\0') {
        text_append(text, "to = %s\n", challenge->to);
    }
    text_append(text, "side = %s\n", side_name(challenge->side));
    text_append(text, "posted = %lld\n", (long long)challenge->posted);
    text_append(text, "days = %d\n", challenge->days);
    text_append(text, "game = %s\n", game_kind_name(setup->kind));
    if (setup->size != 0 && game_takes(setup->kind, GAME_OPTION_SIZE)) {
        text_append(text, "size = %d\n", setup->size);
    }
    if (game_takes(setup->kind, GAME_OPTION_GRID)) {
        text_append(text, "grid = %s\n", duel_grid_name(setup->topology));
    }
    if (game_takes(setup->kind, GAME_OPTION_CLASSIC)) {
        text_append(text, "classic = %s\n", setup->classic ? "yes" : "no");
    }
    if (setup->map_path != NULL) {
        text_append(text, "map = %s\n", setup->map_path);
    }
    if (game_setup_is_frontier(setup)) {
        text_append(text, "rules = %s\n", FRONTIER_RULES);
    }
}

static bool read_name(const char *word, char name[PLAYER_SIZE], struct error *error)
{
    text_copy(name, PLAYER_SIZE, word);
    return players_check_name(word, error);
}

static bool read_field(void *context, const struct setting *setting, struct error *error)
{
    struct challenge *challenge = context;
    struct game_setup *setup = &challenge->setup;
    const char *value = setting->value;
    uint64_t posted = 0;
    switch (word_find(setting->key, field_names, FIELD_COUNT)) {
    case FROM:
        return read_name(value, challenge->from, error);
    case TO:
        return read_name(value, challenge->to, error);
    case SIDE:
        return side_parse(value, &challenge->side, error);
    case POSTED: {
        const bool read = word_to_u64(value, "the time", &posted, error);
        challenge->posted = (time_t)posted;
        return read;
    }
    case DAYS:
        return word_to_int(value, "the days", 0, CHALLENGE_MOST_DAYS, &challenge->days, error);
    case GAME:
        setup->size = 0; /* a size is checked against the game that came before it */
        return game_kind_parse(value, &setup->kind, error);
    case SIZE:
        return game_takes(setup->kind, GAME_OPTION_SIZE) &&
               game_size_parse(setup->kind, value, &setup->size, error);
    case GRID:
        return duel_parse_grid(value, &setup->topology, error);
    case CLASSIC:
        return word_to_bool(value, "classic", &setup->classic, error);
    case MAP:
        return start_use_map(setup, value, error);
    case RULES:
        game_setup_use_frontier(setup);
        return word_is(value, FRONTIER_RULES) ||
               error_set(error, "a lobby has only the rules that come with the game");
    default:
        return error_set(error, "unknown key");
    }
}

bool challenge_text_read(const char *text, struct challenge *challenge)
{
    *challenge = (struct challenge){.side = SIDE_NONE, .days = CHALLENGE_MOST_DAYS};
    struct error error = {0};
    return typed_read_settings(text, "challenge", read_field, challenge, &error) &&
           challenge->from[0] != '\0' && challenge->side != SIDE_NONE;
}
