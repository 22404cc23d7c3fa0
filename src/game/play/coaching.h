/* The coach's part at a live table: hints, warnings and verdicts. */
#pragma once

#include "game/play/state.h"

#include <blackjack/judge.h>

/* The player's judge at a table of these rules. A mode that sets the coach's settings aside goes by
 * its own way of counting, or else by the chart. False while the judge is not ready. */
bool coaching_find_judge(LiveTable *live, const BjRules *rules, BjJudge *judge);

/* The advice on the decision in view, shown or not; NULL between rounds, or until it is ready. */
const BjAdvice *coaching_advice(LiveTable *live);

/* Sets the advice going as soon as there is a decision, so it is ready when the cards land. */
void coaching_prepare(LiveTable *live);

bool coaching_hint_is_wanted(const LiveTable *live);

/* A handler for a control; the context is the table. */
void coaching_ask_hint(void *table, int32_t unused);

/* The advice to show now, or NULL. */
const BjAdvice *coaching_hint(LiveTable *live);

/* Returns true, once, to hold back a move or a bet that the player asked to be warned of. */
bool coaching_warns(LiveTable *live, BjCommandKind move);
bool coaching_has_warned(const LiveTable *live);
void coaching_judge(LiveTable *live, const Decision *decision);

/* The warning, or the price of the last move if it was a mistake; otherwise empty. */
Words coaching_remark(LiveTable *live);

/* reviewing.c: has the worker review each finished round, and saves what it finds. */

/* Called whenever the table is calm. */
void reviewing_update(LiveTable *live);
