#include "match/lobby_challenge.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/assets.h"
#include "base/numbers.h"
#include "base/typed.h"
#include "base/words.h"
#include "duel/duel.h"

enum { BYTES_LIMIT = 1024 };

enum field { FROM, TO, SIDE, POSTED, GAME, SIZE, GRID, CLASSIC, MAP, FIELD_COUNT };

static const char *const field_names[FIELD_COUNT] = {"from", "to",   "side",    "posted", "game",
                                                     "size", "grid", "classic", "map"};

static void challenge_write(const struct challenge *challenge, struct text *text)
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

static bool challenge_read(const char *text, struct challenge *challenge)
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

char *challenge_path(const char *folder, uint64_t id, const char *state)
{
    return alloc_format("%s/%016" PRIx64 ".%s", folder, id, state);
}

bool challenge_save(const char *folder, const struct challenge *challenge, struct error *error)
{
    struct text text = {0};
    challenge_write(challenge, &text);
    char *path = challenge_path(folder, challenge->id, "open");
    const bool saved = files_create(path, &text, error);
    free(path);
    text_free(&text);
    return saved;
}

static bool load(const char *folder, const char *name, struct challenge *challenge)
{
    char *suffix = NULL;
    const uint64_t id = strtoull(name, &suffix, 16);
    char *path = challenge_path(folder, id, "open");
    char *text = strcmp(suffix, ".open") == 0 ? typed_load(path, BYTES_LIMIT, NULL) : NULL;
    const bool loaded = text != NULL && challenge_read(text, challenge);
    challenge->id = id;
    free(text);
    free(path);
    return loaded;
}

static int compare_oldest_first(const void *left, const void *right)
{
    const struct challenge *a = left;
    const struct challenge *b = right;
    if (a->posted != b->posted) {
        return a->posted < b->posted ? -1 : 1;
    }
    return (a->id > b->id) - (a->id < b->id);
}

struct challenge *challenge_list(const char *folder, int *count)
{
    struct dirent **entries = NULL;
    const int entry_count = max_int(0, scandir(folder, &entries, NULL, NULL));
    struct challenge *challenges = alloc_zeroed(entry_count, sizeof *challenges);
    *count = 0;
    for (int i = 0; i < entry_count; i++) {
        *count += load(folder, entries[i]->d_name, &challenges[*count]);
        free(entries[i]);
    }
    free(entries);
    qsort(challenges, *count, sizeof *challenges, compare_oldest_first);
    return challenges;
}
