#include "tui/campaign/commander.h"

#include <string.h>

#include "base/alloc.h"
#include "base/words.h"
#include "campaign/aircraft.h"
#include "campaign/legal.h"
#include "campaign/units.h"
#include "tui/campaign/task_words.h"

/* A note is "orders-1 TURN DECLINED;STANDING-ORDERS;STAFF". */
static const char note_version[] = "orders-1";

static void appoint_staff(struct commander *commander)
{
    commander->staff = ai_create(ai_setup_staff(), commander->side, 0);
    commander->display.planners[commander->side] = commander->staff;
}

void commander_open(struct commander *commander, enum side side)
{
    *commander = (struct commander){.side = side};
    appoint_staff(commander);
}

void commander_close(struct commander *commander)
{
    ai_destroy(commander->staff);
    standing_free(&commander->standing);
    square_list_free(&commander->idlers);
    display_free(&commander->display);
}

void commander_write(const struct commander *commander, struct text *note)
{
    text_append(note, "%s %d %d;", note_version, commander->turn, commander->declined);
    standing_write(&commander->standing, note);
    text_append_char(note, ';');
    ai_write(commander->staff, note);
}

const char *commander_staff_note(const char *note)
{
    const char *standing = strchr(note, ';');
    const char *staff = standing != NULL ? strchr(standing + 1, ';') : NULL;
    return staff != NULL ? staff + 1 : NULL;
}

/* Ends the part at its semicolon, which it must have. Returns the next part. */
static char *end_part(char *part)
{
    char *end = part + strcspn(part, ";");
    *end = '\0';
    return end + 1;
}

void commander_read(struct commander *commander, const char *note)
{
    ai_destroy(commander->staff);
    appoint_staff(commander);
    standing_free(&commander->standing);
    if (note == NULL || commander_staff_note(note) == NULL) {
        return;
    }
    const struct position *view = commander->display.view;
    char *copy = alloc_string(note);
    char *standing = end_part(copy);
    const char *staff = end_part(standing);
    char *words[3];
    if (words_split(copy, words, COUNT_OF(words)) == COUNT_OF(words) &&
        word_is(words[0], note_version)) {
        word_to_int(words[1], "the turn", 0, view->turn, &commander->turn, NULL);
        word_to_int(words[2], "the turn", 0, view->turn, &commander->declined, NULL);
        standing_read(&commander->standing, &view->grid, standing);
        ai_read(commander->staff, view->world, staff);
    }
    free(copy);
}

static const struct army *army_of(const struct commander *commander)
{
    return &commander->display.view->sides[commander->side].army;
}

const struct unit *commander_selected(const struct commander *commander)
{
    const struct unit *unit =
        unit_find(commander->display.view, commander->side, commander->selected);
    return unit != NULL && !unit_is_aboard(unit) ? unit : NULL;
}

void commander_select(struct commander *commander, const struct unit *unit)
{
    commander->selected = unit->id;
    commander->display.cursor = unit->square;
}

bool commander_select_at(struct commander *commander, int square)
{
    const struct army *army = army_of(commander);
    const struct unit *current = commander_selected(commander);
    const struct unit *standing = unit_at(commander->display.view, square);
    if (current == NULL || current->square != square) {
        current = NULL;
        if (standing != NULL && standing->side == commander->side) {
            commander_select(commander, standing);
            return true;
        }
    }
    const int first = current != NULL ? (int)(current - army->units) + 1 : 0;
    for (int i = 0; i < army->count; i++) {
        const struct unit *unit = &army->units[(first + i) % army->count];
        if (unit->square == square && !unit_is_aboard(unit)) {
            commander_select(commander, unit);
            return true;
        }
    }
    return false;
}

static bool can_land_cargo(const struct position *view, const struct unit *ship)
{
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        const int shore = ship->square + grid_step(&view->grid, direction);
        if (legal_check(view, order_of(ORDER_LAND, ship->square, shore), NULL)) {
            return true;
        }
    }
    return false;
}

static bool can_strike(const struct position *view, const struct unit *aircraft)
{
    const struct army *enemies = &view->sides[side_enemy(aircraft->side)].army;
    for (int i = 0; i < enemies->count; i++) {
        const int target = enemies->units[i].square;
        if (legal_check(view, aircraft_order(ORDER_STRIKE, aircraft, target), NULL)) {
            return true;
        }
    }
    return false;
}

/* An aircraft could look every turn, but asks for an order only when it has a target. */
static bool has_something_to_do(const struct position *view, const struct unit *unit)
{
    if (unit_is_aircraft(unit)) {
        return can_strike(view, unit);
    }
    return unit->moves > 0 || (unit_kind(view, unit)->capacity > 0 && can_land_cargo(view, unit));
}

bool commander_is_idle(const struct commander *commander, int unit_id)
{
    const struct standing_order order = standing_of(&commander->standing, unit_id);
    return !standing_travels(order) && order.kind != STANDING_SENTRY &&
           staff_task_of_unit(commander->staff, unit_id) == NULL;
}

