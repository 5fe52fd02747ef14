#include "server/challenges.h"

#include "base/alloc.h"
#include "server/challenge_text.h"
#include "server/login_internal.h"
#include "server/quotas.h"
#include "server/start.h"
#include "server/terms.h"

enum { MOST_LISTED = 200 };

static bool explain_lost(struct error *error)
{
    return error_set(error, "that challenge has just been accepted or withdrawn");
}

int challenges_clock_seconds(const struct challenge *challenge)
{
    return challenge->days == CHALLENGE_LIVE ? terms_of(challenge->setup.kind)->live_seconds
                                             : challenge->days * DAY_SECONDS;
}

void challenges_insert(struct database *database, const struct challenge *challenge,
                       const char *live_in)
{
    const player_id challenger = players_ensure(database, challenge->from);
    const player_id invited =
        challenge->to[0] != '\0' ? players_ensure(database, challenge->to) : NO_PLAYER;
    struct text text = {0};
    challenge_text_write(challenge, &text);
    database_run(
        database, "INSERT OR IGNORE INTO challenges VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, NULL)",
        VALUES(sql_bits(challenge->id), sql_int(challenger), sql_optional(invited),
               sql_text(text_string(&text)), sql_int(challenge->posted),
               sql_int(time(NULL) + CHALLENGE_MOST_DAYS * DAY_SECONDS), sql_text(live_in)));
    text_free(&text);
}

static bool check_invited(const struct login *login, const char *name, struct error *error)
{
    struct database *database = login->lobby->database;
    const struct player invited = players_get(database, players_named(database, name));
    if (invited.id == NO_PLAYER || invited.state != PLAYER_ACTIVE) {
        return error_set(error, "this lobby has no player called %s", name);
    }
    return invited.id != login->player.id || error_set(error, "you cannot challenge yourself");
}

/* Only the two are woken by a challenge that names a player. */
static void announce(struct lobby *lobby, player_id challenger, player_id invited)
{
    if (invited == NO_PLAYER) {
        lobby_wake_halls(lobby);
    } else {
        lobby_wake_player(lobby, challenger);
        lobby_wake_player(lobby, invited);
    }
}

static bool post(struct login *login, const struct challenge *challenge, struct error *error)
{
    struct database *database = login->lobby->database;
    const player_id player = login->player.id;
    database_run(database, "DELETE FROM challenges WHERE lapses <= ?1 AND taken_by IS NULL",
                 VALUES(sql_int(time(NULL))));
    if (database_number(database, "SELECT count(*) FROM challenges WHERE challenger = ?1",
                        VALUES(sql_int(player))) >= CHALLENGE_LIMIT) {
        return error_set(error, "you have %d challenges open; withdraw one first", CHALLENGE_LIMIT);
    }
    if ((challenge->to[0] != '\0' && !check_invited(login, challenge->to, error)) ||
        !start_check_room(login, OPPONENT_PERSON, error) ||
        !quotas_take_challenge(database, player, error)) {
        return false;
    }
    challenges_insert(database, challenge,
                      challenge->days == CHALLENGE_LIVE ? wake_name(login->listener) : NULL);
    announce(login->lobby, player, players_named(database, challenge->to));
    return true;
}

bool challenges_post(struct login *login, const struct challenge *challenge, struct error *error)
{
    struct challenge posted = *challenge;
    posted.id = game_random_bits();
    posted.posted = time(NULL);
    text_copy(posted.from, sizeof posted.from, login->player.name);
    if (!start_copy_setup(&challenge->setup, &posted.setup, error)) {
        return false;
    }
    lobby_write(login->lobby);
    return lobby_end(login->lobby, post(login, &posted, error), error);
}

bool challenges_withdraw(struct login *login, uint64_t id, struct error *error)
{
    struct database *database = lobby_write(login->lobby);
    announce(login->lobby, login->player.id,
             database_number(database, "SELECT invited FROM challenges WHERE id = ?1",
                             VALUES(sql_bits(id))));
    const int deleted = database_run(
        database, "DELETE FROM challenges WHERE id = ?1 AND challenger = ?2 AND taken_by IS NULL",
        VALUES(sql_bits(id), sql_int(login->player.id)));
    return lobby_end(login->lobby, deleted > 0 || explain_lost(error), error);
}

bool challenges_take(struct login *login, uint64_t id, struct error *error)
{
    return database_run(login->lobby->database,
                        "UPDATE challenges SET taken_by = ?1 WHERE id = ?2 AND taken_by IS NULL"
                        " AND challenger != ?3 AND coalesce(invited, ?3) = ?3 AND lapses > ?4",
                        VALUES(login_pipe(login), sql_bits(id), sql_int(login->player.id),
                               sql_int(time(NULL)))) > 0 ||
           explain_lost(error);
}

/* False if it is one that this release cannot play. */
static bool read_challenge(struct rows *rows, struct challenge *challenge)
{
    const bool sound = challenge_text_read(rows_text(rows), challenge);
    challenge->id = (uint64_t)rows_int64(rows);
    challenge->challenger = rows_int64(rows);
    rows_copy_text(rows, challenge->from, sizeof challenge->from);
    rows_copy_text(rows, challenge->to, sizeof challenge->to);
    return sound;
}

bool challenges_list(struct lobby *lobby, player_id player, struct challenge_list *list,
                     struct error *error)
{
    *list = (struct challenge_list){0};
    int capacity = 0;
    struct rows rows = database_query(
        lobby_read(lobby),
        "SELECT text, challenges.id, challenger, host.name, guest.name FROM challenges"
        " JOIN players AS host ON host.id = challenger"
        " LEFT JOIN players AS guest ON guest.id = invited"
        " WHERE taken_by IS NULL AND lapses > ?2 AND (challenger = ?1 OR coalesce(invited, ?1) = "
        "?1)"
        " ORDER BY invited IS NOT ?1, challenger != ?1, live_in IS NULL, posted DESC LIMIT ?3",
        VALUES(sql_int(player), sql_int(time(NULL)), sql_int(MOST_LISTED)));
    while (rows_next(&rows)) {
        list->challenges =
            alloc_grow(list->challenges, list->count, &capacity, sizeof *list->challenges);
        list->count += read_challenge(&rows, &list->challenges[list->count]);
    }
    return lobby_end(lobby, true, error);
}
