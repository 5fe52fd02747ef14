#include "tui/campaign/task_targets.h"

#include "ai/overlay.h"
#include "base/numbers.h"
#include "campaign/gap.h"
#include "campaign/objective.h"
#include "campaign/units.h"
#include "tui/campaign/picker.h"

bool task_target_is_prize(const struct position *view, int square)
{
    const struct square *place = &view->squares[square];
    return structure_is_prize(place->structure) && place->owner != view->viewer;
}

bool task_target_is_in_homeland(const struct position *view, int square)
{
    return world_is_home(view->world, side_enemy(view->viewer), square) &&
           !world_is_home(view->world, view->viewer, square);
}

static bool is_near_prize(const struct position *view, int square)
{
    return task_target_is_prize(view, square) && !task_target_is_in_homeland(view, square);
}

static bool is_home_prize(const struct position *view, int square)
{
    return task_target_is_prize(view, square) && world_is_home(view->world, view->viewer, square);
}

static bool is_city_to_take(const struct position *view, int square)
{
    return square == view->sides[view->viewer].aims.city;
}

static bool is_dark_well(const struct position *view, int square)
{
    return square == view->sides[view->viewer].aims.well &&
           objective_well_is_dark(view, view->viewer);
}

static void add_once(struct square_list *targets, int square)
{
    if (!square_list_contains(targets, square)) {
        square_list_add(targets, square);
    }
}

/* Adds the known sites of that kind that pass the test, nearest first. */
static void add_sites(const struct screen *screen, enum structure structure,
                      bool (*wanted)(const struct position *view, int square),
                      struct square_list *targets)
{
    const struct position *view = screen_view(screen);
    struct square_list sites =
        square_list_copy(structure == STRUCTURE_RUIN ? &view->ruins : &view->sites);
    picker_sort(&sites, &view->grid, screen->me->display.cursor);
    for (int i = 0; i < sites.count; i++) {
        const int site = sites.items[i];
        if (view->squares[site].structure == structure && wanted(view, site)) {
            add_once(targets, site);
        }
    }
    square_list_free(&sites);
}

struct square_list task_targets_capture(const struct screen *screen)
{
    struct square_list targets = {0};
    add_sites(screen, STRUCTURE_CITY, is_city_to_take, &targets);
    add_sites(screen, STRUCTURE_CITY, is_home_prize, &targets);
    add_sites(screen, STRUCTURE_RUIN, is_home_prize, &targets);
    add_sites(screen, STRUCTURE_CITY, is_near_prize, &targets);
    add_sites(screen, STRUCTURE_RUIN, is_near_prize, &targets);
    add_sites(screen, STRUCTURE_CITY, task_target_is_prize, &targets);
    add_sites(screen, STRUCTURE_RUIN, task_target_is_prize, &targets);
    add_sites(screen, STRUCTURE_BASE, task_target_is_prize, &targets);
    return targets;
}

static bool is_unconnected(const struct position *view, int square)
{
    return view->squares[square].flow_side != view->viewer;
}

static bool is_handy(const struct position *view, int square)
{
    return is_unconnected(view, square) &&
           view->squares[square].owner != side_enemy(view->viewer) &&
           !task_target_is_in_homeland(view, square);
}

/* The two ends of the cheapest throughline, where they are not yet joined to the base. */
static void add_edges(const struct position *view, struct square_list *targets)
{
    const int base = view->world->base[view->viewer][0];
    struct square_list path = {0};
    if (gap_measure(view, view->viewer, &path) != GAP_NONE) {
        const int ends[] = {path.items[0], path.items[path.count - 1]};
        for (int i = 0; i < COUNT_OF(ends); i++) {
            const bool joined =
                square_holder(&view->squares[ends[i]]) == view->viewer &&
                board_component(view->board, ends[i]) == board_component(view->board, base);
            if (!joined) {
                add_once(targets, ends[i]);
            }
        }
    }
    square_list_free(&path);
}

struct square_list task_targets_pipeline(const struct screen *screen)
{
    struct square_list targets = {0};
    add_sites(screen, STRUCTURE_WELL, is_dark_well, &targets);
    add_sites(screen, STRUCTURE_WELL, is_handy, &targets);
    if (objective_scores(screen_view(screen), screen->me->side)) {
        add_edges(screen_view(screen), &targets);
    }
    add_sites(screen, STRUCTURE_WELL, is_unconnected, &targets);
    return targets;
}

struct square_list task_targets_defend(const struct screen *screen)
{
    return picker_sights(&screen->me->display, false);
}