/* Whether the staff, having the spare units, would move it. */
static bool is_spare(const struct commander *commander, enum standing_kind kind)
{
    return staff_has_charge(commander->staff, CHARGE_UNITS) &&
           (kind == STANDING_NONE || kind == STANDING_STANDBY);
}

bool commander_awaits(const struct commander *commander, const struct unit *unit)
{
    const struct position *view = commander->display.view;
    const enum standing_kind order = standing_of(&commander->standing, unit->id).kind;
    return view->to_move == commander->side && !unit_is_aboard(unit) &&
           (order == STANDING_NONE || order == STANDING_LED) && !is_spare(commander, order) &&
           staff_task_of_unit(commander->staff, unit->id) == NULL &&
           has_something_to_do(view, unit);
}

int commander_count_awaiting(const struct commander *commander)
{
    const struct army *army = army_of(commander);
    int count = 0;
    for (int i = 0; i < army->count; i++) {
        count += commander_awaits(commander, &army->units[i]);
    }
    return count;
}

void commander_advance(struct commander *commander)
{
    const struct grid *grid = &commander->display.view->grid;
    const struct army *army = army_of(commander);
    const struct unit *chosen = commander_selected(commander);
    const int from = chosen != NULL ? chosen->square : commander->display.cursor;
    int nearest = INT_MAX;
    for (int i = 0; i < army->count; i++) {
        const struct unit *unit = &army->units[i];
        const int distance = grid_distance(grid, from, unit->square);
        if (distance < nearest && commander_awaits(commander, unit)) {
            nearest = distance;
            chosen = unit;
        }
    }
    if (chosen != NULL) {
        commander_select(commander, chosen);
    }
}

void commander_cycle(struct commander *commander, int step)
{
    const struct army *army = army_of(commander);
    const struct unit *current = commander_selected(commander);
    const int start = current != NULL ? (int)(current - army->units) : 0;
    const bool others_await = commander_count_awaiting(commander) >
                              (current != NULL && commander_awaits(commander, current));
    for (int i = 1; i <= army->count; i++) {
        const struct unit *unit = &army->units[(start + army->count + i * step) % army->count];
        const bool ready =
            commander_awaits(commander, unit) ||
            (unit_is_aircraft(unit) && !unit->acted && commander_is_idle(commander, unit->id));
        if (others_await ? ready : !unit_is_aboard(unit)) {
            commander_select(commander, unit);
            return;
        }
    }
}

/* A unit bound for a rally point is free for tasks, but must not be led off as a spare. */
static bool is_reserved(const struct commander *commander, int unit_id)
{
    const struct standing_order order = standing_of(&commander->standing, unit_id);
    return standing_reserves(order) ||
           (order.kind == STANDING_RALLYING && staff_has_charge(commander->staff, CHARGE_UNITS));
}

void commander_reserve(struct commander *commander)
{
    const struct army *army = army_of(commander);
    for (int i = 0; i < army->count; i++) {
        const struct unit *unit = &army->units[i];
        const int leader = unit_is_aboard(unit) ? unit->carrier : unit->id;
        staff_reserve_unit(commander->staff, unit->id, is_reserved(commander, leader));
    }
}

bool commander_release_led(struct commander *commander)
{
    const bool released = standing_release_led(&commander->standing, commander->display.view->turn);
    commander_reserve(commander);
    return released;
}

void commander_assign(struct commander *commander, int unit_id, enum standing_kind kind, int goal)
{
    const struct position *view = commander->display.view;
    const struct unit *unit = unit_find(view, commander->side, unit_id);
    if (unit != NULL) {
        standing_give(&commander->standing, view, unit, kind, goal);
        staff_reserve_unit(commander->staff, unit_id, true);
        commander_reserve(commander);
    }
}

struct message commander_word_orders(const struct commander *commander, const struct unit *unit)
{
    static const char *const postures[STANDING_KIND_COUNT] = {
        [STANDING_RESTING] = "resting",
        [STANDING_STANDBY] = "waiting for a task",
        [STANDING_SENTRY] = "standing sentry",
    };
    const struct position *view = commander->display.view;
    const struct task *task = staff_task_of_unit(commander->staff, unit->id);
    const struct standing_order order = standing_of(&commander->standing, unit->id);
    if (task != NULL) {
        return task_words_name(view, commander->side, task);
    }
    struct message words = {.square = unit->square};
    if (is_spare(commander, order.kind)) {
        text_format(words.text, sizeof words.text, "left to the staff");
    } else if (order.goal != NO_SQUARE) {
        text_format(words.text, sizeof words.text, "%s to %s",
                    standing_travels(order) ? "going" : "was going",
                    wording_place(view, order.goal).text);
    } else if (postures[order.kind] != NULL) {
        text_copy(words.text, sizeof words.text, postures[order.kind]);
    }
    return words;
}

void commander_describe_orders(const struct commander *commander, const struct unit *unit,
                               struct card *card)
{
    const struct message words = commander_word_orders(commander, unit);
    if (words.text[0] != '\0') {
        card_add(card, style_ink(INK_KEY), "%s%s",
                 staff_task_of_unit(commander->staff, unit->id) != NULL ? "task: " : "",
                 words.text);
    }
}
