/* The expedition's table: a run, and the campaign of the world that it is in. */
#include "store/game_expedition.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/hash.h"
#include "base/numbers.h"
#include "base/words.h"
#include "expedition/arrival.h"
#include "expedition/choice.h"
#include "expedition/run_view.h"
#include "store/catalogue_file.h"
#include "store/game_type.h"
#include "store/opening.h"
#include "store/route_file.h"
#include "store/rules_file.h"

static const char rank_label[] = "rank ";

/* What never changes in a run. Its copies share it by counting references. */
struct fixtures {
    struct rules rules;
    struct catalogue catalogue;
    struct route route;
    int references;
};

struct state {
    struct fixtures *fixtures;
    struct run run;
    struct game *world; /* a campaign: the latest entered, or NULL */
};

static const struct run *run_of(const void *state)
{
    return &((const struct state *)state)->run;
}

const struct run *game_run(const struct game *game)
{
    return game_type_of(game) == &game_expedition_type ? run_of(game_state(game)) : NULL;
}

const struct rules *game_run_rules(const struct game *game)
{
    const struct state *state = game_state(game);
    return &state->fixtures->rules;
}

static int default_size(void)
{
    return 0;
}

static void describe_world(const struct game_setup *setup, struct text *text)
{
    text_append(text, "%s%d", rank_label, setup->rank);
}

int game_run_rank(const char *world)
{
    int rank = -1;
    if (strncmp(world, rank_label, strlen(rank_label)) == 0) {
        word_to_int(world + strlen(rank_label), "", 0, MAX_ENTRIES, &rank, NULL);
    }
    return rank;
}

static void release(struct fixtures *fixtures)
{
    if (--fixtures->references <= 0) {
        catalogue_free(&fixtures->catalogue);
        free(fixtures);
    }
}

/* Takes over the fixtures, and unless they are `sound` frees them and returns NULL. */
static struct state *start_from(struct fixtures *fixtures, bool sound)
{
    fixtures->references = 1;
    if (!sound) {
        release(fixtures);
        return NULL;
    }
    struct state *state = alloc_zeroed(1, sizeof *state);
    state->fixtures = fixtures;
    state->run = run_start(&fixtures->catalogue, &fixtures->route);
    return state;
}

static bool draw_route(struct fixtures *fixtures, const struct game_setup *setup,
                       struct error *error)
{
    const struct catalogue *catalogue = &fixtures->catalogue;
    const int top_rank = catalogue_count(catalogue, ENTRY_RANK) - 1;
    if (setup->rank < 0 || setup->rank > top_rank) {
        return error_set(error, "the ranks go from 0 to %d", top_rank);
    }
    fixtures->route = route_draw(catalogue, setup->seed, setup->rank);
    if (setup->commander == NULL) {
        return true;
    }
    fixtures->route.commander = catalogue_find(catalogue, ENTRY_COMMANDER, setup->commander, error);
    return fixtures->route.commander != NO_ENTRY;
}

static bool load_catalogue(const struct game_setup *setup, struct catalogue *catalogue,
                           struct error *error)
{
    /* A player's own entries would change what the daily run offers. */
    if (setup->daily) {
        return catalogue_load(catalogue, NULL, error);
    }
    if (setup->catalogue == NULL) {
        return catalogue_load_for_user(catalogue, error);
    }
    *catalogue = catalogue_copy(setup->catalogue);
    return true;
}

static void *create(const struct game_setup *setup, struct error *error)
{
    struct fixtures *fixtures = alloc_zeroed(1, sizeof *fixtures);
    fixtures->rules = rules_frontier();
    return start_from(fixtures, load_catalogue(setup, &fixtures->catalogue, error) &&
                                    draw_route(fixtures, setup, error));
}

static void *copy(const void *opaque)
{
    const struct state *state = opaque;
    struct state *twin = alloc_copy(state, 1, sizeof *state);
    twin->fixtures->references++;
    twin->world = state->world != NULL ? game_copy(state->world) : NULL;
    return twin;
}

static void destroy(void *opaque)
{
    struct state *state = opaque;
    game_destroy(state->world);
    release(state->fixtures);
    free(state);
}

