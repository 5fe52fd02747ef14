#include "tui/menus/setup.h"

#include <stdlib.h>
#include <string.h>

#include "base/assets.h"
#include "base/words.h"
#include "duel/duel.h"
#include "match/who.h"
#include "server/challenges.h"
#include "store/game_type.h"
#include "store/saves.h"
#include "store/scores.h"
#include "tui/menus/front.h"
#include "tui/menus/games.h"

enum field {
    FIELD_GAME,
    FIELD_WORLD,
    FIELD_SIZE,
    FIELD_SEED,
    FIELD_BOARD,
    FIELD_GRID,
    FIELD_DUEL_RULES,
    FIELD_CAMPAIGN_RULES,
    FIELD_OPPONENT,
    FIELD_INVITED,
    FIELD_SIDE,
    FIELD_CLOCK,
    FIELD_BLUE,
    FIELD_ORANGE,
    FIELD_COUNT
};

static const char *const labels[FIELD_COUNT] = {"Game", "World", "Size",  "Seed",     "Board",
                                                "Grid", "Rules", "Rules", "Opponent", "Open to",
                                                "Side", "Clock", "Blue",  "Orange"};

struct option {
    const char *name;
    const char *help;
};

static const struct option sizes[NAMED_SIZE_COUNT] = {
    {"small", "20 squares a side: it all fits in the window."},
    {"standard", "32 squares a side."},
    {"large", "48 squares a side: a long game."},
};

static const struct option grids[] = {
    [TOPOLOGY_SQUARE] = {"square", "A square has four neighbours."},
    [TOPOLOGY_DIAGONAL] = {"diagonal", "A square has eight neighbours: corners count."},
    [TOPOLOGY_HEX] = {"hex", "A square has six neighbours, as in Hex."},
};

static const struct option duel_rules[] = {
    {"standard", "The last move is shielded, and a captured square cannot be captured again."},
    {"classic", "Any square can be captured, again and again, so games can be drawn."},
};

enum { RULES_PLAIN, RULES_FRONTIER };

static const struct option campaign_rules[] = {
    [RULES_PLAIN] = {"plain", "A charted world, and six kinds of unit."},
    [RULES_FRONTIER] = {FRONTIER_RULES,
                        "Uncharted, with ruins, veterans, submarines and aircraft."},
};

static const struct option sides[SIDE_COUNT] = {
    {"Blue", "Blue moves first. In a campaign or a duel it joins west to east."},
    {"Orange", "Orange moves second. In a campaign or a duel it joins north to south."},
};

static const struct {
    int days;
    struct option option;
} clocks[] = {
    {CHALLENGE_LIVE, {"live", "A few minutes a turn. The challenge ends when you log out."}},
    {1, {"1 day a turn", "After that, the waiting player can claim the win."}},
    {3, {"3 days a turn", "After that, the waiting player can claim the win."}},
    {7, {"7 days a turn", "After that, the waiting player can claim the win."}},
    {CHALLENGE_MOST_DAYS, {"14 days a turn", "After that, the waiting player can claim the win."}},
};

enum { CLOCK_LIVE = 0, CLOCK_USUAL = 2 };

enum { LEVEL_EASY, LEVEL_NORMAL, LEVEL_COUNT = 3 };

/* The levels, then the campaign's sparring bots. */
static const struct option computers[] = {
    {"easy", "The computer, for a first game."},
    {"normal", "The computer, playing to win."},
    {"hard", "The computer at its best. It never cheats."},
    {"rush", "A bot that races its line across."},
    {"raider", "A bot that takes cities and cuts lines."},
    {"siege", "A bot that goes for the base."},
};

static const struct option neighbour = {"a friend", "Two people take turns at this keyboard."};
static const struct option random_world = {"random", "A new world, made from a seed."};
static const struct option daily_world = {"daily", "Today's world, the same for everyone."};

enum { WORLD_RANDOM, WORLD_DAILY, SEED_SIZE = 21, VALUE_WIDTH = 24 };

struct form {
    struct terminal *terminal;
    struct backdrop backdrop;
    enum setup_purpose purpose;
    int values[FIELD_COUNT];
    char seed[SEED_SIZE];
    char invited[PLAYER_NAME_LIMIT + 1];

    /* The menu that shows all that: an item to start the game, a gap, then the fields. */
    struct menu menu;
    struct menu_item items[FIELD_COUNT + 2];
    enum field fields[FIELD_COUNT + 2];
    struct phrase details[FIELD_COUNT + 2];
    struct phrase map_help;
};

static bool is_hosted(const struct form *form)
{
    return form->purpose == SETUP_HOSTED || form->purpose == SETUP_CHALLENGE;
}

