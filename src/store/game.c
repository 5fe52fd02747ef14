#include "store/game.h"

#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/assets.h"
#include "base/typed.h"
#include "base/words.h"
#include "campaign/generate.h"
#include "campaign/legal.h"
#include "duel/duel.h"
#include "lgame/lgame.h"
#include "store/map_file.h"
#include "store/rules_file.h"

struct game {
    struct text opening_map;

    /* Exactly one is set. */
    struct campaign *campaign;
    struct duel *duel;
    struct lgame *lgame;
};

static const char *const kind_names[GAME_KIND_COUNT] = {"campaign", "duel", "lgame"};

const char *game_kind_name(enum game_kind kind)
{
    return kind_names[kind];
}

bool game_kind_parse(const char *word, enum game_kind *kind, struct error *error)
{
    const int index = word_choose(word, "game", kind_names, GAME_KIND_COUNT, error);
    if (index < 0) {
        return false;
    }
    *kind = (enum game_kind)index;
    return true;
}

uint64_t game_daily_seed(void)
{
    enum { FIRST_YEAR = 1900 };
    const time_t now = time(NULL);
    struct tm date = {0};
    gmtime_r(&now, &date);
    return (uint64_t)(date.tm_year + FIRST_YEAR) * 10000 + (uint64_t)(date.tm_mon + 1) * 100 +
           (uint64_t)date.tm_mday;
}

uint64_t game_random_seed(void)
{
    enum { NINE_DIGITS = 1000000000 };
    return game_random_bits() % NINE_DIGITS;
}

uint64_t game_random_bits(void)
{
    uint64_t bits = 0;
    if (getrandom(&bits, sizeof bits, 0) != (ssize_t)sizeof bits) {
        abort(); /* so small a request cannot fail */
    }
    return bits;
}

int game_setup_size(const struct game_setup *setup)
{
    const int defaults[GAME_KIND_COUNT] = {named_size_squares(SIZE_SMALL), DUEL_DEFAULT_SIZE,
                                           LAYOUT_SIZE};
    return setup->size != 0 ? setup->size : defaults[setup->kind];
}

bool game_size_parse(enum game_kind kind, const char *word, int *size, struct error *error)
{
    if (kind == GAME_LGAME) {
        return error_set(error, "the L game has only one size");
    }
    return kind == GAME_DUEL ? duel_parse_size(word, size, error) : size_parse(word, size, error);
}

char *game_load_map(const char *path, struct error *error)
{
    char *name = alloc_format("maps/%s.map", path);
    const char *shipped = access(path, F_OK) != 0 ? asset_text(name) : NULL;
    free(name);
    return shipped != NULL ? alloc_string(shipped) : typed_load(path, MAX_MAP_BYTES, error);
}

char *game_load_rules(const char *path, struct error *error)
{
    return typed_load(path, MAX_RULES_BYTES, error);
}

static bool change_rules(const struct game_setup *setup, struct rules *rules, struct error *error)
{
    if (setup->rules_text != NULL) {
        const char *name = setup->rules_path != NULL ? setup->rules_path : "rules";
        return rules_read(rules, setup->rules_text, name, error);
    }
    return setup->rules_path == NULL || rules_load(rules, setup->rules_path, error);
}

struct position *game_opening_position(const struct game_setup *setup, struct error *error)
{
    struct rules rules = rules_default();
    if (!change_rules(setup, &rules, error)) {
        return NULL;
    }
    if (setup->map_text != NULL) {
        const char *name = setup->map_path != NULL ? setup->map_path : "map";
        return map_read(setup->map_text, name, &rules, error);
    }
    if (setup->map_path != NULL) {
        char *text = game_load_map(setup->map_path, error);
        struct position *position =
            text != NULL ? map_read(text, setup->map_path, &rules, error) : NULL;
        free(text);
        return position;
    }
    return generate_position(setup->seed, game_setup_size(setup), &rules);
}

struct game *game_of_position(struct position *position)
{
    struct game *game = alloc_zeroed(1, sizeof *game);
    map_write(position, &game->opening_map);
    game->campaign = campaign_start(position);
    return game;
}

const char *game_opening_map(const struct game *game)
{
    return text_string(&game->opening_map);
}

struct game *game_create(const struct game_setup *setup, struct error *error)
{
    if (setup->kind == GAME_CAMPAIGN) {
        struct position *position = game_opening_position(setup, error);
        return position != NULL ? game_of_position(position) : NULL;
    }
    struct game *game = alloc_zeroed(1, sizeof *game);
    if (setup->kind == GAME_DUEL) {
        const struct duel_options options = {game_setup_size(setup), setup->topology,
                                             setup->classic};
        game->duel = duel_create(options);
    } else {
        game->lgame = lgame_create();
    }
    return game;
}

struct game *game_copy(const struct game *game)
{
    const struct game copy = {
        .campaign = game->campaign != NULL ? campaign_copy(game->campaign) : NULL,
        .duel = game->duel != NULL ? duel_copy(game->duel) : NULL,
        .lgame = game->lgame != NULL ? lgame_copy(game->lgame) : NULL,
    };
    return alloc_copy(&copy, 1, sizeof copy);
}

