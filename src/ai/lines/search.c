#include "ai/lines/search.h"

#include "campaign/costs.h"
#include "campaign/gap.h"
#include "campaign/lines.h"
#include "graph/distances.h"

/* Prices, in about a quarter of a turn's work. The style has those that are a matter of taste. */
enum {
    BARRED = 0,
    PRICE_SQUARE = 1,
    PRICE_CLAIM_STOP = 6,
    PRICE_CLAIM_WALK = 4,
    PRICE_NEEDLESS_WALK = 7,
    USUAL_TOWER_COST = 4, /* the energy for which the style's price_of_tower stands */
    PRICE_NEUTRAL_CITY = 13,
    PRICE_ENEMY_GARRISON = 60,
    PRICE_ENEMY_LINE = 30,
    PRICE_UNKNOWN = 3,       /* for the chance that an uncharted square is no use, */
    PRICE_SUPPOSED_LAND = 2, /* or less, if it lies near known land */
    DOUBT_PER_TURN = 40,     /* in hundredths: what is still dark late on is hard to get at */
    MAX_PRICE = OPEN_LIST_SPAN / (MAX_STRAIT + 2),
    SEARCH_STRIDE = 8, /* by which the cost rises before a search looks whether it has arrived */
};

void line_search_bias(const struct situation *now, const struct course *course, int bias)
{
    struct square_list squares = {0};
    course_list_squares(course, &now->view->grid, &squares);
    for (int i = 0; i < squares.count; i++) {
        now->work->line_bias[squares.items[i]] = (int8_t)bias;
    }
    square_list_free(&squares);
}

static uint8_t price_of(int extra)
{
    return clamp_int(PRICE_SQUARE + extra, PRICE_SQUARE, MAX_PRICE);
}

/* What it takes to clear a square of the enemy's units and lines. */
static int clearing_price(const struct situation *now, int square)
{
    const struct square *place = &now->view->squares[square];
    if (place->unit_side == now->enemy && lines_exposed(now->view, now->side, square) &&
        kind_is_armed(unit_kind(now->view, unit_at(now->view, square)))) {
        return now->style->price_of_enemy;
    }
    return square_line_side(place) == now->enemy ? PRICE_ENEMY_LINE : 0;
}

/* What taking a square costs, beyond sending a unit there. */
static int conquest_price(const struct situation *now, int square)
{
    const struct square *place = &now->view->squares[square];
    const int homeland =
        geography_is_home(now->geography, now->enemy, square) ? now->style->price_of_homeland : 0;
    if (place->owner == SIDE_NONE) {
        return homeland + (square_has_garrison(place) ? PRICE_NEUTRAL_CITY : 0);
    }
    return square_has_garrison(place) ? PRICE_ENEMY_GARRISON
                                      : homeland + now->style->price_of_enemy_land;
}

static int tower_price(const struct situation *now, int square, int usual_tower)
{
    return usual_tower * cost_of_tower(now->view, now->side, square) / USUAL_TOWER_COST;
}

/* An outpost needs no troops and takes no time, so a side that has them shuns the need to walk. */
static int walk_price(const struct situation *now)
{
    return now->rules->tower.outposts ? PRICE_NEEDLESS_WALK : PRICE_CLAIM_WALK;
}

static struct line_prices price_land(const struct situation *now, int square, int extra,
                                     int usual_tower)
{
    const struct square *place = &now->view->squares[square];
    const int tower = tower_price(now, square, usual_tower);
    struct line_prices prices = {BARRED, BARRED, BARRED};
    if (place->structure == STRUCTURE_NONE) {
        prices.line = price_of(extra);
    }
    if (place->owner == now->side) {
        prices.walk = price_of(extra);
        if (place->structure != STRUCTURE_FORT) {
            prices.stop = price_of(extra + (square_is_node(place, now->side) ? 0 : tower));
        }
    } else if (now->in_reach[now->geography->region[square]]) {
        const int taking = extra + conquest_price(now, square);
        prices.walk = price_of(taking + walk_price(now));
        prices.stop =
            price_of(taking + PRICE_CLAIM_STOP + (structure_is_site(place->structure) ? 0 : tower));
    }
    if (course_is_outpost(now->view, now->side, square)) {
        prices.stop = price_of(extra + tower);
    }
    return prices;
}

