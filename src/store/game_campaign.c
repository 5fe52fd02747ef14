/* The campaign's table, and the files that a campaign is set up from. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/assets.h"
#include "base/numbers.h"
#include "base/typed.h"
#include "campaign/develop.h"
#include "campaign/legal.h"
#include "store/game_type.h"
#include "store/map_file.h"
#include "store/opening.h"
#include "store/rulebook_file.h"
#include "store/rules_file.h"
#include "store/setup_rules.h"

struct state {
    struct campaign *campaign;
    struct text opening_map; /* empty in a copy */
};

static const struct campaign *campaign_of(const void *state)
{
    return ((const struct state *)state)->campaign;
}

static const struct position *truth_of(const void *state)
{
    return campaign_view(campaign_of(state), SIDE_NONE);
}

static int default_size(void)
{
    return named_size_squares(SIZE_SMALL);
}

static void describe_world(const struct game_setup *setup, struct text *text)
{
    const int size = game_setup_size(setup);
    if (setup->map_path != NULL) {
        const char *slash = strrchr(setup->map_path, '/');
        const char *file = slash != NULL ? slash + 1 : setup->map_path;
        text_append(text, "%.*s", (int)strcspn(file, "."), file);
    } else if (setup->map_text == NULL) {
        enum named_size named = SIZE_SMALL;
        while (named < (enum named_size)NAMED_SIZE_COUNT && named_size_squares(named) != size) {
            named++;
        }
        if (named < (enum named_size)NAMED_SIZE_COUNT) {
            text_append(text, "%s", named_size_name(named));
        } else {
            text_append(text, "size %d", size);
        }
    }
    if (text->length == 0) {
        text_append(text, "map");
    }
    setup_rules_describe(setup, text);
}

char *game_load_map(const char *path, struct error *error)
{
    char *name = alloc_format("maps/%s.map", path);
    const char *shipped = access(path, F_OK) != 0 ? asset_text(name) : NULL;
    free(name);
    return shipped != NULL ? alloc_string(shipped) : typed_load(path, MAX_MAP_BYTES, error);
}

struct position *game_opening_position(const struct game_setup *setup, struct error *error)
{
    struct rulebook rulebook;
    if (!setup_rules_read(setup, &rulebook, error)) {
        return NULL;
    }
    if (setup->map_text != NULL) {
        const char *name = setup->map_path != NULL ? setup->map_path : "map";
        return map_read(setup->map_text, name, &rulebook, error);
    }
    if (setup->map_path != NULL) {
        char *text = game_load_map(setup->map_path, error);
        struct position *position =
            text != NULL ? map_read(text, setup->map_path, &rulebook, error) : NULL;
        free(text);
        return position;
    }
    return develop_position(setup->seed, game_setup_size(setup), &rulebook, NULL);
}

/* Takes over the position. NULL if that is. */
static struct state *start_from(struct position *position)
{
    if (position == NULL) {
        return NULL;
    }
    struct state *state = alloc_zeroed(1, sizeof *state);
    map_write(position, &state->opening_map);
    state->campaign = campaign_start(position);
    return state;
}

struct game *game_of_position(struct position *position)
{
    return game_of_state(GAME_CAMPAIGN, start_from(position));
}

const char *game_opening_map(const struct game *game)
{
    const struct state *state = game_state(game);
    return text_string(&state->opening_map);
}

static void *create(const struct game_setup *setup, struct error *error)
{
    return start_from(game_opening_position(setup, error));
}

static void *copy(const void *state)
{
    const struct state twin = {.campaign = campaign_copy(campaign_of(state))};
    return alloc_copy(&twin, 1, sizeof twin);
}

static void destroy(void *opaque)
{
    struct state *state = opaque;
    campaign_destroy(state->campaign);
    text_free(&state->opening_map);
    free(state);
}

static void *read_opening(struct record_reader *reader, const char *path, struct error *error)
{
    struct rulebook rulebook;
    struct text map_file = {0};
    const bool has_rules = rulebook_read_records(&rulebook, reader, path, error);
    record_read_lines(reader, "map", &map_file);

    struct position *position = NULL;
    /* A file that is cut short should say so, and not that its map is wrong. */
    if (!opening_expect_end(reader, error)) {
        error_locate(error, path, reader->line);
    } else if (has_rules) {
        position = map_read(text_string(&map_file), path, &rulebook, error);
    }
    text_free(&map_file);
    return start_from(position);
}

