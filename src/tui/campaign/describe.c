#include "tui/campaign/describe.h"

#include "campaign/aircraft.h"
#include "campaign/combat.h"
#include "campaign/gap.h"
#include "campaign/hazards.h"
#include "campaign/hidden.h"
#include "campaign/legal.h"
#include "campaign/lines.h"
#include "campaign/ruins.h"
#include "campaign/veterans.h"
#include "tui/campaign/objective_words.h"
#include "tui/campaign/ruin_words.h"
#include "tui/campaign/veteran_words.h"

static const char *whose(enum side side, enum side reader)
{
    if (side == SIDE_NONE) {
        return "neutral";
    }
    if (reader == SIDE_NONE) {
        return side_name(side);
    }
    return side == reader ? "your" : "enemy";
}

static void describe_cargo(const struct position *view, const struct unit *ship, struct card *card)
{
    const struct unit *passengers[MAX_CAPACITY];
    const int count = unit_cargo(view, ship, passengers);
    if (count == 0) {
        return;
    }
    struct text list = {0};
    for (int kind = 0; kind < position_kind_count(view); kind++) {
        int aboard = 0;
        for (int i = 0; i < count; i++) {
            aboard += passengers[i]->kind == kind;
        }
        if (aboard > 0) {
            text_append(&list, "%s%d %s", list.length > 0 ? ", " : "", aboard,
                        position_kind_name(view, kind));
        }
    }
    for (int i = 0, named = 0; i < count; i++) {
        if (passengers[i]->veteran.rank > RANK_NONE) {
            text_append(&list, "%s%s", named++ == 0 ? "; with " : ", ",
                        passengers[i]->veteran.name);
        }
    }
    card_add(card, style_ink(INK_TEXT), "carries %s", text_string(&list));
    text_free(&list);
}

static bool is_suspect(const struct position *view, int square)
{
    struct square_list suspects = {0};
    hidden_list_suspects(view, &suspects);
    const bool suspect = square_list_contains(&suspects, square);
    square_list_free(&suspects);
    return suspect;
}

static void describe_occupant(const struct position *view, enum side reader, int square,
                              struct card *card)
{
    const struct unit *unit = unit_at(view, square);
    const struct sighting *sighting = position_sighting_at(view, square);
    if (unit != NULL) {
        const int told_rank = unit->veteran.name[0] == '\0' ? unit->veteran.rank : RANK_NONE;
        card_add(card, style_ink(ink_of_side(unit->side)), "%s %s, hp %d/%d",
                 whose(unit->side, reader), veteran_words_kind(view, unit->kind, told_rank).text,
                 unit->hp, unit_full_hp(view, unit));
        veteran_words_describe(view, unit, card);
        if (unit->id != NO_UNIT) {
            describe_cargo(view, unit, card);
        }
    } else if (sighting != NULL) {
        card_add(card, style_ink(INK_FAINT), "enemy %s, hp %d, here on turn %d",
                 veteran_words_kind(view, sighting->kind, sighting->rank).text, sighting->hp,
                 sighting->turn);
    }
    if (is_suspect(view, square)) {
        card_add(card, style_ink(INK_WARNING), "a hidden enemy may be breaking your pipeline");
    }
}

static void describe_structure(const struct position *view, enum side reader, int square,
                               struct card *card)
{
    const struct square *place = &view->squares[square];
    const struct style style = style_ink(ink_of_side(place->owner));
    const char *name = structure_name(place->structure);
    if (position_seen_turn(view, square) == NEVER_SEEN && place->structure != STRUCTURE_BASE) {
        card_add(card, style, "a %s, known only from the chart", name);
        return;
    }
    if (place->structure == STRUCTURE_RUIN) {
        ruin_words_describe(view, reader, square, card);
        return;
    }
    if (square_has_garrison(place)) {
        card_add(card, style, "%s %s, garrison %d/%d", whose(place->owner, reader), name,
                 place->garrison, position_full_garrison(view, square));
    } else {
        card_add(card, style, "%s %s", whose(place->owner, reader), name);
    }
    if (place->aircraft > 0) {
        card_add(card, style, "%d aircraft", place->aircraft);
    }
    if (place->owner != reader || reader == SIDE_NONE) {
        return;
    }
    if (place->structure == STRUCTURE_CITY && place->building != NO_KIND) {
        const struct production production = describe_production(view, square);
        card_add(card, style_ink(INK_TEXT), "building %s: %s", production.product.text,
                 production.due.text);
    }
    if (square_is_node(place, reader) && place->flow_side != reader) {
        card_add(card, style_ink(INK_WARNING), "not connected to the base");
    }
}

