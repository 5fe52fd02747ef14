#include "tui/campaign/wording.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"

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
    return kind == NO_KIND ? otherwise : telling->view->rules->kinds[kind].name;
}

__attribute__((format(printf, 2, 3))) static void say(struct message *message, const char *format,
                                                      ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message->text, sizeof message->text, format, arguments);
    va_end(arguments);
    wording_capitalise(message->text);
}

/* Colours the message as a gain for `winner`, and so a matter of that urgency to the other. */
static void favour(const struct telling *telling, enum side winner, enum urgency urgency)
{
    struct message *message = telling->message;
    if (telling->reader == SIDE_NONE) {
        message->ink = ink_of_side(winner);
    } else if (telling->reader == winner) {
        message->ink = INK_GOOD;
    } else {
        message->ink = urgency == URGENCY_ALARM ? INK_BAD : INK_WARNING;
        message->urgency = urgency;
    }
}

static void tell_blow(const struct telling *telling)
{
    const struct event *event = telling->event;
    const enum side victim = side_enemy(event->side);
    const char *striker = kind_name(telling, event->unit_kind, "forces");
    if (event->kind == EVENT_STRUCK_BACK) {
        say(telling->message, "%s %s hit back for %d.", whose(event->side, telling->reader),
            striker, event->amount);
        return;
    }
    if (event->target_kind == NO_KIND) {
        say(telling->message, "%s %s hit the garrison of %s for %d.",
            whose(event->side, telling->reader), striker, telling->place.text, event->amount);
    } else {
        say(telling->message, "%s %s hit %s %s at %s for %d.", whose(event->side, telling->reader),
            striker, whose(victim, telling->reader), kind_name(telling, event->target_kind, ""),
            telling->place.text, event->amount);
    }
    if (victim == telling->reader) {
        favour(telling, event->side, URGENCY_ALARM);
    }
}

static void tell_destruction(const struct telling *telling)
{
    const struct event *event = telling->event;
    char cargo[NAME_SIZE] = "";
    if (event->amount > 0) {
        text_format(cargo, sizeof cargo, ", with %d aboard", event->amount);
    }
    say(telling->message, "%s %s was %s at %s%s.", whose(event->side, telling->reader),
        kind_name(telling, event->unit_kind, "unit"),
        world_is_sea(telling->view->world, event->square) ? "sunk" : "destroyed",
        telling->place.text, cargo);
    favour(telling, side_enemy(event->side), URGENCY_ALARM);
}

static void tell_capture(const struct telling *telling)
{
    const struct event *event = telling->event;
    const bool taken = event->loser != SIDE_NONE;
    char prize[2 * NAME_SIZE];
    if (event->structure == STRUCTURE_CITY) {
        text_format(prize, sizeof prize, "%s", city_name(telling->view->world, event->square).text);
    } else {
        text_format(prize, sizeof prize, "the %s at %s",
                    event->structure == STRUCTURE_BASE ? "base square" : "well",
                    telling->place.text);
    }
    say(telling->message, "%s took %s%s%s.", who(event->side, telling->reader), prize,
        taken ? " from " : "", taken ? who(event->loser, telling->reader) : "");
    favour(telling, event->side, taken ? URGENCY_ALARM : URGENCY_NEWS);
}

static void tell_cut(const struct telling *telling)
{
    const struct event *event = telling->event;
    char others[2 * NAME_SIZE] = " is";
    if (event->amount > 1) {
        text_format(others, sizeof others, " and %d more are", event->amount - 1);
    }
    const bool named = telling->view->squares[event->square].structure == STRUCTURE_CITY;
    say(telling->message, "%s pipeline is broken: %s%s%s cut off.",
        whose(event->side, telling->reader), named ? "" : "the node at ", telling->place.text,
        others);
}

static bool tell_sighting(const struct telling *telling)
{
    const struct event *event = telling->event;
    const struct unit_kind *kind = &telling->view->rules->kinds[event->unit_kind];
    say(telling->message, "%s %s sighted at %s.", whose(event->side, telling->reader), kind->name,
        telling->place.text);
    const bool harmless = !kind_is_armed(kind) && kind->capacity == 0;
    favour(telling, event->side, harmless ? URGENCY_NEWS : URGENCY_ALARM);
    telling->message->ink = INK_WARNING;
    return telling->reader == side_enemy(event->side);
}

