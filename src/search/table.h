/* The transposition table: what a search has learnt of the positions that it has met. */
#pragma once

#include <stdint.h>

enum bound { BOUND_EXACT, BOUND_LOWER, BOUND_UPPER };

/* The depth of a score that rests on no estimate, and so serves a search of any depth. */
enum { TABLE_TO_THE_END = UINT8_MAX };

struct table_entry {
    uint32_t check; /* the half of the key that did not choose the slot */
    int32_t move;
    int32_t score;
    uint8_t depth;
    uint8_t bound;
    uint16_t age; /* an entry from before the last table_forget() counts as empty */
};

/* Owns its entries until table_free(). */
struct table {
    struct table_entry *entries;
    uint32_t count;
    uint16_t age;
};

struct table table_create(int bits);
void table_free(struct table *table);
void table_forget(struct table *table);

/* NULL if there is none. Good until the next store. */
const struct table_entry *table_find(const struct table *table, uint64_t key);

/* Fills in the entry's check and age. */
void table_store(struct table *table, uint64_t key, struct table_entry entry);
