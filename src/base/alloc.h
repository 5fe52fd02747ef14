/* Allocation that cannot fail: running out of memory ends the process. Release with free(). */
#pragma once

#include <stddef.h>

__attribute__((returns_nonnull)) void *alloc_zeroed(size_t count, size_t size);
__attribute__((returns_nonnull)) void *alloc_resize(void *items, size_t count, size_t size);
__attribute__((returns_nonnull)) void *alloc_copy(const void *items, size_t count, size_t size);
__attribute__((returns_nonnull)) char *alloc_string(const char *string);
__attribute__((returns_nonnull, format(printf, 1, 2))) char *alloc_format(const char *format, ...);

/* Returns `items`, moved if need be, with room for at least one more than `count`. */
__attribute__((returns_nonnull)) void *alloc_grow(void *items, int count, int *capacity,
                                                  size_t size);
