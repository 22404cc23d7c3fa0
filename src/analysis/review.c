/* A round is reviewed by playing its record again, with the coach watching as it did then. */
#include "analysis/advice.h"
#include "engine/rulings.h"

#include <blackjack/replay.h>

#include <math.h>

typedef struct {
    const BjJudge *judge;
    const BjRules *rules;
    BjReplay *replay;
    BjCoach coach;
    BjCardCounts discards; /* of the real shoe; the replay's own is full */
    unsigned shoe_size;    /* likewise, as the round began */
} Watch;

static unsigned cards_dealt(const BjView *view)
{
    return (unsigned)(view->rules.decks * BJ_DECK_SIZE - view->shoe);
}

/* The replay's table shuffles before the round and never within it, so what the coach makes of its
 * shuffles is replaced by what befell the real shoe. */
static bool watch_step(Watch *watch)
{
    BjResponse response;
    if (!bj_replay_step(watch->replay, &response))
        return false;
    bj_coach_observe(&watch->coach, &response);
    watch->coach.discards = watch->discards;
    watch->coach.ran_dry = cards_dealt(&response.view) > watch->shoe_size;
    return true;
}

/* The edge assumes ample chips and no insurance. This is what a decision adds to it, per chip bet,
 * where that was not so. The first move on a spot answers for the chips of all that follow. */
static double edge_correction(const BjPosition *position, const BjAdvice *advice)
{
    const BjOdds *odds = &advice->odds;
    if (bj_moves_have(position->legal, BJ_DECLINE))
        return odds->value[odds->best] - odds->value[BJ_DECLINE];
    return position->hand_count == 1 && position->card_count == 2 ? -advice->shortfall : 0;
}

/* Nor does the edge allow for play by rote, which gives a little up unless the player does better.
 */
static double rote_correction(const BjAdvice *advice, BjCommandKind move)
{
    const double *value = advice->odds.value;
    return fmax(value[bj_advice_move(advice)], value[move]) - value[advice->odds.best];
}

static bool review_move(const Watch *watch, const BjStrategy *strategy, BjCommandKind move,
                        BjReview *review)
{
    const BjView view = bj_replay_view(watch->replay);
    BjAdvice advice;
    AdviceBasis basis;
    if (!bj_moves_have(view.legal, move) ||
        !advice_weigh(watch->judge, &watch->coach, &view, strategy, &advice, &basis))
        return false;

    const BjPosition position = basis.position;
    const BjChartPlace place = bj_chart_place(position.cards, position.card_count, position.up);
    const uint8_t hits_from = bj_strategy_hits_from(strategy, place);
    const BjDecision decision = {
        .move = move,
        .best = bj_advice_move(&advice),
        .basic = advice.basic,
        .place = place,
        .mistake = bj_advice_is_mistake(&advice, move),
        .price = bj_advice_price(&advice, move),
        .is_near_charlie = hits_from > 0 && position.card_count >= hits_from,
    };
    BjReviewTotals *totals = &review->totals;
    review->decisions[totals->decisions++] = decision;
    totals->mistakes += decision.mistake;
    totals->mistake_cost += decision.mistake ? decision.price : 0;
    totals->house_edge += (edge_correction(&position, &advice) + rote_correction(&advice, move)) *
                          (double)advice.bet / BJ_TENTHS_PER_CHIP;
    return true;
}

static bool has_live_hand(const BjHandView *hands, uint8_t count)
{
    for (const BjHandView *hand = hands; hand < hands + count; hand++)
        if (!hand->total.bust && !hand->is_charlie && hand->outcome != BJ_OUTCOME_SURRENDER &&
            !hand->is_blackjack)
            return true;
    return false;
}

static bool dealer_played_out(const BjView *view)
{
    if (ruling_peeks(&view->rules) && view->dealer.outcome == BJ_OUTCOME_BLACKJACK)
        return false;
    bool any_live = false;
    for (const BjSpotView *spot = view->spots; spot < view->spots + BJ_MAX_SPOTS; spot++)
        any_live |= has_live_hand(&view->hands[spot->first_hand], spot->hand_count);
    for (uint8_t i = 0; i < view->rules.neighbours; i++)
        any_live |= has_live_hand(view->neighbours[i].hands, view->neighbours[i].hand_count);
    return any_live;
}

