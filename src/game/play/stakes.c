#include "game/play/stakes.h"

bool circle_exists(const BjRules *rules, Circle circle)
{
    return circle_spot(circle) < bj_rules_spots(rules) &&
           (circle_side(circle) < 0 || rules->side_bets);
}

bool circles_are_several(const BjRules *rules)
{
    return bj_rules_spots(rules) > 1 || rules->side_bets;
}

Circle circle_usual(const BjRules *rules)
{
    return (bj_rules_spots(rules) - 1) / 2 * CIRCLES_PER_SPOT;
}

/* Converts either way between circle numbers and left-to-right order on the felt, where a spot lies
 * between its side bets. */
static int32_t swap_spot_and_pairs(int32_t number)
{
    const int32_t side = circle_side(number);
    return number + (side < 0) - (side == BJ_SIDE_PAIRS);
}

Circle circle_beside(const BjRules *rules, Circle circle, int32_t direction)
{
    do
        circle = swap_spot_and_pairs((swap_spot_and_pairs(circle) + direction + CIRCLES) % CIRCLES);
    while (!circle_exists(rules, circle));
    return circle;
}

int32_t stakes_in(const BjBets *bets, Circle circle)
{
    const BjSpotBet *spot = &bets->spots[circle_spot(circle)];
    return circle_side(circle) < 0 ? spot->bet : spot->side[circle_side(circle)];
}

void stakes_put(BjBets *bets, Circle circle, int32_t chips)
{
    BjSpotBet *spot = &bets->spots[circle_spot(circle)];
    if (circle_side(circle) >= 0) {
        spot->side[circle_side(circle)] = chips;
        return;
    }
    spot->bet = chips;
    for (int32_t side = 0; side < BJ_SIDE_BETS; side++)
        if (spot->side[side] > chips)
            spot->side[side] = chips;
}

int32_t stakes_least(const BjRules *rules, Circle circle)
{
    return circle_side(circle) < 0 ? rules->min_bet : 1;
}

int32_t stakes_most(const BjView *view, const BjBets *bets, Circle circle)
{
    const int32_t limit =
        circle_side(circle) < 0 ? view->rules.max_bet : bets->spots[circle_spot(circle)].bet;
    const int64_t spare = (view->funds - bj_bets_total(bets) +
                           stakes_in(bets, circle) * (BjTenths)BJ_TENTHS_PER_CHIP) /
                          BJ_TENTHS_PER_CHIP;
    return spare >= limit ? limit : spare > 0 ? (int32_t)spare : 0;
}

static bool are_covered(const BjView *view, const BjBets *bets)
{
    return bj_bets_total(bets) <= view->funds;
}

BjBets stakes_fit(const BjView *view, BjBets bets)
{
    const BjRules *rules = &view->rules;
    Circle first = circle_usual(rules);
    for (Circle circle = CIRCLES; circle-- > 0;) {
        if (!circle_exists(rules, circle) ||
            (circle_side(circle) >= 0 && !are_covered(view, &bets)))
            stakes_put(&bets, circle, 0);
        if (circle_side(circle) < 0 && stakes_in(&bets, circle) > 0)
            first = circle;
    }
    for (Circle circle = CIRCLES - CIRCLES_PER_SPOT; circle > first; circle -= CIRCLES_PER_SPOT)
        if (!are_covered(view, &bets))
            stakes_put(&bets, circle, 0);

    const int32_t most = stakes_most(view, &bets, first);
    const int32_t chips = stakes_in(&bets, first) < most ? stakes_in(&bets, first) : most;
    stakes_put(&bets, first, chips > rules->min_bet ? chips : rules->min_bet);
    return bets;
}
