/* What outlasts a game: the window's settings, and progress in the drills. */
#pragma once

#include "store/save.h"

#include <blackjack/drill.h>

typedef struct {
    const char *key;
    int64_t value;
} Setting;

/* `fallback` if the key was never set, or cannot be read. */
int64_t settings_get(Save *save, const char *key, int64_t fallback);

/* Saves all of them, or none. */
bool settings_put(Save *save, const Setting *settings, size_t count, Failure *failure);

/* reviews_put changes the progress too, so read it afresh after one. */
bool drills_read(Save *save, BjDrillProgress *progress, Failure *failure);

/* Saves one answer, as bj_drill_note counts it. */
bool drills_note(Save *save, BjChartPlace place, bool right, Failure *failure);
