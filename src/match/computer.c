#include "match/computer.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "duel/player.h"
#include "lgame/player.h"
#include "match/who.h"

enum { BETWEEN_TURNS = -1 };

struct computer {
    char *who;
    struct journal *journal;
    enum side side;

    struct lgame_player *lgame_player;

    /* A campaign's. */
    struct ai *mind;  /* NULL: to be read back from the journal */
    struct text note; /* the one that the mind last wrote, or was read from */
    int cursor;       /* in its turn, the timeline's length after its last order */
};

struct computer *computer_create(const char *who, struct journal *journal, enum side side)
{
    struct computer *computer = alloc_zeroed(1, sizeof *computer);
    computer->who = alloc_string(who);
    computer->journal = journal;
    computer->side = side;
    if (journal_header(journal)->kind == GAME_LGAME) {
        computer->lgame_player = lgame_player_create(who_search_level(who));
    }
    return computer;
}

static void forget(struct computer *computer)
{
    if (computer->mind != NULL) {
        ai_destroy(computer->mind);
        computer->mind = NULL;
    }
}

void computer_destroy(struct computer *computer)
{
    if (computer == NULL) {
        return;
    }
    if (computer->lgame_player != NULL) {
        lgame_player_destroy(computer->lgame_player);
    }
    forget(computer);
    text_free(&computer->note);
    free(computer->who);
    free(computer);
}

const char *computer_who(const struct computer *computer)
{
    return computer->who;
}

static const struct position *view_of(const struct computer *computer, const struct game *game)
{
    return campaign_view(game_campaign(game), computer->side);
}

static const char *latest_note(const struct computer *computer)
{
    const struct timeline *timeline = journal_timeline(computer->journal);
    const char *note = timeline_note(timeline, computer->side, timeline_length(timeline));
    return note != NULL ? note : "";
}

/* A note that cannot be read, such as another release's, leaves the mind to plan afresh. */
static void read_mind(struct computer *computer)
{
    const struct game *game = timeline_game(journal_timeline(computer->journal));
    struct ai_setup setup = {0};
    ai_setup_parse(computer->who, &setup, NULL);
    forget(computer);
    computer->mind = ai_create(setup, computer->side, journal_header(computer->journal)->seed);
    text_clear(&computer->note);
    text_append(&computer->note, "%s", latest_note(computer));
    ai_read(computer->mind, view_of(computer, game)->world, text_string(&computer->note));
    computer->cursor = BETWEEN_TURNS;
}

/* Has the mind think through the turn so far. False unless it would have given those orders. */
static bool retrace(struct computer *computer, int start)
{
    struct timeline *timeline = journal_timeline(computer->journal);
    const int length = timeline_length(timeline);
    timeline_seek(timeline, start, NULL);
    struct game *game = game_copy(timeline_game(timeline));
    timeline_seek(timeline, length, NULL);

    bool same = true;
    for (int i = start; same && i < length; i++) {
        struct order order;
        char spelling[ORDER_TEXT_SIZE];
        struct played played;
        ai_next_order(computer->mind, view_of(computer, game), &order);
        game_spell_order(game, &order, spelling);
        same = game_play(game, spelling, &played, NULL) &&
               strcmp(played.order, timeline_step(timeline, i)->order) == 0;
    }
    game_destroy(game);
    return same;
}

/* Where the turn that the computer is in began; the end of the timeline if it is not in one. */
static int turn_start(const struct computer *computer)
{
    const struct timeline *timeline = journal_timeline(computer->journal);
    const struct game *game = timeline_game(timeline);
    const int length = timeline_length(timeline);
    if (!game_is_turn_of(game, computer->side)) {
        return length;
    }
    return timeline_run_start(timeline, length, computer->side);
}

static bool mind_is_current(const struct computer *computer)
{
    const int length = timeline_length(journal_timeline(computer->journal));
    if (computer->mind == NULL) {
        return false;
    }
    if (computer->cursor != BETWEEN_TURNS) {
        return computer->cursor == length;
    }
    return turn_start(computer) == length &&
           strcmp(text_string(&computer->note), latest_note(computer)) == 0;
}

const struct ai *computer_mind(struct computer *computer)
{
    if (journal_header(computer->journal)->kind != GAME_CAMPAIGN) {
        return NULL;
    }
    if (!mind_is_current(computer)) {
        const int start = turn_start(computer);
        read_mind(computer);
        if (start < timeline_length(journal_timeline(computer->journal)) &&
            !retrace(computer, start)) {
            read_mind(computer);
        }
    }
    return computer->mind;
}

static bool play_campaign(struct computer *computer, struct played *played, struct error *error)
{
    const struct timeline *timeline = journal_timeline(computer->journal);
    computer_mind(computer);

    struct order order;
    char spelling[ORDER_TEXT_SIZE];
    ai_next_order(computer->mind, view_of(computer, timeline_game(timeline)), &order);
    game_spell_order(timeline_game(timeline), &order, spelling);
    const char *note = NULL;
    if (order.kind == ORDER_END) {
        text_clear(&computer->note);
        ai_write(computer->mind, &computer->note);
        note = text_string(&computer->note);
    }
    if (!journal_play(computer->journal, computer->side, spelling, note, played, error)) {
        forget(computer);
        return false;
    }
    computer->cursor = order.kind == ORDER_END ? BETWEEN_TURNS : timeline_length(timeline);
    return true;
}

bool computer_play(struct computer *computer, struct played *played, struct error *error)
{
    const struct timeline *timeline = journal_timeline(computer->journal);
    const struct game *game = timeline_game(timeline);
    if (game_kind(game) == GAME_CAMPAIGN) {
        return play_campaign(computer, played, error);
    }
    /* A stream for each move leaves nothing to remember. */
    struct rng rng =
        rng_seeded(journal_header(computer->journal)->seed, (uint64_t)timeline_length(timeline));
    char order[ORDER_TEXT_SIZE];
    if (game_kind(game) == GAME_DUEL) {
        const enum search_level level = who_search_level(computer->who);
        text_format(order, sizeof order, "%s", duel_think(game_duel(game), level, &rng).text);
    } else {
        text_format(order, sizeof order, "%s",
                    lgame_think(computer->lgame_player, game_lgame(game), &rng).text);
    }
    return journal_play(computer->journal, computer->side, order, NULL, played, error);
}
