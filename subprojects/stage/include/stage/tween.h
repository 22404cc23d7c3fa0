/* Motion as a function of time, so that a frame between two updates can be drawn exactly. */
#pragma once

#include <stdbool.h>

/* An interval, in seconds on its owner's clock. One of all zeros has already ended. */
typedef struct {
    double start;
    double length;
} StageTween;

/* From 0 at its start to 1 at its end, and no further either way. */
float stage_tween_progress(StageTween tween, double now);
bool stage_tween_is_over(StageTween tween, double now);

/* Progress through the part of a motion that lies between `from` and `to`. */
float stage_phase(float progress, float from, float to);

float stage_ease_out(float progress);
float stage_ease_in_out(float progress);

/* 0 at both ends and 1 in the middle. */
float stage_ease_there_and_back(float progress);
