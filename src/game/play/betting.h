/* Building the next bet. */
#pragma once

#include "game/play/state.h"

/* Handlers for controls; the context is the table. */
void betting_add(void *table, int32_t chips);
void betting_clear(void *table, int32_t unused);

/* Why Deal, or adding this chip, would be refused; empty if it would not. */
Words betting_why_not_deal(const LiveTable *live);
Words betting_why_not_add(const LiveTable *live, int32_t chips);

/* As the amount of a command. */
Words betting_text(const LiveTable *live);

/* One bet of so many chips. */
void betting_set(LiveTable *live, int32_t chips);

/* Puts the last opening bet in place, or the nearest to it that the table and the chips allow. */
void betting_reset(LiveTable *live);

/* Digits and arrows. Returns whether it was one of those. */
bool betting_take_input(LiveTable *live, const StageInput *input);

/* Called whenever the table is calm. */
void betting_attend(LiveTable *live);
