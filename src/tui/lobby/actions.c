#include "tui/lobby/actions.h"

#include "server/access.h"
#include "server/daily.h"
#include "server/forfeit.h"
#include "server/results.h"
#include "server/start.h"
#include "server/terms.h"
#include "store/catalogue_file.h"
#include "store/game_type.h"
#include "tui/expedition/run_setup.h"
#include "tui/lobby/phrases.h"
#include "tui/menus/setup.h"

/* Whether the player chose to claim it. */
static bool offer_claim(struct session *session, struct backdrop backdrop, uint64_t id)
{
    struct listed_game game;
    if (!listing_find(session->lobby, id, &game, NULL) ||
        !listing_can_claim(&game, session_player(session)->id)) {
        return false;
    }
    const bool unscored = ranking_has_hardly_begun(game.kind, game.turn);
    const struct phrase question =
        phrase_of("%s has run out of time.\n%s", game.names[game.to_move],
                  unscored ? "The game has hardly begun. Abandon it, unscored?" : "Claim the win?");
    if (!widget_confirm(session->terminal, backdrop, question.text)) {
        return false;
    }
    struct error error;
    if (!forfeit_claim(session->login, id, &error)) {
        widget_error(session->terminal, backdrop, &error);
    }
    return true;
}

static uint64_t play(struct session *session, struct backdrop backdrop, struct match *match,
                     const struct error *error)
{
    const uint64_t id = session_play(session, backdrop, match, error);
    offer_claim(session, backdrop, id);
    return id;
}

uint64_t actions_open_game(struct session *session, struct backdrop backdrop, uint64_t id)
{
    if (offer_claim(session, backdrop, id) || terminal_quitting(session->terminal)) {
        return id;
    }
    struct listed_game game;
    struct error error;
    struct match *match = listing_find(session->lobby, id, &game, &error)
                              ? access_resume(session->login, &game, &error)
                              : NULL;
    return play(session, backdrop, match, &error);
}

uint64_t actions_play_computer(struct session *session, struct backdrop backdrop)
{
    struct setup_answers answers;
    if (!setup_ask(session->terminal, backdrop, SETUP_HOSTED, GAME_CAMPAIGN, &answers)) {
        return 0;
    }
    struct error error;
    const char *computer = answers.seats[side_enemy(answers.side)].who;
    struct match *match =
        start_against_computer(session->login, &answers.setup, answers.side, computer, &error);
    return play(session, backdrop, match, &error);
}

uint64_t actions_play_expedition(struct session *session, struct backdrop backdrop)
{
    int open = 0;
    struct catalogue catalogue;
    struct error error;
    if (!results_highest_open_rank(session->lobby, session_player(session)->id, &open, &error) ||
        !catalogue_load(&catalogue, NULL, &error)) {
        widget_error(session->terminal, backdrop, &error);
        return 0;
    }
    struct game_setup setup;
    const bool wanted = run_setup_ask(session->terminal, &catalogue, open, &setup);
    catalogue_free(&catalogue);
    if (!wanted) {
        return 0;
    }
    return play(session, backdrop, start_expedition(session->login, setup.rank, &error), &error);
}

uint64_t actions_play_daily(struct session *session, struct backdrop backdrop, enum game_kind kind)
{
    for (int i = 0; i < session->running.count; i++) {
        const struct listed_game *game = &session->running.games[i];
        if (game->kind == kind && game->daily == daily_today()) {
            return actions_open_game(session, backdrop, game->id);
        }
    }
    const bool first =
        daily_attempts_today(session->lobby, session_player(session)->id, kind).count == 0;
    const struct phrase against = game_type(kind)->own_opponent == NULL
                                      ? phrase_of(", against %s", terms_of(kind)->daily_opponent)
                                      : phrase_of("%s", "");
    char question[ERROR_SIZE];
    text_format(
        question, sizeof question, "%s is the same for everyone here%s. %s",
        terms_of(kind)->daily_title, against.text,
        first ? "Only your first attempt goes on the board, and only without hints.\nBegin it?"
              : "You have had your attempt.\nPlay it again, for nothing?");
    if (!widget_confirm(session->terminal, backdrop, question)) {
        return 0;
    }
    struct error error;
    return play(session, backdrop, start_daily(session->login, kind, &error), &error);
}

static uint64_t answer(struct session *session, struct backdrop backdrop,
                       struct challenge challenge)
{
    struct error error;
    if (challenge.challenger == session_player(session)->id) {
        if (widget_confirm(session->terminal, backdrop, "Withdraw your challenge?") &&
            !challenges_withdraw(session->login, challenge.id, &error)) {
            widget_error(session->terminal, backdrop, &error);
        }
        return 0;
    }
    char question[ERROR_SIZE];
    text_format(question, sizeof question, "%s. You have %s for each turn.\nPlay as %s against %s?",
                phrase_challenge(&challenge).text,
                phrase_duration(challenges_clock_seconds(&challenge)).text,
                side_title(side_enemy(challenge.side)), challenge.from);
    if (!widget_confirm(session->terminal, backdrop, question)) {
        return 0;
    }
    return play(session, backdrop, start_challenge(session->login, &challenge, &error), &error);
}

uint64_t actions_answer_challenge(struct session *session, struct backdrop backdrop, uint64_t id)
{
    for (int i = 0; i < session->challenges.count; i++) {
        if (session->challenges.challenges[i].id == id) {
            return answer(session, backdrop, session->challenges.challenges[i]);
        }
    }
    widget_notice(session->terminal, backdrop, NULL,
                  "That challenge has just been accepted or withdrawn.");
    return 0;
}

void actions_post_challenge(struct session *session, struct backdrop backdrop, const char *invited)
{
    struct setup_answers answers;
    if (!setup_ask_challenge(session->terminal, backdrop, invited, &answers)) {
        return;
    }
    struct challenge challenge = {
        .side = answers.side, .days = answers.days, .setup = answers.setup};
    text_copy(challenge.to, sizeof challenge.to, answers.invited);
    struct error error;
    if (!challenges_post(session->login, &challenge, &error)) {
        widget_error(session->terminal, backdrop, &error);
    }
}