static void describe_line(const struct position *view, enum side reader, int square,
                          struct card *card)
{
    const enum side side = view->squares[square].flow_side;
    if (side == SIDE_NONE) {
        return;
    }
    const int distance = lines_distance(view, side, square);
    if (distance > 0) {
        card_add(card, style_ink(ink_of_side(side)), "%s pipeline, %d from the base",
                 whose(side, reader), distance);
    } else if (view->squares[square].structure == STRUCTURE_NONE) {
        card_add(card, style_ink(ink_of_side(side)), "%s pipeline", whose(side, reader));
    }
}

/* Whose rules give the square's defence: its occupant's, or if it is empty the reader's. */
static enum side defender_of(const struct position *view, enum side reader, int square)
{
    const struct square *place = &view->squares[square];
    if (place->unit_side != SIDE_NONE) {
        return place->unit_side;
    }
    return square_has_garrison(place) ? place->owner : reader;
}

/* Whether the sea that a chart hopes can be crossed has yet to show land on both sides. */
static bool is_doubtful_strait(const struct position *view, enum side reader, int square)
{
    const struct world *world = view->world;
    for (enum direction way = DIRECTION_NORTH; way <= DIRECTION_EAST; way++) {
        const int step = grid_step(&world->grid, way);
        int first = square;
        int last = square;
        while (world_is_sea(world, first)) {
            first -= step;
        }
        while (world_is_sea(world, last)) {
            last += step;
        }
        if (world_is_land(world, first) && world_is_land(world, last) &&
            grid_distance(&world->grid, first, last) <= lines_span(view, reader) + 1) {
            return false;
        }
    }
    return world->unknown_count > 0;
}

static void describe_ground(const struct position *view, enum side reader, int square,
                            struct card *card)
{
    const struct world *world = view->world;
    const struct style plain = style_ink(INK_TEXT);
    if (world_is_unknown(world, square)) {
        card_add(card, style_ink(INK_FAINT), "land, sea or mountain: go and see");
        return;
    }
    const bool crossable = reader == SIDE_NONE ? gap_can_cross(view, SIDE_BLUE, square) ||
                                                     gap_can_cross(view, SIDE_ORANGE, square)
                                               : gap_can_cross(view, reader, square);
    const int seen = position_seen_turn(view, square);
    const char *holder = seen == NEVER_SEEN ? "unseen" : whose(view->squares[square].owner, reader);
    const enum side defender = defender_of(view, reader, square);
    const int defence = combat_defence(view, defender, square);
    if (world_is_land(world, square) && defence > 0) {
        card_add(card, plain, "%s land, defence %d", holder, defence);
    } else if (world_is_land(world, square)) {
        card_add(card, plain, "%s land", holder);
    } else if (!world_is_sea(world, square)) {
        card_add(card, plain,
                 crossable ? "only a pipeline can pass under it" : "nothing enters or crosses it");
    } else if (crossable) {
        card_add(card, plain,
                 is_doubtful_strait(view, reader, square) ? "perhaps a strait, if land lies beyond"
                                                          : "a strait: a pipeline can cross");
    }

    if (seen == NEVER_SEEN && !world_is_land(world, square)) {
        card_add(card, style_ink(INK_FAINT), "never seen");
    } else if (seen != NEVER_SEEN && !position_sees(view, square)) {
        card_add(card, style_ink(INK_FAINT), "last seen on turn %d", seen);
    }
}

void describe_contents(const struct position *view, enum side reader, int square, struct card *card)
{
    const struct world *world = view->world;
    const enum structure structure = view->squares[square].structure;
    struct name title = wording_place(view, square);
    if (structure != STRUCTURE_CITY) {
        text_copy(title.text, sizeof title.text, terrain_name(world->terrain[square]));
    }
    const bool land = world_is_land(world, square);
    card_add(card, style_bold(INK_HEADING), "%s %s%s%s", wording_capitalise(title.text),
             square_name(&view->grid, square).text, land ? " on " : "",
             land ? continent_name(world, square).text : "");

    describe_occupant(view, reader, square, card);
    if (structure != STRUCTURE_NONE) {
        describe_structure(view, reader, square, card);
    }
}

