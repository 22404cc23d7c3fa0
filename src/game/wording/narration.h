/* The table in words, for someone who cannot see it. They tell only of cards that have landed. */
#pragma once

#include "game/scene/scene.h"

/* What a cue that has just ended has shown, briefly. Often empty: the round's result, for one, is
 * left to the message on the rail. */
Words words_of_cue(const Scene *scene, const Cue *cue);

/* Whose hand it is, its total, its bet and how it ended. Empty until it has a card face up. */
Words words_of_hand(const Scene *scene, HandId id);

/* The bets beside one of the player's hands: insurance and the side bets. May be empty. */
Words words_of_side_wagers(const Scene *scene, int32_t place);

/* A tournament player's bet, until the cards come. Then the hand tells it. */
Words words_of_contestant(const Scene *scene, int32_t place);

/* As it will be once the scene has caught up, so only for when that gives nothing away. */
Words words_of_bankroll(const Scene *scene);
