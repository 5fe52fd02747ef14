#include "server/database.h"

#include <errno.h>
#include <fcntl.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/text.h"

enum { PATIENCE_MILLISECONDS = 20000, RETRY_MILLISECONDS = 10 };

struct database {
    sqlite3 *handle;
    struct error failure; /* of the present transaction; empty if there is none */
};

static bool has_failed(const struct database *database)
{
    return database->failure.message[0] != '\0';
}

/* Remembers a result that is an error, and returns whether it was none. */
static bool check(struct database *database, int result)
{
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE) {
        return true;
    }
    if (has_failed(database)) {
        return false;
    }
    if (result == SQLITE_BUSY) {
        return error_set(&database->failure, "the lobby is busy; try again in a minute");
    }
    return error_set(&database->failure, "the lobby's database has failed: %s",
                     sqlite3_errmsg(database->handle));
}

/*
 * SQLite would make it readable by all, and gives its other files the same mode. One that is there
 * is left unopened, since closing it would drop any lock that this process has on it.
 */
static bool make_file(const char *path, struct error *error)
{
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file >= 0) {
        close(file);
    }
    return file >= 0 || errno == EEXIST ||
           error_set(error, "cannot write %s: %s", path, strerror(errno));
}

/* When several processes put a new file into WAL mode at once, SQLite does not wait by itself. */
static int configure(sqlite3 *handle)
{
    const char *const pragmas =
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON";
    sqlite3_busy_timeout(handle, PATIENCE_MILLISECONDS);
    int result = sqlite3_exec(handle, pragmas, NULL, NULL, NULL);
    for (int waited = 0; result == SQLITE_BUSY && waited < PATIENCE_MILLISECONDS;
         waited += RETRY_MILLISECONDS) {
        sqlite3_sleep(RETRY_MILLISECONDS);
        result = sqlite3_exec(handle, pragmas, NULL, NULL, NULL);
    }
    return result;
}

struct database *database_open(const char *path, struct error *error)
{
    if (!make_file(path, error)) {
        return NULL;
    }
    struct database *database = alloc_zeroed(1, sizeof *database);
    if (!check(database, sqlite3_open_v2(path, &database->handle, SQLITE_OPEN_READWRITE, NULL)) ||
        !check(database, configure(database->handle))) {
        error_set(error, "%s", database->failure.message);
        database_close(database);
        return NULL;
    }
    return database;
}

void database_close(struct database *database)
{
    if (database == NULL) {
        return;
    }
    while (database->handle != NULL && sqlite3_next_stmt(database->handle, NULL) != NULL) {
        sqlite3_finalize(sqlite3_next_stmt(database->handle, NULL));
    }
    sqlite3_close(database->handle);
    free(database);
}

void database_run_script(struct database *database, const char *sql)
{
    if (!has_failed(database)) {
        check(database, sqlite3_exec(database->handle, sql, NULL, NULL, NULL));
    }
}

void database_begin(struct database *database, enum transaction transaction)
{
    database_run_script(database, transaction == TRANSACTION_WRITE ? "BEGIN IMMEDIATE" : "BEGIN");
}

bool database_take_failure(struct database *database, struct error *error)
{
    if (!has_failed(database)) {
        return true;
    }
    error_set(error, "%s", database->failure.message);
    database->failure.message[0] = '\0';
    return false;
}

bool database_end(struct database *database, bool wanted, struct error *error)
{
    if (wanted) {
        database_run_script(database, "COMMIT");
    }
    if (!sqlite3_get_autocommit(database->handle)) {
        sqlite3_exec(database->handle, "ROLLBACK", NULL, NULL, NULL);
    }
    return database_take_failure(database, error) && wanted;
}

static int bind_value(sqlite3_stmt *statement, int number, struct value value)
{
    switch (value.type) {
    case VALUE_INTEGER:
        return sqlite3_bind_int64(statement, number, value.integer);
    case VALUE_REAL:
        return sqlite3_bind_double(statement, number, value.real);
    case VALUE_TEXT:
        return sqlite3_bind_text(statement, number, value.text, -1, SQLITE_TRANSIENT);
    default:
        return sqlite3_bind_null(statement, number);
    }
}

/* Statements are kept until the database is closed, since preparing one costs more than running it.
 */
static sqlite3_stmt *prepare(struct database *database, const char *sql)
{
    sqlite3_stmt *statement = sqlite3_next_stmt(database->handle, NULL);
    while (statement != NULL &&
           (sqlite3_stmt_busy(statement) || strcmp(sqlite3_sql(statement), sql) != 0)) {
        statement = sqlite3_next_stmt(database->handle, statement);
    }
    if (statement == NULL) {
        check(database, sqlite3_prepare_v2(database->handle, sql, -1, &statement, NULL));
    }
    return statement;
}

struct rows database_query(struct database *database, const char *sql, const struct value values[])
{
    struct rows rows = {.database = database};
    if (!has_failed(database)) {
        rows.statement = prepare(database, sql);
    }
    for (int i = 0; !has_failed(database) && values[i].type != VALUE_END; i++) {
        check(database, bind_value(rows.statement, i + 1, values[i]));
    }
    return rows;
}

void rows_close(struct rows *rows)
{
    sqlite3_reset(rows->statement);
    rows->statement = NULL;
}

bool rows_next(struct rows *rows)
{
    const bool usable = rows->statement != NULL && !has_failed(rows->database);
    const int result = usable ? sqlite3_step(rows->statement) : SQLITE_DONE;
    if (result != SQLITE_ROW) {
        check(rows->database, result);
        rows_close(rows);
    }
    rows->column = 0;
    return result == SQLITE_ROW;
}

int64_t rows_int64(struct rows *rows)
{
    return sqlite3_column_int64(rows->statement, rows->column++);
}

int rows_int(struct rows *rows)
{
    return sqlite3_column_int(rows->statement, rows->column++);
}

double rows_real(struct rows *rows)
{
    return sqlite3_column_double(rows->statement, rows->column++);
}

const char *rows_text(struct rows *rows)
{
    const unsigned char *text = sqlite3_column_text(rows->statement, rows->column++);
    return text != NULL ? (const char *)text : "";
}

void rows_copy_text(struct rows *rows, char *buffer, size_t size)
{
    text_copy(buffer, size, rows_text(rows));
}

int database_run(struct database *database, const char *sql, const struct value values[])
{
    struct rows rows = database_query(database, sql, values);
    rows_next(&rows);
    rows_close(&rows);
    return has_failed(database) ? 0 : sqlite3_changes(database->handle);
}

int64_t database_number(struct database *database, const char *sql, const struct value values[])
{
    struct rows rows = database_query(database, sql, values);
    const int64_t number = rows_next(&rows) ? rows_int64(&rows) : 0;
    rows_close(&rows);
    return number;
}

char *database_text(struct database *database, const char *sql, const struct value values[])
{
    struct rows rows = database_query(database, sql, values);
    const bool found = rows_next(&rows) && sqlite3_column_type(rows.statement, 0) != SQLITE_NULL;
    char *text = found ? alloc_string(rows_text(&rows)) : NULL;
    rows_close(&rows);
    return text;
}
