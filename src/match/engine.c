#include "match/engine.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/words.h"
#include "duel/duel.h"
#include "match/dialogue.h"
#include "match/occupant.h"
#include "match/who.h"
#include "store/game_type.h"

struct engine {
    struct dialogue dialogue; /* the engine owns its journal, which is NULL until there is a game */

    /* A bot keeps running between its turns. */
    struct occupant bots[SIDE_COUNT];
    char bot_names[SIDE_COUNT][WHO_SIZE];
};

struct engine *engine_create(void)
{
    return alloc_zeroed(1, sizeof(struct engine));
}

static void change_game(struct engine *engine, struct journal *journal)
{
    occupant_free(&engine->bots[SIDE_BLUE]);
    occupant_free(&engine->bots[SIDE_ORANGE]);
    dialogue_free(&engine->dialogue);
    journal_close(engine->dialogue.journal);
    *engine = (struct engine){.dialogue = {.journal = journal, .asker = SIDE_NONE}};
}

void engine_destroy(struct engine *engine)
{
    change_game(engine, NULL);
    free(engine);
}

/* Only the keys that the game takes are known. */
static bool choose_option(const char *word, enum game_kind kind, enum game_option *option,
                          struct error *error)
{
    static const char *const all_keys[GAME_OPTION_COUNT] = {
        [GAME_OPTION_SEED] = "seed",
        [GAME_OPTION_SIZE] = "size",
        [GAME_OPTION_SHAPE] = "shape",
        [GAME_OPTION_MAP] = "map",
        [GAME_OPTION_RULES] = "rules",
        [GAME_OPTION_BLUE_RULES] = "blue-rules",
        [GAME_OPTION_ORANGE_RULES] = "orange-rules",
        [GAME_OPTION_BLUE_RELICS] = "blue-relics",
        [GAME_OPTION_ORANGE_RELICS] = "orange-relics",
        [GAME_OPTION_OBJECTIVE] = "objective",
        [GAME_OPTION_GRID] = "grid",
        [GAME_OPTION_CLASSIC] = "classic",
        [GAME_OPTION_COMMANDER] = "commander",
        [GAME_OPTION_RANK] = "rank",
    };
    const char *keys[GAME_OPTION_COUNT];
    int count = 0;
    for (enum game_option each = 0; each < GAME_OPTION_COUNT; each++) {
        if (game_takes(kind, each)) {
            keys[count++] = all_keys[each];
        }
    }
    if (word_choose(word, "key", keys, count, error) < 0) {
        return false;
    }
    *option = (enum game_option)word_find(word, all_keys, GAME_OPTION_COUNT);
    return true;
}

static bool read_setting(char *word, struct game_setup *setup, bool *seeded, struct error *error)
{
    char *value = strchr(word, '=');
    if (value == NULL || value[1] == '\0') {
        return error_set(error, "expected KEY=VALUE, not '%.40s'", word);
    }
    *value++ = '\0';
    enum game_option option = GAME_OPTION_SEED;
    if (!choose_option(word, setup->kind, &option, error)) {
        return false;
    }
    switch (option) {
    case GAME_OPTION_SIZE:
        return game_size_parse(setup->kind, value, &setup->size, error);
    case GAME_OPTION_SHAPE:
        return game_setup_choose_shape(setup, value, error);
    case GAME_OPTION_MAP:
        setup->map_path = value;
        return true;
    case GAME_OPTION_RULES:
        setup->rules_path = value;
        return true;
    case GAME_OPTION_BLUE_RULES:
    case GAME_OPTION_ORANGE_RULES:
        setup->sides[option == GAME_OPTION_BLUE_RULES ? SIDE_BLUE : SIDE_ORANGE].rules_path = value;
        return true;
    case GAME_OPTION_BLUE_RELICS:
    case GAME_OPTION_ORANGE_RELICS:
        setup->sides[option == GAME_OPTION_BLUE_RELICS ? SIDE_BLUE : SIDE_ORANGE].relics = value;
        return true;
    case GAME_OPTION_COMMANDER:
        setup->commander = value;
        return true;
    case GAME_OPTION_RANK:
        return word_to_int(value, "the rank", INT_MIN, INT_MAX, &setup->rank, error);
    case GAME_OPTION_OBJECTIVE:
        setup->sides[SIDE_BLUE].objective = value;
        return true;
    case GAME_OPTION_GRID:
        return duel_parse_grid(value, &setup->topology, error);
    case GAME_OPTION_CLASSIC:
        return word_to_bool(value, "classic", &setup->classic, error);
    default:
        *seeded = true;
        return word_to_u64(value, "the seed", &setup->seed, error);
    }
}

/* Cuts off the first setting. Its value runs to the next KEY=, so that a path may have spaces. */
static char *take_setting(char **rest)
{
    static const char blanks[] = " \t";
    char *setting = *rest + strspn(*rest, blanks);
    char *end = setting + strcspn(setting, blanks);
    while (*end != '\0') {
        char *word = end + strspn(end, blanks);
        if (word[strcspn(word, " \t=/")] == '=') {
            *end++ = '\0';
            break;
        }
        end = word + strcspn(word, blanks);
    }
    *rest = end;
    return setting;
}

