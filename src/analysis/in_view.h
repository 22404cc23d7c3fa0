/* The decision that a view puts to the player, as the solver takes it. */
#pragma once

#include <blackjack/odds.h>
#include <blackjack/response.h>

/* Its cards point into the view. False between rounds, or for a view that no table could show. */
bool position_in_view(const BjView *view, BjCardCounts unseen, BjPosition *position);

/* The most pips that the other seats may yet draw to the hands that they hold. */
int pips_of_other_seats(const BjView *view);
