#include "store/scores.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <libgen.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/numbers.h"
#include "base/words.h"
#include "store/files.h"
#include "store/game_type.h"
#include "store/record.h"

/* A later release may add columns, but only at the end. */
enum column {
    COLUMN_SCORE,
    COLUMN_PLAYER,
    COLUMN_GAME,
    COLUMN_SIDE,
    COLUMN_OPPONENT,
    COLUMN_RESULT,
    COLUMN_ENDING,
    COLUMN_TURNS,
    COLUMN_WORLD,
    COLUMN_ORIGIN,
    COLUMN_SEED,
    COLUMN_FINISHED,
    COLUMN_ID,
    COLUMN_HINTS, /* only in the rows to which it applies */
    COLUMN_COUNT
};

/* Up to the last column that every table has. */
static const char heading[] = "score\tplayer\tgame\tside\topponent\tresult\tending\tturns\tworld\t"
                              "origin\tseed\tfinished\tid";

static const char hints_word[] = "hints";
static const char modded_word[] = "modded";

static const char *const result_names[RESULT_COUNT] = {"lost", "drew", "won"};

const char *result_name(enum result result)
{
    return result_names[result];
}

/* An opponent that the player could have made to lose, or asked to, is worth nothing. */
static int opponent_weight(const struct seat *opponent)
{
    static const struct {
        const char *who;
        int weight;
    } weights[] = {{"idle", 0},  {"exec", 0},   {"style", 0},
                   {"human", 0}, {"normal", 2}, {"hard", 4}};
    if (opponent->player[0] != '\0') {
        return 0;
    }
    for (int i = 0; i < COUNT_OF(weights); i++) {
        if (word_is(seat_name(opponent), weights[i].who)) {
            return weights[i].weight;
        }
    }
    return 1;
}

/* Any win outranks any loss to the same opponent, and a quick win a slow one. */
static const char *player_name(const struct seat *seat)
{
    if (seat->player[0] != '\0') {
        return seat->player;
    }
    const struct passwd *account = getpwuid(getuid());
    return account != NULL ? account->pw_name : "player";
}

static void copy_printable(char *to, size_t size, const char *from)
{
    text_make_printable(text_copy(to, size, from));
}

struct score score_of(const struct game_header *header, const struct game *game, enum side side)
{
    const struct game_type *type = game_type_of(game);
    const struct outcome outcome = game_outcome(game);
    const struct seat *opponent = &header->seats[side_enemy(side)];
    struct score score = {
        .kind = header->kind,
        .side = side,
        .result = outcome.winner == side ? RESULT_WIN : RESULT_LOSS,
        .ending = outcome.ending,
        .turns = game_turn(game),
        .seed = header->seed,
        .generated = header->generated,
        .daily = header->daily,
        .hinted = header->hinted[side],
        .modded = type->is_modded != NULL && type->is_modded(game_state(game)),
        .finished = time(NULL),
        .id = header->id,
    };
    if (outcome.winner == SIDE_NONE) {
        score.result = RESULT_DRAW;
    }
    score.score = game_merit(game, side) * opponent_weight(opponent);
    copy_printable(score.player, PLAYER_SIZE, player_name(&header->seats[side]));
    copy_printable(score.opponent, PLAYER_SIZE, seat_name(opponent));
    copy_printable(score.world, WORLD_LABEL_SIZE, header->world);
    return score;
}

void scores_write_file_heading(bool with_hints, struct text *text)
{
    text_append(text, "%s%s%s\n", heading, with_hints ? "\t" : "", with_hints ? hints_word : "");
}

void scores_write_file_line(const struct score *score, struct text *text)
{
    const char *origin = score->generated ? "seed" : "fixed";
    text_append(text, "%d\t%s\t%s\t%s\t%s\t", score->score, score->player,
                game_kind_name(score->kind), side_name(score->side), score->opponent);
    text_append(text, "%s\t%s\t%d\t%s\t%s\t", result_name(score->result),
                ending_name(score->ending), score->turns, score->world,
                score->daily ? "daily" : origin);
    text_append(text, "%" PRIu64 "\t%lld\t%016" PRIx64, score->seed, (long long)score->finished,
                score->id);
    if (!score_is_ranked(score)) {
        text_append(text, "\t%s", score->modded ? modded_word : hints_word);
    }
    text_append_char(text, '\n');
}

