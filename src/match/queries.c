#include "match/queries.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/hash.h"
#include "base/numbers.h"
#include "base/words.h"
#include "campaign/gap.h"
#include "campaign/lines.h"
#include "campaign/names.h"
#include "duel/player.h"
#include "graph/routes.h"
#include "lgame/player.h"

static bool is_fogged(const struct game *game, enum side asker)
{
    return game_kind(game) == GAME_CAMPAIGN && asker != SIDE_NONE;
}

static bool may_know(const struct game *game, enum side asker, enum side side, struct error *error)
{
    return !is_fogged(game, asker) || side == asker ||
           error_set(error, "the fog hides that from %s", side_name(asker));
}

bool queries_parse_side(const struct game *game, enum side asker, const char *word, enum side *side,
                        struct error *error)
{
    return side_parse(word, side, error) && may_know(game, asker, *side, error);
}

/* The truth's hash would let a side test its guesses about the fog. */
static uint64_t known_hash(const struct game *game, enum side asker)
{
    if (!is_fogged(game, asker)) {
        return game_hash(game);
    }
    struct text view = {0};
    game_write_view(game, asker, &view);
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < view.length; i++) {
        hash = hash_add(hash, (unsigned char)view.bytes[i]);
    }
    text_free(&view);
    return hash;
}

static void write_standing(const struct position *view, enum side side, struct text *answer)
{
    const char *name = side_name(side);
    const bool known = view->viewer != side_enemy(side);
    const int gap = known ? gap_measure(view, side, NULL) : view->sides[side].gap;
    if (gap == GAP_NONE) {
        text_append(answer, "%s_gap=none\n", name);
    } else {
        text_append(answer, "%s_gap=%d\n", name, gap);
    }
    text_append(answer, "%s_points=%d\n", name, view->sides[side].points);
    if (known) {
        text_append(answer, "%s_energy=%d\n", name, view->sides[side].energy);
    } else {
        text_append(answer, "%s_energy=unknown\n", name);
    }
}

static void write_status(const struct game *game, enum side asker, struct text *answer)
{
    const struct outcome outcome = game_outcome(game);
    text_append(answer, "game=%s\n", game_kind_name(game_kind(game)));
    text_append(answer, "turn=%d\n", game_turn(game));
    text_append(answer, "to_move=%s\n", side_name(game_to_move(game)));
    text_append(answer, "winner=%s\n", outcome_winner_name(outcome));
    text_append(answer, "ending=%s\n", ending_name(outcome.ending));
    text_append(answer, "hash=%016" PRIx64 "\n", known_hash(game, asker));
    if (game_kind(game) == GAME_CAMPAIGN) {
        write_standing(campaign_view(game_campaign(game), asker), SIDE_BLUE, answer);
        write_standing(campaign_view(game_campaign(game), asker), SIDE_ORANGE, answer);
    }
}

static bool write_view(const struct game *game, enum side asker, const char *word,
                       struct text *answer, struct error *error)
{
    static const char *const viewers[] = {
        [SIDE_BLUE] = "blue", [SIDE_ORANGE] = "orange", [SIDE_NONE] = "all"};
    const int viewer = word_choose(word, "view", viewers, COUNT_OF(viewers), error);
    if (viewer < 0 || !may_know(game, asker, (enum side)viewer, error)) {
        return false;
    }
    game_write_view(game, (enum side)viewer, answer);
    return true;
}

static void write_lines(const struct position *view, enum side side, struct text *answer)
{
    for (int square = 0; square < grid_length(&view->grid); square++) {
        const int distance = lines_distance(view, side, square);
        if (distance != NO_FLOW) {
            text_append(answer, "%s %d\n", square_name(&view->grid, square).text, distance);
        }
    }
}

static void write_components(const struct position *view, enum side side, struct text *answer)
{
    int *numbers = board_display_numbers(view->board);
    for (int y = 1; y <= view->grid.height; y++) {
        for (int x = 1; x <= view->grid.width; x++) {
            const int square = grid_index(&view->grid, x, y);
            if (board_owner(view->board, square) == side) {
                text_append(answer, "%d,%d %d\n", x, y, numbers[square]);
            }
        }
    }
    free(numbers);
}

static bool write_route(const struct position *view, char *const words[], struct text *answer,
                        struct error *error)
{
    static const char *const ways[] = {[TRAVEL_LAND] = "land", [TRAVEL_SEA] = "sea"};
    int from = NO_SQUARE;
    int to = NO_SQUARE;
    if (!square_parse(&view->grid, words[0], &from, error) ||
        !square_parse(&view->grid, words[1], &to, error)) {
        return false;
    }
    const int way = word_choose(words[2], "way", ways, COUNT_OF(ways), error);
    if (way < 0) {
        return false;
    }
    const int length = routes_length(world_routes(view->world, (enum travel)way), from, to);
    if (length == NO_ROUTE) {
        text_append(answer, "none");
    } else {
        text_append(answer, "%d", length);
    }
    return true;
}

static bool not_in_this_game(const struct game *game, const struct request *request,
                             struct error *error)
{
    return error_set(error, "%s does not apply to the %s", verb_name(request->verb),
                     game_kind(game) == GAME_LGAME ? "L game" : game_kind_name(game_kind(game)));
}

static bool answer_of_campaign(const struct game *game, enum side asker,
                               const struct request *request, struct text *answer,
                               struct error *error)
{
    const struct position *view = campaign_view(game_campaign(game), asker);
    enum side side = SIDE_NONE;
    if (request->verb == VERB_SOLVE) {
        return not_in_this_game(game, request, error);
    }
    if (request->verb == VERB_ROUTE) {
        return write_route(view, request->words, answer, error);
    }
    if (!queries_parse_side(game, asker, request->words[0], &side, error)) {
        return false;
    }
    if (request->verb == VERB_LINES) {
        write_lines(view, side, answer);
    } else {
        write_components(view, side, answer);
    }
    return true;
}

static bool answer_of_board_game(const struct game *game, const struct request *request,
                                 struct text *answer, struct error *error)
{
    const struct duel *duel = game_duel(game);
    enum side side = SIDE_NONE;
    if (request->verb == VERB_SOLVE) {
        verdict_write(duel != NULL ? duel_solve(duel) : lgame_solve(game_lgame(game)), answer);
        return true;
    }
    if (request->verb != VERB_COMPONENTS || duel == NULL) {
        return not_in_this_game(game, request, error);
    }
    if (!side_parse(request->words[0], &side, error)) {
        return false;
    }
    duel_write_components(duel, side, answer);
    return true;
}

bool queries_answer(const struct game *game, enum side asker, const struct request *request,
                    struct text *answer, struct error *error)
{
    switch (request->verb) {
    case VERB_STATUS:
        write_status(game, asker, answer);
        return true;
    case VERB_LEGAL:
        if (!may_know(game, asker, game_to_move(game), error)) {
            return false;
        }
        game_write_legal(game, answer);
        return true;
    case VERB_VIEW:
        return write_view(game, asker, request->words[0], answer, error);
    default:
        return game_kind(game) == GAME_CAMPAIGN
                   ? answer_of_campaign(game, asker, request, answer, error)
                   : answer_of_board_game(game, request, answer, error);
    }
}
