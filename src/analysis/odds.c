/* The values of one position. */
#include "analysis/position.h"

#include "base/text.h"
#include "engine/rulings.h"

#include <math.h>
#include <stdlib.h>

static double chance_of_blackjack(const BjCardCounts *unseen, uint8_t up)
{
    const unsigned size = bj_counts_size(unseen);
    return size > 0 ? (double)unseen->of[blackjack_partner(up)] / size : 0;
}

static double chance_of_play(const BjRules *rules, const BjCardCounts *unseen, uint8_t up)
{
    return ruling_peeks_under(rules, up) ? 1 - chance_of_blackjack(unseen, up) : 1;
}

static bool check_peek(const BjRules *rules, const BjCardCounts *unseen, uint8_t up, BjMessage *why)
{
    return chance_of_play(rules, unseen, up) > 0 ||
           refuse(why, "Every card left gives the dealer a blackjack, so the hand is never played. "
                       "Leave some other card in the shoe.");
}

static BjCardCounts with_up_card(BjCardCounts cards, uint8_t up)
{
    cards.of[up]++;
    return cards;
}

/* Fills in gains, as solver.h has them, for the moves on the hand. */
static bool find_gains(const BjRules *rules, const BjPosition *position, BjOdds *gains,
                       BjMessage *why)
{
    const uint8_t up = bj_card_value(position->up);
    if (position_is_blackjack(position)) {
        gains->value[BJ_STAND] =
            blackjack_value(rules) * chance_of_play(rules, &position->unseen, up);
        return true;
    }
    Solver *solver = solver_new(rules, (UpCards){up, up}, why);
    if (!solver)
        return false;
    const BjCardCounts shoe = with_up_card(position->unseen, up);
    solver_solve(solver, position_tally(position), &shoe, PLAY_BEST);
    for (BjCommandKind move = BJ_HIT; move <= BJ_SURRENDER; move++)
        if (move != BJ_SPLIT && bj_moves_have(gains->moves, move))
            gains->value[move] = solver_gain(solver, DRAW_NOTHING, move).of[up];
    if (bj_moves_have(gains->moves, BJ_SPLIT))
        gains->value[BJ_SPLIT] = split_gain(solver, &shoe, position_split(rules, position)).of[up];
    free(solver);
    return true;
}

static bool check_position(const BjRules *rules, const BjPosition *position, BjMessage *why)
{
    if (position->card_count < 2)
        return refuse(why, "A hand has at least two cards, as in \"T 6\".");
    if (tally_is_bust(position_tally(position)))
        return refuse(why, "The hand is bust, so it has no move to make. Give one of 21 or less.");
    if (bj_position_is_thin(rules, position))
        return refuse_thin_shoe(&position->unseen, why);
    return position_is_before_peek(position) ||
           check_peek(rules, &position->unseen, bj_card_value(position->up), why);
}

bool bj_odds(const BjRules *rules, const BjPosition *position, BjOdds *odds, BjMessage *why)
{
    if (!check_position(rules, position, why))
        return false;
    BjOdds gains = {.moves = position_hand_moves(rules, position)};
    if (!find_gains(rules, position, &gains, why))
        return false;

    const double play = chance_of_play(rules, &position->unseen, bj_card_value(position->up));
    *odds = (BjOdds){.moves = position->legal};
    if (position_is_before_peek(position)) {
        const double loss_to_peek = position_is_blackjack(position) ? 0 : 1 - play;
        odds->value[BJ_DECLINE] = gains.value[best_move(&gains)] - loss_to_peek;
        odds->value[BJ_INSURE] = odds->value[BJ_DECLINE] + bj_insurance_value(&position->unseen);
    } else {
        for (BjCommandKind move = BJ_HIT; move <= BJ_SURRENDER; move++)
            odds->value[move] = gains.value[move] / play;
    }
    odds->best = best_move(odds);
    return true;
}

double bj_insurance_value(const BjCardCounts *unseen)
{
    const double cost = (double)ruling_insurance_cost(BJ_TENTHS_PER_CHIP) / BJ_TENTHS_PER_CHIP;
    const double wins = chance_of_blackjack(unseen, 1);
    return cost * (INSURANCE_PAYS * wins - (1 - wins));
}

bool bj_dealer_odds(const BjRules *rules, const BjCardCounts *unseen, BjCard up, BjDealerOdds *odds,
                    BjMessage *why)
{
    const uint8_t value = bj_card_value(up);
    if (dealer_could_run_out(unseen, value))
        return refuse_thin_shoe(unseen, why);
    if (!check_peek(rules, unseen, value, why))
        return false;
    Solver *solver = solver_new(rules, (UpCards){value, value}, why);
    if (!solver)
        return false;

    const BjCardCounts shoe = with_up_card(*unseen, value);
    Lanes shoes[BJ_VALUES + 1] = {0};
    for (int card = 1; card <= BJ_VALUES; card++)
        shoes[card].of[0] = shoe.of[card];
    for (int outcome = 0; outcome < DEALER_OUTCOMES; outcome++) {
        double payoffs[DEALER_OUTCOMES] = {0};
        payoffs[outcome] = 1;
        dealer_graph_set_payoffs(&solver->dealer, payoffs);
        dealer_graph_run(&solver->dealer, shoes);
        *(outcome == DEALER_BUST ? &odds->bust : &odds->total[outcome]) =
            fmax(dealer_graph_payoff(&solver->dealer, value, 0), 0) /
            chance_of_play(rules, unseen, value);
    }
    free(solver);
    return true;
}
