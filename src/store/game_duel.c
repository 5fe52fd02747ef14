/* The duel's table. */
#include <string.h>

#include "base/words.h"
#include "duel/duel.h"
#include "store/game_board.h"
#include "store/record.h"

const struct duel *game_duel(const struct game *game)
{
    return game_state(game);
}

static int default_size(void)
{
    return DUEL_DEFAULT_SIZE;
}

static void describe_world(const struct game_setup *setup, struct text *text)
{
    game_board_describe(setup, text);
    if (setup->topology != TOPOLOGY_SQUARE) {
        text_append(text, " %s", duel_grid_name(setup->topology));
    }
    if (setup->classic) {
        text_append(text, " classic");
    }
}

static void *create(const struct game_setup *setup, struct error *error)
{
    (void)error;
    return duel_create(
        (struct duel_options){game_setup_size(setup), setup->topology, setup->classic});
}

static void *copy(const void *state)
{
    return duel_copy(state);
}

static void destroy(void *state)
{
    duel_destroy(state);
}

static bool read_board(struct record_reader *reader, struct duel_options *options,
                       struct error *error)
{
    enum { BOARD_WORDS = 3 };
    static const char *const rules[] = {"standard", "classic"};
    char *words[BOARD_WORDS];
    if (strcmp(reader->key, "board") != 0 ||
        words_split(reader->rest, words, BOARD_WORDS) != BOARD_WORDS) {
        return record_expected(reader, "'board SIZE GRID RULES'", error);
    }
    options->classic = word_is(words[2], "classic");
    if (!duel_parse_size(words[0], &options->size, error) ||
        !duel_parse_grid(words[1], &options->topology, error) ||
        word_choose(words[2], "rules", rules, 2, error) < 0) {
        return false;
    }
    record_next(reader);
    return true;
}

static void *read_opening(struct record_reader *reader, const char *path, struct error *error)
{
    struct duel_options options = {0};
    if (!read_board(reader, &options, error)) {
        error_locate(error, path, reader->line);
        return NULL;
    }
    return duel_create(options);
}

static void write_opening(const void *state, struct text *text)
{
    const struct duel_options options = duel_options(state);
    text_append(text, "board %d %s %s\n", options.size, duel_grid_name(options.topology),
                options.classic ? "classic" : "standard");
}

static bool play(void *state, const char *order, struct played *played, struct error *error)
{
    if (game_board_resigns(order, played)) {
        duel_concede(state, duel_mover(state), ENDING_RESIGN);
        return true;
    }
    if (!duel_play(state, order, error)) {
        return false;
    }
    text_copy(played->order, ORDER_TEXT_SIZE, duel_last_order(state).text);
    return true;
}

static void concede(void *state, enum side loser, enum ending ending)
{
    duel_concede(state, loser, ending);
}

static struct game_progress progress(const void *state)
{
    return game_board_progress(duel_move_count(state), duel_mover(state), duel_outcome(state));
}

static uint64_t hash(const void *state)
{
    return duel_hash(state);
}

static int merit(const void *state, enum side side)
{
    return game_board_merit(duel_outcome(state), side);
}

static void write_legal(const void *state, struct text *text)
{
    duel_write_legal(state, text);
}

static void write_view(const void *state, enum side viewer, struct text *text)
{
    (void)viewer;
    duel_write_view(state, text);
}

static void write_rules(const void *state, enum side side, struct text *text)
{
    (void)side;
    const struct duel_options options = duel_options(state);
    text_append(text, "size=%d\n", options.size);
    text_append(text, "grid=%s\n", duel_grid_name(options.topology));
    text_append(text, "classic=%s\n", options.classic ? "yes" : "no");
}

const struct game_type game_duel_type = {
    .name = "duel",
    .noun = "duel",
    .title = "Duel",
    .summary = "Join your two edges before the enemy does. A few minutes.",
    .score_name = "duel",
    .options = {[GAME_OPTION_SEED] = true,
                [GAME_OPTION_SIZE] = true,
                [GAME_OPTION_GRID] = true,
                [GAME_OPTION_CLASSIC] = true},
    .default_size = default_size,
    .parse_size = duel_parse_size,
    .describe_world = describe_world,
    .create = create,
    .copy = copy,
    .destroy = destroy,
    .read_opening = read_opening,
    .write_opening = write_opening,
    .play = play,
    .concede = concede,
    .progress = progress,
    .hash = hash,
    .merit = merit,
    .write_legal = write_legal,
    .write_view = write_view,
    .write_rules = write_rules,
};
