#include "match/occupant.h"

#include "match/who.h"

struct occupant occupant_of(const char *who, struct journal *journal, enum side side,
                            struct bot_terms terms)
{
    struct occupant occupant = {.journal = journal, .side = side};
    if (who_kind(who) == WHO_COMPUTER || who_kind(who) == WHO_STYLE) {
        occupant.computer = computer_create(who, journal, side);
    } else if (who_kind(who) == WHO_EXEC) {
        occupant.bot = bot_create(who_command(who), journal, side, terms);
    }
    return occupant;
}

void occupant_free(struct occupant *occupant)
{
    computer_destroy(occupant->computer);
    bot_destroy(occupant->bot);
    *occupant = (struct occupant){0};
}

bool occupant_play(struct occupant *occupant, struct played *played, struct error *error)
{
    if (occupant->computer != NULL) {
        return computer_play(occupant->computer, played, error);
    }
    const struct timeline *timeline = journal_timeline(occupant->journal);
    const int length = timeline_length(timeline);
    if (!bot_serve(occupant->bot, error)) {
        return false;
    }
    *played = (struct played){.side = occupant->side};
    if (timeline_length(timeline) > length) {
        const char *order = timeline_step(timeline, timeline_length(timeline) - 1)->order;
        text_copy(played->order, ORDER_TEXT_SIZE, order != NULL ? order : "");
    }
    return true;
}

bool occupant_play_turn(struct occupant *occupant, struct error *error)
{
    const struct timeline *timeline = journal_timeline(occupant->journal);
    const int part = game_part(timeline_game(timeline));
    while (game_turn_goes_on(timeline_game(timeline), occupant->side, part)) {
        struct played played;
        if (!occupant_play(occupant, &played, error)) {
            return false;
        }
    }
    return true;
}

const char *occupant_forfeit_reason(const struct occupant *occupant)
{
    return occupant->bot != NULL ? bot_forfeit_reason(occupant->bot) : NULL;
}