static void *read_opening(struct record_reader *reader, const char *path, struct error *error)
{
    struct text rules = {0};
    struct text catalogue = {0};
    struct text route = {0};
    record_read_lines(reader, "rules", &rules);
    record_read_lines(reader, "catalogue", &catalogue);
    record_read_lines(reader, "route", &route);

    struct fixtures *fixtures = alloc_zeroed(1, sizeof *fixtures);
    fixtures->rules = rules_blank();
    const bool sound =
        (opening_expect_end(reader, error) || error_locate(error, path, reader->line)) &&
        rules_read(&fixtures->rules, text_string(&rules), path, error) &&
        catalogue_read(&fixtures->catalogue, &fixtures->rules, text_string(&catalogue), path,
                       error) &&
        route_read(&fixtures->route, &fixtures->catalogue, text_string(&route), path, error);
    text_free(&rules);
    text_free(&catalogue);
    text_free(&route);
    return start_from(fixtures, sound);
}

static enum format format(const void *opaque)
{
    const struct state *state = opaque;
    return format_later(FORMAT_EXPEDITION, rules_format(&state->fixtures->rules));
}

static void write_opening(const void *opaque, struct text *text)
{
    const struct state *state = opaque;
    const struct fixtures *fixtures = state->fixtures;
    struct text rules = {0};
    struct text route = {0};
    rules_write_as(&fixtures->rules, format(state), &rules);
    route_write(&fixtures->route, &fixtures->catalogue, &route);
    record_write_lines(text, "rules", text_string(&rules));
    record_write_lines(text, "catalogue", text_string(&fixtures->catalogue.text));
    record_write_lines(text, "route", text_string(&route));
    text_free(&rules);
    text_free(&route);
}

static const struct campaign *campaign_of(const void *opaque)
{
    const struct state *state = opaque;
    return state->world != NULL ? game_campaign(state->world) : NULL;
}

static void leave_world_if_over(struct state *state)
{
    if (game_is_over(state->world)) {
        run_leave_world(&state->run, campaign_view(campaign_of(state), SIDE_NONE));
    }
}

static void make_choice(struct run *run, const struct choice *choice, struct played *played)
{
    struct text line = {0};
    choice_write(run, choice, &line);
    text_copy(played->order, ORDER_TEXT_SIZE, text_string(&line));
    text_free(&line);
    played->receipt.revealing = true;
    choice_make(run, choice);
}

static bool play(void *opaque, const char *line, struct played *played, struct error *error)
{
    struct state *state = opaque;
    if (state->run.phase == RUN_IN_WORLD && !choice_is_meant(line)) {
        if (!game_play(state->world, line, played, error)) {
            return false;
        }
        leave_world_if_over(state);
        return true;
    }
    struct choice choice;
    if (!choice_parse(&state->run, line, &choice, error)) {
        return false;
    }
    if (choice.kind == CHOICE_WORLD) {
        return error_set(error, "the world's opening is missing");
    }
    make_choice(&state->run, &choice, played);
    return true;
}

static char *make_opening(const void *opaque, const char *line)
{
    const struct state *state = opaque;
    const struct run *run = &state->run;
    struct choice choice;
    if (run->phase != RUN_CHOOSING_WORLD || !choice_parse(run, line, &choice, NULL) ||
        choice.kind != CHOICE_WORLD) {
        return NULL;
    }
    const struct offer *offer = &run_next_stage(run)->offers[choice.items[0]];
    struct game *world = game_of_position(arrival_position(run, offer, &state->fixtures->rules));
    struct text opening = {0};
    opening_write(world, &opening);
    game_destroy(world);
    return opening.bytes;
}

/* Veterans are carried between worlds by the index of their kind. */
static bool check_world(const struct game *world, const struct rules *rules, struct error *error)
{
    const struct position *truth = campaign_view(game_campaign(world), SIDE_NONE);
    if (position_kind_count(truth) != rules->kind_count) {
        return error_set(error, "the world's opening has other kinds of unit than the run");
    }
    return (truth->turn == 1 && game_is_turn_of(world, SIDE_BLUE)) ||
           error_set(error, "the world's opening is not at its first turn");
}

