#include "tui/campaign/objective_words.h"

#include "campaign/objective.h"

static const char *who(enum side side, enum side reader)
{
    return side == reader ? "you" : side_title(side);
}

/* The ending of a verb whose subject is the side. */
static const char *verb_ending(enum side side, enum side reader)
{
    return side == reader ? "" : "s";
}

static struct name name_city(const struct position *view, enum side side)
{
    return city_name(view->world, view->sides[side].aims.city);
}

static struct name name_well(const struct position *view, enum side side)
{
    return square_name(&view->grid, view->sides[side].aims.well);
}

static int dark_turns_left(const struct position *view, enum side side)
{
    return objective_dark_turns(view, side) - view->sides[side].aims.dark_turns;
}

struct message objective_words_goal(const struct position *view, enum side side)
{
    const enum side enemy = side_enemy(side);
    const struct aims *own = &view->sides[side].aims;
    const struct aims *enemys = &view->sides[enemy].aims;
    const char *rival = side_title(enemy);
    const int limit = view->world->turn_limit;
    struct message goal = {.ink = ink_of_side(side)};
    if (own->city != NO_SQUARE) {
        wording_say(&goal, "take %s by turn %d.", name_city(view, side).text, limit);
    } else if (objective_sparks(view, side) > 0) {
        wording_say(&goal, "bring home %d sparks from wells overseas by turn %d.",
                    objective_sparks(view, side), limit);
    } else if (own->well != NO_SQUARE) {
        wording_say(&goal,
                    "keep your base until turn %d. You lose if the well at %s is cut off for %d "
                    "turns in all.",
                    limit, name_well(view, side).text, objective_dark_turns(view, side));
    } else if (objective_scores(view, side)) {
        wording_say(&goal, "score %d points with a line from %s, by turn %d.",
                    position_rules(view, side)->points_to_win, wording_course(side), limit);
    } else if (enemys->city != NO_SQUARE) {
        wording_say(&goal, "keep %s from %s until turn %d.", name_city(view, enemy).text, rival,
                    limit);
    } else if (objective_sparks(view, enemy) > 0) {
        wording_say(&goal, "keep %s under %d sparks from overseas until turn %d.", rival,
                    objective_sparks(view, enemy), limit);
    } else if (enemys->well != NO_SQUARE) {
        wording_say(&goal, "cut off %s's well at %s for %d turns, by turn %d.", rival,
                    name_well(view, enemy).text, objective_dark_turns(view, enemy), limit);
    } else if (objective_scores(view, enemy)) {
        wording_say(&goal, "keep %s's throughline under %d points until turn %d.", rival,
                    position_rules(view, enemy)->points_to_win, limit);
    } else if (objective_outlaster(view) == side) {
        wording_say(&goal, "keep your base until turn %d.", limit);
    } else {
        wording_say(&goal, "take %s's base by turn %d.", rival, limit);
    }
    return goal;
}

static void write_ways_to_win(const struct position *view, enum side side, struct text *page)
{
    const enum side enemy = side_enemy(side);
    const char *name = side_title(side);
    const char *rival = side_title(enemy);
    if (view->sides[side].aims.city != NO_SQUARE) {
        text_append(page, "the city\tCapture %s, at %s. Its garrison has %d hit points.\n",
                    name_city(view, side).text,
                    square_name(&view->grid, view->sides[side].aims.city).text,
                    objective_garrison(view, side));
    }
    if (objective_sparks(view, side) > 0) {
        text_append(page,
                    "sparks\tBring %d to the base from wells that are not on %s's home continent. "
                    "A connected well sends one a turn, and a spark is lost if it is cut off.\n",
                    objective_sparks(view, side), name);
    }
    if (view->sides[enemy].aims.well != NO_SQUARE) {
        text_append(page,
                    "the well\tMake %s start %d turns, in a row or not, with the well at %s dark: "
                    "taken, or not connected to its base.\n",
                    rival, objective_dark_turns(view, enemy), name_well(view, enemy).text);
    }
    if (objective_scores(view, side)) {
        text_append(
            page,
            "a line\tStart %d turns with the map's edges joined, %s, by a chain of land and "
            "pipelines. An armed unit on a pipeline breaks it, as does walking over its land.\n",
            position_rules(view, side)->points_to_win, wording_course(side));
    }
    if (objective_cuts_needed(view, side) > 0) {
        text_append(page,
                    "cuts\tMake %s start %d turns without scoring, so that it cannot reach its "
                    "points by turn %d.\n",
                    rival, objective_cuts_needed(view, side), view->world->turn_limit);
    } else if (objective_outlaster(view) == side) {
        text_append(page, "time\tBe unbeaten when turn %d is over.\n", view->world->turn_limit);
    }
    text_append(
        page, "conquest\tTake all three squares of %s's base, or all its cities and land units.\n",
        rival);
}