enum { UNBUILT_TURNS = 1000 };

/* A rough reckoning, for the quickest armed unit; UNBUILT_TURNS if one would have to be built. */
static int turns_to_reach(const struct position *view, int square)
{
    enum { FERRY_TURNS = 6 };
    const struct world *world = view->world;
    const struct army *army = &view->sides[view->viewer].army;
    int least = UNBUILT_TURNS;
    for (int i = 0; i < army->count; i++) {
        const struct unit *unit = &army->units[i];
        const struct unit_kind *kind = unit_kind(view, unit);
        if (kind_is_armed(kind) && world_admits(world, kind->travels, square)) {
            const int steps = grid_distance(&view->grid, unit->square, square);
            const bool ferried = !world_joins(world, unit->square, square);
            least = min_int(least, divide_up(steps, kind->move) + (ferried ? FERRY_TURNS : 0));
        }
    }
    return least;
}

struct cutting {
    const struct screen *screen;
    const struct square_list *route;
    bool finished;
};

/* In turns. Beside a finished line there may be spurs, whose loss would not stop its scoring. */
static int price_spur(const struct cutting *cutting, int square)
{
    enum { SPUR_TURNS = 20 };
    return cutting->finished && !square_list_contains(cutting->route, square) ? SPUR_TURNS : 0;
}

static int guess_cut_turns(const void *context, int square)
{
    enum { FIGHTING_TURNS = 3 };
    const struct cutting *cutting = context;
    const struct position *view = screen_view(cutting->screen);
    const bool defended = view->squares[square].unit_side == side_enemy(view->viewer);
    return turns_to_reach(view, square) + (defended ? FIGHTING_TURNS : 0) +
           price_spur(cutting, square);
}

static int plan_cut_turns(const void *context, int square)
{
    const struct cutting *cutting = context;
    const struct position *view = screen_view(cutting->screen);
    const struct request request = {.kind = TASK_CUT, .square = square};
    struct preview plan = {0};
    const bool dated = staff_preview(cutting->screen->me->staff, view, request, &plan, NULL) &&
                       plan.task.stall == STALL_NONE;
    const int turns = dated ? plan.task.schedule.finish - view->turn : UNBUILT_TURNS;
    preview_free(&plan);
    return turns + price_spur(cutting, square);
}

/* The staff plans the likeliest: fewer on a larger world, where each plan takes longer. */
static void order_cuts(const struct cutting *cutting, struct square_list *targets)
{
    enum { SQUARES_PLANNED = 20000 };
    const struct grid *grid = &screen_view(cutting->screen)->grid;
    picker_sort_by(targets, guess_cut_turns, cutting);
    struct square_list likeliest = *targets;
    likeliest.count = min_int(targets->count, SQUARES_PLANNED / (grid->width * grid->height));
    picker_sort_by(&likeliest, plan_cut_turns, cutting);
}

/* Troops cut a line on open land by walking onto it. */
static bool is_a_step_away(const struct position *view, int square)
{
    const struct square *place = &view->squares[square];
    return world_is_land(view->world, square) && place->owner == side_enemy(view->viewer) &&
           !square_has_garrison(place) && turns_to_reach(view, square) <= 1;
}

/* A finished line with no weak point in it may be attacked anywhere. */
struct square_list task_targets_cut(const struct screen *screen)
{
    const struct position *view = screen_view(screen);
    struct square_list route = {0};
    struct square_list targets = {0};
    overlay_enemy_line(view, &route, &targets);
    const struct cutting cutting = {screen, &route, view->sides[side_enemy(view->viewer)].gap == 0};
    const bool anywhere = targets.count == 0;
    for (int i = 0; i < route.count && cutting.finished; i++) {
        if (anywhere || is_a_step_away(view, route.items[i])) {
            add_once(&targets, route.items[i]);
        }
    }
    order_cuts(&cutting, &targets);
    square_list_free(&route);
    return targets;
}

static void add_transports(const struct position *view, bool laden, struct square_list *targets)
{
    const struct army *army = &view->sides[view->viewer].army;
    for (int i = 0; i < army->count; i++) {
        const struct unit *unit = &army->units[i];
        if (unit_kind(view, unit)->capacity > 0 && (unit_cargo(view, unit, NULL) > 0) == laden) {
            square_list_add(targets, unit->square);
        }
    }
}

struct square_list task_targets_escort(const struct screen *screen)
{
    struct square_list targets = {0};
    add_transports(screen_view(screen), true, &targets);
    add_transports(screen_view(screen), false, &targets);
    return targets;
}
