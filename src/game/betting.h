/* The live game's commands: building a bet, dealing it, and playing the round. */
#pragma once

#include "game/state.h"

/* Sends a command to the session and animates the response. A refusal becomes the notice. */
bool betting_send(Game *game, BjCommand command);

/* Handlers for controls; the context is the game. */
void betting_add(void *context, int32_t chips);
void betting_clear(void *context, int32_t unused);
void betting_deal(void *context, int32_t unused);
void betting_play(void *context, int32_t move);

/* Why Deal, or adding this chip, would be refused; empty if it would not. */
Words betting_why_not_deal(const Game *game);
Words betting_why_not_add(const Game *game, int32_t chips);

/* Puts the last opening bet in place, or the nearest to it that the table and the chips allow. */
void betting_reset(Game *game);

/* Whether the bet can be changed now. */
bool betting_is_open(const Game *game);

/* Digits and arrows, while it can. */
void betting_take_key(Game *game, const StageInput *input);

/* Called whenever the table is calm. */
void betting_attend(Game *game);
