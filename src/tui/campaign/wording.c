#include "tui/campaign/wording.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"
#include "campaign/objective.h"
#include "campaign/veterans.h"
#include "tui/campaign/objective_words.h"
#include "tui/campaign/ruin_words.h"
#include "tui/campaign/veteran_words.h"

/* An event on its way to becoming a message. */
struct telling {
    const struct position *view;
    enum side reader;
    const struct event *event;
    struct message *message;
    struct name place;
};

struct name wording_place(const struct position *view, int square)
{
    return view->squares[square].structure == STRUCTURE_CITY ? city_name(view->world, square)
                                                             : square_name(&view->grid, square);
}

struct name wording_bearing(const struct grid *grid, int from, int to)
{
    static const struct name arrows[DIRECTION_COUNT] = {{"^"}, {">"}, {"v"}, {"<"}};
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (from + grid_step(grid, direction) == to) {
            return arrows[direction];
        }
    }
    return square_name(grid, to);
}

struct name wording_gap(int gap)
{
    struct name name = {"none"};
    if (gap != GAP_NONE) {
        text_format(name.text, sizeof name.text, "%d", gap);
    }
    return name;
}

const char *wording_course(enum side side)
{
    return side == SIDE_BLUE ? "west to east" : "north to south";
}

struct name wording_kind(const struct unit_kind *kind, int count)
{
    struct name name;
    text_format(name.text, sizeof name.text, "%s%s", kind->name,
                kind->travels == TRAVEL_LAND || kind->flies ? "" : wording_plural(count));
    return name;
}

const char *wording_plural(int count)
{
    return count == 1 ? "" : "s";
}

char *wording_capitalise(char *text)
{
    text[0] = (char)toupper((unsigned char)text[0]);
    return text;
}

static const char *who(enum side side, enum side reader)
{
    return side == reader ? "you" : side_title(side);
}

static const char *whose(enum side side, enum side reader)
{
    if (reader == SIDE_NONE) {
        return side == SIDE_BLUE ? "Blue's" : "Orange's";
    }
    return side == reader ? "your" : "enemy";
}

static const char *kind_name(const struct telling *telling, int kind, const char *otherwise)
{
    return kind == NO_KIND ? otherwise : position_kind_name(telling->view, kind);
}

/* The event's own unit: "your infantry Wren" if its name is known, or "enemy veteran infantry". */
static struct phrase subject(const struct telling *telling, const char *otherwise)
{
    const struct event *event = telling->event;
    const char *owner = whose(event->side, telling->reader);
    struct phrase phrase;
    if (event->veteran.name[0] != '\0') {
        text_format(phrase.text, sizeof phrase.text, "%s %s %s", owner,
                    kind_name(telling, event->unit_kind, otherwise), event->veteran.name);
    } else if (event->unit_kind != NO_KIND) {
        text_format(phrase.text, sizeof phrase.text, "%s %s", owner,
                    veteran_words_kind(telling->view, event->unit_kind, event->veteran.rank).text);
    } else {
        text_format(phrase.text, sizeof phrase.text, "%s %s", owner, otherwise);
    }
    return phrase;
}

void wording_say(struct message *message, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message->text, sizeof message->text, format, arguments);
    va_end(arguments);
    wording_capitalise(message->text);
}

/* Colours the message as a gain for `winner`, and in the ink `loss` for the other. */
static void favour(const struct telling *telling, enum side winner, enum ink loss)
{
    struct message *message = telling->message;
    if (telling->reader == SIDE_NONE) {
        message->ink = ink_of_side(winner);
    } else if (telling->reader == winner) {
        message->ink = INK_GOOD;
    } else {
        message->ink = loss;
    }
}

static void tell_blow(const struct telling *telling)
{
    const struct event *event = telling->event;
    const enum side victim = side_enemy(event->side);
    const struct phrase striker = subject(telling, "forces");
    if (event->kind == EVENT_STRUCK_BACK) {
        wording_say(telling->message, "%s hit back for %d.", striker.text, event->amount);
        return;
    }
    if (event->target_kind == NO_KIND) {
        wording_say(telling->message, "%s hit the garrison of %s%s for %d.", striker.text,
                    event->structure == STRUCTURE_RUIN ? "the ruin at " : "", telling->place.text,
                    event->amount);
    } else {
        wording_say(telling->message, "%s hit %s %s at %s for %d.", striker.text,
                    whose(victim, telling->reader), kind_name(telling, event->target_kind, ""),
                    telling->place.text, event->amount);
    }
    if (victim == telling->reader && event->structure != STRUCTURE_RUIN) {
        favour(telling, event->side, INK_BAD);
    }
}

