#include "match/lobby_challenge.h"

#include <string.h>

#include "base/assets.h"
#include "base/typed.h"
#include "base/words.h"
#include "duel/duel.h"

enum field { FROM, TO, SIDE, POSTED, GAME, SIZE, GRID, CLASSIC, MAP, FIELD_COUNT };

static const char *const field_names[FIELD_COUNT] = {"from", "to",   "side",    "posted", "game",
                                                     "size", "grid", "classic", "map"};

void challenge_write(const struct challenge *challenge, struct text *text)
{
    const struct game_setup *setup = &challenge->setup;
    text_append(text, "from = %s\n", challenge->from);
    if (challenge->to[0] != '\0') {
        text_append(text, "to = %s\n", challenge->to);
    }
    text_append(text, "side = %s\n", side_name(challenge->side));
    text_append(text, "posted = %lld\n", (long long)challenge->posted);
    text_append(text, "game = %s\n", game_kind_name(setup->kind));
    if (setup->size != 0 && setup->kind != GAME_LGAME) {
        text_append(text, "size = %d\n", setup->size);
    }
    if (setup->kind == GAME_DUEL) {
        text_append(text, "grid = %s\n", duel_grid_name(setup->topology));
        text_append(text, "classic = %s\n", setup->classic ? "yes" : "no");
    }
    if (setup->map_path != NULL) {
        text_append(text, "map = %s\n", setup->map_path);
    }
}

bool challenge_use_map(struct game_setup *setup, const char *name, struct error *error)
{
    for (int i = 0; i < asset_count; i++) {
        if (strcmp(assets[i].name, name) == 0 && strncmp(name, "maps/", strlen("maps/")) == 0) {
            setup->map_path = assets[i].name;
            setup->map_text = assets[i].text;
            return true;
        }
    }
    return error_set(error, "a lobby has only the maps that come with the game");
}

static bool read_name(const char *word, char name[PLAYER_SIZE], struct error *error)
{
    text_format(name, PLAYER_SIZE, "%s", word);
    return lobby_check_name(word, error);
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
    case GAME:
        return game_kind_parse(value, &setup->kind, error);
    case SIZE:
        return word_to_int(value, "the size", DUEL_MIN_SIZE, MAX_WORLD_SIZE, &setup->size, error);
    case GRID:
        return duel_parse_grid(value, &setup->topology, error);
    case CLASSIC:
        return word_to_bool(value, "classic", &setup->classic, error);
    case MAP:
        return challenge_use_map(setup, value, error);
    default:
        return error_set(error, "unknown key");
    }
}

bool challenge_read(const char *text, struct challenge *challenge)
{
    *challenge = (struct challenge){.side = SIDE_NONE};
    struct error error;
    if (!typed_read_settings(text, "challenge", read_field, challenge, &error)) {
        return false;
    }
    const int size = challenge->setup.size;
    const bool fits = challenge->setup.kind == GAME_CAMPAIGN ? size == 0 || size >= MIN_WORLD_SIZE
                                                             : size <= DUEL_MAX_SIZE;
    return fits && challenge->from[0] != '\0' && challenge->side != SIDE_NONE;
}
