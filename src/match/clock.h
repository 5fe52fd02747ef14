/* Elapsed time, for timeouts and the arena's timings. No rule or built-in player reads it. */
#pragma once

#include <time.h>

enum { MILLISECONDS_PER_SECOND = 1000, NANOSECONDS_PER_MILLISECOND = 1000000 };

static inline double clock_read(clockid_t clock)
{
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (double)now.tv_sec * MILLISECONDS_PER_SECOND +
           (double)now.tv_nsec / NANOSECONDS_PER_MILLISECOND;
}

/* Since some fixed moment. */
static inline double clock_milliseconds(void)
{
    return clock_read(CLOCK_MONOTONIC);
}

/* Of this thread's own work, which other load on the machine does not swell. */
static inline double clock_cpu_milliseconds(void)
{
    return clock_read(CLOCK_THREAD_CPUTIME_ID);
}
