/* A bar on standard error, where that is a terminal. */
#pragma once

#include <stdbool.h>

typedef struct {
    double start;
    double next_bar; /* seconds from the start */
    int columns;     /* 0 where it is no terminal */
    bool is_drawn;
} Progress;

/* Work that is over within `delay` seconds shows no bar. */
Progress progress_start(double delay);
double progress_seconds(const Progress *progress);

/* With the time left, and then the remark. */
void progress_show(Progress *progress, double share, const char *remark);
void progress_clear(const Progress *progress);
