#include "tui/campaign/window.h"

#include "campaign/units.h"
#include "tui/campaign/air_commands.h"
#include "tui/campaign/command_hints.h"
#include "tui/campaign/describe.h"
#include "tui/campaign/help.h"

enum { LESSON_WIDTH = 100, MENU_HELP_ROWS = 4 };

void window_begin(struct screen *screen)
{
    struct display *display = &screen->me->display;
    display_begin(screen->terminal, display);
    if (screen->guarded) {
        text_copy(display->caption, sizeof display->caption, terminal_caption(screen->terminal));
    }
    const struct army *army = &display->view->sides[screen->me->side].army;
    for (int i = 0; i < army->count; i++) {
        const struct unit *unit = &army->units[i];
        const bool awaits = commander_awaits(screen->me, unit);
        if (unit_is_aircraft(unit) && (awaits || unit->id == screen->me->selected)) {
            canvas_paint_aircraft(&display->canvas, unit);
        }
        if (awaits) {
            canvas_paint_ready(&display->canvas, unit);
        }
    }
}

/* A remark too long for the foot line grows upward, over the map. */
static void draw_foot(struct screen *screen, struct area window, struct mode mode)
{
    struct terminal *terminal = screen->terminal;
    const char *remark = text_string(&screen->remark);
    const int indent = draw_width(mode.name) + 3;
    struct area foot = area_cut_bottom(
        &window, max_int(1, draw_wrapped_height(remark, max_int(1, window.width - indent))));
    draw_fill(terminal, foot, style_ink(INK_TEXT), ' ');
    draw_format(terminal, foot, 0, 0, style_of(INK_TEXT, GROUND_CURSOR), " %s ", mode.name);
    area_cut_left(&foot, indent);
    if (screen->remark.length > 0) {
        draw_wrapped(terminal, foot, 0, style_ink(screen->remark_ink), remark);
    } else {
        draw_hints(terminal, foot, mode.hints, mode.hint_count);
    }
}

/* Takes its rows from the bottom of `area`, or lies just under the map if there is room. */
static void draw_lesson(struct screen *screen, struct area *area)
{
    const struct instruction lesson = screen->coach.teach(screen->coach.context, screen);
    struct display *display = &screen->me->display;
    struct text text = {0};
    help_expand(screen->terminal, lesson.text, &text);
    const int width = min_int(area->width, LESSON_WIDTH);
    const int height = draw_wrapped_height(text_string(&text), max_int(1, width - 4)) + 2;
    const struct area box = area_centred(area_cut_bottom(area, height), width, height);
    draw_wrapped(screen->terminal, draw_box(screen->terminal, box, lesson.title), 0,
                 style_ink(INK_TEXT), text_string(&text));
    text_free(&text);
    if (lesson.square != NO_SQUARE) {
        canvas_label(&display->canvas, lesson.square, GROUND_HIGHLIGHT, '<');
    }
}

void window_draw(struct screen *screen, struct mode mode)
{
    const struct area window = draw_begin(screen->terminal);
    struct area area = window;
    area_cut_bottom(&area, 1);
    if (screen->coach.teach != NULL) {
        draw_lesson(screen, &area);
    }
    display_draw(screen->terminal, area, &screen->me->display);
    draw_foot(screen, window, mode);
}

void window_describe_cursor(struct screen *screen)
{
    struct display *display = &screen->me->display;
    describe_square(display->shown, screen->me->side, display->cursor, &display->card);
    const struct unit *unit = unit_at(display->view, display->cursor);
    if (unit != NULL && unit->side == screen->me->side) {
        commander_describe_orders(screen->me, unit, &display->card);
    }
}

static struct mode orders_mode(const struct screen *screen, struct hint hints[MAX_COMMAND_HINTS])
{
    static const struct hint waiting[] = {{ACTION_LOOK, "look", NULL},
                                          {ACTION_MESSAGES, "messages", NULL},
                                          {ACTION_SAVE, "leave for now", NULL},
                                          {ACTION_HELP, "help", NULL}};
    if (!screen_is_my_turn(screen)) {
        return (struct mode){"WAITING", waiting, COUNT_OF(waiting)};
    }
    struct mode mode = {"MOVE", hints, command_hints(screen, hints)};
    if (screen->confirming) {
        mode.name = "END TURN?";
    } else if (screen->me->display.debug) {
        mode.name = "DEBUG";
    } else if (commander_count_awaiting(screen->me) == 0) {
        mode.name = "READY";
    }
    return mode;
}