static void tell_harm(const struct telling *telling)
{
    const struct event *event = telling->event;
    const char *source =
        event->structure == STRUCTURE_CITY ? "garrison" : structure_name(event->structure);
    wording_say(telling->message, "%s %s hit %s %s at %s for %d.",
                whose(event->side, telling->reader),
                event->structure == STRUCTURE_NONE ? "pipeline" : source,
                whose(event->loser, telling->reader),
                kind_name(telling, event->target_kind, "unit"), telling->place.text, event->amount);
    if (event->loser == telling->reader) {
        favour(telling, event->side, INK_BAD);
    }
}

static const char *word_fate(const struct position *view, const struct event *event)
{
    if (position_kind(view, event->side, event->unit_kind)->flies) {
        return event->mover == event->side ? "shot down" : "destroyed";
    }
    return world_is_sea(view->world, event->square) ? "sunk" : "destroyed";
}

static void tell_destruction(const struct telling *telling)
{
    const struct event *event = telling->event;
    char cargo[NAME_SIZE] = "";
    if (event->amount > 0) {
        text_format(cargo, sizeof cargo, ", with %d aboard", event->amount);
    }
    wording_say(telling->message, "%s was %s at %s%s.", subject(telling, "unit").text,
                word_fate(telling->view, event), telling->place.text, cargo);
    favour(telling, side_enemy(event->side), INK_BAD);
}

static void tell_capture(const struct telling *telling)
{
    const struct event *event = telling->event;
    const bool taken = event->loser != SIDE_NONE;
    char prize[2 * NAME_SIZE];
    if (event->structure == STRUCTURE_CITY) {
        text_copy(prize, sizeof prize, city_name(telling->view->world, event->square).text);
    } else {
        text_format(prize, sizeof prize, "the %s at %s",
                    event->structure == STRUCTURE_BASE ? "base square"
                                                       : structure_name(event->structure),
                    telling->place.text);
    }
    wording_say(telling->message, "%s took %s%s%s.", who(event->side, telling->reader), prize,
                taken ? " from " : "", taken ? who(event->loser, telling->reader) : "");
    favour(telling, event->side, taken ? INK_BAD : INK_WARNING);
}

static void tell_cut(const struct telling *telling)
{
    const struct event *event = telling->event;
    char others[2 * NAME_SIZE] = " is";
    if (event->amount > 1) {
        text_format(others, sizeof others, " and %d more are", event->amount - 1);
    }
    char node[NAME_SIZE] = "";
    if (event->structure != STRUCTURE_CITY) {
        text_format(node, sizeof node, "the %s at ", structure_name(event->structure));
    }
    wording_say(telling->message, "%s pipeline is broken: %s%s%s cut off.",
                whose(event->side, telling->reader), node, telling->place.text, others);
}

static bool tell_sighting(const struct telling *telling)
{
    const struct event *event = telling->event;
    wording_say(telling->message, "%s sighted at %s.", subject(telling, "unit").text,
                telling->place.text);
    telling->message->ink = INK_WARNING;
    return telling->reader == side_enemy(event->side);
}

static bool tell_discovery(const struct telling *telling)
{
    const struct event *event = telling->event;
    const struct world *world = telling->view->world;
    if (event->structure == STRUCTURE_CITY) {
        wording_say(telling->message, "found %s, a city on %s.",
                    city_name(world, event->square).text,
                    continent_name(world, event->square).text);
    } else if (event->structure == STRUCTURE_RUIN) {
        wording_say(telling->message, "found a %sruin at %s, with %s.",
                    event->amount > 0 ? "guarded " : "", telling->place.text,
                    ruin_words_find(telling->view, event->find).text);
    } else {
        wording_say(telling->message, "found a %s at %s.", structure_name(event->structure),
                    telling->place.text);
    }
    return telling->reader == event->side;
}