/* Cuts the line at its tabs. False if it has too few; the last may be left NULL. */
static bool split_fields(char *line, char *fields[COLUMN_COUNT])
{
    for (int i = 0; i < COLUMN_COUNT; i++) {
        fields[i] = line;
        if (line == NULL) {
            return i == COLUMN_HINTS;
        }
        line = strchr(line, '\t');
        if (line != NULL) {
            *line++ = '\0';
        }
    }
    return true;
}

static bool read_line(char *line, struct score *score)
{
    char *fields[COLUMN_COUNT];
    if (!split_fields(line, fields)) {
        return false;
    }
    const int result = word_find(fields[COLUMN_RESULT], result_names, RESULT_COUNT);
    uint64_t finished = 0;
    if (result < 0 || !word_to_u64(fields[COLUMN_FINISHED], "", &finished, NULL)) {
        return false;
    }
    *score = (struct score){
        .result = (enum result)result,
        .generated = !word_is(fields[COLUMN_ORIGIN], "fixed"),
        .daily = word_is(fields[COLUMN_ORIGIN], "daily"),
        .hinted = fields[COLUMN_HINTS] != NULL && word_is(fields[COLUMN_HINTS], hints_word),
        .modded = fields[COLUMN_HINTS] != NULL && word_is(fields[COLUMN_HINTS], modded_word),
        .finished = (time_t)finished,
    };
    copy_printable(score->player, PLAYER_SIZE, fields[COLUMN_PLAYER]);
    copy_printable(score->opponent, PLAYER_SIZE, fields[COLUMN_OPPONENT]);
    copy_printable(score->world, WORLD_LABEL_SIZE, fields[COLUMN_WORLD]);
    return word_to_int(fields[COLUMN_SCORE], "", 0, INT_MAX, &score->score, NULL) &&
           game_kind_parse(fields[COLUMN_GAME], &score->kind, NULL) &&
           side_parse(fields[COLUMN_SIDE], &score->side, NULL) &&
           record_parse_ending(fields[COLUMN_ENDING], &score->ending, NULL) &&
           word_to_int(fields[COLUMN_TURNS], "", 0, INT_MAX, &score->turns, NULL) &&
           word_to_u64(fields[COLUMN_SEED], "", &score->seed, NULL) &&
           record_parse_hex(fields[COLUMN_ID], &score->id, NULL);
}

/* In the file's order. Returns whether the file ends with a whole line. */
static bool read_rows(FILE *file, struct scores *scores)
{
    char *line = NULL;
    size_t size = 0;
    int capacity = 0;
    bool whole = true;
    while (getline(&line, &size, file) > 0) {
        whole = strchr(line, '\n') != NULL;
        line[strcspn(line, "\r\n")] = '\0';
        if (line[0] == '\0' || strncmp(line, heading, strlen(heading)) == 0) {
            continue;
        }
        scores->rows = alloc_grow(scores->rows, scores->count, &capacity, sizeof *scores->rows);
        if (read_line(line, &scores->rows[scores->count])) {
            scores->count++;
        } else {
            scores->skipped++;
        }
    }
    free(line);
    return whole;
}

static bool add_if_new(FILE *file, const char *path, const struct score *score, struct error *error)
{
    struct scores scores = {0};
    const bool whole = read_rows(file, &scores);
    bool present = false;
    for (int i = 0; i < scores.count; i++) {
        present |= scores.rows[i].id == score->id && scores.rows[i].side == score->side;
    }
    scores_free(&scores);
    if (present) {
        return true;
    }
    const off_t size = ftello(file);
    struct text text = {0};
    if (size == 0) {
        scores_write_file_heading(true, &text);
    } else if (!whole) {
        text_append_char(&text, '\n');
    }
    scores_write_file_line(score, &text);
    const bool added = files_append(fileno(file), size, &text, path, error);
    text_free(&text);
    return added;
}

