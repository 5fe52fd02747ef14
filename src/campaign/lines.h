/* Pipelines, and the sparks that travel along them. */
#pragma once

#include "campaign/position.h"

static inline enum axis axis_of(enum direction way)
{
    return way == DIRECTION_EAST || way == DIRECTION_WEST ? AXIS_ROW : AXIS_COLUMN;
}

/* Erases the side's lines and lays them again from its base; the enemy's stand as obstacles. */
void lines_redraw(struct position *position, enum side side);

/* The most squares that a line of the side has between its two nodes. */
static inline int lines_span(const struct position *position, enum side side)
{
    return MAX_STRAIT + position_rules(position, side)->pipeline.extra_span;
}

/* Whether the bare terrain lets a line of the side pass. */
static inline bool lines_terrain_admits(const struct position *position, enum side side, int square)
{
    const struct grid *grid = &position->grid;
    return position->world->terrain[square] != TERRAIN_MOUNTAIN ||
           (position_rules(position, side)->pipeline.tunnels &&
            grid_contains(grid, grid_x(grid, square), grid_y(grid, square)));
}

/* Whether an armed enemy could break a line of the side by standing on the square. */
static inline bool lines_exposed(const struct position *position, enum side side, int square)
{
    if (world_is_sea(position->world, square)) {
        return !position_rules(position, side)->pipeline.undersea;
    }
    return position->world->terrain[square] != TERRAIN_MOUNTAIN;
}

/* Whether what stands on the square would send the side sparks, if it were connected. */
bool lines_is_spark_source(const struct position *position, enum side side, int square);

/* Whether no line of the side may pass over the square. */
bool lines_blocked(const struct position *position, enum side side, int square);

/* The side's first node that way, if a line could join it to `square`; else NO_SQUARE. */
int lines_node_toward(const struct position *position, enum side side, int square,
                      enum direction direction);

/* Whether a node on the square would be connected. */
bool lines_would_connect(const struct position *position, enum side side, int square);

/* To the base, by the shorter way where two lines cross; NO_FLOW off the side's network. */
int lines_distance(const struct position *position, enum side side, int square);

/* Moves the spark one square toward the base. False if it is there already, or is cut off. */
bool spark_step(const struct position *position, enum side side, struct spark *spark);

void sparks_add(struct sparks *sparks, struct spark spark);
void sparks_assign(struct sparks *sparks, const struct sparks *source);
