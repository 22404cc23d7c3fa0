/* The coach's one sentence of why. */
#pragma once

#include <blackjack/coach.h>

/* `position` is the one that the advice valued. False if memory is out. */
bool reason_for_hand(const BjView *view, const BjPosition *position, const BjAdvice *advice,
                     BjReason *reason);

BjReason reason_for_insurance(const BjCardCounts *unseen, const BjAdvice *advice);
