#include "times.h"

#include <stdlib.h>
#include <time.h>

static double milliseconds_on(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

Time time_now(void)
{
    return (Time){milliseconds_on(CLOCK_MONOTONIC), milliseconds_on(CLOCK_THREAD_CPUTIME_ID)};
}

Time time_since(Time began, Time total)
{
    const Time now = time_now();
    return (Time){total.clock + now.clock - began.clock,
                  total.processor + now.processor - began.processor};
}

void times_note(Times *times, Time time)
{
    if (times->count == MOST_FRAMES)
        return;
    times->clock[times->count] = time.clock;
    times->processor[times->count++] = time.processor;
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

Time times_percentile(Times *times, double share)
{
    qsort(times->clock, times->count, sizeof(double), ascending);
    qsort(times->processor, times->count, sizeof(double), ascending);
    const size_t rank = (size_t)(share * (double)(times->count - 1));
    return (Time){times->clock[rank], times->processor[rank]};
}
