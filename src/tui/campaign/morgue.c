#include "tui/campaign/morgue.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/numbers.h"
#include "campaign/objective.h"
#include "store/files.h"
#include "tui/campaign/canvas.h"
#include "tui/campaign/chart.h"
#include "tui/campaign/objective_words.h"
#include "tui/campaign/reasons.h"
#include "tui/campaign/veteran_words.h"

enum { CHART_WIDTH = 76, CHART_HEIGHT = 15 };

enum weight { WEIGHT_AGAIN, WEIGHT_CONQUEST, WEIGHT_FIRST, WEIGHT_ENDING };

/* The weightiest moments so far, in order of turn. */
struct story {
    struct message *points;
    enum weight weights[MAX_TURNING_POINTS];
    int count;
    int most;
};

/* When the story is full, the earliest of its lightest moments makes way. */
static void story_add(struct story *story, enum weight weight, struct message message)
{
    if (story->count == story->most) {
        int lightest = 0;
        for (int i = 1; i < story->count; i++) {
            lightest = story->weights[i] < story->weights[lightest] ? i : lightest;
        }
        if (story->count == 0 || story->weights[lightest] > weight) {
            return;
        }
        story->count--;
        for (int i = lightest; i < story->count; i++) {
            story->points[i] = story->points[i + 1];
            story->weights[i] = story->weights[i + 1];
        }
    }
    int place = story->count++;
    for (; place > 0 && story->points[place - 1].turn > message.turn; place--) {
        story->points[place] = story->points[place - 1];
        story->weights[place] = story->weights[place - 1];
    }
    story->points[place] = message;
    story->weights[place] = weight;
}

/* The turn of the last capture of the same square before that event, or 0. */
static int find_earlier_capture(const struct event_log *log, int index)
{
    for (int i = index - 1; i >= 0; i--) {
        const struct event *event = &log->events[i];
        if (event->kind == EVENT_CAPTURED && event->square == log->events[index].square) {
            return event->turn;
        }
    }
    return 0;
}

static void add_conquests(struct story *story, const struct campaign *campaign)
{
    const struct position *truth = campaign_view(campaign, SIDE_NONE);
    const struct event_log *log = campaign_events(campaign, SIDE_NONE);
    bool landed[SIDE_COUNT] = {false, false};
    for (int i = 0; i < log->count; i++) {
        const struct event *event = &log->events[i];
        struct message message;
        if (event->kind != EVENT_CAPTURED || event->structure == STRUCTURE_WELL ||
            !wording_event(truth, SIDE_NONE, event, &message)) {
            continue;
        }
        if (!landed[event->side] && event->structure == STRUCTURE_CITY &&
            !world_is_home(truth->world, event->side, event->square)) {
            landed[event->side] = true;
            text_format(message.text, sizeof message.text, "%s took %s, its first city overseas.",
                        side_title(event->side), city_name(truth->world, event->square).text);
            story_add(story, WEIGHT_FIRST, message);
        } else if (event->loser != SIDE_NONE) {
            const int since = find_earlier_capture(log, i);
            if (since > 0 && event->structure == STRUCTURE_CITY) {
                wording_say(&message, "%s took %s, which %s had taken on turn %d.",
                            side_title(event->side), city_name(truth->world, event->square).text,
                            side_title(event->loser), since);
            }
            story_add(story, WEIGHT_CONQUEST, message);
        }
    }
}

/* Each run of turns in which the side scored has a start, and all but the winning one an end. */
static void add_scoring(struct story *story, const struct campaign *campaign, enum side side)
{
    const struct position *truth = campaign_view(campaign, SIDE_NONE);
    const struct event_log *log = campaign_events(campaign, SIDE_NONE);
    struct message broken = {.ink = ink_of_side(side_enemy(side))};
    for (int i = 0; i < log->count; i++) {
        const struct event *event = &log->events[i];
        if (event->kind != EVENT_SCORED || event->side != side) {
            continue;
        }
        const bool first = broken.turn == 0;
        if (event->turn != broken.turn) {
            struct message joined = {.ink = ink_of_side(side), .turn = event->turn};
            text_format(joined.text, sizeof joined.text, "%s %s.", side_title(side),
                        first ? "first scored with a throughline" : "was scoring again");
            if (!first) {
                story_add(story, WEIGHT_AGAIN, broken);
            }
            story_add(story, first ? WEIGHT_FIRST : WEIGHT_AGAIN, joined);
        }
        broken.turn = event->turn + 1;
        text_format(broken.text, sizeof broken.text, "%s's throughline was broken at %d point%s.",
                    side_title(side), event->amount, wording_plural(event->amount));
    }
    if (broken.turn > 0 && broken.turn < truth->turn) {
        story_add(story, WEIGHT_FIRST, broken);
    }
}

