/* The open squares of a cheapest-first search: a ring of buckets, one for each cost. */
#pragma once

#include <stdbool.h>
#include <string.h>

#include "base/alloc.h"

/* Nothing may be added at this much, or more, above the cost that was last taken. */
enum { FRONTIER_SPAN = 512 };

struct frontier_entry {
    int item;
    int next; /* in its bucket, counted from 1; 0 ends the list */
};

/* Starts as {0}. The owner frees `entries`. */
struct frontier {
    int buckets[FRONTIER_SPAN];
    struct frontier_entry *entries;
    int count;
    int capacity;
    int waiting;
    int cost; /* of the item last taken */
};

static inline void frontier_reset(struct frontier *frontier, int least_cost)
{
    memset(frontier->buckets, 0, sizeof frontier->buckets);
    frontier->count = 0;
    frontier->waiting = 0;
    frontier->cost = least_cost;
}

static inline void frontier_add(struct frontier *frontier, int item, int cost)
{
    if (frontier->count == frontier->capacity) {
        frontier->entries = alloc_grow(frontier->entries, frontier->count, &frontier->capacity,
                                       sizeof *frontier->entries);
    }
    int *bucket = &frontier->buckets[(unsigned)cost % FRONTIER_SPAN];
    frontier->entries[frontier->count++] = (struct frontier_entry){item, *bucket};
    *bucket = frontier->count;
    frontier->waiting++;
}

/* The cheapest item, and the newest among equals. False if none is left. */
static inline bool frontier_take(struct frontier *frontier, int *item)
{
    if (frontier->waiting == 0) {
        return false;
    }
    while (frontier->buckets[(unsigned)frontier->cost % FRONTIER_SPAN] == 0) {
        frontier->cost++;
    }
    int *bucket = &frontier->buckets[(unsigned)frontier->cost % FRONTIER_SPAN];
    const struct frontier_entry *entry = &frontier->entries[*bucket - 1];
    *item = entry->item;
    *bucket = entry->next;
    frontier->waiting--;
    return true;
}
