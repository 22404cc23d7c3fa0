/* Validates a judge, and grades bets against its ramp. */
#include <blackjack/judge.h>

#include "base/phrase.h"

#include <math.h>

static const double SHARE_LEEWAY = 0.08;

bool bj_judge_check(const BjJudge *judge, BjMessage *why)
{
    switch (judge ? judge->standard : BJ_BY_EXACT_CARDS) {
    case BJ_BY_EXACT_CARDS:
    case BJ_BY_BASIC_STRATEGY:
        return true;
    case BJ_BY_THE_COUNT:
        return bj_system_check(&judge->system, why) && bj_indices_check(&judge->indices, why) &&
               (judge->ramp.step_count == 0 || bj_ramp_check(&judge->ramp, why));
    }
    return refuse(why, "A judge goes by the exact cards, by basic strategy or by the count.");
}

static bool grades_bets(const BjJudge *judge, const BjRules *rules)
{
    return judge && judge->standard == BJ_BY_THE_COUNT && judge->ramp.step_count > 0 &&
           bj_judge_check(judge, NULL) && bj_rules_check(rules, NULL) && rules->penetration > 0;
}

bool bj_judge_bets(const BjJudge *judge, const BjRules *rules, const BjCoach *before,
                   const BjBets *bets, BjBetGrade *grade)
{
    if (!bets || !grade || !grades_bets(judge, rules))
        return false;
    const BjCardCounts shoe = bj_coach_next_shoe(before, rules);
    const int32_t count = bj_shoe_count(&judge->system, rules->decks, &shoe).count;
    const uint8_t spots = bj_bets_spots(bets);
    *grade = (BjBetGrade){count, bj_spot_bet(rules, bj_ramp_bet(&judge->ramp, count), spots), true};
    /* With several spots the bet on each is approximate, so allow the player to round it
     * differently. */
    const double leeway = spots > 1 ? SHARE_LEEWAY * grade->bet : 0;
    for (const BjSpotBet *spot = bets->spots; spot < bets->spots + BJ_MAX_SPOTS; spot++)
        grade->is_met &= spot->bet == 0 || fabs((double)spot->bet - grade->bet) <= leeway;
    return true;
}
