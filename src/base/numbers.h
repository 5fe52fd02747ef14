/* Small arithmetic that C leaves out. */
#pragma once

#include <limits.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum { PERCENT = 100 };

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

/* For a dividend of 0 or more. */
static inline int divide_up(int dividend, int divisor)
{
    return (dividend + divisor - 1) / divisor;
}

/* The square root, rounded down, without floating point: play must not depend on the compiler. */
static inline int square_root(long long value)
{
    if (value <= 1) {
        return (int)value;
    }
    /* Newton's method, down from a power of two that is at most twice the root. */
    const int bits = (int)sizeof value * CHAR_BIT - __builtin_clzll((unsigned long long)value);
    long long root = 1LL << (bits + 1) / 2;
    while (root * root > value) {
        root = (root + value / root) / 2;
    }
    return (int)root;
}
