/* The player's bets, and whether a table takes them. */
#include "engine/bets_private.h"

#include "base/text.h"

uint8_t bj_bets_spots(const BjBets *bets)
{
    uint8_t count = 0;
    for (size_t spot = 0; bets && spot < BJ_MAX_SPOTS; spot++)
        if (bets->spots[spot].bet > 0)
            count++;
    return count;
}

BjTenths bj_bets_total(const BjBets *bets)
{
    BjTenths chips = 0;
    for (size_t spot = 0; bets && spot < BJ_MAX_SPOTS; spot++) {
        chips += bets->spots[spot].bet;
        for (size_t side = 0; side < BJ_SIDE_BETS; side++)
            chips += bets->spots[spot].side[side];
    }
    return chips * BJ_TENTHS_PER_CHIP;
}

const char *bets_spot_label(size_t spot, bool is_one_of_several)
{
    static const char *const LABELS[BJ_MAX_SPOTS] = {
        "First spot: ", "Second spot: ", "Third spot: "};
    return is_one_of_several ? LABELS[spot] : "";
}

bool bets_are_several(const BjBets *bets)
{
    for (size_t spot = 1; spot < BJ_MAX_SPOTS; spot++)
        if (bets->spots[spot].bet != 0)
            return true;
    return false;
}

uint8_t bets_first_spot(const BjBets *bets)
{
    uint8_t spot = 0;
    while (spot < BJ_MAX_SPOTS && bets->spots[spot].bet == 0)
        spot++;
    return spot;
}

static BjError check_side_bets(const BjSpotBet *spot, const BjRules *rules, const char *label,
                               BjMessage *why)
{
    for (BjSideBet side = 0; side < BJ_SIDE_BETS; side++) {
        if (spot->side[side] != 0 && !rules->side_bets) {
            refuse(why, "%sThis table has no side bets. Leave out %s.", label,
                   bj_side_bet_name(side));
            return BJ_ERROR_NOT_AT_THIS_TABLE;
        }
        if (spot->side[side] < 0 || spot->side[side] > spot->bet) {
            refuse(why, "%sThe side bet on %s may be no more than its spot's bet, which is %d.",
                   label, bj_side_bet_name(side), spot->bet);
            return BJ_ERROR_BET_LIMITS;
        }
    }
    return BJ_OK;
}

static BjError refuse_for_limits(const BjRules *rules, const char *label, BjMessage *why)
{
    refuse(why, "%sThat is outside the limits. This table takes bets from %d to %d.", label,
           rules->min_bet, rules->max_bet);
    return BJ_ERROR_BET_LIMITS;
}

BjError bets_check(const BjBets *bets, const BjRules *rules, BjMessage *why)
{
    const int spots = bj_rules_spots(rules);
    const bool are_several = bets_are_several(bets);
    for (int i = 0; i < BJ_MAX_SPOTS; i++) {
        const BjSpotBet *spot = &bets->spots[i];
        const char *label = bets_spot_label((size_t)i, are_several);
        if (spot->bet != 0 && i >= spots) {
            refuse(why, "%sThis table has only %d %s for you.", label, spots,
                   spots == 1 ? "spot" : "spots");
            return BJ_ERROR_NOT_AT_THIS_TABLE;
        }
        if (spot->bet != 0 && (spot->bet < rules->min_bet || spot->bet > rules->max_bet))
            return refuse_for_limits(rules, label, why);
        const BjError error = check_side_bets(spot, rules, label, why);
        if (error != BJ_OK)
            return error;
    }
    return bets_first_spot(bets) < BJ_MAX_SPOTS ? BJ_OK : refuse_for_limits(rules, "", why);
}

bool bets_suit_some_table(const BjBets *bets, BjMessage *why)
{
    const BjRules most_lenient = {
        .min_bet = 1, .max_bet = BJ_MAX_BET, .extra_spots = BJ_MAX_SPOTS - 1, .side_bets = true};
    return bets_check(bets, &most_lenient, why) == BJ_OK;
}