/* The first spark from overseas, and the first turn that a well was dark. */
static void add_objectives(struct story *story, const struct campaign *campaign, enum side side,
                           enum event_kind kind)
{
    const struct event_log *log = campaign_events(campaign, SIDE_NONE);
    for (int i = 0; i < log->count; i++) {
        const struct event *event = &log->events[i];
        struct message message;
        if (event->kind == kind && event->side == side &&
            wording_event(campaign_view(campaign, SIDE_NONE), SIDE_NONE, event, &message)) {
            story_add(story, WEIGHT_FIRST, message);
            return;
        }
    }
}

int morgue_turning_points(const struct campaign *campaign, int most,
                          struct message points[MAX_TURNING_POINTS])
{
    struct story story = {.points = points, .most = clamp_int(most, 0, MAX_TURNING_POINTS)};
    add_conquests(&story, campaign);
    for (enum side side = SIDE_BLUE; side < SIDE_NONE; side++) {
        add_scoring(&story, campaign, side);
        add_objectives(&story, campaign, side, EVENT_TAPPED);
        add_objectives(&story, campaign, side, EVENT_WELL_DARK);
    }
    story_add(&story, WEIGHT_ENDING,
              wording_outcome(campaign_view(campaign, SIDE_NONE), SIDE_NONE));
    return story.count;
}

struct record morgue_record(const struct campaign *campaign, enum side side)
{
    const struct position *truth = campaign_view(campaign, SIDE_NONE);
    const struct event_log *log = campaign_events(campaign, SIDE_NONE);
    struct record record = {.points = truth->sides[side].points,
                            .cities = position_count_owned(truth, side, STRUCTURE_CITY),
                            .wells = position_count_owned(truth, side, STRUCTURE_WELL)};
    for (int i = 0; i < log->count; i++) {
        const struct event *event = &log->events[i];
        if (event->side == side) {
            record.built += event->kind == EVENT_DELIVERED;
            record.lost += event->kind == EVENT_DESTROYED ? 1 + event->amount : 0;
        }
    }
    return record;
}

bool morgue_has_secret_seed(const struct game_header *header)
{
    return header->daily && game_header_is_hosted(header);
}

void morgue_caption(const struct game_header *header, char *caption, size_t size)
{
    if (morgue_has_secret_seed(header)) {
        text_format(caption, size, "daily world");
    } else if (header->generated) {
        text_format(caption, size, "%s %" PRIu64, header->daily ? "daily" : "seed", header->seed);
    } else {
        text_copy(caption, size, header->world);
    }
}

/* The header's label says which rules were asked for, but not where a file of them was. */
static void write_command(const struct game_header *header, const struct world *world,
                          struct text *text)
{
    const bool frontier = strstr(header->world, " " FRONTIER_RULES) != NULL;
    const bool changed = strstr(header->world, " +rules") != NULL;
    text_append(text, "The same world: throughline play --seed %" PRIu64 " --size %d", header->seed,
                world->grid.width);
    if (frontier || changed || world->shape != SHAPE_MIRRORED) {
        text_append(text, " --shape %s", shape_names[world->shape]);
    }
    text_append(text, "%s\n", frontier ? " --rules " FRONTIER_RULES : "");
    if (changed) {
        text_append(text, "Add the rules files and relics that this game was started with.\n");
    }
}

static void write_result(const struct game_header *header, const struct campaign *campaign,
                         struct text *text)
{
    const struct position *truth = campaign_view(campaign, SIDE_NONE);
    text_append(text, "Throughline: %s against %s\n", seat_name(&header->seats[SIDE_BLUE]),
                seat_name(&header->seats[SIDE_ORANGE]));
    text_append(text, "Turn %d. %s\n", truth->turn, wording_outcome(truth, SIDE_NONE).text);
    if (morgue_has_secret_seed(header)) {
        text_append(text, "The lobby's daily world\n");
    } else if (header->generated && objective_in_play(truth)) {
        text_append(text, "World: %s, seed %" PRIu64 "\n", header->world, header->seed);
    } else if (header->generated) {
        write_command(header, truth->world, text);
    } else {
        text_append(text, "Map: %s\n", header->world);
    }
    for (enum side side = SIDE_BLUE; side < SIDE_NONE; side++) {
        if (objective_in_play(truth)) {
            text_append(text, "%s's objective: %s\n", side_title(side),
                        objective_words_goal(truth, side).text);
        }
        if (header->hinted[side]) {
            text_append(text, "%s had hints.\n", side_title(side));
        }
    }
}

