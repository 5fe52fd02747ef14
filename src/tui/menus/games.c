#include "tui/menus/games.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "store/files.h"
#include "store/game_expedition.h"
#include "store/game_type.h"
#include "store/scores.h"
#include "tui/game_screen.h"
#include "tui/replay.h"

void games_play(struct terminal *terminal, struct match *match)
{
    const struct game_header *header = match_header(match);
    if (!seat_is_human(&header->seats[SIDE_BLUE]) && !seat_is_human(&header->seats[SIDE_ORANGE])) {
        replay_watch(terminal, match);
    } else {
        game_screen(header->kind)->play(terminal, match);
    }
}

void games_play_or_explain(struct terminal *terminal, struct backdrop backdrop, struct match *match,
                           const struct error *error)
{
    if (match == NULL) {
        widget_error(terminal, backdrop, error);
        return;
    }
    games_play(terminal, match);
    match_close(match);
}

/* The path of a sound copy, to be freed; or NULL, with the error saying what is wrong. */
static char *offer_salvage(struct terminal *terminal, const char *path, const struct damage *damage,
                           struct error *error)
{
    if (damage->good_turn == 0) {
        return NULL;
    }
    char *question =
        alloc_format("This game's file is damaged:\n%s\n\nGo back to turn %d, the last "
                     "good one? That makes a copy, and leaves this file as it is.",
                     error->message, damage->good_turn);
    const bool wanted = widget_confirm(terminal, NO_BACKDROP, question);
    free(question);
    return wanted ? journal_salvage(path, error) : NULL;
}

bool games_resume(struct terminal *terminal, const char *path, bool allow_exec, struct error *error)
{
    char *scores = saves_scores_path();
    const struct match_access access = {.scores_path = scores, .allow_exec = allow_exec};
    struct damage damage = {0};
    struct error cause;
    struct match *match = match_open(path, &access, &damage, &cause);
    char *copy = match == NULL ? offer_salvage(terminal, path, &damage, &cause) : NULL;
    if (copy != NULL) {
        match = match_open(copy, &access, NULL, &cause);
    }
    if (match != NULL) {
        games_play(terminal, match);
        match_close(match);
    }
    free(copy);
    free(scores);
    return match != NULL || error_set(error, "%s", cause.message);
}

bool games_replay(struct terminal *terminal, const char *path, struct error *error)
{
    struct damage damage = {0};
    struct error cause;
    struct journal *journal = journal_open(path, false, &damage, &cause);
    char *copy = journal == NULL ? offer_salvage(terminal, path, &damage, &cause) : NULL;
    if (copy != NULL) {
        journal = journal_open(copy, false, NULL, &cause);
    }
    if (journal != NULL) {
        replay_run(terminal, journal);
        journal_close(journal);
    }
    free(copy);
    return journal != NULL || error_set(error, "%s", cause.message);
}

struct phrase games_describe(const struct game_header *header)
{
    struct phrase phrase;
    const bool varies =
        game_takes(header->kind, GAME_OPTION_SIZE) || game_takes(header->kind, GAME_OPTION_RANK);
    text_format(phrase.text, sizeof phrase.text, "%s%s%s%.24s", game_type(header->kind)->title,
                varies ? ", " : "", header->daily ? "daily " : "", varies ? header->world : "");
    return phrase;
}

static void word_run(const struct run *run, bool hinted, struct phrase *phrase)
{
    const char *leader =
        run->commander == NO_ENTRY
            ? "An expedition"
            : catalogue_entry(run->catalogue, ENTRY_COMMANDER, run->commander)->title;
    const char *mark = hinted || run->catalogue->modded ? ", unranked" : "";
    if (run->phase == RUN_OVER) {
        text_format(phrase->text, sizeof phrase->text, "%s %s, score %d%s", leader,
                    run->outcome.winner == SIDE_BLUE ? "won" : "lost", run_score(run), mark);
    } else if (run->phase == RUN_IN_WORLD) {
        text_format(phrase->text, sizeof phrase->text, "%s, in world %d of %d%s", leader,
                    run->visit_count, RUN_WORLDS, mark);
    } else {
        text_format(phrase->text, sizeof phrase->text, "%s, before world %d of %d%s", leader,
                    run->visit_count + 1, RUN_WORLDS, mark);
    }
}

bool games_describe_run(const struct saved_game *game, struct phrase *phrase)
{
    if (!game->readable || !game_takes(game->summary.header.kind, GAME_OPTION_COMMANDER)) {
        return false;
    }
    struct journal *journal = journal_open(game->path, false, NULL, NULL);
    const struct run *run =
        journal != NULL ? game_run(timeline_game(journal_timeline(journal))) : NULL;
    const bool read = run != NULL;
    if (read) {
        word_run(run, journal_header(journal)->hinted[SIDE_BLUE], phrase);
    }
    journal_close(journal);
    return read;
}

struct phrase games_describe_age(time_t then)
{
    enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };
    const struct {
        int seconds;
        const char *name;
    } units[] = {{DAY, "day"}, {HOUR, "hour"}, {MINUTE, "minute"}};
    struct phrase phrase = {"just now"};
    for (int i = 0; i < COUNT_OF(units); i++) {
        const double count = difftime(time(NULL), then) / units[i].seconds;
        if (count >= 1) {
            text_format(phrase.text, sizeof phrase.text, "%lld %s%s ago", (long long)count,
                        units[i].name, count < 2 ? "" : "s");
            break;
        }
    }
    return phrase;
}

