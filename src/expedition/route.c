#include "expedition/route.h"

#include "base/numbers.h"
#include "base/rng.h"
#include "base/words.h"
#include "expedition/world_names.h"

enum {
    RETREATS = 1,
    PRIZES = 3,
    SPOILS = 2 * PRIZES, /* the rest stand in for prizes that the player has already */
    LAST_STAGE_OFFERS = 2,
    MOST_LEVEL_STYLES = 4,
};

/* Each thing is drawn from a stream of its own, so that a rank changes none of the others. */
enum stream {
    STREAM_WORLDS = 1,
    STREAM_OBJECTIVES,
    STREAM_COMMANDERS,
    STREAM_RELICS,
    STREAM_STYLES,
    STREAM_NAMES
};

/* The styles that a rival of each level may have, from the weakest level. */
static const char *const level_styles[][MOST_LEVEL_STYLES] = {
    {"easy"},
    {"rush", "raider", "siege"},
    {"normal"},
    {"hard"},
};

/* A rival's strength at rank 0. */
struct strength {
    int level;
    int relics;
    int troops;
    int energy;
};

/* For each world: its size, and its rival at each danger. The last is always the most dangerous. */
static const struct {
    int size;
    struct strength rivals[MAX_DANGER];
} stage_terms[RUN_WORLDS] = {
    {16, {{0, 0, 0, 0}, {1, 0, 0, 0}, {2, 1, 0, 4}}},
    {17, {{0, 1, 0, 4}, {1, 1, 1, 4}, {2, 2, 1, 8}}},
    {18, {{1, 1, 0, 8}, {1, 2, 1, 8}, {2, 2, 3, 12}}},
    {19, {{1, 1, 2, 12}, {2, 2, 2, 12}, {2, 3, 3, 20}}},
    {20, {[MAX_DANGER - 1] = {2, 3, 3, 24}}},
};

/* By danger. */
static const struct reward rewards[MAX_DANGER] = {
    {.picks = 1},
    {.picks = 1, .energy = 8},
    {.picks = 2},
};

bool relic_list_has(const struct relic_list *list, int relic)
{
    for (int i = 0; i < list->count; i++) {
        if (list->items[i] == relic) {
            return true;
        }
    }
    return false;
}

void relic_list_add(struct relic_list *list, int relic)
{
    if (list->count < MAX_RELIC_LIST) {
        list->items[list->count++] = relic;
    }
}

const char *danger_name(int danger)
{
    static const char *const names[MAX_DANGER] = {"fair", "hard", "grim"};
    return names[danger - 1];
}

/* The numbers below `count` in a random order, dealt round and round. */
struct deck {
    int cards[MAX_ENTRIES];
    int count;
    int dealt;
};

static struct deck deck_of(struct rng rng, int count)
{
    struct deck deck = {.count = count};
    for (int i = 0; i < count; i++) {
        deck.cards[i] = i;
    }
    rng_shuffle(&rng, deck.cards, count);
    return deck;
}

static int deck_deal(struct deck *deck)
{
    return deck->cards[deck->dealt++ % deck->count];
}

/* The next few, which are left in the deck. */
static struct relic_list deck_peek(const struct deck *deck, int count)
{
    struct relic_list list = {0};
    for (int i = 0; i < min_int(count, deck->count); i++) {
        relic_list_add(&list, deck->cards[(deck->dealt + i) % deck->count]);
    }
    return list;
}

struct dealer {
    const struct catalogue *catalogue;
    struct run_changes hardships;
    struct rng worlds;
    struct rng styles;
    struct deck objectives;
    struct deck commanders;
    struct deck relics;
};

static bool allows_style(const struct entry *objective, const char *style)
{
    for (int i = 0; i < objective->style_count; i++) {
        if (word_is(objective->styles[i], style)) {
            return true;
        }
    }
    return objective->style_count == 0;
}

static bool suits_all(const struct catalogue *catalogue, const struct offer offers[], int count,
                      const char *style)
{
    for (int i = 0; i < count; i++) {
        if (!allows_style(catalogue_entry(catalogue, ENTRY_OBJECTIVE, offers[i].objective),
                          style)) {
            return false;
        }
    }
    return true;
}

/* One that can play each of the offers' objectives: of that level, or else of the next that has
 * one. */
static const char *draw_style(struct dealer *dealer, int level, const struct offer offers[],
                              int count)
{
    const int top = COUNT_OF(level_styles) - 1;
    const int first = rng_below(&dealer->styles, MAX_ENTRIES);
    for (level = clamp_int(level, 0, top); level <= top; level++) {
        const char *suited[MOST_LEVEL_STYLES];
        int found = 0;
        for (int i = 0; i < MOST_LEVEL_STYLES && level_styles[level][i] != NULL; i++) {
            if (suits_all(dealer->catalogue, offers, count, level_styles[level][i])) {
                suited[found++] = level_styles[level][i];
            }
        }
        if (found > 0) {
            return suited[first % found];
        }
    }
    return level_styles[top][0];
}