static bool tell_discovery(const struct telling *telling)
{
    const struct event *event = telling->event;
    const struct world *world = telling->view->world;
    if (event->structure == STRUCTURE_CITY) {
        say(telling->message, "found %s, a city on %s.", city_name(world, event->square).text,
            continent_name(world, event->square).text);
        telling->message->urgency = URGENCY_NEWS;
    } else {
        say(telling->message, "found a %s at %s.", structure_name(event->structure),
            telling->place.text);
    }
    return telling->reader == event->side;
}

/* The events of units and of war. */
static bool tell_of_forces(const struct telling *telling)
{
    const struct event *event = telling->event;
    const enum side reader = telling->reader;
    switch (event->kind) {
    case EVENT_DELIVERED:
        say(telling->message, "%s has a new %s.", city_name(telling->view->world, event->from).text,
            kind_name(telling, event->unit_kind, "unit"));
        return event->side == reader;
    case EVENT_ARMED:
        say(telling->message, "%s attacks are stronger, with new weapons.",
            whose(event->side, reader));
        favour(telling, event->side, URGENCY_NEWS);
        return true;
    case EVENT_SIGHTED:
        return tell_sighting(telling);
    case EVENT_DISCOVERED:
        return tell_discovery(telling);
    case EVENT_STRUCK:
    case EVENT_STRUCK_BACK:
        tell_blow(telling);
        return true;
    case EVENT_DESTROYED:
        tell_destruction(telling);
        return true;
    case EVENT_CAPTURED:
        tell_capture(telling);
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
        say(message, "%s scored: %d of %d points.", who(event->side, reader), event->amount,
            telling->view->rules->points_to_win);
        favour(telling, event->side, URGENCY_ALARM);
        return true;
    case EVENT_SPARK_LOST:
        say(message, "a spark was lost at %s.", place);
        favour(telling, side_enemy(event->side), URGENCY_ROUTINE);
        return event->side == reader;
    case EVENT_RAISED:
        say(message, "%s built a %s at %s.", who(event->side, reader),
            structure_name(event->structure), place);
        return true;
    case EVENT_CONNECTED:
        say(message, "%s%s is connected.", event->structure == STRUCTURE_WELL ? "the well at " : "",
            place);
        favour(telling, event->side, URGENCY_ROUTINE);
        return event->structure == STRUCTURE_WELL || event->structure == STRUCTURE_CITY;
    case EVENT_CUT:
        tell_cut(telling);
        favour(telling, side_enemy(event->side), URGENCY_ALARM);
        return true;
    case EVENT_RAZED:
        say(message, "%s %s at %s was razed.", whose(side_enemy(event->side), reader),
            structure_name(event->structure), place);
        favour(telling, event->side, URGENCY_ALARM);
        return true;
    case EVENT_LAND_LOST:
        say(message, "%s lost %d square%s %s %s.", who(event->side, reader), event->amount,
            wording_plural(event->amount), event->amount == 1 ? "at" : "around", place);
        favour(telling, side_enemy(event->side), URGENCY_NEWS);
        return event->side == reader;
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
        say(&message, "%s won by a throughline, %d points to %d.", victor, points, conceded);
        break;
    case ENDING_BASE:
        say(&message, "%s won by conquest.", victor);
        break;
    case ENDING_LIMIT:
        say(&message, "%s won at the turn limit, %d point%s to %d%s.", victor, points,
            wording_plural(points), conceded, points == conceded ? ", on the tie-break" : "");
        break;
    default:
        say(&message, "%s won: %s %s.", victor, who(loser, reader),
            view->outcome.ending == ENDING_RESIGN ? "resigned" : "forfeited");
        break;
    }
    favour(&(struct telling){.reader = reader, .message = &message}, winner, URGENCY_ALARM);
    return message;
}
