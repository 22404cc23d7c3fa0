/* Progress in the drills, which outlasts a game. */
#pragma once

#include "store/save.h"

#include <blackjack/drill.h>

/* reviews_put changes the progress too, so read it afresh after one. */
bool drills_read(Save *save, BjDrillProgress *progress, Failure *failure);

/* Saves one answer, as bj_drill_note counts it. */
bool drills_note(Save *save, BjChartPlace place, bool right, Failure *failure);

/* For reviews.c, inside its transaction. */
void drills_add_review(Save *save, const BjReview *review);
