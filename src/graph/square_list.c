#include "graph/square_list.h"

#include <stdlib.h>

bool square_list_contains(const struct square_list *list, int square)
{
    for (int i = 0; i < list->count; i++) {
        if (list->items[i] == square) {
            return true;
        }
    }
    return false;
}

void square_list_insert_sorted(struct square_list *list, int square)
{
    if (square_list_contains(list, square)) {
        return;
    }
    square_list_add(list, square);
    for (int i = list->count - 1; i > 0 && list->items[i - 1] > square; i--) {
        list->items[i] = list->items[i - 1];
        list->items[i - 1] = square;
    }
}

void square_list_remove(struct square_list *list, int square)
{
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        if (list->items[i] != square) {
            list->items[kept++] = list->items[i];
        }
    }
    list->count = kept;
}

void square_list_reverse(struct square_list *list)
{
    for (int low = 0, high = list->count - 1; low < high; low++, high--) {
        const int square = list->items[low];
        list->items[low] = list->items[high];
        list->items[high] = square;
    }
}

void square_list_assign(struct square_list *list, const struct square_list *source)
{
    list->count = 0;
    for (int i = 0; i < source->count; i++) {
        square_list_add(list, source->items[i]);
    }
}

struct square_list square_list_copy(const struct square_list *source)
{
    struct square_list copy = {0};
    square_list_assign(&copy, source);
    return copy;
}

void square_list_free(struct square_list *list)
{
    free(list->items);
    *list = (struct square_list){0};
}