void describe_hazards(const struct position *view, enum side side, int square, struct card *card)
{
    const int damage = hazard_total(view, side, square);
    if (damage > 0) {
        card_add(card, style_ink(INK_WARNING), "ending a turn here costs %d hp", damage);
    }
}

void describe_square(const struct position *view, enum side reader, int square, struct card *card)
{
    describe_contents(view, reader, square, card);
    const char *stake = objective_words_target(view, reader, square);
    if (stake != NULL) {
        card_add(card, style_ink(INK_KEY), "%s", stake);
    }
    describe_line(view, reader, square, card);
    describe_ground(view, reader, square, card);
    if (reader != SIDE_NONE) {
        describe_hazards(view, reader, square, card);
    }
}

void describe_blow(const struct position *view, const struct unit *attacker, int target,
                   struct card *card)
{
    const struct forecast forecast = combat_forecast(view, attacker, attacker->square, target);
    const struct unit *victim = unit_at(view, target);
    char result[2 * NAME_SIZE];
    enum ink ink = INK_GOOD;
    const struct find find = view->squares[target].find;
    if (forecast.captures && find.kind != FIND_NONE) {
        text_format(result, sizeof result, "capture, for %s",
                    ruin_words_find(view, ruin_yield(view, attacker, target, find)).text);
    } else if (forecast.kills && forecast.dies) {
        text_format(result, sizeof result, "destroy and die");
        ink = INK_WARNING;
    } else if (forecast.kills && forecast.taken > 0) {
        text_format(result, sizeof result, "destroy, take %d", forecast.taken);
    } else if (forecast.overruns) {
        text_format(result, sizeof result, "destroy, go on");
    } else if (forecast.kills) {
        text_copy(result, sizeof result,
                  forecast.captures ? "capture" : (victim != NULL ? "destroy" : "wear down"));
    } else if (forecast.dies) {
        text_format(result, sizeof result, "deal %d and die", forecast.dealt);
        ink = INK_BAD;
    } else {
        text_format(result, sizeof result, "deal %d, take %d", forecast.dealt, forecast.taken);
        ink = forecast.dealt > forecast.taken ? INK_GOOD : INK_WARNING;
    }
    const bool is_deed = forecast.at_garrison ? forecast.captures : forecast.kills;
    const bool rises = is_deed && !forecast.dies && veteran_deeds_wanted(view, attacker) == 1;
    card_add(card, style_ink(ink), "%s %s hp %d: %s%s",
             wording_bearing(&view->grid, attacker->square, target).text,
             victim != NULL ? unit_kind(view, victim)->name : "garrison",
             victim != NULL ? victim->hp : view->squares[target].garrison, result,
             rises ? ", and rise a rank" : "");
}

static void describe_blows(const struct position *view, const struct unit *unit, struct card *card)
{
    const struct grid *grid = &view->grid;
    const int range = unit_kind(view, unit)->range;
    const int x = grid_x(grid, unit->square);
    const int y = grid_y(grid, unit->square);
    for (int row = y - range; row <= y + range; row++) {
        for (int column = x - range; column <= x + range; column++) {
            const int target = grid_index(grid, column, row);
            const struct order blow = unit_is_aircraft(unit)
                                          ? aircraft_order(ORDER_STRIKE, unit, target)
                                          : order_of(ORDER_ATTACK, unit->square, target);
            if (grid_contains(grid, column, row) && legal_check(view, blow, NULL)) {
                describe_blow(view, unit, target, card);
            }
        }
    }
}

static void describe_hiding(const struct position *view, const struct unit *unit, struct card *card)
{
    if (unit->exposed) {
        card_add(card, style_ink(INK_WARNING), "exposed until next turn");
    } else if (hidden_is_searched(view, side_enemy(unit->side), unit->square)) {
        card_add(card, style_ink(INK_WARNING), "seen by the enemy beside it");
    } else {
        card_add(card, style_ink(INK_GOOD), "hidden");
    }
}

