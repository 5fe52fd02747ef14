#include "search/table.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/numbers.h"

/* Slots come in pairs: one keeps the deepest entry that it is offered, and one the latest. */
enum { SLOT_DEEPEST, SLOT_LATEST, SLOT_COUNT };

struct table table_create(int bits)
{
    const uint32_t count = UINT32_C(1) << max_int(bits, 1);
    return (struct table){alloc_zeroed(count, sizeof(struct table_entry)), count, 1};
}

void table_free(struct table *table)
{
    free(table->entries);
}

void table_forget(struct table *table)
{
    table->age++;
    if (table->age == 0) {
        memset(table->entries, 0, table->count * sizeof(*table->entries));
        table->age = 1;
    }
}

static struct table_entry *pair_for(const struct table *table, uint64_t key)
{
    return &table->entries[key & (table->count - SLOT_COUNT)];
}

static uint32_t check_for(uint64_t key)
{
    return (uint32_t)(key >> 32);
}

const struct table_entry *table_find(const struct table *table, uint64_t key)
{
    const struct table_entry *pair = pair_for(table, key);
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (pair[slot].age == table->age && pair[slot].check == check_for(key)) {
            return &pair[slot];
        }
    }
    return NULL;
}

void table_store(struct table *table, uint64_t key, struct table_entry entry)
{
    entry.check = check_for(key);
    entry.age = table->age;
    struct table_entry *pair = pair_for(table, key);
    const struct table_entry *deepest = &pair[SLOT_DEEPEST];
    const bool displaces =
        deepest->age != entry.age || deepest->check == entry.check || deepest->depth <= entry.depth;
    pair[displaces ? SLOT_DEEPEST : SLOT_LATEST] = entry;
}
