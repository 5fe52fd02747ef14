#include "ai/atlas.h"

#include <string.h>

#include "base/alloc.h"
#include "base/numbers.h"

static void chart_square(struct atlas *atlas, const struct world *world, int x, int y)
{
    const int square = grid_index(&world->grid, x, y);
    atlas->points[square] = (struct point){x, y};
    for (int travels = 0; travels < TRAVEL_COUNT; travels++) {
        atlas->passable[travels][square] = world_admits(world, travels, square);
    }
    if (world_is_land(world, square) && world_is_coastal(world, square)) {
        atlas->coastal[square] = true;
        atlas->has_coast[world->region[square]] = true;
    }
}

void atlas_init(struct atlas *atlas, const struct world *world)
{
    const int length = grid_length(&world->grid);
    const int regions = world->region_count + 1;
    *atlas = (struct atlas){
        .roles = roles_cast(&world->rules),
        .points = alloc_zeroed(length, sizeof(struct point)),
        .coastal = alloc_zeroed(length, sizeof(bool)),
        .has_coast = alloc_zeroed(regions, sizeof(bool)),
        .settled = alloc_zeroed(regions, sizeof(bool)),
        .in_reach = alloc_zeroed(regions, sizeof(bool)),
    };
    for (int travels = 0; travels < TRAVEL_COUNT; travels++) {
        atlas->passable[travels] = alloc_zeroed(length, sizeof(bool));
    }
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        atlas->steps[direction] = grid_step(&world->grid, direction);
    }
    for (int y = 0; y <= world->grid.height + 1; y++) {
        for (int x = 0; x <= world->grid.width + 1; x++) {
            chart_square(atlas, world, x, y);
        }
    }
}

void atlas_free(struct atlas *atlas)
{
    free(atlas->points);
    for (int travels = 0; travels < TRAVEL_COUNT; travels++) {
        free(atlas->passable[travels]);
    }
    free(atlas->coastal);
    free(atlas->has_coast);
    free(atlas->settled);
    free(atlas->in_reach);
}

void atlas_update(struct atlas *atlas, const struct position *view, enum side side)
{
    const struct world *world = view->world;
    memset(atlas->settled, 0, (world->region_count + 1) * sizeof(bool));
    atlas->ferries = false;

    const struct army *army = &view->sides[side].army;
    for (int i = 0; i < army->count; i++) {
        const enum role role = atlas->roles.of[army->units[i].kind];
        const int region = world->region[army->units[i].square];
        atlas->ferries |= role == ROLE_CARRIER && region == world->ocean;
        atlas->settled[region] |= role_is_troop(role) && army->units[i].carrier == NO_UNIT;
    }
    for (int i = 0; i < view->sites.count; i++) {
        const int site = view->sites.items[i];
        if (view->squares[site].structure == STRUCTURE_CITY && view->squares[site].owner == side) {
            atlas->settled[world->region[site]] = true;
            atlas->ferries |= atlas->coastal[site] && atlas->roles.best[ROLE_CARRIER] != NO_KIND;
        }
    }
    for (int region = 1; region <= world->region_count; region++) {
        atlas->in_reach[region] =
            atlas->settled[region] || (atlas->ferries && atlas->has_coast[region]);
    }
}

int diamond_list(const struct grid *grid, int centre, int radius, int squares[MAX_DIAMOND])
{
    const int x = grid_x(grid, centre);
    const int y = grid_y(grid, centre);
    int count = 0;
    for (int row = max_int(1, y - radius); row <= min_int(grid->height, y + radius); row++) {
        const int spread = radius - abs(row - y);
        const int last = min_int(grid->width, x + spread);
        for (int column = max_int(1, x - spread); column <= last; column++) {
            squares[count++] = grid_index(grid, column, row);
        }
    }
    return count;
}
