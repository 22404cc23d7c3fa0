/* Follows the script: says what to press next, how long to look, and what the caption is. */
#pragma once

#include "game/demo/script.h"

/* Press the control, if one is named, and then leave the viewer so many seconds. */
typedef struct {
    StageName control;
    double linger;
} Intent;

typedef struct {
    int32_t step;
    int32_t count;     /* of whatever the step has done so far */
    bool has_finished; /* once, at least */
    bool may_travel;
    Settings home; /* as they were at the start */
    Caption caption;

    int32_t rounds;
    int32_t bet_clicks;
    uint64_t round_moment;   /* the latest in the round, from its first chip; 0 between rounds */
    uint64_t weighed_moment; /* the last decision that the viewer has had time for */
    Sights seen;
} Tour;

Tour tour_begin(const App *app);

/* Call it whenever the game is at rest and the last intent has been carried out. */
Intent tour_next(Tour *tour, App *app);

/* See demo_progress. */
float tour_progress(const Tour *tour);
