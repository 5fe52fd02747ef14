#include "tui/campaign/unit_list.h"

#include "base/alloc.h"
#include "campaign/units.h"
#include "tui/campaign/describe.h"
#include "tui/campaign/group.h"
#include "tui/campaign/window.h"

enum { KEY_MARK = ' ', KEY_MARK_IDLE = '*' };

struct row {
    struct name label;
    struct message doing;
};

struct unit_list {
    struct square_list ids; /* passengers go with their ship, and are left out */
    struct row *rows;
    struct menu_item *items;
    struct menu menu;
};

static const struct unit *unit_of(const struct screen *screen, int id)
{
    return unit_find(screen_view(screen), screen->me->side, id);
}

/* A unit keeps its letter while it lives. One that has none takes the first that is free. */
static int letter_of(struct screen *screen, int id)
{
    struct square_list *holders = &screen->lettered[screen->me->side];
    if (!square_list_contains(holders, id)) {
        int place = 0;
        while (place < holders->count && unit_of(screen, holders->items[place]) != NULL) {
            place++;
        }
        if (menu_letter(screen->terminal, place, "") == KEYCODE_NONE) {
            return KEYCODE_NONE;
        }
        if (place == holders->count) {
            square_list_add(holders, id);
        }
        holders->items[place] = id;
    }
    int index = 0;
    while (holders->items[index] != id) {
        index++;
    }
    return menu_letter(screen->terminal, index, "");
}

static void fill_row(struct screen *screen, struct unit_list *list, int index)
{
    const struct position *view = screen_view(screen);
    const struct unit *unit = unit_of(screen, list->ids.items[index]);
    const bool marked = square_list_contains(&screen->me->marked, unit->id);
    const bool awaits = commander_awaits(screen->me, unit);
    struct row *row = &list->rows[index];
    text_format(row->label.text, NAME_SIZE, "%c%c %s%s%s", marked ? '*' : ' ',
                unit_kind(view, unit)->glyph, square_name(&view->grid, unit->square).text,
                unit->veteran.name[0] != '\0' ? " " : "", unit->veteran.name);
    row->doing = commander_word_orders(screen->me, unit);
    if (row->doing.text[0] == '\0') {
        const char *state = unit_is_aircraft(unit) && !unit->acted ? "ready to fly" : "has moved";
        text_copy(row->doing.text, MESSAGE_SIZE, awaits ? "awaits orders" : state);
    }
    list->items[index] = (struct menu_item){.label = row->label.text,
                                            .detail = row->doing.text,
                                            .key = letter_of(screen, unit->id),
                                            .ink = awaits ? INK_WARNING : INK_TEXT};
}

static struct area draw_list(struct screen *screen, struct unit_list *list)
{
    struct commander *me = screen->me;
    for (int i = 0; i < list->ids.count; i++) {
        fill_row(screen, list, i);
    }
    const struct unit *unit = unit_of(screen, list->ids.items[list->menu.selected]);
    struct card detail = {0};
    describe_unit(screen_view(screen), unit, &detail);
    me->display.cursor = unit->square;
    window_begin(screen);
    group_paint(screen);

    const struct hint hints[] = {
        {ACTION_SELECT, me->marked.count > 0 ? "send the marked" : "select", NULL},
        {.key = "Space", .label = "mark"},
        {.key = "*", .label = "mark the idle"},
        {ACTION_BACK, "back", NULL}};
    return window_draw_list(screen, (struct mode){"UNITS", hints, COUNT_OF(hints)}, &list->menu,
                            &detail);
}

static void toggle_mark(struct commander *me, int id)
{
    if (square_list_contains(&me->marked, id)) {
        square_list_remove(&me->marked, id);
    } else {
        square_list_insert_sorted(&me->marked, id);
    }
}

static void mark_idle(struct screen *screen, const struct unit_list *list)
{
    for (int i = 0; i < list->ids.count; i++) {
        if (commander_is_idle(screen->me, list->ids.items[i]) &&
            !unit_is_aircraft(unit_of(screen, list->ids.items[i]))) {
            square_list_insert_sorted(&screen->me->marked, list->ids.items[i]);
        }
    }
    if (screen->me->marked.count == 0) {
        screen_remark(screen, INK_TEXT, "Every unit has something to do.");
    }
}

/* Once any unit is marked, a letter or a click marks another. False when the list is to close. */
static bool answer(struct screen *screen, struct unit_list *list, struct area area)
{
    struct commander *me = screen->me;
    struct menu *menu = &list->menu;
    const struct input input = input_read(screen->terminal, KEYS_MENU);
    text_clear(&screen->remark);
    if (input.key == KEY_MARK) {
        toggle_mark(me, list->ids.items[menu->selected]);
        menu->selected = min_int(menu->selected + 1, menu->count - 1);
        return true;
    }
    if (input.key == KEY_MARK_IDLE) {
        mark_idle(screen, list);
        return true;
    }
    const int chosen = menu_answer(menu, area, input);
    if (chosen < 0) {
        return chosen == MENU_UNDECIDED;
    }
    if (me->marked.count == 0) {
        commander_select(me, unit_of(screen, list->ids.items[chosen]));
        return false;
    }
    if (input.action == ACTION_SELECT) {
        group_go_to(screen);
        return false;
    }
    toggle_mark(me, list->ids.items[chosen]);
    return true;
}

static void run_list(struct screen *screen, struct unit_list *list)
{
    list->rows = alloc_zeroed(list->ids.count, sizeof *list->rows);
    list->items = alloc_zeroed(list->ids.count, sizeof *list->items);
    list->menu.items = list->items;
    list->menu.count = list->ids.count;
    while (answer(screen, list, draw_list(screen, list))) {
    }
    square_list_free(&screen->me->marked);
    free(list->rows);
    free(list->items);
}

void unit_list_show(struct screen *screen)
{
    const struct army *army = &screen_view(screen)->sides[screen->me->side].army;
    struct unit_list list = {.menu = {.title = "Which unit?"}};
    for (int i = 0; i < army->count; i++) {
        if (unit_is_aboard(&army->units[i])) {
            continue;
        }
        if (army->units[i].id == screen->me->selected) {
            list.menu.selected = list.ids.count;
        }
        square_list_add(&list.ids, army->units[i].id);
    }
    if (list.ids.count > 0) {
        run_list(screen, &list);
    } else {
        screen_remark(screen, INK_TEXT, "You have no units. Press {cities} to build some.");
    }
    square_list_free(&list.ids);
}