static void tell_find(const struct telling *telling)
{
    const struct event *event = telling->event;
    if (event->find.kind == FIND_NONE) {
        wording_say(telling->message, "%s emptied the ruin at %s.", subject(telling, "unit").text,
                    telling->place.text);
    } else {
        wording_say(telling->message, "%s found %s in the ruin at %s.",
                    subject(telling, "unit").text, ruin_words_find(telling->view, event->find).text,
                    telling->place.text);
    }
    favour(telling, event->side, INK_WARNING);
}

static void tell_promotion(const struct telling *telling)
{
    const struct event *event = telling->event;
    const struct veteran *veteran = &event->veteran;
    const char *kind = kind_name(telling, event->unit_kind, "unit");
    const char *owner = whose(event->side, telling->reader);
    const struct phrase gain = veteran_words_gain(telling->view, event->side, veteran->rank);
    const bool first = veteran->rank == RANK_VETERAN;
    if (veteran->name[0] == '\0') {
        wording_say(telling->message, "%s %s at %s is now %s: %s.", owner, kind,
                    telling->place.text, first ? "a veteran" : "elite", gain.text);
    } else if (first) {
        wording_say(telling->message, "%s %s at %s is now a veteran, named %s: %s.", owner, kind,
                    telling->place.text, veteran->name, gain.text);
    } else {
        wording_say(telling->message, "%s is now elite: %s.", subject(telling, "unit").text,
                    gain.text);
    }
    favour(telling, event->side, INK_WARNING);
}

static void tell_veteran_lost(const struct telling *telling)
{
    const struct event *event = telling->event;
    const bool decorated = veteran_deeds(&event->veteran) > 0;
    wording_say(telling->message, "%s is gone: %s %s%s%s.", event->veteran.name,
                whose(event->side, telling->reader),
                veteran_words_kind(telling->view, event->unit_kind, event->veteran.rank).text,
                decorated ? ", with " : "",
                decorated ? veteran_words_deeds(&event->veteran).text : "");
    favour(telling, side_enemy(event->side), INK_BAD);
}

/* The events of units and of war. */
static bool tell_of_forces(const struct telling *telling)
{
    const struct event *event = telling->event;
    const enum side reader = telling->reader;
    switch (event->kind) {
    case EVENT_DELIVERED:
        wording_say(telling->message, "%s has a new %s.",
                    city_name(telling->view->world, event->from).text,
                    kind_name(telling, event->unit_kind, "unit"));
        return event->side == reader;
    case EVENT_ARMED:
        wording_say(telling->message, "%s attacks are stronger, with new weapons.",
                    whose(event->side, reader));
        favour(telling, event->side, INK_WARNING);
        return true;
    case EVENT_SIGHTED:
        return tell_sighting(telling);
    case EVENT_DISCOVERED:
        return tell_discovery(telling);
    case EVENT_STRUCK:
    case EVENT_STRUCK_BACK:
        tell_blow(telling);
        return true;
    case EVENT_HARMED:
        tell_harm(telling);
        return true;
    case EVENT_STARVED:
        wording_say(telling->message, "%s %s at %s is out of supply, and lost %d.",
                    whose(event->side, reader), kind_name(telling, event->unit_kind, "unit"),
                    telling->place.text, event->amount);
        favour(telling, side_enemy(event->side), INK_WARNING);
        return true;
    case EVENT_DESTROYED:
        tell_destruction(telling);
        return true;
    case EVENT_CAPTURED:
        tell_capture(telling);
        return true;
    case EVENT_FOUND:
        tell_find(telling);
        return true;
    case EVENT_REPELLED:
        wording_say(telling->message, "the ruin's garrison hit back for %d.", event->amount);
        return true;
    case EVENT_PROMOTED:
        tell_promotion(telling);
        return true;
    case EVENT_VETERAN_LOST:
        tell_veteran_lost(telling);
        return true;
    default:
        return false;
    }
}

