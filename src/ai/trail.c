#include "ai/trail.h"

#include "base/numbers.h"
#include "campaign/units.h"
#include "graph/routes.h"

/* What a square costs beyond its one step. */
enum {
    TOLL_FRIEND = 3,
    TOLL_ENEMY = 8,
    TOLL_GARRISON = 12,
    MAX_DANGER_TOLL = 12,
    UNARMED_CAUTION = 4,
    HORIZON = MAX_MOVE,
    CROWD_RADIUS = 3, /* friends further than this from both ends will have moved on */
};

struct trail_mark {
    int search; /* the rest holds only for this one */
    int cost;
    int previous;
};

struct traveller {
    const struct position *view;
    const struct atlas *atlas;
    const int *danger;
    const struct unit *unit;
    const struct unit_kind *kind;
    int goal;
};

void trail_init(struct trail *trail, const struct grid *grid)
{
    *trail = (struct trail){.marks = alloc_zeroed(grid_length(grid), sizeof *trail->marks)};
}

void trail_free(struct trail *trail)
{
    square_list_free(&trail->squares);
    free(trail->marks);
    free(trail->frontier.entries);
}

static int toll_at(const struct traveller *traveller, int square)
{
    if (square == traveller->goal) {
        return 0;
    }
    const struct square *place = &traveller->view->squares[square];
    const enum side side = traveller->unit->side;
    int toll = min_int(traveller->danger[square], MAX_DANGER_TOLL);
    toll = kind_is_armed(traveller->kind) ? toll / 2 : toll * UNARMED_CAUTION;
    if (place->unit_side == side) {
        const struct atlas *atlas = traveller->atlas;
        if (atlas_distance(atlas, square, traveller->unit->square) <= traveller->kind->move ||
            atlas_distance(atlas, square, traveller->goal) < CROWD_RADIUS) {
            toll += TOLL_FRIEND;
        }
    } else if (place->unit_side != SIDE_NONE) {
        toll += TOLL_ENEMY;
    }
    if (place->structure != STRUCTURE_NONE && place->owner != side &&
        (square_has_garrison(place) || traveller->kind->travels != TRAVEL_LAND)) {
        toll += TOLL_GARRISON;
    }
    return toll;
}

/* A shortest way with no toll on it cannot be bettered, and the route table has one to hand. What
 * lies beyond the horizon will have changed by the time that the unit gets there. */
static bool follow_route(struct trail *trail, const struct traveller *traveller)
{
    if (traveller->kind->travels == TRAVEL_BOTH) {
        return false;
    }
    struct routes *routes = world_routes(traveller->view->world, traveller->kind->travels);
    int square = traveller->unit->square;
    while (square != traveller->goal && trail->squares.count < HORIZON) {
        square = routes_next(routes, square, traveller->goal);
        if (square == NO_SQUARE || toll_at(traveller, square) > 0) {
            return false;
        }
        square_list_add(&trail->squares, square);
    }
    return true;
}

static void open_neighbours(struct trail *trail, const struct traveller *traveller, int square)
{
    const struct atlas *atlas = traveller->atlas;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        const int next = square + atlas->steps[direction];
        if (!atlas->passable[traveller->kind->travels][next] && next != traveller->goal) {
            continue;
        }
        const int cost = trail->marks[square].cost + 1 + toll_at(traveller, next);
        if (trail->marks[next].search != trail->search || cost < trail->marks[next].cost) {
            trail->marks[next] = (struct trail_mark){trail->search, cost, square};
            frontier_add(&trail->frontier, next,
                         cost + atlas_distance(atlas, next, traveller->goal));
        }
    }
}

/* A*, guided by the distance as the crow flies. */
static bool search_way(struct trail *trail, const struct traveller *traveller)
{
    const int start = traveller->unit->square;
    const int least = atlas_distance(traveller->atlas, start, traveller->goal);
    trail->search++;
    trail->marks[start] = (struct trail_mark){trail->search, 0, NO_SQUARE};
    frontier_reset(&trail->frontier, least);
    frontier_add(&trail->frontier, start, least);

    int square = NO_SQUARE;
    while (frontier_take(&trail->frontier, &square)) {
        if (square == traveller->goal) {
            for (; square != start; square = trail->marks[square].previous) {
                square_list_add(&trail->squares, square);
            }
            square_list_reverse(&trail->squares);
            return true;
        }
        const int left = atlas_distance(traveller->atlas, square, traveller->goal);
        if (trail->marks[square].cost + left == trail->frontier.cost) {
            open_neighbours(trail, traveller, square);
        }
    }
    return false;
}

bool trail_find(struct trail *trail, const struct position *view, const struct atlas *atlas,
                const int *danger, const struct unit *unit, int goal)
{
    const struct traveller traveller = {view, atlas, danger, unit, unit_kind(view, unit), goal};
    trail->squares.count = 0;
    if (follow_route(trail, &traveller)) {
        return true;
    }
    trail->squares.count = 0;
    return search_way(trail, &traveller);
}
