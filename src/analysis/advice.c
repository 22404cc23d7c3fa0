/* From what the player sees to the value of each move. */
#include "analysis/coach_private.h"
#include "analysis/reason.h"

enum { MOST_FURTHER_BETS = 2 * BJ_MAX_HANDS - 1 }; /* every split, then every double */

static BjPosition position_in_view(const BjCoach *coach, const BjView *view)
{
    const BjHandView *hand = &view->hands[view->active];
    const BjTenths spare_bets = view->funds / view->opening_bet;
    return (BjPosition){
        .unseen = bj_coach_unseen(coach, &view->rules),
        .cards = hand->cards,
        .card_count = hand->count,
        .up = view->dealer.cards[0],
        .hand_count = view->hand_count,
        .spare_bets = spare_bets < MOST_FURTHER_BETS ? (uint8_t)spare_bets : BJ_AMPLE_BETS,
        .legal = view->legal,
    };
}

static BjPosition with_ample_chips(const BjRules *rules, BjPosition position)
{
    position.spare_bets = BJ_AMPLE_BETS;
    position.legal = bj_position_moves(rules, &position);
    return position;
}

/* Returns whether it had to. */
static bool add_discards_if_thin(const BjCoach *coach, const BjRules *rules, BjPosition *position)
{
    const BjPosition ample = with_ample_chips(rules, *position);
    if (!bj_position_is_thin(rules, position) && !bj_position_is_thin(rules, &ample))
        return false;
    position->unseen = coach_unseen_and_discards(coach, rules);
    return true;
}

static bool weigh_hand(const BjRules *rules, const BjPosition *position, BjAdvice *advice)
{
    if (!bj_odds(rules, position, &advice->odds, NULL))
        return false;
    const BjPosition ample = with_ample_chips(rules, *position);
    const bool split_is_limited =
        bj_moves_have(ample.legal, BJ_SPLIT) && position->spare_bets != BJ_AMPLE_BETS;
    BjOdds ideal = advice->odds;
    if ((ample.legal != position->legal || split_is_limited) &&
        !bj_odds(rules, &ample, &ideal, NULL))
        return false;

    advice->ideal = ideal.best;
    advice->shortfall = ideal.value[ideal.best] - advice->odds.value[advice->odds.best];
    return true;
}

/* The hole card is already dealt, so it is one of the truly unseen cards however thin the shoe:
 * only the rest of the round is valued with the discards. */
static bool weigh_insurance(const BjRules *rules, const BjPosition *position,
                            const BjCardCounts *unseen, BjAdvice *advice)
{
    BjPosition declining = *position;
    declining.legal = bj_move_bit(BJ_DECLINE);
    BjOdds *odds = &advice->odds;
    if (!bj_odds(rules, &declining, odds, NULL))
        return false;

    const double gain = bj_insurance_value(unseen);
    advice->ideal = gain > 0 ? BJ_INSURE : BJ_DECLINE;
    if (bj_moves_have(position->legal, BJ_INSURE)) {
        odds->moves = position->legal;
        odds->value[BJ_INSURE] = odds->value[BJ_DECLINE] + gain;
        odds->best = advice->ideal;
    } else if (gain > 0) {
        advice->shortfall = gain;
    }
    return true;
}

static double value_given_up(const BjOdds *odds, BjCommandKind move)
{
    if (move > BJ_DECLINE || !bj_moves_have(odds->moves, move))
        return 0;
    const double loss = odds->value[odds->best] - odds->value[move];
    return loss < ROUNDING_ERROR ? 0 : loss;
}

/* A move that is only as good neither overturns the chart nor is missed for lack of chips. */
static void settle_ties(BjAdvice *advice)
{
    if (value_given_up(&advice->odds, advice->basic) == 0) {
        if (advice->ideal == advice->odds.best)
            advice->ideal = advice->basic;
        advice->odds.best = advice->basic;
    }
    if (advice->shortfall < ROUNDING_ERROR)
        advice->ideal = advice->odds.best;
}

bool coach_weigh(const BjCoach *coach, const BjView *view, const BjStrategy *strategy,
                 BjAdvice *advice, BjPosition *position)
{
    if (view->phase == BJ_PHASE_BETTING)
        return false;
    const BjRules *rules = &view->rules;
    *position = position_in_view(coach, view);
    const BjCardCounts unseen = position->unseen;
    *advice = (BjAdvice){
        .bet = view->opening_bet,
        .approximate = coach->ran_dry || add_discards_if_thin(coach, rules, position),
    };
    if (view->phase == BJ_PHASE_INSURANCE ? !weigh_insurance(rules, position, &unseen, advice)
                                          : !weigh_hand(rules, position, advice))
        return false;
    advice->basic = strategy ? bj_strategy_move(strategy, position->cards, position->card_count,
                                                position->up, position->legal)
                             : advice->odds.best;
    settle_ties(advice);
    return true;
}

bool bj_coach_advise(const BjCoach *coach, const BjView *view, const BjStrategy *strategy,
                     BjAdvice *advice)
{
    BjPosition position;
    if (!coach_weigh(coach, view, strategy, advice, &position))
        return false;
    if (view->phase == BJ_PHASE_PLAYING)
        return reason_for_hand(view, &position, advice, &advice->reason);
    const BjCardCounts unseen = bj_coach_unseen(coach, &view->rules);
    advice->reason = reason_for_insurance(&unseen, advice);
    return true;
}

double bj_advice_price(const BjAdvice *advice, BjCommandKind move)
{
    return value_given_up(&advice->odds, move) * (double)advice->bet / BJ_TENTHS_PER_CHIP;
}

bool bj_advice_is_mistake(const BjAdvice *advice, BjCommandKind move)
{
    return value_given_up(&advice->odds, move) >= BJ_NEAR_TIE;
}
