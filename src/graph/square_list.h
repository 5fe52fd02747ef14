/* A growing list of squares: a path, a queue, a set of sites. */
#pragma once

#include <stdbool.h>

#include "base/alloc.h"

/* Starts as {0}. Owns its items until square_list_free(). */
struct square_list {
    int *items;
    int count;
    int capacity;
};

static inline void square_list_add(struct square_list *list, int square)
{
    if (list->count == list->capacity) {
        list->items = alloc_grow(list->items, list->count, &list->capacity, sizeof *list->items);
    }
    list->items[list->count++] = square;
}

bool square_list_contains(const struct square_list *list, int square);

/* Keeps a list in ascending order, each square once. */
void square_list_insert_sorted(struct square_list *list, int square);
void square_list_remove(struct square_list *list, int square);

void square_list_reverse(struct square_list *list);

/* Makes `list` equal to `source`, reusing its memory. */
void square_list_assign(struct square_list *list, const struct square_list *source);
struct square_list square_list_copy(const struct square_list *source);
void square_list_free(struct square_list *list);
