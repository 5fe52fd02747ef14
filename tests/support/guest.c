#include "support/guest.h"

#include <stdlib.h>

#include "server/database.h"
#include "support/scratch.h"
#include "support/suite.h"

enum { MOST_GUESTS = 64 };

struct error guest_error;

static struct login *guests[MOST_GUESTS];

static struct login **place_of(const struct login *login)
{
    int index = 0;
    while (guests[index] != login) {
        index++;
        ck_assert_int_lt(index, MOST_GUESTS);
    }
    return &guests[index];
}

struct login *guest_try(struct identity identity)
{
    struct lobby *lobby = lobby_open("lobby", &guest_error);
    struct login *login = lobby != NULL ? login_open(lobby, identity, &guest_error) : NULL;
    if (login == NULL) {
        lobby_close(lobby);
    }
    *place_of(NULL) = login;
    return login;
}

struct login *guest_named(const char *name)
{
    struct login *login = guest_try((struct identity){.name = name});
    assert_done(login != NULL);
    return login;
}

struct login *guest_with_key(const char *key)
{
    struct login *login = guest_try((struct identity){.key = key});
    assert_done(login != NULL);
    return login;
}

void guest_leave(struct login *login)
{
    struct lobby *lobby = login_lobby(login);
    *place_of(login) = NULL;
    login_close(login);
    lobby_close(lobby);
}

void guest_leave_all(void)
{
    for (int i = 0; i < MOST_GUESTS; i++) {
        if (guests[i] != NULL) {
            guest_leave(guests[i]);
        }
    }
}

bool guest_is_woken(struct login *login)
{
    return login_take_news(login);
}

int guest_count_running(struct login *login)
{
    struct game_list list;
    assert_done(listing_running(login_lobby(login), login_player(login)->id, &list, &guest_error));
    free(list.games);
    return list.count;
}

static struct challenge_list challenges_of(struct login *login)
{
    struct challenge_list list;
    assert_done(challenges_list(login_lobby(login), login_player(login)->id, &list, &guest_error));
    return list;
}

int guest_count_challenges(struct login *login)
{
    const struct challenge_list list = challenges_of(login);
    free(list.challenges);
    return list.count;
}

struct challenge guest_first_challenge(struct login *login)
{
    const struct challenge_list list = challenges_of(login);
    ck_assert_int_gt(list.count, 0);
    const struct challenge first = list.challenges[0];
    free(list.challenges);
    return first;
}

struct listed_game guest_game(struct login *login, uint64_t id)
{
    struct listed_game game;
    assert_done(listing_find(login_lobby(login), id, &game, &guest_error));
    return game;
}

struct result_row guest_last_result(struct login *login)
{
    struct result_list list;
    assert_done(
        results_latest(login_lobby(login), login_player(login)->id, 1, &list, &guest_error));
    ck_assert_int_eq(list.count, 1);
    const struct result_row last = list.rows[0];
    free(list.rows);
    return last;
}

uint64_t guest_pair(struct login *blue, struct login *orange, struct game_setup setup)
{
    struct challenge challenge = {.side = SIDE_BLUE, .days = 3, .setup = setup};
    text_copy(challenge.to, sizeof challenge.to, login_player(orange)->name);
    assert_done(challenges_post(blue, &challenge, &guest_error));
    challenge = guest_first_challenge(orange);
    guest_close(orange, start_challenge(orange, &challenge, &guest_error));
    return challenge.id;
}

struct match *guest_open(struct login *login, uint64_t id)
{
    const struct listed_game game = guest_game(login, id);
    struct match *match = access_resume(login, &game, &guest_error);
    assert_done(match != NULL);
    return match;
}

void guest_close(struct login *login, struct match *match)
{
    assert_done(match != NULL);
    match_close(match);
    assert_done(login_leave_game(login, &guest_error));
}

bool guest_move(struct match *match)
{
    if (match_waiting(match) == MATCH_WAITS_FOR_COMPUTER) {
        return match_computer_turn(match, &guest_error);
    }
    if (game_campaign(match_game(match)) != NULL) {
        return match_play(match, "end", NULL, &guest_error);
    }
    struct text legal = {0};
    game_write_legal(match_game(match), &legal);
    const bool played = match_play(match, strtok(legal.bytes, "\n"), NULL, &guest_error);
    text_free(&legal);
    return played;
}

void guest_play_until(struct login *blue, struct login *orange, uint64_t id, int turn)
{
    struct match *matches[SIDE_COUNT] = {guest_open(blue, id), guest_open(orange, id)};
    for (;;) {
        assert_done(match_catch_up(matches[SIDE_BLUE], &guest_error) &&
                    match_catch_up(matches[SIDE_ORANGE], &guest_error));
        const struct game *game = match_game(matches[SIDE_BLUE]);
        if (game_is_over(game) || game_turn(game) >= turn) {
            break;
        }
        assert_done(guest_move(matches[game_to_move(game)]));
    }
    guest_close(blue, matches[SIDE_BLUE]);
    guest_close(orange, matches[SIDE_ORANGE]);
}

void guest_resign(struct login *login, uint64_t id)
{
    const struct listed_game game = guest_game(login, id);
    struct match *match = guest_open(login, id);
    assert_done(match_resign(match, listing_side(&game, login_player(login)->id), &guest_error));
    guest_close(login, match);
}

void guest_age(const char *file, int seconds)
{
    /* Written in place, since a match may have the file open. */
    const struct ran ran = scratch_run(
        "cd lobby/games && for game in %s; do"
        " awk '/^(started|time) / { $2 = sprintf(\"%%.0f\", $2 - %d) } { print }' $game >aged &&"
        " dd if=aged of=$game conv=notrunc && rm aged; done && throughline host --dir .. reindex",
        file, seconds);
    ck_assert_msg(ran.status == 0, "%s", ran.errors);
}

int64_t guest_sql(const char *sql)
{
    struct database *database = database_open("lobby/lobby.db", &guest_error);
    assert_done(database != NULL);
    database_begin(database, TRANSACTION_WRITE);
    const int64_t number = database_number(database, sql, NO_VALUES);
    assert_done(database_end(database, true, &guest_error));
    database_close(database);
    return number;
}