/* In a lobby nobody may know the seed, so it has a daily world of its own. */
static int generated_worlds(const struct form *form)
{
    return is_hosted(form) ? 1 : 2;
}

static const struct asset *shipped_map(int index)
{
    for (int i = 0; i < asset_count && index >= 0; i++) {
        if (strncmp(assets[i].name, "maps/", strlen("maps/")) == 0 && index-- == 0) {
            return &assets[i];
        }
    }
    return NULL;
}

static const struct asset *chosen_map(const struct form *form)
{
    return shipped_map(form->values[FIELD_WORLD] - generated_worlds(form));
}

static bool takes(const struct form *form, enum game_option option)
{
    return game_takes(form->values[FIELD_GAME], option);
}

static bool is_shown(const struct form *form, enum field field)
{
    const bool has_world = takes(form, GAME_OPTION_MAP);
    switch (field) {
    case FIELD_GAME:
        return form->purpose != SETUP_PLAY;
    case FIELD_WORLD:
        return has_world;
    case FIELD_SIZE:
        return has_world && chosen_map(form) == NULL;
    case FIELD_SEED:
        return has_world && form->values[FIELD_WORLD] == WORLD_RANDOM && !is_hosted(form);
    case FIELD_OPPONENT:
        return form->purpose == SETUP_PLAY || form->purpose == SETUP_HOSTED;
    case FIELD_INVITED:
    case FIELD_CLOCK:
        return form->purpose == SETUP_CHALLENGE;
    case FIELD_SIDE:
        return form->purpose != SETUP_WATCH && form->values[FIELD_OPPONENT] < LEVEL_COUNT;
    case FIELD_BLUE:
    case FIELD_ORANGE:
        return form->purpose == SETUP_WATCH;
    case FIELD_BOARD:
        return !has_world && takes(form, GAME_OPTION_SIZE);
    case FIELD_GRID:
        return takes(form, GAME_OPTION_GRID);
    case FIELD_DUEL_RULES:
        return takes(form, GAME_OPTION_CLASSIC);
    case FIELD_CAMPAIGN_RULES:
        return takes(form, GAME_OPTION_RULES);
    default:
        return false;
    }
}

static int count_computers(enum game_kind kind)
{
    int count = 0;
    while (count < COUNT_OF(computers) && who_check(computers[count].name, kind, NULL)) {
        count++;
    }
    return count;
}

/* They come before those that have an opponent of their own. */
static int count_games_for_two(void)
{
    int count = 0;
    while (count < GAME_KIND_COUNT && game_type(count)->own_opponent == NULL) {
        count++;
    }
    return count;
}

/* 0 for a field that is typed in. */
static int option_count(const struct form *form, enum field field)
{
    int worlds = generated_worlds(form);
    while (shipped_map(worlds - generated_worlds(form)) != NULL) {
        worlds++;
    }
    const int players = count_computers(form->values[FIELD_GAME]);
    const int counts[FIELD_COUNT] = {
        [FIELD_GAME] = count_games_for_two(),
        [FIELD_WORLD] = worlds,
        [FIELD_SIZE] = NAMED_SIZE_COUNT,
        [FIELD_BOARD] = DUEL_MAX_SIZE - DUEL_MIN_SIZE + 1,
        [FIELD_GRID] = COUNT_OF(grids),
        [FIELD_DUEL_RULES] = COUNT_OF(duel_rules),
        [FIELD_CAMPAIGN_RULES] = COUNT_OF(campaign_rules),
        [FIELD_OPPONENT] = LEVEL_COUNT + !is_hosted(form),
        [FIELD_SIDE] = SIDE_COUNT,
        [FIELD_CLOCK] = COUNT_OF(clocks),
        [FIELD_BLUE] = players,
        [FIELD_ORANGE] = players,
    };
    return counts[field];
}

/* A map describes itself in the comment on its first line. */
static struct option describe_map(struct form *form, const struct asset *map, struct phrase *name)
{
    const char *file = strchr(map->name, '/') + 1;
    const char *comment = map->text[0] == '#' ? map->text + strspn(map->text, "# ") : "";
    text_format(name->text, sizeof name->text, "map: %.*s", (int)strcspn(file, "."), file);
    text_format(form->map_help.text, sizeof form->map_help.text, "%.*s",
                (int)strcspn(comment, "\n"), comment);
    return (struct option){name->text, form->map_help.text};
}