/* A course hopes that an uncharted square is whatever it needs, and explorers go to see. */
static struct line_prices price_unknown(const struct situation *now, int square, int extra,
                                        int usual_tower)
{
    const int claim = now->rules->tower.outposts ? 0 : PRICE_CLAIM_STOP;
    extra += PRICE_UNKNOWN + now->view->turn * DOUBT_PER_TURN / PERCENT;
    return (struct line_prices){
        .line = price_of(extra),
        .stop = price_of(extra + claim + tower_price(now, square, usual_tower)),
        .walk = price_of(extra + walk_price(now)),
    };
}

static struct line_prices price_square(const struct situation *now, int square, int usual_tower)
{
    struct line_prices prices = {BARRED, BARRED, BARRED};
    if (!lines_terrain_admits(now->view, now->side, square)) {
        return prices;
    }
    int extra = now->work->line_bias[square] + clearing_price(now, square);
    if (now->foes.danger[square] > 0 && now->view->squares[square].flow_side != now->side) {
        extra += now->style->price_of_danger;
    }
    const bool unknown = world_is_unknown(now->view->world, square);
    if (geography_is_land(now->geography, square)) {
        return price_land(now, square, extra + (unknown ? PRICE_SUPPOSED_LAND : 0), usual_tower);
    }
    if (unknown) {
        return price_unknown(now, square, extra, usual_tower);
    }
    const bool exposed = lines_exposed(now->view, now->side, square);
    prices.line = price_of(extra + (exposed ? now->style->price_of_sea : 0));
    return prices;
}

/* Returns whether any price differs from the latest search's. */
static bool price_squares(const struct situation *now, int length)
{
    const int usual_tower = situation_energy_price(now, now->style->price_of_tower);
    bool changed = false;
    struct workspace *work = now->work;
    for (int square = 0; square < length; square++) {
        const struct line_prices prices = price_square(now, square, usual_tower);
        changed |= memcmp(&prices, &work->line_prices[square], sizeof prices) != 0;
        work->line_prices[square] = prices;
    }
    memset(work->line_bias, 0, length * sizeof *work->line_bias);
    return changed;
}

/* The same of the base squares that the search starts from. */
static bool list_sources(const struct situation *now)
{
    bool changed = false;
    for (int i = 0; i < BASE_SQUARES; i++) {
        const int base = now->geography->base[now->side][i];
        const int source = now->view->squares[base].owner == now->side ? base : NO_SQUARE;
        changed |= source != now->work->line_sources[i];
        now->work->line_sources[i] = source;
    }
    return changed;
}

static inline void offer(struct workspace *work, int state, int cost, int previous)
{
    if (cost < work->line_cost[state]) {
        work->line_cost[state] = cost;
        work->line_previous[state] = previous;
        open_list_add(&work->line_open, state, cost);
    }
}

static void lay_lines(struct workspace *work, int node, int step, int span)
{
    int cost = work->line_cost[node];
    int square = node;
    for (int between = 0; between <= span; between++) {
        square += step;
        const struct line_prices prices = work->line_prices[square];
        if (prices.stop != BARRED && cost + prices.stop < work->line_cost[node] + OPEN_LIST_SPAN) {
            offer(work, square, cost + prices.stop, node);
        }
        if (prices.line == BARRED) {
            return;
        }
        cost += prices.line;
    }
}

