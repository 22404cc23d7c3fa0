/* What the demo says about the play. Each remark is made from the view, so it is true of any deal.
 */
#pragma once

#include "game/demo/banner.h"

#include <blackjack/coach.h>

/* The things that are worth a remark, the first time that they happen. */
typedef enum {
    SIGHT_HIT,
    SIGHT_STAND,
    SIGHT_DOUBLE,
    SIGHT_SPLIT,
    SIGHT_SURRENDER,
    SIGHT_INSURANCE,
    SIGHT_INDEX,
    SIGHT_SIDE_BET,
    SIGHT_INSURANCE_PAID,
    SIGHT_WIN,
    SIGHT_DEALER_BUST,
    SIGHT_BLACKJACK,
    SIGHT_PUSH,
    SIGHT_LOSS,
    SIGHT_BUST
} Sight;

/* One bit for each Sight. */
typedef uint32_t Sights;

#define SIGHT_BIT(sight) ((Sights)1 << (sight))

typedef struct {
    Sights about; /* 0 if there is nothing to say */
    Caption caption;
} Remark;

Remark remark_on_move(const BjView *view, const BjAdvice *advice, BjCommandKind move);
Remark remark_on_side_bets(const BjView *view);
Remark remark_on_result(const BjView *view);
