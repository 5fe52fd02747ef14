#include "ai/course.h"
#include "base/numbers.h"
#include "campaign/units.h"
#include "graph/distances.h"

/* Prices, in about a quarter of a turn's work. */
enum {
    BARRED = 0,
    PRICE_SQUARE = 1,
    PRICE_TOWER = 15,
    PRICE_CLAIM_STOP = 6,
    PRICE_CLAIM_WALK = 4,
    PRICE_ENEMY_LAND = 4,
    PRICE_ENEMY_HOME = 5,
    PRICE_DANGER = 2,
    PRICE_NEUTRAL_CITY = 13,
    PRICE_ENEMY_GARRISON = 60,
    PRICE_ENEMY_UNIT = 35,
    PRICE_ENEMY_LINE = 30,
    MAX_PRICE = FRONTIER_SPAN / (MAX_STRAIT + 2),
};

/* What it costs to use a square in each way, or BARRED. */
struct square_prices {
    uint8_t line;
    uint8_t stop;
    uint8_t walk;
};

void surveyor_init(struct surveyor *surveyor, const struct grid *grid)
{
    const int length = grid_length(grid);
    *surveyor = (struct surveyor){
        .length = length,
        .bias = alloc_zeroed(length, sizeof *surveyor->bias),
        .cost = alloc_zeroed(2 * length, sizeof(int)),
        .previous = alloc_zeroed(2 * length, sizeof(int)),
        .prices = alloc_zeroed(length, sizeof *surveyor->prices),
    };
}

void surveyor_free(struct surveyor *surveyor)
{
    free(surveyor->bias);
    free(surveyor->cost);
    free(surveyor->previous);
    free(surveyor->prices);
    free(surveyor->frontier.entries);
}

static uint8_t price_of(int extra)
{
    return clamp_int(PRICE_SQUARE + extra, PRICE_SQUARE, MAX_PRICE);
}

/* What it takes to clear a square of the enemy's units and lines. */
static int clearing_price(const struct position *view, enum side side, int square)
{
    const struct square *place = &view->squares[square];
    const enum side enemy = side_enemy(side);
    if (place->unit_side == enemy && kind_is_armed(unit_kind(view, unit_at(view, square)))) {
        return PRICE_ENEMY_UNIT;
    }
    return square_line_side(place) == enemy ? PRICE_ENEMY_LINE : 0;
}

/* What taking a square costs, beyond sending a unit there. */
static int conquest_price(const struct position *view, enum side side, int square)
{
    const struct square *place = &view->squares[square];
    if (place->owner == SIDE_NONE) {
        return square_has_garrison(place) ? PRICE_NEUTRAL_CITY : 0;
    }
    if (square_has_garrison(place)) {
        return PRICE_ENEMY_GARRISON;
    }
    return PRICE_ENEMY_LAND +
           (world_is_home(view->world, side_enemy(side), square) ? PRICE_ENEMY_HOME : 0);
}

static struct square_prices price_land(const struct position *view, enum side side, int square,
                                       int extra, bool in_reach)
{
    const struct square *place = &view->squares[square];
    struct square_prices prices = {BARRED, BARRED, BARRED};
    if (place->structure == STRUCTURE_NONE) {
        prices.line = price_of(extra);
    }
    if (place->owner == side) {
        prices.walk = price_of(extra);
        if (place->structure != STRUCTURE_FORT) {
            prices.stop = price_of(extra + (square_is_node(place, side) ? 0 : PRICE_TOWER));
        }
    } else if (in_reach) {
        const bool is_site = square_has_garrison(place) || place->structure == STRUCTURE_WELL;
        extra += conquest_price(view, side, square);
        prices.walk = price_of(extra + PRICE_CLAIM_WALK);
        prices.stop = price_of(extra + PRICE_CLAIM_STOP + (is_site ? 0 : PRICE_TOWER));
    }
    return prices;
}