static enum format format(const void *state)
{
    const struct world *world = truth_of(state)->world;
    /* A map may state its shape, whatever the rules say. */
    const enum format map = world->shape == SHAPE_MIRRORED ? FORMAT_FIRST : FORMAT_FRONTIER;
    return format_later(map, rulebook_format(&world->rulebook));
}

static void write_opening(const void *opaque, struct text *text)
{
    const struct state *state = opaque;
    rulebook_write_records(&truth_of(state)->world->rulebook, text);
    record_write_lines(text, "map", text_string(&state->opening_map));
}

static void spell(const struct world *world, const struct order *order,
                  char spelling[ORDER_TEXT_SIZE])
{
    struct text text = {0};
    order_write(world, order, &text);
    text_copy(spelling, ORDER_TEXT_SIZE, text_string(&text));
    text_free(&text);
}

void game_spell_order(const struct game *game, const struct order *order,
                      char spelling[ORDER_TEXT_SIZE])
{
    spell(campaign_view(game_campaign(game), SIDE_NONE)->world, order, spelling);
}

static bool play(void *opaque, const char *line, struct played *played, struct error *error)
{
    struct state *state = opaque;
    const struct world *world = truth_of(state)->world;
    struct order order;
    if (!order_parse(world, line, &order, error) ||
        !campaign_play(state->campaign, &order, &played->receipt, error)) {
        return false;
    }
    spell(world, &played->receipt.order, played->order);
    return true;
}

static void concede(void *opaque, enum side loser, enum ending ending)
{
    struct state *state = opaque;
    campaign_concede(state->campaign, loser, ending);
}

static struct game_progress progress(const void *state)
{
    const struct position *truth = truth_of(state);
    return (struct game_progress){truth->turn, truth->to_move, truth->outcome};
}

static uint64_t hash(const void *state)
{
    return position_hash(truth_of(state));
}

static int merit(const void *state, enum side side)
{
    enum { FOR_WINNING = 500, FOR_SPEED = 500, FOR_POINTS = 250 };
    const struct position *truth = truth_of(state);
    if (truth->outcome.winner == side) {
        const int limit = truth->world->turn_limit;
        return FOR_WINNING + FOR_SPEED * max_int(0, limit - truth->turn) / limit;
    }
    const int needed = position_rules(truth, side)->points_to_win;
    return FOR_POINTS * min_int(truth->sides[side].points, needed) / needed;
}

static void write_legal(const void *state, struct text *text)
{
    const struct position *view = campaign_view(campaign_of(state), truth_of(state)->to_move);
    int count = 0;
    struct order *orders = legal_orders(view, &count);
    for (int i = 0; i < count; i++) {
        order_write(view->world, &orders[i], text);
        text_append_char(text, '\n');
    }
    free(orders);
}

static void write_view(const void *state, enum side viewer, struct text *text)
{
    map_write(campaign_view(campaign_of(state), viewer), text);
}

static void write_rules(const void *state, enum side side, struct text *text)
{
    /* As in the game's file, so that a plain game's rules are a file that any release reads. */
    rules_write_as(position_rules(truth_of(state), side), format(state), text);
}

const struct game_type game_campaign_type = {
    .name = "campaign",
    .noun = "campaign",
    .title = "Campaign",
    .summary = "Explore, take cities and lay a line across the world.",
    .score_name = "",
    .options = {[GAME_OPTION_SEED] = true,
                [GAME_OPTION_SIZE] = true,
                [GAME_OPTION_SHAPE] = true,
                [GAME_OPTION_MAP] = true,
                [GAME_OPTION_RULES] = true,
                [GAME_OPTION_BLUE_RULES] = true,
                [GAME_OPTION_ORANGE_RULES] = true,
                [GAME_OPTION_OBJECTIVE] = true,
                [GAME_OPTION_BLUE_RELICS] = true,
                [GAME_OPTION_ORANGE_RELICS] = true},
    .has_fog = true,
    .generates = true,
    .default_size = default_size,
    .parse_size = size_parse,
    .describe_world = describe_world,
    .create = create,
    .copy = copy,
    .destroy = destroy,
    .read_opening = read_opening,
    .write_opening = write_opening,
    .format = format,
    .play = play,
    .concede = concede,
    .progress = progress,
    .hash = hash,
    .merit = merit,
    .write_legal = write_legal,
    .write_view = write_view,
    .write_rules = write_rules,
    .campaign = campaign_of,
};