static bool play_opening(void *opaque, const char *line, const char *opening, struct played *played,
                         struct error *error)
{
    struct state *state = opaque;
    struct choice choice;
    if (!choice_parse(&state->run, line, &choice, error)) {
        return false;
    }
    if (choice.kind != CHOICE_WORLD) {
        return error_set(error, "only the choice of a world has an opening");
    }
    struct game *world = opening_read_text(opening, GAME_CAMPAIGN, "the world's opening", error);
    if (world == NULL || !check_world(world, &state->fixtures->rules, error)) {
        game_destroy(world);
        return false;
    }
    game_destroy(state->world);
    state->world = world;
    make_choice(&state->run, &choice, played);
    return true;
}

/*
 * Resigning gives up the world in play, or between worlds the run; the player's forfeit always
 * gives up the run. Between worlds there is no rival to concede.
 */
static void concede(void *opaque, enum side loser, enum ending ending)
{
    struct state *state = opaque;
    const bool in_world = state->run.phase == RUN_IN_WORLD;
    if (in_world) {
        game_concede(state->world, loser, ending);
        leave_world_if_over(state);
    }
    if (loser == SIDE_BLUE && (!in_world || ending == ENDING_FORFEIT)) {
        run_give_up(&state->run, ending);
    }
}

static struct game_progress progress(const void *opaque)
{
    const struct state *state = opaque;
    const struct run *run = &state->run;
    const int turns = run_turns(run);
    if (run->phase == RUN_IN_WORLD) {
        return (struct game_progress){turns + game_turn(state->world), game_to_move(state->world),
                                      run->outcome};
    }
    const int turn = run->phase == RUN_OVER ? max_int(turns, 1) : turns + 1;
    return (struct game_progress){turn, SIDE_BLUE, run->outcome};
}

static uint64_t hash(const void *opaque)
{
    const struct state *state = opaque;
    return hash_add(run_hash(&state->run), state->world != NULL ? game_hash(state->world) : 0);
}

static int merit(const void *state, enum side side)
{
    return side == SIDE_BLUE ? run_score(run_of(state)) : 0;
}

static bool is_modded(const void *state)
{
    return run_of(state)->catalogue->modded;
}

static int part(const void *state)
{
    return run_of(state)->part;
}

static void write_legal(const void *opaque, struct text *text)
{
    const struct state *state = opaque;
    if (state->run.phase == RUN_IN_WORLD) {
        game_write_legal(state->world, text);
        return;
    }
    int count = 0;
    struct choice *choices = choice_list(&state->run, &count);
    for (int i = 0; i < count; i++) {
        choice_write(&state->run, &choices[i], text);
        text_append_char(text, '\n');
    }
    free(choices);
}

static bool shows_world(const struct state *state)
{
    return state->world != NULL &&
           (state->run.phase == RUN_IN_WORLD || state->run.phase == RUN_OVER);
}

static void write_view(const void *opaque, enum side viewer, struct text *text)
{
    const struct state *state = opaque;
    if (shows_world(state)) {
        game_write_view(state->world, viewer, text);
    } else {
        run_view_choices(&state->run, &state->fixtures->rules, text);
    }
}

static void write_rules(const void *opaque, enum side side, struct text *text)
{
    const struct state *state = opaque;
    if (shows_world(state)) {
        game_write_rules(state->world, side, text);
    } else {
        rules_write(&state->fixtures->rules, text);
    }
}

const struct game_type game_expedition_type = {
    .name = "expedition",
    .noun = "expedition",
    .title = "Expedition",
    .summary = "Five worlds, one retreat, and a relic for each victory.",
    .score_name = "",
    .own_opponent = RIVAL_SEAT,
    .options =
        {[GAME_OPTION_SEED] = true, [GAME_OPTION_COMMANDER] = true, [GAME_OPTION_RANK] = true},
    .has_fog = true,
    .generates = true,
    .default_size = default_size,
    .describe_world = describe_world,
    .create = create,
    .copy = copy,
    .destroy = destroy,
    .read_opening = read_opening,
    .write_opening = write_opening,
    .format = format,
    .play = play,
    .concede = concede,
    .make_opening = make_opening,
    .play_opening = play_opening,
    .progress = progress,
    .hash = hash,
    .merit = merit,
    .is_modded = is_modded,
    .part = part,
    .write_legal = write_legal,
    .write_view = write_view,
    .write_rules = write_rules,
    .campaign = campaign_of,
};
