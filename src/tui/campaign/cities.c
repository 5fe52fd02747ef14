#include "tui/campaign/cities.h"

#include <ctype.h>

#include "ai/staff.h"
#include "base/alloc.h"
#include "campaign/costs.h"
#include "campaign/legal.h"
#include "tui/campaign/city_order.h"
#include "tui/campaign/describe.h"
#include "tui/campaign/picker.h"
#include "tui/campaign/task_words.h"
#include "tui/campaign/window.h"

/* The items that follow the kinds of unit in a city's menu. */
enum extra { EXTRA_HURRY, EXTRA_RALLY, EXTRA_STOP, EXTRA_COUNT };

/* The text that a menu's item points to. */
struct row {
    struct name label;
    char detail[MESSAGE_SIZE];
    struct error help;
};

static bool is_idle(const struct screen *screen, int square)
{
    const struct square *place = &screen_view(screen)->squares[square];
    return place->structure == STRUCTURE_CITY && place->owner == screen->me->side &&
           place->building == NO_KIND && staff_task_of_city(screen->me->staff, square) == NULL &&
           !staff_has_charge(screen->me->staff, CHARGE_CITIES);
}

int cities_find_idle(const struct screen *screen)
{
    const struct square_list *sites = &screen_view(screen)->sites;
    for (int i = 0; i < sites->count; i++) {
        if (is_idle(screen, sites->items[i])) {
            return sites->items[i];
        }
    }
    return NO_SQUARE;
}

/* The next idle city captured since the last call, or NO_SQUARE. */
static int take_new(struct screen *screen)
{
    struct commander *me = screen->me;
    const struct event_log *log = me->display.messages.events;
    me->events_attended = min_int(me->events_attended, log->count);
    while (me->events_attended < log->count) {
        const struct event *event = &log->events[me->events_attended++];
        if (event->kind == EVENT_CAPTURED && is_idle(screen, event->square)) {
            return event->square;
        }
    }
    return NO_SQUARE;
}

/* An item for an order, with the reason as its help if the order would be refused. */
static struct menu_item order_item(const struct position *view, struct order order,
                                   const char *label, int key, struct row *row)
{
    const bool legal = legal_check(view, order, &row->help);
    return (struct menu_item){.label = label,
                              .detail = row->detail,
                              .help = wording_capitalise(row->help.message),
                              .key = key,
                              .disabled = !legal};
}

static struct order build_order(int city, int kind)
{
    struct order order = order_of(ORDER_BUILD, city, NO_SQUARE);
    order.unit_kind = kind;
    return order;
}

static struct menu_item product_item(const struct position *view, int city, int index,
                                     struct row *row)
{
    const struct unit_kind *kind = position_kind(view, view->viewer, index);
    const bool current = view->squares[city].building == index;
    const int turns = cost_of_unit(view, city, index);
    struct text numbers = {0};
    describe_kind(kind, &numbers);
    error_set(&row->help, "%s", text_string(&numbers));
    text_free(&numbers);
    text_format(row->detail, sizeof row->detail, "%2d %s%s", turns, turns == 1 ? "turn " : "turns",
                current ? "  now" : "");
    const bool possible = legal_product(view, city, index, &row->help);
    return (struct menu_item){.label = kind->name,
                              .detail = row->detail,
                              .help = wording_capitalise(row->help.message),
                              .key = tolower(kind->glyph),
                              .disabled = !possible};
}

static int turns_to_deliver(const struct position *view, int city)
{
    const struct square *place = &view->squares[city];
    return max_int(1, position_kind(view, view->viewer, place->building)->build - place->progress);
}

/* Whether the units in being, and those that other cities deliver first, will leave it no room. */
static bool limit_blocks_hurry(const struct position *view, int city)
{
    const int due = turns_to_deliver(view, city) - 1;
    int units = view->sides[view->viewer].army.count;
    for (int i = 0; i < view->sites.count; i++) {
        const int other = view->sites.items[i];
        const struct square *place = &view->squares[other];
        if (other == city || place->owner != view->viewer || place->building == NO_KIND) {
            continue;
        }
        /* Within a turn, cities deliver in the order of their squares. */
        const int spare = (other < city ? due : due - 1) - turns_to_deliver(view, other);
        if (spare >= 0) {
            units += 1 + spare / position_kind(view, view->viewer, place->building)->build;
        }
    }
    return units >= position_unit_limit(view, view->viewer);
}

static void hurry_city(struct screen *screen, int city)
{
    const struct position *view = screen_view(screen);
    char question[MESSAGE_SIZE];
    text_format(question, sizeof question,
                "You will be at the limit of %d units, so the %s would only wait. Hurry it anyway?",
                position_unit_limit(view, view->viewer),
                describe_production(view, city).product.text);
    if (!limit_blocks_hurry(view, city) ||
        widget_confirm(screen->terminal, window_backdrop(screen), question)) {
        screen_order(screen, order_of(ORDER_HURRY, city, NO_SQUARE), NULL);
    }
}