struct game_row {
    struct phrase label;
    struct phrase detail;
    struct phrase help;
    bool looked_into;
};

static void describe_row(const struct saved_game *game, struct game_row *row)
{
    const struct summary *summary = &game->summary;
    const struct seat *seats = summary->header.seats;
    const struct phrase age = games_describe_age(summary->modified.tv_sec);
    if (!game->readable) {
        *row = (struct game_row){.label = {"Damaged file"}, .detail = age};
        text_copy(row->help.text, sizeof row->help.text, files_name(game->path));
        return;
    }
    char state[64];
    if (summary->outcome.ending == ENDING_NONE) {
        text_format(state, sizeof state, "At turn %d", summary->turn);
    } else if (summary->outcome.winner == SIDE_NONE) {
        text_format(state, sizeof state, "Drawn in turn %d", summary->turn);
    } else {
        text_format(state, sizeof state, "%s won in turn %d", side_title(summary->outcome.winner),
                    summary->turn);
    }
    char players[64];
    text_format(players, sizeof players, "%.16s v %.16s", seat_name(&seats[SIDE_BLUE]),
                seat_name(&seats[SIDE_ORANGE]));
    row->label = games_describe(&summary->header);
    text_format(row->detail.text, sizeof row->detail.text, "%-18s  %s", players, age.text);
    text_format(row->help.text, sizeof row->help.text, "%s.", state);
}

struct chooser {
    struct backdrop backdrop;
    const struct saved_games *list;
    struct game_row *rows;
    const struct menu *menu;
};

/* Before each frame, so that only the runs that get selected are read in full. */
static void look_into_selected(void *context)
{
    const struct chooser *chooser = context;
    const int selected = chooser->menu->selected;
    struct game_row *row = &chooser->rows[selected];
    struct phrase state;
    if (!row->looked_into && games_describe_run(&chooser->list->games[selected], &state)) {
        text_format(row->help.text, sizeof row->help.text, "%s.", state.text);
    }
    row->looked_into = true;
    if (chooser->backdrop.draw != NULL) {
        chooser->backdrop.draw(chooser->backdrop.context);
    }
}

int games_choose(struct terminal *terminal, struct backdrop backdrop, const char *title,
                 const struct saved_games *list)
{
    if (list->count == 0) {
        widget_notice(terminal, backdrop, title, "There are none yet.");
        return MENU_CANCELLED;
    }
    struct game_row *rows = alloc_zeroed(list->count, sizeof *rows);
    struct menu_item *items = alloc_zeroed(list->count, sizeof *items);
    for (int i = 0; i < list->count; i++) {
        describe_row(&list->games[i], &rows[i]);
        items[i] = (struct menu_item){.label = rows[i].label.text,
                                      .detail = rows[i].detail.text,
                                      .help = rows[i].help.text,
                                      .ink = list->games[i].readable ? INK_TEXT : INK_BAD};
    }
    struct menu menu = {.title = title, .items = items, .count = list->count};
    struct chooser chooser = {backdrop, list, rows, &menu};
    const int chosen =
        widget_menu(terminal, (struct backdrop){look_into_selected, &chooser}, &menu);
    free(items);
    free(rows);
    return chosen;
}

enum { TABLE_WIDTH = 80 };

/* In a narrow window the last column, which has the seed, goes on a line of its own. */
static void write_score(const struct score *score, int rank, bool narrow, struct text *text)
{
    struct text heading = {0};
    struct text row = {0};
    scores_write_heading(&heading);
    scores_write_row(score, rank, &row);
    const int last_column = (int)(strrchr(heading.bytes, ' ') + 1 - heading.bytes);
    text_append(text, "%.*s%s%s", last_column, row.bytes, narrow ? "\n           " : "",
                row.bytes + last_column);
    text_free(&heading);
    text_free(&row);
}

static void write_scores(const struct scores *scores, enum game_kind kind, bool narrow,
                         struct text *text)
{
    int rank = 0;
    for (int i = 0; i < scores->count; i++) {
        if (scores->rows[i].kind != kind) {
            continue;
        }
        if (rank == 0) {
            text_append(text, "# %s\n ", game_type(kind)->title);
            scores_write_heading(text);
        }
        text_append(text, "\n ");
        write_score(&scores->rows[i], ++rank, narrow, text);
    }
    text_append(text, "%s", rank > 0 ? "\n\n" : "");
}

void games_show_scores(struct terminal *terminal, struct backdrop backdrop, const char *path)
{
    struct scores scores;
    struct error error;
    if (!scores_load(path, &scores, &error)) {
        widget_error(terminal, backdrop, &error);
        return;
    }
    struct text text = {0};
    for (int kind = 0; kind < GAME_KIND_COUNT; kind++) {
        write_scores(&scores, kind, terminal_area(terminal).width < TABLE_WIDTH, &text);
    }
    scores_write_footnote(&scores, &text);
    if (scores.count == 0) {
        widget_notice(terminal, backdrop, "Scores", "Nobody has finished a game yet.");
    } else {
        widget_pager(terminal, "Scores", text_string(&text));
    }
    text_free(&text);
    scores_free(&scores);
}