void line_search_run(const struct situation *now)
{
    struct workspace *work = now->work;
    const int length = grid_length(&now->view->grid);
    const bool repriced = price_squares(now, length);
    if (!list_sources(now) && !repriced) {
        return; /* the latest search still holds */
    }
    distances_fill_no_route(work->line_cost, 2 * length);
    open_list_reset(&work->line_open, 0);
    for (int i = 0; i < BASE_SQUARES; i++) {
        if (work->line_sources[i] != NO_SQUARE) {
            offer(work, work->line_sources[i], 0, NO_SQUARE);
        }
    }
}

/* How the side's line may go on from any square. */
struct ways {
    int steps[MAX_NEIGHBOURS];
    int count;
    int span;
};

static void expand(const struct situation *now, const struct ways *ways, int state, int length)
{
    struct workspace *work = now->work;
    const int cost = work->line_cost[state];
    const bool on_foot = state >= length;
    const int square = on_foot ? state - length : state;
    if (work->line_cost[square] < cost) {
        return; /* every walk from here is cheaper from the end of a pipeline */
    }
    for (int rank = 0; rank < ways->count; rank++) {
        const int step = ways->steps[rank];
        const int walk = work->line_prices[square + step].walk;
        if (walk != BARRED) {
            /* Troops take two steps over a corner. */
            const bool is_long =
                rank >= DIRECTION_COUNT && now->view->squares[square + step].owner != now->side;
            offer(work, length + square + step, cost + (is_long ? 2 * walk : walk), state);
        }
        if (!on_foot && rank < DIRECTION_COUNT) {
            lay_lines(work, square, step, ways->span);
        }
    }
}

/* Whether the search has gone far enough that it can find no better way to the state. */
static bool is_settled(const struct workspace *work, int state)
{
    return work->line_open.waiting == 0 || work->line_cost[state] <= work->line_open.cost;
}

static void search_further(const struct situation *now)
{
    struct workspace *work = now->work;
    const int length = grid_length(&now->view->grid);
    const int limit = work->line_open.cost + SEARCH_STRIDE;
    struct ways ways = {.span = lines_span(now->view, now->side)};
    ways.count = gap_list_steps(now->view, now->side, ways.steps);
    int state = 0;
    while (work->line_open.cost < limit && open_list_take(&work->line_open, &state)) {
        if (work->line_cost[state] == work->line_open.cost) {
            expand(now, &ways, state, length);
        }
    }
}

static bool trace(const struct situation *now, int state, struct course *course)
{
    const int length = grid_length(&now->view->grid);
    course_clear(course);
    if (now->work->line_cost[state] == NO_ROUTE) {
        return false;
    }
    for (; state != NO_SQUARE; state = now->work->line_previous[state]) {
        if (state >= length) {
            square_list_add(&course->walk, state - length);
        } else {
            square_list_add(&course->stops, state);
        }
    }
    square_list_reverse(&course->stops);
    square_list_reverse(&course->walk);
    return true;
}

bool line_search_to_node(const struct situation *now, int square, struct course *course)
{
    while (!is_settled(now->work, square)) {
        search_further(now);
    }
    return trace(now, square, course);
}

/* The state that is the cheapest so far. */
static int cheapest_on_edge(const struct situation *now, enum direction edge)
{
    const struct grid *grid = &now->view->grid;
    const int *cost = now->work->line_cost;
    const int length = grid_length(grid);
    const bool is_row = edge == DIRECTION_NORTH || edge == DIRECTION_SOUTH;
    int square = grid_index(grid, edge == DIRECTION_EAST ? grid->width : 1,
                            edge == DIRECTION_SOUTH ? grid->height : 1);
    int best = NO_SQUARE;
    for (int left = is_row ? grid->width : grid->height; left > 0; left--) {
        for (int state = square; state < 2 * length; state += length) {
            best = cost[state] < cost[best] ? state : best;
        }
        square += is_row ? 1 : grid->stride;
    }
    return best;
}

bool line_search_to_edge(const struct situation *now, enum direction edge, struct course *course)
{
    while (!is_settled(now->work, cheapest_on_edge(now, edge))) {
        search_further(now);
    }
    return trace(now, cheapest_on_edge(now, edge), course);
}
