/* Building the next bets. Chips, digits and arrows go to the chosen circle. */
#pragma once

#include "game/play/state.h"

/* One bet of so many chips, in the usual circle. */
void betting_set(LiveTable *live, int32_t chips);

/* Puts the last opening bets in place, or as much of them as the table and the chips allow. */
void betting_reset(LiveTable *live);

/* Whether that left any of them out. */
bool betting_was_cut_down(const LiveTable *live);

/* After a buy-in. A player who was broke starts again from the least bet, and not from the one that
 * broke them; a bet that was only cut down to fit is whole again. */
void betting_take_buy_in(LiveTable *live, bool was_broke);

/* As one step, which can be undone. False if they are the bets already. */
bool betting_change(LiveTable *live, const BjBets *bets);

/* Chooses the circle, and adds the chip. One that would pass the limit tops the bet up to it. */
void betting_add(LiveTable *live, Circle circle, int32_t chips);

/* What a click on a circle does: it chooses it, and adds the chip last used unless that was only to
 * come back to a bet. */
void betting_pick(LiveTable *live, Circle circle);

void betting_take_chip(LiveTable *live, Circle circle);
void betting_take_all(LiveTable *live, Circle circle);
void betting_move_all(LiveTable *live, Circle from, Circle to);
void betting_undo(LiveTable *live);

/* Whether the limits and the bankroll let it take more chips. */
bool betting_has_room(const LiveTable *live, Circle circle);

/* Why Deal, or adding this chip, would be refused; empty if it would not. */
Words betting_why_not_deal(const LiveTable *live);
Words betting_why_not_add(const LiveTable *live, Circle circle, int32_t chips);

/* The arrows and Delete. Returns whether it was one of those. */
bool betting_take_key(LiveTable *live, StageKey key);

/* Called whenever the table is calm. */
void betting_update(LiveTable *live);

/* circles.c: the player's circles on the felt as controls: to click, to drag chips to, and to drag
 * them off.
 */

/* Takes a stack off the felt for as long as it is dragged. */
void circles_update(LiveTable *live);

void circles_draw(LiveTable *live, Frame *frame);