/* The chance is that of the moment before the dealer's second card was seen. */
static bool review_dealer(const Watch *watch, const BjView *view, BjReviewTotals *totals)
{
    if (!dealer_played_out(view))
        return true;
    const BjHandView *dealer = &view->dealer;
    BjCoach coach = watch->coach;
    for (uint8_t i = 1; i < dealer->count; i++)
        bj_counts_take(&coach.table, bj_card_value(dealer->cards[i]));
    const unsigned drawn_later = dealer->count - (bj_rules_have_hole_card(watch->rules) ? 2U : 1U);
    coach.ran_dry = cards_dealt(view) - drawn_later > watch->shoe_size;

    const BjCardCounts unseen = bj_coach_unseen(&coach, watch->rules);
    const BjCardCounts topped_up = coach_unseen_and_discards(&coach, watch->rules);
    BjDealerOdds odds;
    if (!bj_dealer_odds(watch->rules, &unseen, dealer->cards[0], &odds, NULL) &&
        !bj_dealer_odds(watch->rules, &topped_up, dealer->cards[0], &odds, NULL))
        return false;
    totals->dealer_plays = 1;
    totals->dealer_busts = dealer->total.bust;
    totals->expected_dealer_busts = odds.bust;
    return true;
}

static bool review_result(const Watch *watch, BjReviewTotals *totals)
{
    const BjView view = bj_replay_view(watch->replay);
    totals->net = view.net;
    for (const BjSpotView *spot = view.spots; spot < view.spots + BJ_MAX_SPOTS; spot++) {
        totals->blackjacks += spot->hand_count > 0 && view.hands[spot->first_hand].is_blackjack;
        for (int bet = 0; bet < BJ_SIDE_BETS; bet++)
            totals->side_net += spot->side_bets[bet].net;
    }
    return review_dealer(watch, &view, totals);
}

static bool review_play(Watch *watch, const BjRecord *record, const BjStrategy *strategy,
                        BjReview *review)
{
    if (!watch_step(watch))
        return false;
    for (uint8_t i = 0; i < record->move_count; i++)
        if (!review_move(watch, strategy, record->moves[i].move, review) || !watch_step(watch))
            return false;
    return bj_replay_is_over(watch->replay) && review_result(watch, &review->totals);
}

/* Whether the shoe holds the record's cards, as far as it lasts. */
static bool shoe_deals(BjCardCounts shoe, const BjRecord *record)
{
    const unsigned size = bj_counts_size(&shoe);
    for (unsigned i = 0; i < record->card_count && i < size; i++)
        if (!bj_counts_take(&shoe, bj_card_value(record->cards[i])))
            return false;
    return size >= 2;
}

bool bj_judge_review(const BjJudge *judge, const BjRules *rules, const BjCoach *before,
                     const BjRecord *record, BjBaseline *baseline, BjReview *review)
{
    if (!record || !review || !bj_judge_check(judge, NULL) || !bj_baseline_update(baseline, rules))
        return false;
    const BjCardCounts shoe = bj_coach_next_shoe(before, rules);
    Watch watch = {.judge = judge,
                   .rules = rules,
                   .replay = bj_replay_new(rules, record),
                   .discards = bj_counts_full(rules->decks),
                   .shoe_size = bj_counts_size(&shoe)};
    for (int value = 1; value <= BJ_VALUES; value++)
        watch.discards.of[value] -= shoe.of[value];

    *review = (BjReview){0};
    const bool reviewed = watch.replay && shoe_deals(shoe, record) &&
                          review_bets(judge, baseline, before, &record->bets, &review->totals) &&
                          review_play(&watch, record, &baseline->strategy, review);
    bj_replay_free(watch.replay);
    return reviewed;
}
