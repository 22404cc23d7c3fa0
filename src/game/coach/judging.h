/* What the player is judged by. */
#pragma once

#include "game/counting/counter.h"

#include <blackjack/judge.h>

BjStandard judging_standard(const Shell *shell);

/* False while the indices that the judge needs are still being worked out. */
bool judging_at(Shell *shell, const BjRules *rules, BjJudge *judge);
