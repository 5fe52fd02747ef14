#include "store/opening.h"

#include <string.h>

#include "base/words.h"
#include "duel/duel.h"
#include "store/map_file.h"
#include "store/rules_file.h"

/* Each line of a file within the file is a record of its own. */
static void write_embedded(const char *key, const char *file, struct text *text)
{
    for (const char *line = file; *line != '\0'; line += strspn(line, "\n")) {
        const int length = (int)strcspn(line, "\n");
        text_append(text, "%s %.*s\n", key, length, line);
        line += length;
    }
}

static void write_campaign(const struct game *game, struct text *text)
{
    struct text rules = {0};
    rules_write(campaign_view(game_campaign(game), SIDE_NONE)->rules, &rules);
    write_embedded("rules", text_string(&rules), text);
    write_embedded("map", game_opening_map(game), text);
    text_free(&rules);
}

void opening_write(const struct game *game, struct text *text)
{
    if (game_kind(game) == GAME_CAMPAIGN) {
        write_campaign(game, text);
    } else if (game_kind(game) == GAME_DUEL) {
        const struct duel_options options = duel_options(game_duel(game));
        text_append(text, "board %d %s %s\n", options.size, duel_grid_name(options.topology),
                    options.classic ? "classic" : "standard");
    }
    const struct milestone first = milestone_of(game);
    milestone_write(&first, text);
}

/* Blank lines go first, so that an error in the embedded file has the game file's line number. */
static void read_embedded(struct record_reader *reader, const char *key, struct text *file)
{
    for (int line = 1; line < reader->line; line++) {
        text_append_char(file, '\n');
    }
    for (; strcmp(reader->key, key) == 0; record_next(reader)) {
        text_append(file, "%s\n", reader->rest);
    }
}

static bool expect_milestone(const struct record_reader *reader, const char *path,
                             struct error *error)
{
    return record_is_milestone(reader) || record_expected(reader, "the first turn", error) ||
           error_locate(error, path, reader->line);
}

static struct game *read_campaign(struct record_reader *reader, const char *path,
                                  struct error *error)
{
    struct text rules_file = {0};
    struct text map_file = {0};
    read_embedded(reader, "rules", &rules_file);
    read_embedded(reader, "map", &map_file);

    struct rules rules = {0};
    struct position *position = NULL;
    if (expect_milestone(reader, path, error) &&
        rules_read(&rules, text_string(&rules_file), path, error)) {
        position = map_read(text_string(&map_file), path, &rules, error);
    }
    text_free(&rules_file);
    text_free(&map_file);
    return position != NULL ? game_of_position(position) : NULL;
}

static bool read_board(struct record_reader *reader, struct game_setup *setup, struct error *error)
{
    enum { BOARD_WORDS = 3 };
    static const char *const rules[] = {"standard", "classic"};
    char *words[BOARD_WORDS];
    if (strcmp(reader->key, "board") != 0 ||
        words_split(reader->rest, words, BOARD_WORDS) != BOARD_WORDS) {
        return record_expected(reader, "'board SIZE GRID RULES'", error);
    }
    setup->classic = word_is(words[2], "classic");
    if (!duel_parse_size(words[0], &setup->size, error) ||
        !duel_parse_grid(words[1], &setup->topology, error) ||
        word_choose(words[2], "rules", rules, 2, error) < 0) {
        return false;
    }
    record_next(reader);
    return true;
}

static struct game *read_board_game(struct record_reader *reader, enum game_kind kind,
                                    const char *path, struct error *error)
{
    struct game_setup setup = {.kind = kind};
    if (kind == GAME_DUEL && !read_board(reader, &setup, error)) {
        error_locate(error, path, reader->line);
        return NULL;
    }
    return expect_milestone(reader, path, error) ? game_create(&setup, error) : NULL;
}

static bool check_first_hash(struct record_reader *reader, const struct game *game,
                             struct error *error)
{
    struct milestone first;
    return milestone_read(reader, &first, error) &&
           (first.hash == game_hash(game) ||
            error_set(error, "the lines above do not give the recorded position"));
}

struct game *opening_read(struct record_reader *reader, enum game_kind kind, const char *path,
                          struct error *error)
{
    struct game *game = kind == GAME_CAMPAIGN ? read_campaign(reader, path, error)
                                              : read_board_game(reader, kind, path, error);
    if (game == NULL) {
        return NULL;
    }
    if (!check_first_hash(reader, game, error)) {
        error_locate(error, path, reader->line);
        game_destroy(game);
        return NULL;
    }
    record_next(reader);
    return game;
}