void game_destroy(struct game *game)
{
    if (game == NULL) {
        return;
    }
    if (game->campaign != NULL) {
        campaign_destroy(game->campaign);
    } else if (game->duel != NULL) {
        duel_destroy(game->duel);
    } else {
        lgame_destroy(game->lgame);
    }
    text_free(&game->opening_map);
    free(game);
}

static const struct position *truth(const struct game *game)
{
    return campaign_view(game->campaign, SIDE_NONE);
}

void game_spell_order(const struct game *game, const struct order *order,
                      char spelling[ORDER_TEXT_SIZE])
{
    struct text text = {0};
    order_write(truth(game)->world, order, &text);
    text_format(spelling, ORDER_TEXT_SIZE, "%s", text_string(&text));
    text_free(&text);
}

static bool play_campaign(struct game *game, const char *line, struct played *played,
                          struct error *error)
{
    struct order order;
    if (!order_parse(truth(game)->world, line, &order, error) ||
        !campaign_play(game->campaign, &order, &played->receipt, error)) {
        return false;
    }
    game_spell_order(game, &played->receipt.order, played->order);
    return true;
}

static bool play_board(struct game *game, const char *order, struct played *played,
                       struct error *error)
{
    if (word_is(order, "resign")) {
        game_concede(game, game_to_move(game), ENDING_RESIGN);
        text_format(played->order, ORDER_TEXT_SIZE, "resign");
        return true;
    }
    if (game->duel != NULL && duel_play(game->duel, order, error)) {
        text_format(played->order, ORDER_TEXT_SIZE, "%s", duel_last_order(game->duel).text);
        return true;
    }
    if (game->lgame != NULL && lgame_play(game->lgame, order, error)) {
        text_format(played->order, ORDER_TEXT_SIZE, "%s", lgame_last_order(game->lgame).text);
        return true;
    }
    return false;
}

bool game_play(struct game *game, const char *order, struct played *played, struct error *error)
{
    if (game_is_over(game)) {
        return error_set(error, "the game is over");
    }
    struct played unwanted;
    played = played != NULL ? played : &unwanted;
    *played = (struct played){.side = game_to_move(game)};
    return game->campaign != NULL ? play_campaign(game, order, played, error)
                                  : play_board(game, order, played, error);
}

void game_concede(struct game *game, enum side loser, enum ending ending)
{
    if (game->campaign != NULL) {
        campaign_concede(game->campaign, loser, ending);
    } else if (game->duel != NULL) {
        duel_concede(game->duel, loser, ending);
    } else {
        lgame_concede(game->lgame, loser, ending);
    }
}

enum game_kind game_kind(const struct game *game)
{
    if (game->campaign != NULL) {
        return GAME_CAMPAIGN;
    }
    return game->duel != NULL ? GAME_DUEL : GAME_LGAME;
}

enum side game_to_move(const struct game *game)
{
    if (game->campaign != NULL) {
        return truth(game)->to_move;
    }
    return game->duel != NULL ? duel_mover(game->duel) : lgame_mover(game->lgame);
}

struct outcome game_outcome(const struct game *game)
{
    if (game->campaign != NULL) {
        return truth(game)->outcome;
    }
    return game->duel != NULL ? duel_outcome(game->duel) : lgame_outcome(game->lgame);
}

uint64_t game_hash(const struct game *game)
{
    if (game->campaign != NULL) {
        return position_hash(truth(game));
    }
    return game->duel != NULL ? duel_hash(game->duel) : lgame_hash(game->lgame);
}

int game_turn(const struct game *game)
{
    if (game->campaign != NULL) {
        return truth(game)->turn;
    }
    const int moves =
        game->duel != NULL ? duel_move_count(game->duel) : lgame_move_count(game->lgame);
    const enum ending ending = game_outcome(game).ending;
    const bool ended_by_move =
        ending != ENDING_NONE && ending != ENDING_RESIGN && ending != ENDING_FORFEIT;
    return (ended_by_move ? moves - 1 : moves) / SIDE_COUNT + 1;
}

const struct campaign *game_campaign(const struct game *game)
{
    return game->campaign;
}

const struct duel *game_duel(const struct game *game)
{
    return game->duel;
}

const struct lgame *game_lgame(const struct game *game)
{
    return game->lgame;
}

static void write_legal_orders(const struct position *view, struct text *text)
{
    int count = 0;
    struct order *orders = legal_orders(view, &count);
    for (int i = 0; i < count; i++) {
        order_write(view->world, &orders[i], text);
        text_append_char(text, '\n');
    }
    free(orders);
}

void game_write_legal(const struct game *game, struct text *text)
{
    if (game_is_over(game)) {
        return;
    }
    if (game->campaign != NULL) {
        write_legal_orders(campaign_view(game->campaign, game_to_move(game)), text);
    } else if (game->duel != NULL) {
        duel_write_legal(game->duel, text);
    } else {
        lgame_write_legal(game->lgame, text);
    }
}

void game_write_view(const struct game *game, enum side viewer, struct text *text)
{
    if (game->campaign != NULL) {
        map_write(campaign_view(game->campaign, viewer), text);
    } else if (game->duel != NULL) {
        duel_write_view(game->duel, text);
    } else {
        lgame_write_view(game->lgame, text);
    }
}
