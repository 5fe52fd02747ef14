#include "duel/estimate.h"

#include "base/numbers.h"

enum {
    FORTIFIED_WORTH = 150,
    BLOCKED = INT16_MAX,
    HOPELESS_GAP = 250, /* for each square across the board: no gap counts as wider */
    QUEUE_SIZE = 512,   /* more than there are squares, and cheap to divide by */
};

/* What it costs to count on a square for a side's chain: out of the enemy's reach, then in it. */
struct prices {
    int16_t own[2];
    int16_t empty[2];
};

static void price_squares(const struct scratch *scratch, enum side side,
                          const struct prices *prices, int16_t costs[])
{
    const enum side enemy = side_enemy(side);
    int16_t by_cell[2][CELL_COUNT];
    for (int exposed = 0; exposed < 2; exposed++) {
        by_cell[exposed][cell_fortified(side)] = 0;
        by_cell[exposed][cell_loose(side)] = prices->own[exposed];
        by_cell[exposed][CELL_EMPTY] = prices->empty[exposed];
        by_cell[exposed][cell_loose(enemy)] = ESTIMATE_MOVE;
        by_cell[exposed][cell_fortified(enemy)] = BLOCKED;
        by_cell[exposed][CELL_RING] = BLOCKED;
    }
    for (int square = 0; square < grid_length(&scratch->grid); square++) {
        const bool exposed = scratch->held_neighbours[enemy][square] > 0;
        costs[square] = by_cell[exposed][scratch->cells[square]];
    }
}

/* Costs are so nearly even that a plain queue seldom visits a square twice, and beats a heap. */
static int cheapest_chain(const struct scratch *scratch, enum side side,
                          const struct prices *prices)
{
    int16_t costs[DUEL_MAX_GRID_LENGTH];
    int16_t totals[DUEL_MAX_GRID_LENGTH];
    bool queued[DUEL_MAX_GRID_LENGTH];
    int16_t queue[QUEUE_SIZE];
    unsigned head = 0;
    unsigned tail = 0;
    price_squares(scratch, side, prices, costs);
    for (int square = 0; square < grid_length(&scratch->grid); square++) {
        queued[square] = scratch->edges[side][square] == EDGE_NEAR;
        totals[square] = queued[square] ? costs[square] : BLOCKED;
        if (queued[square]) {
            queue[tail++] = (int16_t)square;
        }
    }
    int cheapest = HOPELESS_GAP * scratch->options.size;
    while (head != tail) {
        const int square = queue[head++ % QUEUE_SIZE];
        queued[square] = false;
        if (scratch->edges[side][square] == EDGE_FAR) {
            cheapest = min_int(cheapest, totals[square]);
        }
        for (int i = 0; i < scratch->step_count && totals[square] < cheapest; i++) {
            const int next = square + scratch->steps[i];
            const int total = totals[square] + costs[next];
            if (total < totals[next]) {
                totals[next] = (int16_t)total;
                queue[tail % QUEUE_SIZE] = (int16_t)next;
                tail += queued[next] ? 0 : 1;
                queued[next] = true;
            }
        }
    }
    return cheapest;
}

static int lead_at(const struct scratch *scratch, const struct prices *prices)
{
    const enum side side = scratch_mover(scratch);
    return cheapest_chain(scratch, side_enemy(side), prices) -
           cheapest_chain(scratch, side, prices);
}

int estimate_by_gap(const struct scratch *scratch)
{
    static const struct prices prices = {.own = {0, 0}, .empty = {ESTIMATE_MOVE, ESTIMATE_MOVE}};
    return lead_at(scratch, &prices);
}

int estimate_fortified_lead(const struct scratch *scratch)
{
    const enum side side = scratch_mover(scratch);
    int lead = 0;
    for (int square = 0; square < grid_length(&scratch->grid); square++) {
        lead += (scratch->cells[square] == cell_fortified(side)) -
                (scratch->cells[square] == cell_fortified(side_enemy(side)));
    }
    return lead;
}

int estimate_by_safe_gap(const struct scratch *scratch)
{
    static const struct prices prices = {.own = {10, 80}, .empty = {ESTIMATE_MOVE, 130}};
    return lead_at(scratch, &prices) + FORTIFIED_WORTH * estimate_fortified_lead(scratch);
}
