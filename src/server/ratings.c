#include "server/ratings.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "server/lobby_internal.h"
#include "server/terms.h"

enum {
    ANCHOR_DEVIATION = 60,
    PROVISIONAL_DEVIATION = 110,
    PERIOD_SECONDS = 5 * DAY_SECONDS, /* a year's rest makes a settled rating provisional */
};

#define GLICKO_COLUMNS "rating, deviation, volatility, last_played"

bool ratings_is_provisional(struct glicko glicko)
{
    return glicko.deviation > PROVISIONAL_DEVIATION;
}

static struct glicko read_glicko(struct rows *rows, time_t moment)
{
    struct glicko glicko;
    glicko.rating = rows_real(rows);
    glicko.deviation = rows_real(rows);
    glicko.volatility = rows_real(rows);
    return glicko_after_rest(glicko, difftime(moment, rows_int64(rows)) / PERIOD_SECONDS);
}

struct glicko ratings_get(struct database *database, player_id player, enum game_kind kind,
                          time_t moment)
{
    struct glicko glicko = GLICKO_NEWCOMER;
    struct rows rows = database_query(
        database, "SELECT " GLICKO_COLUMNS " FROM ratings WHERE player = ?1 AND kind = ?2",
        VALUES(sql_int(player), sql_text(game_kind_name(kind))));
    while (rows_next(&rows)) {
        glicko = read_glicko(&rows, moment);
    }
    return glicko;
}

struct glicko ratings_of_anchor(int anchor)
{
    return (struct glicko){.rating = anchor, .deviation = ANCHOR_DEVIATION};
}

struct glicko ratings_after_person(struct glicko player, struct glicko opponent, enum result result)
{
    static const double scores[RESULT_COUNT] = {[RESULT_DRAW] = 0.5, [RESULT_WIN] = 1};
    return glicko_after_games(player, &(struct glicko_game){opponent, scores[result]}, 1);
}

/* The computer cannot claim a game that is left unfinished, so its losers can choose not to lose.
 */
struct glicko ratings_after_computer(struct glicko player, int anchor, enum result result)
{
    struct glicko after = ratings_after_person(player, ratings_of_anchor(anchor), result);
    after.rating = fmin(after.rating, fmax(player.rating, anchor + RATINGS_MOST_ABOVE_ANCHOR));
    return after;
}

void ratings_put(struct database *database, player_id player, enum game_kind kind,
                 struct glicko glicko, time_t moment)
{
    database_run(database,
                 "INSERT INTO ratings VALUES (?1, ?2, ?3, ?4, ?5, 1, ?6)"
                 " ON CONFLICT (player, kind) DO UPDATE SET rating = ?3, deviation = ?4,"
                 " volatility = ?5, games = games + 1, last_played = max(last_played, ?6)",
                 VALUES(sql_int(player), sql_text(game_kind_name(kind)), sql_real(glicko.rating),
                        sql_real(glicko.deviation), sql_real(glicko.volatility), sql_int(moment)));
}

static int compare_best_first(const void *left, const void *right)
{
    const struct rated *a = left;
    const struct rated *b = right;
    if (ratings_is_provisional(a->glicko) != ratings_is_provisional(b->glicko)) {
        return ratings_is_provisional(a->glicko) ? 1 : -1;
    }
    if (a->glicko.rating != b->glicko.rating) {
        return a->glicko.rating > b->glicko.rating ? -1 : 1;
    }
    return strcmp(a->name, b->name);
}

static struct rated *add_row(struct rating_table *table, int *capacity)
{
    table->rows = alloc_grow(table->rows, table->count, capacity, sizeof *table->rows);
    table->rows[table->count] = (struct rated){0};
    return &table->rows[table->count++];
}

bool ratings_list(struct lobby *lobby, enum game_kind kind, struct rating_table *table,
                  struct error *error)
{
    *table = (struct rating_table){0};
    int capacity = 0;
    for (int level = 0; level < SEARCH_LEVEL_COUNT; level++) {
        struct rated *row = add_row(table, &capacity);
        row->glicko = ratings_of_anchor(terms_of(kind)->anchors[level]);
        text_copy(row->name, sizeof row->name, search_level_names[level]);
    }
    struct rows rows =
        database_query(lobby_read(lobby),
                       "SELECT id, name, games, " GLICKO_COLUMNS
                       " FROM ratings JOIN players ON id = player WHERE kind = ?1 AND state = ?2",
                       VALUES(sql_text(game_kind_name(kind)), sql_int(PLAYER_ACTIVE)));
    while (rows_next(&rows)) {
        struct rated *row = add_row(table, &capacity);
        row->player = rows_int64(&rows);
        rows_copy_text(&rows, row->name, sizeof row->name);
        row->games = rows_int(&rows);
        row->glicko = read_glicko(&rows, time(NULL));
    }
    qsort(table->rows, (size_t)table->count, sizeof *table->rows, compare_best_first);
    return lobby_end(lobby, true, error);
}