void objective_words_rules(const struct position *view, enum side reader, struct text *page)
{
    const enum side first = reader == SIDE_ORANGE ? SIDE_ORANGE : SIDE_BLUE;
    const enum side sides[SIDE_COUNT] = {first, side_enemy(first)};
    for (int i = 0; i < SIDE_COUNT; i++) {
        text_append(page, "%s# How %s%s wins\n", i > 0 ? "\n" : "", side_title(sides[i]),
                    sides[i] == reader ? " (you)" : "");
        write_ways_to_win(view, sides[i], page);
    }
    if (objective_outlaster(view) == SIDE_NONE) {
        const bool both_tap =
            objective_sparks(view, SIDE_BLUE) > 0 && objective_sparks(view, SIDE_ORANGE) > 0;
        text_append(page, "\nAfter turn %d, %smore points win, then the smaller gap.\n",
                    view->world->turn_limit, both_tap ? "more sparks and then " : "");
    }
}

struct message objective_words_progress(const struct position *view, enum side side)
{
    const enum side enemy = side_enemy(side);
    const struct aims *aims = &view->sides[side].aims;
    struct message progress = {.ink = INK_TEXT};
    struct text text = {0};
    if (aims->city != NO_SQUARE) {
        const struct square *city = &view->squares[aims->city];
        text_append(&text, " %s hp %d", name_city(view, side).text,
                    city->owner == side ? 0 : city->garrison);
    }
    if (objective_sparks(view, side) > 0) {
        text_append(&text, " sparks %d/%d", aims->sparks, objective_sparks(view, side));
    }
    if (aims->well != NO_SQUARE) {
        const bool known = view->viewer != enemy;
        const bool dark = known && objective_well_is_dark(view, side);
        const char *otherwise = known ? "well lit, dark" : "well dark";
        text_append(&text, " %s %d/%d", dark ? "WELL DARK" : otherwise, aims->dark_turns,
                    objective_dark_turns(view, side));
        progress.ink = dark ? INK_BAD : INK_TEXT;
    } else if (objective_cuts_needed(view, side) > 0) {
        text_append(&text, " cuts %d/%d", objective_cuts_made(view, side),
                    objective_cuts_needed(view, side));
    } else if (objective_outlaster(view) == side) {
        text_append(&text, " defends");
    } else if (text.length == 0 && !objective_scores(view, side)) {
        text_append(&text, " attacks");
    }
    text_copy(progress.text, sizeof progress.text, text_string(&text));
    text_free(&text);
    return progress;
}

bool objective_words_has_time(const struct position *view, enum side side)
{
    const bool moves_later = side == SIDE_ORANGE && view->to_move == SIDE_BLUE;
    const int turns = objective_turns_left(view) - (moves_later ? 0 : 1);
    return view->sides[side].points + turns >= position_rules(view, side)->points_to_win;
}

static void warn_of_time(const struct position *view, enum side reader, enum side winner,
                         struct message *message)
{
    const int cuts = objective_cuts_needed(view, winner) - objective_cuts_made(view, winner);
    const int turns = objective_turns_left(view);
    const char *victor = who(winner, reader);
    const char *s = verb_ending(winner, reader);
    if (objective_cuts_needed(view, winner) > 0) {
        wording_say(message, "%s win%s if %s's line fails to score %d more time%s.", victor, s,
                    side_title(side_enemy(winner)), cuts, wording_plural(cuts));
    } else if (turns == 1) {
        wording_say(message, "this is the last turn. After it %s win%s.", victor, s);
    } else {
        wording_say(message, "%d turns are left. After them %s win%s.", turns, victor, s);
    }
}

