#include "campaign/lines.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/numbers.h"
#include "campaign/units.h"

bool lines_is_spark_source(const struct position *position, enum side side, int square)
{
    const enum structure structure = position->squares[square].structure;
    return structure == STRUCTURE_WELL ||
           (structure == STRUCTURE_CITY && position_rules(position, side)->city.sparks);
}

bool lines_blocked(const struct position *position, enum side side, int square)
{
    const struct square *place = &position->squares[square];
    const enum side enemy = side_enemy(side);
    if (!lines_terrain_admits(position, side, square) || place->structure != STRUCTURE_NONE ||
        place->flow_side == enemy) {
        return true;
    }
    return place->unit_side == enemy && lines_exposed(position, side, square) &&
           kind_is_armed(unit_kind(position, unit_at(position, square)));
}

int lines_node_toward(const struct position *position, enum side side, int square,
                      enum direction direction)
{
    const int step = grid_step(&position->grid, direction);
    const int span = lines_span(position, side);
    for (int between = 0; between <= span; between++) {
        square += step;
        if (square_is_node(&position->squares[square], side)) {
            return square;
        }
        if (lines_blocked(position, side, square)) {
            break;
        }
    }
    return NO_SQUARE;
}

bool lines_would_connect(const struct position *position, enum side side, int square)
{
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        const int node = lines_node_toward(position, side, square, way);
        if (node != NO_SQUARE && position->squares[node].flow_side == side) {
            return true;
        }
    }
    return false;
}

/* One breadth-first search both lays the lines and measures the way home. */
struct laying {
    struct position *position;
    enum side side;
    struct arrival {
        int square;
        enum direction heading;
    } * queue;
    int count;
    int capacity;
};

static void arrive(struct laying *laying, int square, enum direction heading, int distance)
{
    struct square *place = &laying->position->squares[square];
    if (place->flow[axis_of(heading)] != NO_FLOW) {
        return;
    }
    if (place->flow_side == SIDE_NONE) {
        place->flow_side = laying->side;
        square_list_add(&laying->position->sides[laying->side].network, square);
    }
    place->flow[axis_of(heading)] = distance;
    if (place->structure != STRUCTURE_NONE) {
        place->flow[AXIS_ROW] = distance;
        place->flow[AXIS_COLUMN] = distance;
    }
    laying->queue =
        alloc_grow(laying->queue, laying->count, &laying->capacity, sizeof *laying->queue);
    laying->queue[laying->count++] = (struct arrival){square, heading};
}

/* A node looks all four ways; a line square only hands the search on. */
static void spread(struct laying *laying, struct arrival from)
{
    const struct position *position = laying->position;
    const struct square *place = &position->squares[from.square];
    const int distance = place->flow[axis_of(from.heading)] + 1;
    if (place->structure == STRUCTURE_NONE) {
        arrive(laying, from.square + grid_step(&position->grid, from.heading), from.heading,
               distance);
        return;
    }
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        if (lines_node_toward(position, laying->side, from.square, way) != NO_SQUARE) {
            arrive(laying, from.square + grid_step(&position->grid, way), way, distance);
        }
    }
}

/* A square of a network as it was before a redraw. */
struct erased {
    int square;
    int flow[AXIS_COUNT];
};

static struct erased erase(struct position *position, enum side side, int square)
{
    struct square *place = &position->squares[square];
    struct erased erased = {square, {NO_FLOW, NO_FLOW}};
    if (place->flow_side == side) {
        memcpy(erased.flow, place->flow, sizeof erased.flow);
        square_clear_flow(place);
    }
    return erased;
}

static bool is_laid_again(const struct position *position, const struct erased *erased, int square)
{
    return erased->square == square &&
           memcmp(erased->flow, position->squares[square].flow, sizeof erased->flow) == 0;
}

static void lay_from_base(struct position *position, enum side side)
{
    struct laying laying = {.position = position, .side = side};
    for (int i = 0; i < BASE_SQUARES; i++) {
        const int base = position->world->base[side][i];
        if (position->squares[base].owner == side) {
            arrive(&laying, base, DIRECTION_NORTH, 0);
        }
    }
    for (int next = 0; next < laying.count; next++) {
        spread(&laying, laying.queue[next]);
    }
    free(laying.queue);
}

void lines_redraw(struct position *position, enum side side)
{
    struct square_list *network = &position->sides[side].network;
    const int erased_count = network->count;
    struct erased *erased = alloc_resize(NULL, erased_count, sizeof *erased);
    for (int i = 0; i < erased_count; i++) {
        erased[i] = erase(position, side, network->items[i]);
    }
    network->count = 0;
    lay_from_base(position, side);

    /* Most redraws change little, and what is as it was need cost the graph and the fog nothing. */
    int same = 0;
    while (same < min_int(erased_count, network->count) &&
           is_laid_again(position, &erased[same], network->items[same])) {
        same++;
    }
    for (int i = same; i < network->count; i++) {
        position_touch(position, network->items[i]);
    }
    for (int i = same; i < erased_count; i++) {
        position_touch(position, erased[i].square);
    }
    free(erased);
}

int lines_distance(const struct position *position, enum side side, int square)
{
    const struct square *place = &position->squares[square];
    if (place->flow_side != side) {
        return NO_FLOW;
    }
    const int by_row = place->flow[AXIS_ROW];
    const int by_column = place->flow[AXIS_COLUMN];
    if (by_row == NO_FLOW || by_column == NO_FLOW) {
        return max_int(by_row, by_column);
    }
    return min_int(by_row, by_column);
}

bool spark_step(const struct position *position, enum side side, struct spark *spark)
{
    const struct square *place = &position->squares[spark->square];
    if (place->flow_side != side) {
        return false;
    }
    /* It turns at a node, or where its own line has gone and another crosses. */
    const bool may_turn = place->structure != STRUCTURE_NONE || place->flow[spark->axis] == NO_FLOW;
    for (int rank = 0; rank < DIRECTION_COUNT; rank++) {
        const enum direction way = side_direction(side, rank);
        const enum axis axis = axis_of(way);
        const int next = spark->square + grid_step(&position->grid, way);
        const struct square *ahead = &position->squares[next];
        if ((may_turn || axis == spark->axis) && place->flow[axis] > 0 &&
            ahead->flow_side == side && ahead->flow[axis] == place->flow[axis] - 1) {
            spark->square = next;
            spark->axis = axis;
            return true;
        }
    }
    return false;
}

void sparks_add(struct sparks *sparks, struct spark spark)
{
    sparks->items = alloc_grow(sparks->items, sparks->count, &sparks->capacity, sizeof spark);
    sparks->items[sparks->count++] = spark;
}

void sparks_assign(struct sparks *sparks, const struct sparks *source)
{
    sparks->count = 0;
    for (int i = 0; i < source->count; i++) {
        sparks_add(sparks, source->items[i]);
    }
}
