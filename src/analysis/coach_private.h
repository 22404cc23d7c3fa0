/* What the files of the coach share. */
#pragma once

#include <blackjack/coach.h>

/* Values that differ by less than this are equal. In a thin shoe, many are. */
#define ROUNDING_ERROR 1e-9

/* Every card that is not face up on the table: what stands in for a shoe that could run dry. */
BjCardCounts coach_unseen_and_discards(const BjCoach *coach, const BjRules *rules);
