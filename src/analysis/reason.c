/* Each sentence quotes only figures that are true of the position. Where a move's usual explanation
 * would mislead, or would ignore the second-best move (the "rival"), the sentence just compares
 * those two. */
#include "analysis/reason.h"

#include "analysis/dealer_blackjack.h"
#include "analysis/phrases.h"
#include "analysis/position.h"

#include <stdio.h>

#define WEAK_DEALER_BUSTS (1.0 / 3)
#define USUAL_SHARE_OF_TENS (4.0 / BJ_RANKS)
#define NOTABLE_SHIFT_IN_TENS 0.02
#define TEMPTING_DOUBLE 0.15 /* a double is tempting if it is within this of the best move */

enum { STRONG_TOTAL = 18 };

typedef struct {
    const BjAdvice *advice;
    BjCommandKind best, rival;
    Tally tally;
    Phrase hand;          /* "soft 17" */
    const char *up;       /* "an ace" */
    int cards_to_charlie; /* 0 if the table has no Charlie rule */
    double dealer_busts;
    double stake_lost_to_blackjack; /* chance of a dealer blackjack that takes extra stakes too */
    double stand_wins, stand_loses;
    double card_busts, card_is_strong, card_is_ten; /* chances for the hand's next card */
} Facts;

static const char *const UP_CARDS[BJ_VALUES + 1] = {"",    "an ace", "a 2",  "a 3", "a 4", "a 5",
                                                    "a 6", "a 7",    "an 8", "a 9", "a 10"};

/* The second-best move, or the best if it is the only one. */
static BjCommandKind runner_up(const BjOdds *odds)
{
    BjOdds others = *odds;
    others.moves &= ~bj_move_bit(odds->best);
    return others.moves ? best_move(&others) : odds->best;
}

/* A peek that found nothing rules out one value for the hole card, which shifts these chances. */
static double chance_of_drawing(const BjRules *rules, const BjPosition *position, uint8_t value)
{
    const uint8_t up = bj_card_value(position->up);
    const uint8_t ruled_out = ruling_peeks_under(rules, up) ? blackjack_partner(up) : 0;
    const uint16_t *of = position->unseen.of;
    const double size = bj_counts_size(&position->unseen);
    const double in_hole = value == ruled_out ? 0 : of[value] / (size - of[ruled_out]);
    return (of[value] - in_hole) / (size - 1);
}

static Facts gather_facts(const BjRules *rules, const BjPosition *position,
                          const BjDealerOdds *dealer, const BjAdvice *advice)
{
    Facts facts = {
        .advice = advice,
        .best = advice->odds.best,
        .rival = runner_up(&advice->odds),
        .tally = position_tally(position),
        .up = UP_CARDS[bj_card_value(position->up)],
        .dealer_busts = dealer->bust,
        .cards_to_charlie = rules->charlie ? rules->charlie - (int)position->card_count : 0,
        .stake_lost_to_blackjack =
            rules->dealer_blackjack == BJ_DEALER_NO_HOLE ? dealer->blackjack : 0,
        .stand_wins = dealer->bust,
        .stand_loses = rules->dealer_blackjack == BJ_DEALER_OBO && position->hand_index > 0
                           ? 0
                           : dealer->blackjack,
        .card_is_ten = chance_of_drawing(rules, position, 10),
    };
    const int points = tally_points(facts.tally);
    snprintf(facts.hand.text, sizeof facts.hand.text, "%s%d",
             tally_is_soft(facts.tally) ? "soft " : "", points);

    for (int i = 0; i < BJ_DEALER_TOTALS; i++) {
        facts.stand_wins += BJ_DEALER_LEAST_TOTAL + i < points ? dealer->total[i] : 0;
        facts.stand_loses += BJ_DEALER_LEAST_TOTAL + i > points ? dealer->total[i] : 0;
    }
    for (uint8_t value = 1; value <= (uint8_t)BJ_VALUES; value++) {
        const Tally next = tally_add(facts.tally, value);
        if (tally_is_bust(next))
            facts.card_busts += chance_of_drawing(rules, position, value);
        else if (tally_points(next) >= STRONG_TOTAL)
            facts.card_is_strong += chance_of_drawing(rules, position, value);
    }
    return facts;
}