/* The events of land and pipelines; any other is handed on. */
static bool tell(const struct telling *telling)
{
    const struct event *event = telling->event;
    const enum side reader = telling->reader;
    const char *place = telling->place.text;
    struct message *message = telling->message;
    switch (event->kind) {
    case EVENT_SCORED:
        wording_say(message, "%s scored: %d of %d points.", who(event->side, reader), event->amount,
                    position_rules(telling->view, event->side)->points_to_win);
        favour(telling, event->side, INK_BAD);
        return true;
    case EVENT_TAPPED:
        wording_say(message, "%s brought home %d of %d sparks from overseas.",
                    who(event->side, reader), event->amount,
                    objective_sparks(telling->view, event->side));
        favour(telling, event->side, INK_BAD);
        return true;
    case EVENT_WELL_DARK:
        wording_say(message, "%s well at %s was dark: %d of %d turns.", whose(event->side, reader),
                    place, event->amount, objective_dark_turns(telling->view, event->side));
        favour(telling, side_enemy(event->side), INK_BAD);
        return true;
    case EVENT_SPARK_LOST:
        wording_say(message, "a spark was lost at %s.", place);
        favour(telling, side_enemy(event->side), INK_WARNING);
        return event->side == reader;
    case EVENT_EARNED:
        wording_say(message, "%s gained %d energy at %s.", who(event->side, reader), event->amount,
                    place);
        favour(telling, event->side, INK_WARNING);
        return true;
    case EVENT_RAISED:
        wording_say(message, "%s built a %s at %s.", who(event->side, reader),
                    structure_name(event->structure), place);
        return true;
    case EVENT_CONNECTED:
        wording_say(message, "%s%s is connected.",
                    event->structure == STRUCTURE_WELL ? "the well at " : "", place);
        favour(telling, event->side, INK_WARNING);
        return event->structure == STRUCTURE_WELL || event->structure == STRUCTURE_CITY;
    case EVENT_CUT:
        tell_cut(telling);
        favour(telling, side_enemy(event->side), INK_BAD);
        return true;
    case EVENT_RAZED:
        wording_say(message, "%s %s at %s was razed.", whose(side_enemy(event->side), reader),
                    structure_name(event->structure), place);
        favour(telling, event->side, INK_BAD);
        return true;
    case EVENT_LAND_LOST:
        wording_say(message, "%s lost %d square%s %s %s.", who(event->side, reader), event->amount,
                    wording_plural(event->amount), event->amount == 1 ? "at" : "around", place);
        favour(telling, side_enemy(event->side), INK_WARNING);

        /* The loss of a site has been told as its capture. */
        return event->side == reader &&
               (event->amount > 1 ||
                !structure_is_site(telling->view->squares[event->square].structure));
    case EVENT_ENDED:
        *message = wording_outcome(telling->view, reader);
        return true;
    default:
        return tell_of_forces(telling);
    }
}

bool wording_event(const struct position *view, enum side reader, const struct event *event,
                   struct message *message)
{
    *message = (struct message){.turn = event->turn, .square = event->square};
    const struct telling telling = {view, reader, event, message,
                                    wording_place(view, event->square)};
    return tell(&telling);
}

struct message wording_outcome(const struct position *view, enum side reader)
{
    const enum side winner = view->outcome.winner;
    const enum side loser = side_enemy(winner);
    const int points = view->sides[winner].points;
    const int conceded = view->sides[loser].points;
    const char *victor = who(winner, reader);
    struct message message = {.turn = view->turn};
    switch (view->outcome.ending) {
    case ENDING_LINE:
        wording_say(&message, "%s won by a throughline, %d points to %d.", victor, points,
                    conceded);
        break;
    case ENDING_BASE:
        wording_say(&message, "%s won by conquest.", victor);
        break;
    case ENDING_CITY:
    case ENDING_SPARKS:
    case ENDING_WELL:
    case ENDING_HELD:
        message = objective_words_outcome(view, reader);
        break;
    case ENDING_LIMIT:
        wording_say(&message, "%s won at the turn limit, %d point%s to %d%s.", victor, points,
                    wording_plural(points), conceded,
                    points == conceded ? ", on the tie-break" : "");
        break;
    default:
        wording_say(&message, "%s won: %s %s.", victor, who(loser, reader),
                    view->outcome.ending == ENDING_RESIGN ? "resigned" : "forfeited");
        break;
    }
    favour(&(struct telling){.reader = reader, .message = &message}, winner, INK_BAD);
    return message;
}