static void write_records(const struct campaign *campaign, struct text *text)
{
    text_append(text, "\n        points  cities  wells  units built  lost\n");
    for (enum side side = SIDE_BLUE; side < SIDE_NONE; side++) {
        const struct record record = morgue_record(campaign, side);
        text_append(text, "%-7s %6d  %6d  %5d  %11d  %4d\n", side_title(side), record.points,
                    record.cities, record.wells, record.built, record.lost);
    }
}

static void write_reasons(const struct campaign *campaign, struct text *text)
{
    const struct reasons reasons = reasons_find(campaign);
    text_append(text, "\nWhy %s won\n\n",
                side_title(campaign_view(campaign, SIDE_NONE)->outcome.winner));
    for (int i = 0; i < reasons.count; i++) {
        text_append(text, "%s\n    %s\n", reasons.items[i].heading, reasons.items[i].message.text);
    }
}

/* What a side that played uncharted had found of the world. */
static void write_chart(const struct position *view, struct text *text)
{
    if (!view->world->is_chart) {
        return;
    }
    const int area = view->grid.width * view->grid.height;
    text_append(text, "\n%s charted %d of the %d squares", side_title(view->viewer),
                area - view->world->unknown_count, area);
    if (view->world->unknown_count == 0) {
        text_append(text, ".\n");
        return;
    }
    text_append(text, " (? is uncharted)\n\n");
    struct canvas canvas = {0};
    canvas_paint(&canvas, view, SIDE_BLUE, false);
    canvas_write(&canvas, text);
    canvas_free(&canvas);
}

void morgue_write_story(const struct campaign *campaign, struct text *text)
{
    write_records(campaign, text);
    write_reasons(campaign, text);

    const struct position *truth = campaign_view(campaign, SIDE_NONE);
    struct canvas canvas = {0};
    canvas_paint(&canvas, truth, SIDE_BLUE, false);
    if (truth->outcome.ending == ENDING_LINE) {
        const enum side winner = truth->outcome.winner;
        canvas_paint_line(&canvas, winner, &truth->sides[winner].scoring_line);
    }
    text_append(text, "\nThe final map (Blue has the capitals and the land marked :)\n\n");
    canvas_write(&canvas, text);
    canvas_free(&canvas);
    write_chart(campaign_view(campaign, SIDE_BLUE), text);
    write_chart(campaign_view(campaign, SIDE_ORANGE), text);

    int count = 0;
    const struct standing *history = campaign_history(campaign, &count);
    if (objective_has_scorers(truth)) {
        text_append(text, "\nThe gaps (%c Blue, %c Orange, %c both)\n\n", CHART_BLUE, CHART_ORANGE,
                    CHART_BOTH);
        chart_write(history, count, CHART_WIDTH, CHART_HEIGHT, text);
    }

    struct message points[MAX_TURNING_POINTS];
    count = morgue_turning_points(campaign, MAX_TURNING_POINTS, points);
    text_append(text, "\nTurning points\n\n");
    for (int i = 0; i < count; i++) {
        text_append(text, "%3d  %s\n", points[i].turn, points[i].text);
    }
    veteran_words_roll(truth, campaign_events(campaign, SIDE_NONE), text);
}

void morgue_write(const struct game_header *header, const struct campaign *campaign,
                  struct text *text)
{
    write_result(header, campaign, text);
    morgue_write_story(campaign, text);
}

char *morgue_keep(const char *game_path, const struct text *text, struct error *error)
{
    char *path = alloc_format("%s.morgue.txt", game_path);
    if (access(path, F_OK) != 0 && !files_create(path, text, error)) {
        free(path);
        return NULL;
    }
    return path;
}

/* The name stands apart from the folder, so that a line can break between the two. */
void morgue_word_path(const char *path, const struct error *error, struct text *text)
{
    if (path == NULL) {
        text_append(text, "No morgue file: %s.", error->message);
        return;
    }
    const char *slash = strrchr(path, '/');
    text_append(text, "Kept as %s", slash != NULL ? slash + 1 : path);
    if (slash != NULL) {
        text_append(text, " in %.*s/", (int)(slash - path), path);
    }
}

char *morgue_save(const char *game_path, const struct game_header *header,
                  const struct campaign *campaign, struct error *error)
{
    struct text text = {0};
    morgue_write(header, campaign, &text);
    char *path = morgue_keep(game_path, &text, error);
    text_free(&text);
    return path;
}