void window_draw_orders(struct screen *screen)
{
    struct display *display = &screen->me->display;
    const struct unit *unit = commander_selected(screen->me);
    display->cursor = unit != NULL ? unit->square : display->cursor;
    window_begin(screen);
    if (!screen_is_my_turn(screen)) {
        const enum side enemy = side_enemy(screen->me->side);
        card_add(&display->card, style_ink(ink_of_side(enemy)), "Waiting for %s to move.",
                 seat_name(&match_header(screen->match)->seats[enemy]));
    } else if (unit != NULL) {
        if (unit_is_aircraft(unit) && display->overlay == OVERLAY_NONE) {
            air_paint_range(display, unit);
        }
        describe_unit(display->view, unit, &display->card);
        commander_describe_orders(screen->me, unit, &display->card);
    } else {
        window_describe_cursor(screen);
    }
    struct hint hints[MAX_COMMAND_HINTS];
    window_draw(screen, orders_mode(screen, hints));
}

bool window_pause(struct screen *screen, const char *mode, int milliseconds)
{
    static const struct hint hints[] = {{.key = "any key", .label = "stops"}};
    const bool running = screen->run_turns > 0;
    window_begin(screen);
    window_draw(screen, (struct mode){running ? "RUNNING" : mode, hints, running});
    return input_pause(screen->terminal, milliseconds);
}

static void draw_backdrop(void *context)
{
    struct screen *screen = context;
    window_begin(screen);
    window_describe_cursor(screen);
    window_draw(screen, (struct mode){.name = "QUESTION"});
}

struct backdrop window_backdrop(struct screen *screen)
{
    return (struct backdrop){draw_backdrop, screen};
}

struct area window_draw_menu(struct screen *screen, struct mode mode, struct menu *menu,
                             const int *squares)
{
    struct terminal *terminal = screen->terminal;
    struct display *display = &screen->me->display;
    if (squares != NULL && squares[menu->selected] != NO_SQUARE) {
        display->cursor = squares[menu->selected];
    }
    window_begin(screen);
    display->card_alone = true;
    card_add(&display->card, style_bold(INK_HEADING), "%s", menu->title);
    window_draw(screen, mode);

    struct area area = display->sidebar_area;
    area_cut_top(&area, card_height(&display->card, area.width) + 1);
    const int rows = max_int(area.height - MENU_HELP_ROWS, area.height / 2);
    const struct area list = area_cut_top(&area, min_int(menu->count, rows));
    menu_draw_items(terminal, list, menu);
    if (menu->items[menu->selected].help != NULL) {
        draw_wrapped(terminal, area, 1, style_ink(INK_TEXT), menu->items[menu->selected].help);
    }
    return list;
}

struct area window_draw_list(struct screen *screen, struct mode mode, struct menu *menu,
                             const struct card *detail)
{
    enum { LEAST_ROWS = 3 };
    struct display *display = &screen->me->display;
    display->card_alone = true;
    card_add(&display->card, style_bold(INK_HEADING), "%s", menu->title);
    window_draw(screen, mode);

    struct area area = display->sidebar_area;
    area_cut_top(&area, card_height(&display->card, area.width));
    const int rows = max_int(LEAST_ROWS, area.height - card_height(detail, area.width) - 1);
    const struct area list = area_cut_top(&area, min_int(menu->count, rows));
    menu_draw_items(screen->terminal, list, menu);
    area_cut_top(&area, 1);
    card_draw(screen->terminal, area, detail);
    return list;
}

int window_menu(struct screen *screen, const char *mode, struct menu *menu, const int *squares)
{
    static const struct hint hints[] = {{ACTION_SELECT, "choose", NULL},
                                        {.key = "arrows", .label = "select"},
                                        {ACTION_BACK, "back", NULL}};
    int answer = MENU_UNDECIDED;
    while (answer == MENU_UNDECIDED) {
        const struct area list =
            window_draw_menu(screen, (struct mode){mode, hints, COUNT_OF(hints)}, menu, squares);
        answer = menu_answer(menu, list, input_read(screen->terminal, KEYS_MENU));
        text_clear(&screen->remark);
    }
    return answer;
}