static BjReason compare_with_rival(const Facts *facts)
{
    const double best = facts->advice->odds.value[facts->best];
    const double rival = facts->advice->odds.value[facts->rival];
    if (best - rival < ROUNDING_ERROR)
        return say("It is a dead heat against %s: %s and %s are worth just the same", facts->up,
                   DOING[facts->best], DOING[facts->rival]);
    if (best - rival < BJ_NEAR_TIE)
        return say("It is a near tie against %s: %s beats %s by %s of your bet", facts->up,
                   DOING[facts->best], DOING[facts->rival], fine_percent(best - rival).text);
    return say("%s %s %s of your bet on average against %s, while %s %s %s", DOING[facts->best],
               best < 0 ? "loses" : "gains", percent(best).text, facts->up, DOING[facts->rival],
               rival < 0 ? "loses" : "gains", percent(rival).text);
}

/* Whether the rival is a split or a close double, so that the player will wonder why not to stake
 * more. */
static bool rival_tempts(const Facts *facts)
{
    const double *value = facts->advice->odds.value;
    return facts->rival == BJ_SPLIT ||
           (facts->rival == BJ_DOUBLE && value[facts->best] - value[BJ_DOUBLE] < TEMPTING_DOUBLE);
}

static BjReason why_stand(const Facts *facts)
{
    if (rival_tempts(facts))
        return compare_with_rival(facts);
    const bool can_beat_dealer = tally_points(facts->tally) >= BJ_DEALER_LEAST_TOTAL;
    if (can_beat_dealer && facts->stand_wins > facts->stand_loses)
        return say("Standing on %s wins %s of the time against %s and loses %s", facts->hand.text,
                   percent(facts->stand_wins).text, facts->up, percent(facts->stand_loses).text);
    if (facts->card_busts == 0)
        return compare_with_rival(facts);
    if (facts->dealer_busts >= WEAK_DEALER_BUSTS)
        return say(
            "The dealer busts %s of the time from %s, while a card would bust you %s of the time",
            percent(facts->dealer_busts).text, facts->up, percent(facts->card_busts).text);
    return say("Your %s wins only %s of the time against %s, but %s of the cards would bust it",
               facts->hand.text, percent(facts->stand_wins).text, facts->up,
               percent(facts->card_busts).text);
}

static BjReason why_hit(const Facts *facts)
{
    if (facts->cards_to_charlie == 1 && facts->card_busts == 0)
        return say("One more card makes a Charlie, and it cannot bust your %s", facts->hand.text);
    if (facts->cards_to_charlie == 1)
        return say("One more card makes a Charlie %s of the time, while standing on %s wins %s",
                   percent(1 - facts->card_busts).text, facts->hand.text,
                   percent(facts->stand_wins).text);
    if (rival_tempts(facts) && facts->stake_lost_to_blackjack > 0)
        return say(
            "The dealer makes blackjack %s of the time from %s, and would take an extra stake too",
            percent(facts->stake_lost_to_blackjack).text, facts->up);
    if (rival_tempts(facts) || facts->stand_wins >= 0.5)
        return compare_with_rival(facts);
    if (facts->card_busts == 0)
        return say("One card cannot bust your %s, and standing wins only %s of the time against %s",
                   facts->hand.text, percent(facts->stand_wins).text, facts->up);
    return say("Standing wins only %s of the time against %s, so a card is worth the %s bust risk",
               percent(facts->stand_wins).text, facts->up, percent(facts->card_busts).text);
}

static BjReason why_double(const Facts *facts)
{
    if (facts->card_busts > 0 || facts->rival == BJ_SPLIT)
        return compare_with_rival(facts);
    if (facts->card_is_strong >= 0.5 && tally_points(facts->tally) < STRONG_TOTAL)
        return say("One card takes your %s to %d or better %s of the time, so raise the stake",
                   facts->hand.text, STRONG_TOTAL, percent(facts->card_is_strong).text);
    if (facts->dealer_busts >= WEAK_DEALER_BUSTS)
        return say("The dealer busts %s of the time from %s and one card cannot bust you, so raise "
                   "the stake",
                   percent(facts->dealer_busts).text, facts->up);
    return compare_with_rival(facts);
}

static BjReason why_split(const Facts *facts)
{
    const double split = facts->advice->odds.value[BJ_SPLIT];
    const double rival = facts->advice->odds.value[facts->rival];
    if (facts->tally.has_ace && facts->card_is_ten >= USUAL_SHARE_OF_TENS - NOTABLE_SHIFT_IN_TENS)
        return say("Together your aces make only 12; apart, each makes 21 on %s of draws",
                   percent(facts->card_is_ten).text);
    if (split - rival < BJ_NEAR_TIE || rival >= 0)
        return compare_with_rival(facts);
    if (split >= 0)
        return say("Splitting turns an average loss of %s of your bet into a gain of %s",
                   percent(rival).text, percent(split).text);
    return say("Against %s, splitting cuts the average loss from %s of your bet to %s", facts->up,
               percent(rival).text, percent(split).text);
}