/* `scratch` holds a name that has to be made up. */
static struct option chosen_option(struct form *form, enum field field, struct phrase *scratch)
{
    const int value = form->values[field];
    switch (field) {
    case FIELD_GAME:
        return (struct option){game_type(value)->noun, game_type(value)->summary};
    case FIELD_WORLD:
        if (chosen_map(form) != NULL) {
            return describe_map(form, chosen_map(form), scratch);
        }
        return value == WORLD_RANDOM ? random_world : daily_world;
    case FIELD_SIZE:
        return sizes[value];
    case FIELD_SEED:
        return (struct option){
            form->seed[0] != '\0' ? form->seed : "any",
            "Choose this to type a seed. The same seed and size give the same world."};
    case FIELD_BOARD:
        text_format(scratch->text, sizeof scratch->text, "%dx%d", DUEL_MIN_SIZE + value,
                    DUEL_MIN_SIZE + value);
        return (struct option){scratch->text, "From 3x3 to 19x19."};
    case FIELD_GRID:
        return grids[value];
    case FIELD_DUEL_RULES:
        return duel_rules[value];
    case FIELD_CAMPAIGN_RULES:
        return campaign_rules[value];
    case FIELD_OPPONENT:
        return value < LEVEL_COUNT ? computers[value] : neighbour;
    case FIELD_INVITED:
        return (struct option){form->invited[0] != '\0' ? form->invited : "anyone",
                               "Choose this to name the one player who may accept."};
    case FIELD_SIDE:
        return sides[value];
    case FIELD_CLOCK:
        return clocks[value].option;
    default:
        return computers[value];
    }
}

static void build_menu(struct form *form)
{
    const bool posting = form->purpose == SETUP_CHALLENGE;
    int count = 0;
    form->items[count++] = (struct menu_item){
        .label = posting ? "Post" : "Start",
        .key = front_hotkey(form->terminal, posting ? 'p' : 's'),
        .ink = INK_GOOD,
        .help = "Go ahead as below, or move down to a line and change it with left and right."};
    form->items[count++] = (struct menu_item){.label = "", .heading = true};
    for (enum field field = 0; field < FIELD_COUNT; field++) {
        if (!is_shown(form, field)) {
            continue;
        }
        const bool cycles = option_count(form, field) > 0;
        form->values[field] %= max_int(1, option_count(form, field));
        struct phrase scratch;
        const struct option option = chosen_option(form, field, &scratch);
        const bool marked = cycles && count == form->menu.selected;
        char value[sizeof scratch];
        text_format(value, sizeof value, "%c %s %c", marked ? '<' : ' ', option.name,
                    marked ? '>' : ' ');
        text_format(form->details[count].text, sizeof scratch, "%-*s", VALUE_WIDTH, value);
        form->fields[count] = field;
        form->items[count] = (struct menu_item){
            .label = labels[field], .detail = form->details[count].text, .help = option.help};
        count++;
    }
    form->menu.items = form->items;
    form->menu.count = count;
}

static struct area draw_form(struct form *form)
{
    const struct hint hints[] = {{ACTION_SELECT, "choose", NULL},
                                 {.key = "Left/Right", .label = "change"},
                                 {ACTION_BACK, "back", NULL}};
    build_menu(form);
    widget_draw_backdrop(form->terminal, form->backdrop);
    return menu_draw_box(form->terminal, &form->menu, hints, COUNT_OF(hints));
}

static void draw_as_backdrop(void *form)
{
    draw_form(form);
}

static void ask_for_text(struct form *form, enum field field)
{
    const bool seed = field == FIELD_SEED;
    const struct backdrop backdrop = {draw_as_backdrop, form};
    const size_t size = seed ? sizeof form->seed : sizeof form->invited;
    char *kept = seed ? form->seed : form->invited;
    char typed[SEED_SIZE];
    text_copy(typed, sizeof typed, kept);
    const char *question =
        seed ? "Which seed? Leave it empty for any." : "Who may accept? Leave it empty for anyone.";
    while (widget_prompt(form->terminal, backdrop, question, typed, size)) {
        struct error error;
        uint64_t number = 0;
        if (typed[0] == '\0' || (seed ? word_to_u64(typed, "the seed", &number, &error)
                                      : players_check_name(typed, &error))) {
            text_copy(kept, size, typed);
            return;
        }
        widget_error(form->terminal, backdrop, &error);
    }
}

static void change(struct form *form, int step)
{
    const enum field field = form->fields[form->menu.selected];
    const int count = option_count(form, field);
    if (count > 0) {
        form->values[field] = (form->values[field] + step + count) % count;
    } else {
        ask_for_text(form, field);
    }
}

