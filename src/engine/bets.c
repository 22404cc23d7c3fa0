/* The player's bets, and whether a table takes them. */
#include "base/phrase.h"
#include "engine/bets_private.h"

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

Phrase bets_at_spot(size_t spot, bool is_one_of_several, Phrase message)
{
    static const char *const LABELS[BJ_MAX_SPOTS] = {
        /* TRANSLATORS: %s is a whole sentence about the bet on that spot. */
        N_("First spot: %s"), N_("Second spot: %s"), N_("Third spot: %s")};
    return is_one_of_several ? PHRASE(LABELS[spot], message) : message;
}

Phrase bets_limits(const BjRules *rules)
{
    return PHRASE(N_("This table takes bets from %d to %d."), rules->min_bet, rules->max_bet);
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

static Phrase side_bet_phrase(BjSideBet side)
{
    return side == BJ_SIDE_PAIRS ? PHRASE(NC_("a side bet", "pairs"))
                                 : phrase_quote(bj_side_bet_name(side));
}

static BjError check_side_bets(const BjSpotBet *spot, const BjRules *rules, Phrase *fault)
{
    for (BjSideBet side = 0; side < BJ_SIDE_BETS; side++) {
        if (spot->side[side] != 0 && !rules->side_bets) {
            /* TRANSLATORS: here and in the next, %s is a side bet: pairs, or 21+3. */
            *fault =
                PHRASE(N_("This table has no side bets. Leave out %s."), side_bet_phrase(side));
            return BJ_ERROR_NOT_AT_THIS_TABLE;
        }
        if (spot->side[side] < 0 || spot->side[side] > spot->bet) {
            *fault =
                PHRASE(N_("The side bet on %s may be no more than its spot's bet, which is %d."),
                       side_bet_phrase(side), spot->bet);
            return BJ_ERROR_BET_LIMITS;
        }
    }
    return BJ_OK;
}

static Phrase outside_limits(const BjRules *rules)
{
    return phrase_join(PHRASE(N_("That is outside the limits.")), bets_limits(rules));
}

static BjError check_spot(const BjBets *bets, size_t number, const BjRules *rules, Phrase *fault)
{
    const BjSpotBet *spot = &bets->spots[number];
    if (spot->bet != 0 && number >= bj_rules_spots(rules)) {
        *fault = COUNTED("This table has only %d spot for you.",
                         "This table has only %d spots for you.", bj_rules_spots(rules));
        return BJ_ERROR_NOT_AT_THIS_TABLE;
    }
    if (spot->bet != 0 && (spot->bet < rules->min_bet || spot->bet > rules->max_bet)) {
        *fault = outside_limits(rules);
        return BJ_ERROR_BET_LIMITS;
    }
    return check_side_bets(spot, rules, fault);
}

BjError bets_check(const BjBets *bets, const BjRules *rules, BjMessage *why)
{
    for (size_t spot = 0; spot < BJ_MAX_SPOTS; spot++) {
        Phrase fault;
        const BjError error = check_spot(bets, spot, rules, &fault);
        if (error != BJ_OK) {
            refuse_with(why, bets_at_spot(spot, bets_are_several(bets), fault));
            return error;
        }
    }
    if (bets_first_spot(bets) < BJ_MAX_SPOTS)
        return BJ_OK;
    refuse_with(why, outside_limits(rules));
    return BJ_ERROR_BET_LIMITS;
}

bool bets_suit_some_table(const BjBets *bets, BjMessage *why)
{
    const BjRules most_lenient = {
        .min_bet = 1, .max_bet = BJ_MAX_BET, .extra_spots = BJ_MAX_SPOTS - 1, .side_bets = true};
    return bets_check(bets, &most_lenient, why) == BJ_OK;
}