static bool start_game(struct engine *engine, struct request *request, struct error *error)
{
    struct game_setup setup = {0};
    bool seeded = false;
    if (!game_kind_parse(request->words[0], &setup.kind, error)) {
        return false;
    }
    for (char *rest = request->rest + strlen(request->words[0]); *rest != '\0';) {
        if (!read_setting(take_setting(&rest), &setup, &seeded, error)) {
            return false;
        }
    }
    if (setup.map_path != NULL && setup.size != 0) {
        return error_set(error, "a map has its own size");
    }
    if (setup.map_path != NULL && setup.has_shape) {
        return error_set(error, "a map has its own shape");
    }
    if (!seeded && game_setup_is_generated(&setup)) {
        setup.seed = game_random_seed();
    }
    struct game *game = game_create(&setup, error);
    if (game == NULL) {
        return false;
    }
    const struct seat seats[SIDE_COUNT] = {seat_of("human", NULL),
                                           seat_of(game_default_opponent(setup.kind), NULL)};
    const struct game_header header = game_header_of(&setup, seats);
    change_game(engine, journal_create(&header, game));
    return true;
}

static bool load_game(struct engine *engine, const char *path, struct text *answer,
                      struct error *error)
{
    struct damage damage;
    struct journal *journal = journal_open(path, false, &damage, error);
    if (journal == NULL) {
        return journal_suggest_salvage(&damage, error);
    }
    struct error notice;
    if (journal_describe_tear(journal, &notice)) {
        text_append(answer, "%s", notice.message);
    }
    journal_detach(journal);
    change_game(engine, journal);
    return true;
}

static bool think_with_bot(struct engine *engine, const char *who, struct text *answer,
                           struct error *error)
{
    struct journal *journal = engine->dialogue.journal;
    const struct timeline *timeline = journal_timeline(journal);
    const struct game *game = timeline_game(timeline);
    const enum side side = game_to_move(game);
    if (!who_check(who, game_kind(game), error)) {
        return false;
    }
    if (game_is_over(game)) {
        return error_set(error, "the game is over");
    }
    struct occupant *bot = &engine->bots[side];
    if (strcmp(engine->bot_names[side], who) != 0) {
        occupant_free(bot);
        *bot = occupant_of(who, journal, side, (struct bot_terms){0});
        text_copy(engine->bot_names[side], WHO_SIZE, who);
    }
    const int start = timeline_length(timeline);
    if (!occupant_play_turn(bot, error)) {
        return false;
    }
    for (int i = start; i < timeline_length(timeline); i++) {
        const char *order = timeline_step(timeline, i)->order;
        if (order != NULL) {
            text_append(answer, "%s\n", order);
        } else {
            text_append(answer, "# forfeit: the bot %s\n", occupant_forfeit_reason(bot));
        }
    }
    return true;
}

static bool carry_out(struct engine *engine, struct request *request, struct text *answer,
                      struct error *error)
{
    const enum verb verb = request->verb;
    if (verb == VERB_NEW) {
        return start_game(engine, request, error);
    }
    if (verb == VERB_LOAD) {
        return load_game(engine, request->rest, answer, error);
    }
    if (engine->dialogue.journal == NULL && verb != VERB_HELP && verb != VERB_QUIT) {
        return error_set(error, "there is no game yet: use new or load");
    }
    if (verb == VERB_SAVE) {
        return journal_save_copy(engine->dialogue.journal, request->rest, error);
    }
    if (verb == VERB_THINK && who_kind(request->rest) == WHO_EXEC) {
        return think_with_bot(engine, request->rest, answer, error);
    }
    return dialogue_answer(&engine->dialogue, request, answer, error);
}

bool engine_reply(struct engine *engine, const char *line, struct text *reply)
{
    if (protocol_ignores(line)) {
        return true;
    }
    struct request request;
    struct error error;
    struct text answer = {0};
    const bool done =
        protocol_parse(line, &request, &error) && carry_out(engine, &request, &answer, &error);
    if (done) {
        protocol_write_answer(text_string(&answer), reply);
    } else {
        protocol_write_refusal(&error, reply);
    }
    text_free(&answer);
    return !done || request.verb != VERB_QUIT;
}

/* Keeps no more of a long line than it takes to refuse it. */
static bool read_line(FILE *input, struct text *line)
{
    text_clear(line);
    int character = getc(input);
    if (character == EOF) {
        return false;
    }
    for (; character != EOF && character != '\n'; character = getc(input)) {
        if (line->length <= MAX_REQUEST_LENGTH) {
            text_append_char(line, character == '\0' ? '?' : (char)character);
        }
    }
    return true;
}

/* Some editors and shells start a script with one. */
static const char *skip_byte_order_mark(const char *line)
{
    static const char mark[] = "\xef\xbb\xbf";
    return strncmp(line, mark, strlen(mark)) == 0 ? line + strlen(mark) : line;
}

bool engine_serve(FILE *input, FILE *output, struct error *error)
{
    struct engine *engine = engine_create();
    struct text line = {0};
    struct text reply = {0};
    bool wanted = true;
    bool written = true;
    while (wanted && written && read_line(input, &line)) {
        text_clear(&reply);
        wanted = engine_reply(engine, skip_byte_order_mark(text_string(&line)), &reply);
        written = (fputs(text_string(&reply), output) != EOF && fflush(output) == 0) ||
                  error_set(error, "cannot write a reply: %s", strerror(errno));
    }
    const bool read =
        !ferror(input) || error_set(error, "cannot read a command: %s", strerror(errno));
    text_free(&line);
    text_free(&reply);
    engine_destroy(engine);
    return read && written;
}