static void add_extras(const struct screen *screen, int city, struct menu_item items[EXTRA_COUNT],
                       struct row rows[EXTRA_COUNT])
{
    const struct position *view = screen_view(screen);
    struct row *hurry = &rows[EXTRA_HURRY];
    text_format(hurry->detail, sizeof hurry->detail, "%2d energy",
                position_rules(view, view->viewer)->hurry_cost);
    error_set(&hurry->help, "Brings the unit a turn nearer");
    items[EXTRA_HURRY] =
        order_item(view, order_of(ORDER_HURRY, city, NO_SQUARE), "hurry", '+', hurry);
    if (!items[EXTRA_HURRY].disabled && limit_blocks_hurry(view, city)) {
        items[EXTRA_HURRY].ink = INK_WARNING;
        items[EXTRA_HURRY].help = "The unit limit will hold it back all the same";
    }

    const int point = standing_rally_point(&screen->me->standing, city);
    struct row *rally = &rows[EXTRA_RALLY];
    text_copy(rally->detail, sizeof rally->detail,
              point != NO_SQUARE ? wording_place(view, point).text : "");
    items[EXTRA_RALLY] =
        (struct menu_item){.label = "rally",
                           .detail = rally->detail,
                           .help = "Sets a point where new units go, to wait for a task",
                           .key = '>'};
    items[EXTRA_STOP] = (struct menu_item){
        .label = "nothing", .help = "Leaves the city free to build for tasks", .key = '-'};
    if (staff_has_charge(screen->me->staff, CHARGE_CITIES)) {
        items[EXTRA_STOP].label = "staff";
        items[EXTRA_STOP].help = "Leaves the city to the staff";
    }
}

static void choose_rally_point(struct screen *screen, int city)
{
    struct picker picker = {.mode = "RALLY POINT", .verb = "set it", .action = ACTION_CITIES};
    square_list_add(&picker.choices, city);
    screen_remark(screen, INK_TEXT, "Choose a square, or the city itself for none.");
    if (picker_run(screen, picker)) {
        const int point = screen->me->display.cursor;
        standing_set_rally_point(&screen->me->standing, city, point == city ? NO_SQUARE : point);
    }
}

static void produce(struct screen *screen, int city, int kind)
{
    const bool to_staff = kind == NO_KIND && staff_has_charge(screen->me->staff, CHARGE_CITIES);
    if (to_staff || screen_view(screen)->squares[city].building == kind ||
        screen_order(screen, build_order(city, kind), NULL)) {
        staff_reserve_city(screen->me->staff, city, kind != NO_KIND);
        if (kind != NO_KIND && staff_has_charge(screen->me->staff, CHARGE_CITIES)) {
            screen_remark(screen, INK_TEXT,
                          "%s builds only that until you give it back: {cities}, then staff.",
                          wording_place(screen_view(screen), city).text);
        }
    }
}

/* The choice: a kind of unit, an extra past the last kind, or MENU_CANCELLED. */
static int ask_product(struct screen *screen, int city, int selected)
{
    const struct position *view = screen_view(screen);
    const int kinds = position_kind_count(view);
    struct menu_item items[MAX_UNIT_KINDS + EXTRA_COUNT];
    struct row rows[MAX_UNIT_KINDS + EXTRA_COUNT];
    for (int kind = 0; kind < kinds; kind++) {
        items[kind] = product_item(view, city, kind, &rows[kind]);
    }
    add_extras(screen, city, items + kinds, rows + kinds);

    const struct name name = city_name(view->world, city);
    const struct production production = describe_production(view, city);
    char title[MESSAGE_SIZE];
    if (view->squares[city].building == NO_KIND) {
        text_format(title, sizeof title, "What shall %s build?", name.text);
    } else {
        text_format(title, sizeof title, "%s: %s, %s", name.text, production.product.text,
                    production.due.text);
    }
    struct menu menu = {
        .title = title, .items = items, .count = kinds + EXTRA_COUNT, .selected = selected};
    screen->me->display.cursor = city;
    return window_menu(screen, "BUILD", &menu, NULL);
}

/* True if the city was given an order. */
static bool show_one(struct screen *screen, int city)
{
    const int kinds = position_kind_count(screen_view(screen));
    int choice = ask_product(screen, city, max_int(0, screen_view(screen)->squares[city].building));
    while (choice == kinds + EXTRA_HURRY) {
        hurry_city(screen, city);
        choice = ask_product(screen, city, choice);
    }
    if (choice == kinds + EXTRA_RALLY) {
        choose_rally_point(screen, city);
    } else if (choice != MENU_CANCELLED) {
        produce(screen, city, choice < kinds ? choice : NO_KIND);
    }
    return choice != MENU_CANCELLED;
}

