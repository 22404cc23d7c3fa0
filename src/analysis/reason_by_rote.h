/* The coach's sentence where the chart or an index decides, whatever these very cards favour. */
#pragma once

#include <blackjack/coach.h>
#include <blackjack/indices.h>

BjReason reason_to_keep_to_chart(const BjOdds *odds, BjCommandKind basic);
BjReason reason_for_no_index(const BjOdds *odds, int32_t count, BjCommandKind basic);
BjReason reason_for_index(const BjIndex *index, int32_t count, BjCommandKind basic);