static struct game_setup setup_of(const struct form *form)
{
    const int *values = form->values;
    struct game_setup setup = {.kind = values[FIELD_GAME], .seed = game_random_seed()};
    if (is_shown(form, FIELD_BOARD)) {
        setup.size = DUEL_MIN_SIZE + values[FIELD_BOARD];
        setup.topology = values[FIELD_GRID];
        setup.classic = values[FIELD_DUEL_RULES] != 0;
    } else if (is_shown(form, FIELD_SIZE)) {
        setup.size = named_size_squares(values[FIELD_SIZE]);
        setup.daily = values[FIELD_WORLD] == WORLD_DAILY;
    } else if (is_shown(form, FIELD_WORLD)) {
        setup.map_path = chosen_map(form)->name;
        setup.map_text = chosen_map(form)->text;
    }
    if (is_shown(form, FIELD_CAMPAIGN_RULES) && values[FIELD_CAMPAIGN_RULES] == RULES_FRONTIER) {
        game_setup_use_frontier(&setup);
    }
    if (setup.daily) {
        setup.seed = game_daily_seed();
    } else if (is_shown(form, FIELD_SEED) && form->seed[0] != '\0') {
        word_to_u64(form->seed, "the seed", &setup.seed, NULL);
    }
    return setup;
}

static void fill_in(const struct form *form, struct setup_answers *answers)
{
    const int *values = form->values;
    *answers = (struct setup_answers){.setup = setup_of(form),
                                      .seats = {seat_of("human", NULL), seat_of("human", NULL)},
                                      .side = values[FIELD_SIDE],
                                      .days = clocks[values[FIELD_CLOCK]].days};
    text_copy(answers->invited, sizeof answers->invited, form->invited);
    if (form->purpose == SETUP_WATCH) {
        answers->seats[SIDE_BLUE] = seat_of(computers[values[FIELD_BLUE]].name, NULL);
        answers->seats[SIDE_ORANGE] = seat_of(computers[values[FIELD_ORANGE]].name, NULL);
    } else if (is_shown(form, FIELD_OPPONENT) && values[FIELD_OPPONENT] < LEVEL_COUNT) {
        answers->seats[side_enemy(answers->side)] =
            seat_of(computers[values[FIELD_OPPONENT]].name, NULL);
    }
}

static struct form form_of(struct terminal *terminal, struct backdrop backdrop,
                           enum setup_purpose purpose, enum game_kind kind)
{
    const char *const titles[] = {[SETUP_PLAY] = game_type(kind)->title,
                                  [SETUP_WATCH] = "Watch two computers",
                                  [SETUP_HOSTED] = "Play the computer",
                                  [SETUP_CHALLENGE] = "Post a challenge"};
    return (struct form){
        .terminal = terminal,
        .backdrop = backdrop,
        .purpose = purpose,
        .values = {[FIELD_GAME] = kind,
                   [FIELD_BOARD] = DUEL_DEFAULT_SIZE - DUEL_MIN_SIZE,
                   [FIELD_OPPONENT] = LEVEL_NORMAL,
                   [FIELD_CLOCK] = CLOCK_USUAL,
                   [FIELD_BLUE] = LEVEL_NORMAL,
                   [FIELD_ORANGE] = LEVEL_NORMAL},
        .menu.title = titles[purpose],
    };
}

static bool run_form(struct form *form, struct setup_answers *answers)
{
    for (;;) {
        const struct area list = draw_form(form);
        const struct input input = input_read(form->terminal, KEYS_MENU);
        const int answer = menu_answer(&form->menu, list, input);
        if (answer == MENU_CANCELLED) {
            return false;
        }
        if (answer == 0) {
            fill_in(form, answers);
            return true;
        }
        const bool sideways = input.action == ACTION_LEFT || input.action == ACTION_RIGHT;
        if (form->menu.selected > 0 && (answer != MENU_UNDECIDED || sideways)) {
            change(form, input.action == ACTION_LEFT ? -1 : 1);
        }
    }
}

static bool has_finished(enum game_kind kind)
{
    char *path = saves_scores_path();
    struct scores scores;
    scores_load(path, &scores, NULL);
    bool finished = false;
    for (int i = 0; i < scores.count; i++) {
        finished |= scores.rows[i].kind == kind;
    }
    scores_free(&scores);
    free(path);
    return finished;
}

bool setup_ask(struct terminal *terminal, struct backdrop backdrop, enum setup_purpose purpose,
               enum game_kind kind, struct setup_answers *answers)
{
    struct form form = form_of(terminal, backdrop, purpose, kind);
    if (purpose == SETUP_PLAY && !has_finished(kind)) {
        form.values[FIELD_OPPONENT] = LEVEL_EASY;
    }
    return run_form(&form, answers);
}

bool setup_ask_challenge(struct terminal *terminal, struct backdrop backdrop, const char *invited,
                         struct setup_answers *answers)
{
    struct form form = form_of(terminal, backdrop, SETUP_CHALLENGE, GAME_CAMPAIGN);
    if (*invited != '\0') {
        text_copy(form.invited, sizeof form.invited, invited);
        form.values[FIELD_CLOCK] = CLOCK_LIVE;
    }
    return run_form(&form, answers);
}