static const char *describe_site(const struct world *world, int city)
{
    if (world_is_coastal(world, city)) {
        return "A port";
    }
    if (world->is_chart && world_is_waterside(world, city)) {
        return "A port, perhaps only on a lake,";
    }
    return world_is_lakeside(world, city) ? "Cut off from the ocean" : "Inland";
}

static struct menu_item city_item(const struct screen *screen, int city, int rank, struct row *row)
{
    const struct position *view = screen_view(screen);
    const struct production production = describe_production(view, city);
    const struct task *task = staff_task_of_city(screen->me->staff, city);
    row->label = city_name(view->world, city);
    text_format(row->detail, sizeof row->detail, "%-9s %s", production.product.text,
                production.due.text);
    error_set(&row->help, "%s at %s on %s%s%s", describe_site(view->world, city),
              square_name(&view->grid, city).text, continent_name(view->world, city).text,
              task != NULL ? ", building for: " : "",
              task != NULL ? task_words_name(view, screen->me->side, task).text : "");
    return (struct menu_item){.label = row->label.text,
                              .detail = row->detail,
                              .help = row->help.message,
                              .key = menu_letter(screen->terminal, rank, "w"),
                              .ink = is_idle(screen, city) ? INK_WARNING : INK_TEXT};
}

/* The cities now held, each with its rank among all ever held, which gives it its letter. */
struct city_list {
    struct square_list squares;
    struct square_list ranks;
};

static struct city_list list_cities(const struct screen *screen)
{
    const struct position *view = screen_view(screen);
    struct square_list all = city_order(view, screen->me->display.messages.events);
    struct city_list list = {0};
    for (int i = 0; i < all.count; i++) {
        if (view->squares[all.items[i]].owner == screen->me->side) {
            square_list_add(&list.squares, all.items[i]);
            square_list_add(&list.ranks, i);
        }
    }
    square_list_free(&all);
    return list;
}

/* The index of a city in the list, their count for weapons, or MENU_CANCELLED. */
static int ask_city(struct screen *screen, const struct city_list *list, int selected)
{
    const struct square_list *cities = &list->squares;
    const struct position *view = screen_view(screen);
    struct menu_item *items = alloc_zeroed(cities->count + 1, sizeof *items);
    struct row *rows = alloc_zeroed(cities->count + 1, sizeof *rows);
    for (int i = 0; i < cities->count; i++) {
        items[i] = city_item(screen, cities->items[i], list->ranks.items[i], &rows[i]);
    }
    struct row *weapons = &rows[cities->count];
    text_format(weapons->detail, sizeof weapons->detail, "%d energy",
                position_rules(view, view->viewer)->weapons_cost);
    error_set(&weapons->help, "Adds %d to every attack, for good",
              position_rules(view, view->viewer)->weapons_bonus);
    items[cities->count] =
        order_item(view, order_of(ORDER_WEAPONS, NO_SQUARE, NO_SQUARE), "weapons", 'w', weapons);

    struct menu menu = {
        .title = "Which city?", .items = items, .count = cities->count + 1, .selected = selected};
    struct square_list squares = square_list_copy(cities);
    square_list_add(&squares, NO_SQUARE);
    const int choice = window_menu(screen, "CITIES", &menu, squares.items);
    square_list_free(&squares);
    free(items);
    free(rows);
    return choice;
}

void cities_show(struct screen *screen)
{
    const int idle = cities_find_idle(screen);
    const int pointed = screen->pointed;
    screen->pointed = NO_SQUARE;
    struct city_list list = list_cities(screen);
    const struct square_list *cities = &list.squares;
    int choice = 0;
    for (int i = 0; i < cities->count; i++) {
        choice = cities->items[i] == idle ? i : choice;
    }
    bool done = square_list_contains(cities, pointed) && show_one(screen, pointed);
    while (!done) {
        choice = ask_city(screen, &list, choice);
        if (choice == cities->count) {
            screen_order(screen, order_of(ORDER_WEAPONS, NO_SQUARE, NO_SQUARE), NULL);
        }
        done = choice < 0 || choice >= cities->count || show_one(screen, cities->items[choice]);
    }
    square_list_free(&list.squares);
    square_list_free(&list.ranks);
}

/* No key typed before the question was seen answers it. */
bool cities_attend_new(struct screen *screen)
{
    const int city = take_new(screen);
    if (city == NO_SQUARE) {
        return false;
    }
    screen->run_turns = 0;
    input_discard(screen->terminal);
    screen_remark(screen, INK_GOOD, "%s is yours. Choose what it builds, or {back} for nothing.",
                  wording_place(screen_view(screen), city).text);
    undo_before(screen);
    show_one(screen, city);
    undo_after(screen);
    return true;
}
