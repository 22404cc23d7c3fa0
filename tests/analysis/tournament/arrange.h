/* Brings tournaments to a position. Anything unexpected fails the test. */
#pragma once

#include <blackjack/blackjack.h>

/* The casino table with bets of 10 to 500, changed by `rules`. It deals `cards` first. */
BjTournament *arrange(const char *rules, BjTournamentSettings settings, const char *cards);
BjTournamentSettings settings_with(const char *assignments);

/* Plays "bet 10; hit" for whoever has the turn. */
void play_script(BjTournament *tournament, const char *script);

/* That of whoever has the turn. */
BjTournamentView view_of_turn(const BjTournament *tournament);

/* Prepared for the view's rules. */
const BjRivals *rivals_for(const BjTournamentView *view);

/* With 0 samples, as many as it takes. */
BjChances chances_at(const BjTournament *tournament, uint32_t samples);
double chance_of(const BjChances *chances, BjCommandKind move, int32_t bet);
