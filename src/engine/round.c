/* A round at one table: its steps, one straight after another. */
#include "engine/steps.h"

static void finish_if_due(Round *round, const Dealer *dealer)
{
    if (round_awaits_player(round))
        return;
    bool draws = step_reveal(round, dealer);
    while (draws)
        draws = step_dealer_draws(round, dealer);
    step_settle(round, dealer);
}

void round_start(Round *round, const Dealer *dealer, BjTenths bet)
{
    step_deal(round, dealer, bet);
    finish_if_due(round, dealer);
}

void round_play(Round *round, const Dealer *dealer, BjCommandKind move)
{
    step_move(round, dealer, move);
    finish_if_due(round, dealer);
}
