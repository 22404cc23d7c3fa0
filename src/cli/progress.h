/* A progress bar on standard error, shown only if that is a terminal. */
#pragma once

#include <stdbool.h>

typedef struct {
    double start;
    double next_bar; /* when to draw next, in seconds from the start */
    int columns;     /* 0 if standard error is not a terminal */
    bool is_drawn;
} Progress;

/* Work that is over within `delay` seconds shows no bar. */
Progress progress_start(double delay);
double progress_seconds(const Progress *progress);

/* Draws the bar, followed by the estimated time left and the remark. */
void progress_show(Progress *progress, double share, const char *remark);
void progress_clear(const Progress *progress);