static void price_squares(struct surveyor *surveyor, const struct position *view, enum side side,
                          const struct atlas *atlas, const int *danger)
{
    const struct world *world = view->world;
    for (int square = 0; square < surveyor->length; square++) {
        if (world->terrain[square] == TERRAIN_MOUNTAIN) {
            continue;
        }
        int extra = surveyor->bias[square] + clearing_price(view, side, square);
        if (world_is_sea(world, square)) {
            surveyor->prices[square].line = price_of(extra);
            continue;
        }
        if (danger != NULL && danger[square] > 0 && view->squares[square].flow_side != side) {
            extra += PRICE_DANGER;
        }
        surveyor->prices[square] =
            price_land(view, side, square, extra, atlas->in_reach[world->region[square]]);
    }
    memset(surveyor->bias, 0, surveyor->length * sizeof *surveyor->bias);
}

static inline void offer(struct surveyor *surveyor, int state, int cost, int previous)
{
    if (cost < surveyor->cost[state]) {
        surveyor->cost[state] = cost;
        surveyor->previous[state] = previous;
        frontier_add(&surveyor->frontier, state, cost);
    }
}

static void lay_lines(struct surveyor *surveyor, int node, int step)
{
    int cost = surveyor->cost[node];
    int square = node;
    for (int between = 0; between <= MAX_STRAIT; between++) {
        square += step;
        const struct square_prices prices = surveyor->prices[square];
        if (prices.stop != BARRED) {
            offer(surveyor, square, cost + prices.stop, node);
        }
        if (prices.line == BARRED) {
            return;
        }
        cost += prices.line;
    }
}

void surveyor_search(struct surveyor *surveyor, const struct position *view, enum side side,
                     const struct atlas *atlas, const int *danger)
{
    price_squares(surveyor, view, side, atlas, danger);
    distances_fill_no_route(surveyor->cost, 2 * surveyor->length);
    frontier_reset(&surveyor->frontier, 0);
    for (int i = 0; i < BASE_SQUARES; i++) {
        const int base = view->world->base[side][i];
        if (view->squares[base].owner == side) {
            offer(surveyor, base, 0, NO_SQUARE);
        }
    }
    int state = 0;
    while (frontier_take(&surveyor->frontier, &state)) {
        const int cost = surveyor->cost[state];
        if (cost != surveyor->frontier.cost) {
            continue;
        }
        const bool on_foot = state >= surveyor->length;
        const int square = on_foot ? state - surveyor->length : state;
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            const int next = square + atlas->steps[direction];
            if (surveyor->prices[next].walk != BARRED) {
                offer(surveyor, surveyor->length + next, cost + surveyor->prices[next].walk, state);
            }
            if (!on_foot) {
                lay_lines(surveyor, square, atlas->steps[direction]);
            }
        }
    }
}

static bool trace(const struct surveyor *surveyor, int state, struct course *course)
{
    course_clear(course);
    if (surveyor->cost[state] == NO_ROUTE) {
        return false;
    }
    for (; state != NO_SQUARE; state = surveyor->previous[state]) {
        if (state >= surveyor->length) {
            square_list_add(&course->walk, state - surveyor->length);
        } else {
            square_list_add(&course->stops, state);
        }
    }
    square_list_reverse(&course->stops);
    square_list_reverse(&course->walk);
    return true;
}

bool surveyor_course_to_node(const struct surveyor *surveyor, int square, struct course *course)
{
    return trace(surveyor, square, course);
}

bool surveyor_course_to_edge(const struct surveyor *surveyor, const struct grid *grid,
                             enum direction edge, struct course *course)
{
    const bool is_row = edge == DIRECTION_NORTH || edge == DIRECTION_SOUTH;
    int square = grid_index(grid, edge == DIRECTION_EAST ? grid->width : 1,
                            edge == DIRECTION_SOUTH ? grid->height : 1);
    int best = NO_SQUARE;
    for (int left = is_row ? grid->width : grid->height; left > 0; left--) {
        for (int state = square; state < 2 * surveyor->length; state += surveyor->length) {
            if (surveyor->cost[state] < surveyor->cost[best]) {
                best = state;
            }
        }
        square += is_row ? 1 : grid->stride;
    }
    return trace(surveyor, best, course);
}