bool scores_add(const char *path, const struct score *score, struct error *error)
{
    char *copy = alloc_string(path);
    const bool has_folder = files_make_folder(dirname(copy), error);
    free(copy);
    if (!has_folder) {
        return false;
    }
    const int descriptor = open(path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, S_IRUSR | S_IWUSR);
    FILE *file = descriptor >= 0 ? fdopen(descriptor, "r") : NULL;
    if (file == NULL) {
        return error_set(error, "cannot write %s: %s", path, strerror(errno));
    }
    const bool added =
        files_lock(fileno(file), path, error) && add_if_new(file, path, score, error);
    files_unlock(fileno(file));
    fsync(fileno(file));
    (void)fclose(file);
    return added;
}

static int compare_best_first(const void *left, const void *right)
{
    const struct score *a = left;
    const struct score *b = right;
    if (score_is_ranked(a) != score_is_ranked(b)) {
        return score_is_ranked(a) ? -1 : 1;
    }
    if (a->score != b->score) {
        return a->score > b->score ? -1 : 1;
    }
    if (a->finished != b->finished) {
        return a->finished < b->finished ? -1 : 1;
    }
    if (a->id != b->id) {
        return a->id < b->id ? -1 : 1;
    }
    return (int)a->side - (int)b->side;
}

bool scores_load(const char *path, struct scores *scores, struct error *error)
{
    *scores = (struct scores){0};
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        return errno == ENOENT || error_set(error, "%s: %s", path, strerror(errno));
    }
    read_rows(file, scores);
    const bool read = !ferror(file) || error_set(error, "%s: %s", path, strerror(errno));
    (void)fclose(file);
    if (!read) {
        scores_free(scores);
    } else if (scores->count > 1) {
        qsort(scores->rows, (size_t)scores->count, sizeof *scores->rows, compare_best_first);
    }
    return read;
}

void scores_free(struct scores *scores)
{
    free(scores->rows);
    *scores = (struct scores){0};
}

void scores_write_heading(struct text *text)
{
    text_append(text, "%3s %5s %-10s %-6s %-10s %4s %-10s %s", "#", "Score", "Player", "Result",
                "Against", "Turn", "Date", "Game");
}

static char *describe_game(const struct score *score)
{
    const char *name = game_type(score->kind)->score_name;
    const bool varies =
        game_takes(score->kind, GAME_OPTION_SIZE) || game_takes(score->kind, GAME_OPTION_RANK);
    const char *world = varies ? score->world : "";
    const char *space = name[0] != '\0' && world[0] != '\0' ? " " : "";
    if (!score->generated) {
        return alloc_format("%s%s%s", name, space, world);
    }
    return alloc_format("%s%s%s %s %" PRIu64, name, space, world, score->daily ? "daily" : "seed",
                        score->seed);
}

void scores_write_row(const struct score *score, int rank, struct text *text)
{
    enum { WIDTH = 79 };
    struct tm local = {0};
    char date[sizeof "2027-01-31"] = "";
    if (localtime_r(&score->finished, &local) == NULL ||
        strftime(date, sizeof date, "%F", &local) == 0) {
        text_format(date, sizeof date, "?");
    }
    char *game = describe_game(score);
    char place[sizeof "2147483647"];
    text_format(place, sizeof place, "%d", rank);
    char result[sizeof "drew*"];
    text_format(result, sizeof result, "%s%s", result_name(score->result),
                score_is_ranked(score) ? "" : "*");
    char *row = alloc_format("%3s %5d %-10.10s %-6s %-10.10s %4d %-10s %s",
                             score_is_ranked(score) ? place : "-", score->score, score->player,
                             result, score->opponent, score->turns, date, game);
    text_make_printable(row);
    if (strlen(row) > WIDTH) {
        /* Marked, so that nobody takes part of a long seed for the whole. */
        memcpy(row + WIDTH - strlen("..."), "...", sizeof "...");
        text_make_printable(row);
    }
    text_append(text, "%s", row);
    free(row);
    free(game);
}

void scores_write_footnote(const struct scores *scores, struct text *text)
{
    bool hinted = false;
    bool modded = false;
    for (int i = 0; i < scores->count; i++) {
        hinted |= scores->rows[i].hinted;
        modded |= scores->rows[i].modded;
    }
    if (modded) {
        text_append(text, "\n* with hints or a player's own data, and so unranked\n");
    } else if (hinted) {
        text_append(text, "\n* with hints, and so unranked\n");
    }
}