void describe_unit(const struct position *view, const struct unit *unit, struct card *card)
{
    const struct unit_kind *kind = unit_kind(view, unit);
    const enum structure structure = view->squares[unit->square].structure;
    struct name name;
    text_copy(name.text, sizeof name.text, kind->name);
    card_add(card, style_ink(INK_TEXT), "%-9s %-5s hp %d/%d", wording_capitalise(name.text),
             square_name(&view->grid, unit->square).text, unit->hp, unit_full_hp(view, unit));
    veteran_words_describe(view, unit, card);

    const char *ground = structure != STRUCTURE_NONE
                             ? structure_name(structure)
                             : terrain_name(view->world->terrain[unit->square]);
    if (unit_is_aircraft(unit)) {
        card_add(card, style_ink(INK_TEXT), "%s, %s", wording_place(view, unit->square).text,
                 unit->acted ? "has flown" : "ready to fly");
        card_add(card, style_ink(INK_TEXT), "range %d", kind->range);
    } else {
        card_add(card, style_ink(INK_TEXT), "moves %d, %s, %s", unit->moves,
                 unit_is_supplied(view, unit) ? "supplied" : "no supply", ground);
    }
    if (kind->hidden) {
        describe_hiding(view, unit, card);
    }
    describe_cargo(view, unit, card);
    if (unit->side == view->to_move) {
        describe_hazards(view, unit->side, unit->square, card);
        if (hazard_attrition(view, unit) > 0) {
            card_add(card, style_ink(INK_WARNING), "loses %d hp a turn unsupplied",
                     hazard_attrition(view, unit));
        }
        describe_blows(view, unit, card);
        ruin_words_preview(view, unit, card);
    }
}

struct message describe_task(const struct position *view, enum task_kind kind, int target)
{
    struct message message = {.square = target};
    const bool placed = kind != TASK_EXPLORE && target != NO_SQUARE;
    if (placed && kind == TASK_CAPTURE && view->squares[target].structure == STRUCTURE_RUIN) {
        text_format(message.text, sizeof message.text, "take ruin %s",
                    wording_place(view, target).text);
        return message;
    }
    text_format(message.text, sizeof message.text, "%s%s%s",
                kind == TASK_EXTEND ? "claim" : task_kind_name(kind), placed ? " " : "",
                placed ? wording_place(view, target).text : "");
    return message;
}

struct production describe_production(const struct position *view, int city)
{
    const struct square *place = &view->squares[city];
    struct production production = {{"idle"}, {""}};
    if (place->building == NO_KIND) {
        return production;
    }
    const struct unit_kind *kind = position_kind(view, place->owner, place->building);
    const int turns = max_int(1, kind->build - place->progress);
    text_copy(production.product.text, NAME_SIZE, kind->name);
    if (view->sides[place->owner].army.count >= position_unit_limit(view, place->owner)) {
        text_format(production.due.text, NAME_SIZE, "at limit");
    } else {
        text_format(production.due.text, NAME_SIZE, "%d turn%s", turns, wording_plural(turns));
    }
    return production;
}

void describe_kind(const struct unit_kind *kind, struct text *text)
{
    static const char *const travels[] = {"on land", "at sea", "on land and sea"};
    text_append(text, "moves %d %s, hp %d, sees %d", kind->move,
                kind->flies ? "between cities" : travels[kind->travels], kind->hp, kind->sight);
    if (kind_is_armed(kind)) {
        text_append(text, ", attack %d", kind->attack);
    }
    if (kind->sea_bonus > 0) {
        text_append(text, ", or %d at sea", kind->attack + kind->sea_bonus);
    }
    if (kind->flies || (kind_is_armed(kind) && kind->range > 1)) {
        text_append(text, ", range %d", kind->range);
    }
    if (kind->capacity > 0) {
        text_append(text, ", carries %d", kind->capacity);
    }
    if (kind->hidden) {
        text_append(text, ", hidden");
    }
    const bool on_foot = kind->travels == TRAVEL_LAND;
    if (kind_captures(kind) != on_foot) {
        text_append(text, on_foot ? ", takes no land" : ", takes land");
    }
    if (kind_boards(kind) != on_foot) {
        text_append(text, ", boards no ship");
    }
}
