/* What a judge is made of, and its grade for a bet. */
#include <blackjack/judge.h>

#include "base/text.h"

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

static int32_t within_limits(const BjRules *rules, int32_t bet)
{
    return bet < rules->min_bet ? rules->min_bet : bet > rules->max_bet ? rules->max_bet : bet;
}

bool bj_judge_bets(const BjJudge *judge, const BjRules *rules, const BjCoach *before,
                   const BjBets *bets, BjBetGrade *grade)
{
    if (!bets || !grade || !grades_bets(judge, rules))
        return false;
    const BjCardCounts shoe = bj_coach_next_shoe(before, rules);
    const int32_t count = bj_shoe_count(&judge->system, rules->decks, &shoe).count;
    *grade = (BjBetGrade){.count = count,
                          .bet = within_limits(rules, bj_ramp_bet(&judge->ramp, count)),
                          .is_met = true};
    for (const BjSpotBet *spot = bets->spots; spot < bets->spots + BJ_MAX_SPOTS; spot++)
        grade->is_met &= spot->bet == 0 || spot->bet == grade->bet;
    return true;
}
