#include "tui/campaign/look.h"

#include "campaign/units.h"
#include "tui/campaign/picker.h"

/* Enemies first, then everything else of note, each from the cursor outward. */
static struct square_list sights(const struct vista *vista)
{
    const struct position *shown = vista->shown;
    struct square_list enemies = {0};
    struct square_list others = {0};
    for (int square = 0; square < grid_length(&shown->grid); square++) {
        const struct square *place = &shown->squares[square];
        if (place->unit_side == side_enemy(vista->home)) {
            square_list_add(&enemies, square);
        } else if (place->unit_side != SIDE_NONE || structure_is_site(place->structure)) {
            square_list_add(&others, square);
        }
    }
    picker_sort(&enemies, &shown->grid, vista->cursor);
    picker_sort(&others, &shown->grid, vista->cursor);
    for (int i = 0; i < others.count; i++) {
        square_list_add(&enemies, others.items[i]);
    }
    square_list_free(&others);
    return enemies;
}

static void defer(struct screen *screen, enum action action, int square)
{
    screen->deferred = (struct input){.kind = INPUT_KEY, .action = action};
    screen->pointed = square;
}

static bool pick(struct screen *screen, int square)
{
    const struct position *view = screen_view(screen);
    const struct square *place = &view->squares[square];
    if (place->unit_side == screen->me->side) {
        commander_select(screen->me, unit_at(view, square));
    } else if (place->structure == STRUCTURE_CITY && place->owner == screen->me->side) {
        defer(screen, ACTION_CITIES, square);
    }
    return true;
}

void look_around(struct screen *screen)
{
    picker_run(screen, (struct picker){.mode = "LOOK",
                                       .verb = "pick a unit or city",
                                       .action = ACTION_LOOK,
                                       .browsing = true,
                                       .choices = sights(&screen->me->vista),
                                       .choose = pick});
}

static bool look_closer(struct screen *screen, int square)
{
    defer(screen, ACTION_LOOK, square);
    return true;
}

void look_overview(struct screen *screen)
{
    struct vista *vista = &screen->me->vista;
    const bool debug = vista->debug;
    vista->debug = false;
    vista->panel.overview = true;
    picker_run(screen, (struct picker){.mode = "OVERVIEW",
                                       .verb = "look closer",
                                       .action = ACTION_OVERVIEW,
                                       .browsing = true,
                                       .choices = sights(vista),
                                       .choose = look_closer});
    vista->panel.overview = false;
    vista->debug = debug;
}
