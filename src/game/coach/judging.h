/* What the player is judged by. */
#pragma once

#include "game/counting/counter.h"

#include <blackjack/judge.h>

BjStandard judging_standard(const Shell *shell);

/* Fills in the judge for these rules. Returns false while its indices are still being computed. */
bool judging_at(Shell *shell, const BjRules *rules, BjJudge *judge);