struct message objective_words_warning(const struct position *view, enum side reader,
                                       enum side winner)
{
    const enum ending ending = objective_nearly_won(view, winner);
    const enum side loser = side_enemy(winner);
    const struct aims *aims = &view->sides[winner].aims;
    const char *victor = who(winner, reader);
    const char *s = verb_ending(winner, reader);
    struct message message = {.turn = view->turn};
    if (ending == ENDING_CITY) {
        message.square = aims->city;
        wording_say(&message, "%s's garrison is down to %d. %s win%s by taking it.",
                    name_city(view, winner).text, view->squares[aims->city].garrison,
                    winner == reader ? "You" : victor, s);
    } else if (ending == ENDING_SPARKS) {
        const int lacking = objective_sparks(view, winner) - aims->sparks;
        wording_say(&message, "%s need%s %d more spark%s from overseas to win.", victor, s, lacking,
                    wording_plural(lacking));
    } else if (ending == ENDING_WELL) {
        const int turns = dark_turns_left(view, loser);
        message.square = view->sides[loser].aims.well;
        wording_say(&message, "%s win%s if the well at %s is dark for %d more turn%s.", victor, s,
                    name_well(view, loser).text, turns, wording_plural(turns));
    } else {
        warn_of_time(view, reader, winner, &message);
    }
    return message;
}

struct message objective_words_outcome(const struct position *view, enum side reader)
{
    const enum side winner = view->outcome.winner;
    const enum side loser = side_enemy(winner);
    const enum ending ending = view->outcome.ending;
    const char *victor = who(winner, reader);
    struct message message = {.turn = view->turn};
    if (ending == ENDING_CITY && view->sides[winner].aims.city != NO_SQUARE) {
        wording_say(&message, "%s won by taking %s.", victor, name_city(view, winner).text);
    } else if (ending == ENDING_SPARKS) {
        wording_say(&message, "%s won with %d sparks from overseas.", victor,
                    view->sides[winner].aims.sparks);
    } else if (ending == ENDING_WELL) {
        const int turns = view->sides[loser].aims.dark_turns;
        wording_say(&message, "%s won: the well was dark for %d turn%s.", victor, turns,
                    wording_plural(turns));
    } else if (objective_cuts_needed(view, winner) > 0) {
        wording_say(&message, "%s won by holding %s to %d of %d points.", victor,
                    who(loser, reader), view->sides[loser].points,
                    position_rules(view, loser)->points_to_win);
    } else {
        wording_say(&message, "%s won by holding out to turn %d.", victor, view->turn);
    }
    return message;
}

void objective_words_result(const struct position *truth, enum side side, struct text *text)
{
    const struct aims *aims = &truth->sides[side].aims;
    const char *name = side_title(side);
    if (objective_has_city(truth, side)) {
        text_append(text, " %s took %s on turn %d of %d.", name, name_city(truth, side).text,
                    truth->turn, truth->world->turn_limit);
    } else if (aims->city != NO_SQUARE) {
        text_append(text, " %s still stood, with a garrison of %d of %d.",
                    name_city(truth, side).text, truth->squares[aims->city].garrison,
                    position_full_garrison(truth, aims->city));
    } else if (objective_sparks(truth, side) > 0) {
        text_append(text, " %s brought home %d of %d sparks.", name, aims->sparks,
                    objective_sparks(truth, side));
    } else if (aims->well != NO_SQUARE) {
        text_append(text, " %s's well was dark for %d of the %d turns that lose.", name,
                    aims->dark_turns, objective_dark_turns(truth, side));
    } else if (objective_cuts_needed(truth, side) > 0) {
        text_append(text, " %s stopped %d of the %d points that it had to.", name,
                    objective_cuts_made(truth, side), objective_cuts_needed(truth, side));
    }
}

const char *objective_words_target(const struct position *view, enum side reader, int square)
{
    for (enum side side = SIDE_BLUE; side < SIDE_NONE && square != NO_SQUARE; side++) {
        const bool own = side == reader;
        if (square == view->sides[side].aims.city) {
            return own ? "Taking it wins the game" : "Its capture ends the game";
        }
        if (square == view->sides[side].aims.well) {
            return own ? "You must keep it connected" : "Its keeper loses if it stays dark";
        }
    }
    if (reader != SIDE_NONE && view->squares[square].tapped[reader]) {
        return "Its sparks count toward your win";
    }
    return objective_marks(view, square) ? "Its sparks count toward the tapper's win" : NULL;
}