static BjReason why_surrender(const Facts *facts)
{
    const BjOdds *odds = &facts->advice->odds;
    const double rival = odds->value[facts->rival];
    if (odds->value[BJ_SURRENDER] - rival < BJ_NEAR_TIE)
        return compare_with_rival(facts);
    return say(
        "Surrender costs half your bet, but even the best way to play on, %s, loses %s of it",
        DOING[facts->rival], percent(rival).text);
}

static BjReason why_not_the_ideal(const BjView *view, const BjAdvice *advice)
{
    const char *best = bj_command_name(advice->odds.best);
    const Phrase gain = percent(advice->shortfall);
    if (bj_moves_have(view->legal, advice->ideal))
        return say("With more chips, %s would be better by %s of your bet; "
                   "as it is, %s",
                   DOING[advice->ideal], gain.text, best);
    return say("%s would be better by %s of your bet, but you cannot afford it, so %s",
               DOING[advice->ideal], gain.text, best);
}

/* Mentions the share of tens only if it supports the advice: many tens argue against a hit, and few
 * for one. */
static BjReason why_not_the_chart(const BjPosition *position, const BjAdvice *advice)
{
    const BjOdds *odds = &advice->odds;
    const char *basic = bj_command_name(advice->basic);
    const double gain = odds->value[odds->best] - odds->value[advice->basic];
    const double tens = (double)position->unseen.of[10] / bj_counts_size(&position->unseen);
    const bool many = advice->basic == BJ_HIT && tens > USUAL_SHARE_OF_TENS + NOTABLE_SHIFT_IN_TENS;
    const bool few = odds->best == BJ_HIT && tens < USUAL_SHARE_OF_TENS - NOTABLE_SHIFT_IN_TENS;
    if ((many || few) && gain >= BJ_NEAR_TIE && !advice->approximate)
        return say("The chart says %s, but in a shoe %s tens (%s) %s is better by %s of your bet",
                   basic, many ? "rich in" : "short of", percent(tens).text, DOING[odds->best],
                   fine_percent(gain).text);
    return say("The chart says %s, but the cards seen favour %s by %s of your bet", basic,
               DOING[odds->best], fine_percent(gain).text);
}

static BjReason why_the_best(const Facts *facts)
{
    if (facts->rival == facts->best)
        return say("No other move is open to your %s", facts->hand.text);
    switch (facts->best) {
    case BJ_STAND:
        return why_stand(facts);
    case BJ_HIT:
        return why_hit(facts);
    case BJ_DOUBLE:
        return why_double(facts);
    case BJ_SPLIT:
        return why_split(facts);
    default:
        return why_surrender(facts);
    }
}

static BjReason finish(BjReason clause, bool approximate)
{
    return say("%s%s.", clause.text, approximate ? " (approximate)" : "");
}

bool reason_for_hand(const BjView *view, const BjPosition *position, const BjAdvice *advice,
                     BjReason *reason)
{
    BjReason clause;
    if (advice->ideal != advice->odds.best) {
        clause = why_not_the_ideal(view, advice);
    } else if (bj_advice_overturns(advice)) {
        clause = why_not_the_chart(position, advice);
    } else {
        BjDealerOdds dealer;
        if (!bj_dealer_odds(&view->rules, &position->unseen, position->up, &dealer, NULL))
            return false;
        const Facts facts = gather_facts(&view->rules, position, &dealer, advice);
        clause = why_the_best(&facts);
    }
    *reason = finish(clause, advice->approximate);
    return true;
}

BjReason reason_for_insurance(const BjCardCounts *unseen, const BjAdvice *advice)
{
    const unsigned tens = unseen->of[10];
    const unsigned size = bj_counts_size(unseen);
    BjReason clause;
    if (advice->ideal == BJ_DECLINE)
        clause =
            say("Insurance pays only if over a third of the unseen cards are tens, and just %s are",
                percent((double)tens / size).text);
    else if (advice->odds.best == BJ_INSURE)
        clause = say("The chart never insures, but with tens as %u of the %u unseen cards, over a "
                     "third, it pays",
                     tens, size);
    else
        clause = say(
            "With tens as %u of the %u unseen cards insurance would pay, but you cannot afford it",
            tens, size);
    return finish(clause, advice->approximate);
}
