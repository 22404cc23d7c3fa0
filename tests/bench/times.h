/* How long each of many frames took. */
#pragma once

#include <stddef.h>

enum { MOST_FRAMES = 20000 };

/* In milliseconds. The processor's leaves out the display server, but also any other program. */
typedef struct {
    double clock, processor;
} Time;

typedef struct {
    double clock[MOST_FRAMES], processor[MOST_FRAMES];
    size_t count;
} Times;

Time time_now(void);

/* `total`, with the time since `began` added. */
Time time_since(Time began, Time total);

void times_note(Times *times, Time time);
Time times_percentile(Times *times, double share);
