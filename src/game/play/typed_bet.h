/* A bet as it is typed or pasted. The whole text goes to the engine's reader after each character,
 * and while that refuses it the bets are as they were before the first. */
#pragma once

#include "game/play/state.h"

/* Returns whether it was text, or Backspace. */
bool typed_bet_take_input(LiveTable *live, const StageInput *input);

/* What stands in the way of the text so far; empty if nothing does. `may_mend` is whether more
 * digits could make a number of it. */
Words typed_bet_fault(const LiveTable *live, bool *may_mend);

/* As betting_why_not_deal, but a fault in the text is the better reason. */
Words typed_bet_why_not_deal(const LiveTable *live);

/* Called as Deal is pressed. True if the press belonged to the text, and must not deal. */
bool typed_bet_holds_deal(LiveTable *live);