/* Its relics are the first of those that beating it offers, so the player meets them in use. */
static struct rival draw_rival(struct dealer *dealer, struct strength strength,
                               const struct offer offers[], int count)
{
    struct rival rival = {
        .commander = deck_deal(&dealer->commanders),
        .relics = deck_peek(&dealer->relics, strength.relics + dealer->hardships.rival_relics),
        .troops = strength.troops,
        .energy = strength.energy,
    };
    const int level = strength.level + dealer->hardships.rival_level;
    text_copy(rival.style, sizeof rival.style, draw_style(dealer, level, offers, count));
    return rival;
}

/* Within a stage, no two worlds have the same shape or objective. */
static struct stage draw_worlds(struct dealer *dealer, int world, int count)
{
    const int first_shape = rng_below(&dealer->worlds, UNMIRRORED_SHAPES);
    struct stage stage = {.count = count};
    for (int i = 0; i < count; i++) {
        stage.offers[i] = (struct offer){
            .seed = rng_next(&dealer->worlds),
            .size = stage_terms[world].size,
            .shape = FIRST_UNMIRRORED_SHAPE + (first_shape + i) % UNMIRRORED_SHAPES,
            .objective = deck_deal(&dealer->objectives),
        };
    }
    return stage;
}

static struct stage draw_stage(struct dealer *dealer, int world)
{
    /* One danger is left out in half of the stages, and none in the rest. */
    const int left_out = rng_between(&dealer->worlds, 1, 2 * MAX_DANGER);
    struct stage stage = draw_worlds(dealer, world, MAX_OFFERS - (left_out <= MAX_DANGER));
    for (int i = 0; i < stage.count; i++) {
        struct offer *offer = &stage.offers[i];
        offer->danger = i + 1 < left_out ? i + 1 : i + 2;
        offer->rival = draw_rival(dealer, stage_terms[world].rivals[offer->danger - 1], offer, 1);
        offer->reward = rewards[offer->danger - 1];
        offer->reward.spoils = deck_peek(&dealer->relics, SPOILS);
        dealer->relics.dealt += PRIZES;
    }
    return stage;
}

static struct stage draw_last_stage(struct dealer *dealer)
{
    struct stage stage = draw_worlds(dealer, RUN_WORLDS - 1, LAST_STAGE_OFFERS);
    struct strength strength = stage_terms[RUN_WORLDS - 1].rivals[MAX_DANGER - 1];
    strength.relics += dealer->hardships.last_rival_relics;
    const struct rival rival = draw_rival(dealer, strength, stage.offers, stage.count);
    for (int i = 0; i < stage.count; i++) {
        stage.offers[i].danger = MAX_DANGER;
        stage.offers[i].rival = rival;
    }
    return stage;
}

static struct deck deck_of_sort(const struct catalogue *catalogue, enum entry_sort sort,
                                uint64_t seed, enum stream stream)
{
    return deck_of(rng_seeded(seed, stream), catalogue_count(catalogue, sort));
}

struct route route_draw(const struct catalogue *catalogue, uint64_t seed, int rank)
{
    struct holdings ranks = {0};
    holdings_add(&ranks, catalogue, ENTRY_RANK, rank);
    struct dealer dealer = {
        .catalogue = catalogue,
        .hardships = holdings_run_changes(&ranks),
        .worlds = rng_seeded(seed, STREAM_WORLDS),
        .styles = rng_seeded(seed, STREAM_STYLES),
        .objectives = deck_of_sort(catalogue, ENTRY_OBJECTIVE, seed, STREAM_OBJECTIVES),
        .commanders = deck_of_sort(catalogue, ENTRY_COMMANDER, seed, STREAM_COMMANDERS),
        .relics = deck_of_sort(catalogue, ENTRY_RELIC, seed, STREAM_RELICS),
    };
    struct route route = {
        .rank = rank,
        .retreats = clamp_int(RETREATS + dealer.hardships.retreats, 0, RUN_WORLDS - 1),
        .travellers = clamp_int(MAX_TRAVELLERS + dealer.hardships.veterans, 0, MAX_TRAVELLERS),
        .prizes = clamp_int(PRIZES + dealer.hardships.relic_choices, MAX_PICKS, SPOILS),
        .commander = NO_ENTRY,
        .stand_in = dealer.commanders.cards[dealer.commanders.count - 1],
    };
    dealer.commanders.count = max_int(1, dealer.commanders.count - 1);
    for (int world = 0; world < RUN_WORLDS - 1; world++) {
        route.stages[world] = draw_stage(&dealer, world);
    }
    route.stages[RUN_WORLDS - 1] = draw_last_stage(&dealer);

    struct rng names = rng_seeded(seed, STREAM_NAMES);
    world_names_give(&route, &names);
    return route;
}
