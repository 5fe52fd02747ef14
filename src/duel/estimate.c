#include "duel/estimate.h"

#include <string.h>

#include "base/numbers.h"

enum { BLOCKED = INT16_MAX / 4, QUEUE_SIZE = 512 };

/* The cheapest way from an edge to each square, that square included. */
static void spread(const struct scratch *scratch, enum side side, unsigned edge,
                   const int costs[CELL_COUNT], int16_t distances[DUEL_MAX_GRID_LENGTH])
{
    int16_t queue[QUEUE_SIZE];
    bool queued[DUEL_MAX_GRID_LENGTH] = {false};
    unsigned head = 0;
    unsigned tail = 0;
    for (int square = 0; square < grid_length(&scratch->grid); square++) {
        distances[square] = BLOCKED;
        if (scratch->edges[side][square] == edge && costs[scratch->cells[square]] < BLOCKED) {
            distances[square] = (int16_t)costs[scratch->cells[square]];
            queue[tail++] = (int16_t)square;
            queued[square] = true;
        }
    }
    while (head != tail) {
        const int square = queue[head++ % QUEUE_SIZE];
        queued[square] = false;
        for (int i = 0; i < scratch->step_count; i++) {
            const int next = square + scratch->steps[i];
            const int distance = distances[square] + costs[scratch->cells[next]];
            if (distance < distances[next]) {
                distances[next] = (int16_t)distance;
                if (!queued[next]) {
                    queued[next] = true;
                    queue[tail++ % QUEUE_SIZE] = (int16_t)next;
                }
            }
        }
    }
}

static int gap_of(const struct scratch *scratch, enum side side)
{
    int costs[CELL_COUNT] = {[CELL_EMPTY] = 1, [CELL_RING] = BLOCKED};
    costs[cell_loose(side_enemy(side))] = 1;
    costs[cell_fortified(side_enemy(side))] = BLOCKED;
    int16_t distances[DUEL_MAX_GRID_LENGTH];
    spread(scratch, side, EDGE_NEAR, costs, distances);
    int gap = 2 * scratch->options.size;
    for (int square = 0; square < grid_length(&scratch->grid); square++) {
        if (scratch->edges[side][square] == EDGE_FAR) {
            gap = min_int(gap, distances[square]);
        }
    }
    return gap;
}

int estimate_by_gap(const struct scratch *scratch)
{
    const enum side side = scratch_mover(scratch);
    return (gap_of(scratch, side_enemy(side)) - gap_of(scratch, side)) * ESTIMATE_MOVE;
}
