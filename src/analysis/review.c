/* A round is reviewed by playing its record again, with the coach watching as it did then. */
#include <blackjack/review.h>

#include "analysis/coach_private.h"

#include <blackjack/replay.h>
#include <blackjack/simulate.h>

/* Enough to give the standard deviation to about a fifth of a percent. */
enum { STDDEV_ROUNDS = 100000 };

typedef struct {
    const BjRules *rules;
    BjReplay *steps;
    BjResponse response;
    BjCoach coach;
    BjCardCounts discards; /* of the real shoe; the replay's own is full */
    unsigned shoe_size;    /* likewise, as the round began */
} Replay;

bool bj_baseline_update(BjBaseline *baseline, const BjRules *rules)
{
    if (!bj_rules_check(rules, NULL))
        return false;
    if (bj_rules_equal(&baseline->rules, rules))
        return true;
    BjBaseline fresh = {.rules = *rules};
    const BjCardCounts shoe = bj_counts_full(rules->decks);
    const BjSimulation simulation = {.rules = *rules,
                                     .strategy = &fresh.strategy,
                                     .seed = bj_seed(0),
                                     .rounds = STDDEV_ROUNDS,
                                     .threads = 1};
    BjEstimate estimate;
    if (!bj_strategy(rules, &fresh.strategy, NULL) || !bj_edge(rules, &shoe, &fresh.edge, NULL) ||
        !bj_simulate(&simulation, &estimate, NULL))
        return false;
    fresh.stddev = estimate.stddev;
    *baseline = fresh;
    return true;
}

static unsigned cards_dealt(const BjView *view)
{
    return (unsigned)(view->rules.decks * BJ_DECK_SIZE - view->shoe);
}

/* The replay's table shuffles before the round and never within it, so what the coach makes of its
 * shuffles is replaced by what befell the real shoe. */
static bool replay_step(Replay *replay)
{
    if (!bj_replay_step(replay->steps, &replay->response))
        return false;
    bj_coach_observe(&replay->coach, &replay->response);
    replay->coach.discards = replay->discards;
    replay->coach.ran_dry = cards_dealt(&replay->response.view) > replay->shoe_size;
    return true;
}

/* The edge assumes ample chips and no insurance. This is what a decision adds to it, per chip bet,
 * where that was not so. The first move on a hand answers for the chips of all that follow. */
static double edge_correction(const BjView *view, const BjAdvice *advice)
{
    const BjOdds *odds = &advice->odds;
    if (view->phase == BJ_PHASE_INSURANCE)
        return odds->value[odds->best] - odds->value[BJ_DECLINE];
    return view->hand_count == 1 && view->hands[0].count == 2 ? -advice->shortfall : 0;
}

static bool review_move(Replay *replay, const BjStrategy *strategy, BjRecordedMove recorded,
                        BjReview *review)
{
    const BjCommandKind move = recorded.move;
    const BjView view = bj_replay_view(replay->steps);
    BjAdvice advice;
    BjPosition position;
    if (move > BJ_DECLINE || !bj_moves_have(view.legal, move) ||
        !coach_weigh(&replay->coach, &view, strategy, &advice, &position))
        return false;

    const BjDecision decision = {
        .move = move,
        .best = advice.odds.best,
        .basic = advice.basic,
        .place = bj_chart_place(position.cards, position.card_count, position.up),
        .mistake = bj_advice_is_mistake(&advice, move),
        .price = bj_advice_price(&advice, move),
    };
    BjReviewTotals *totals = &review->totals;
    review->decisions[totals->decisions++] = decision;
    totals->mistakes += decision.mistake;
    totals->mistake_cost += decision.mistake ? decision.price : 0;
    totals->house_edge += edge_correction(&view, &advice) * (double)advice.bet / BJ_TENTHS_PER_CHIP;
    return replay_step(replay);
}

static bool dealer_played_out(const BjResponse *last)
{
    bool any_live = false;
    for (uint8_t i = 0; i < last->event_count; i++) {
        const BjEvent *event = &last->events[i];
        if (event->kind == BJ_EVENT_PEEK && event->outcome == BJ_OUTCOME_BLACKJACK)
            return false;
        if (event->kind == BJ_EVENT_SETTLE)
            any_live |= event->outcome == BJ_OUTCOME_WIN || event->outcome == BJ_OUTCOME_PUSH ||
                        event->outcome == BJ_OUTCOME_LOSE;
    }
    return any_live;
}

/* The chance is that of the moment before the hole card was turned over. */
static bool review_dealer(const Replay *replay, BjReviewTotals *totals)
{
    if (!dealer_played_out(&replay->response))
        return true;
    const BjView *view = &replay->response.view;
    const BjHandView *dealer = &view->dealer;
    BjCoach coach = replay->coach;
    for (uint8_t i = 1; i < dealer->count; i++)
        bj_counts_take(&coach.table, bj_card_value(dealer->cards[i]));
    coach.ran_dry = cards_dealt(view) - (dealer->count - 2U) > replay->shoe_size;

    const BjCardCounts unseen = bj_coach_unseen(&coach, replay->rules);
    const BjCardCounts topped_up = coach_unseen_and_discards(&coach, replay->rules);
    BjDealerOdds odds;
    if (!bj_dealer_odds(replay->rules, &unseen, dealer->cards[0], &odds, NULL) &&
        !bj_dealer_odds(replay->rules, &topped_up, dealer->cards[0], &odds, NULL))
        return false;
    totals->dealer_plays = 1;
    totals->dealer_busts = dealer->total.bust;
    totals->expected_dealer_busts = odds.bust;
    return true;
}

static bool review_play(Replay *replay, const BjRecord *record, const BjStrategy *strategy,
                        BjReview *review)
{
    if (!replay_step(replay))
        return false;
    for (uint8_t i = 0; i < record->move_count; i++)
        if (!review_move(replay, strategy, record->moves[i], review))
            return false;

    const BjView *view = &replay->response.view;
    review->totals.net = view->net;
    review->totals.blackjacks =
        view->hand_count == 1 && view->hands[0].count == 2 && view->hands[0].total.points == 21;
    return review_dealer(replay, &review->totals);
}

/* What was known before the deal. */
static bool review_bet(const BjBaseline *baseline, const BjCoach *before, double bet,
                       BjReviewTotals *totals)
{
    const BjRules *rules = &baseline->rules;
    const BjCardCounts shoe = bj_coach_next_shoe(before, rules);
    const double size = bj_counts_size(&shoe);
    BjRoundEdge edge = {.value = baseline->edge};
    const bool is_off_the_top =
        size == rules->decks * BJ_DECK_SIZE || bj_shoe_is_thin(rules, &shoe);
    if (!is_off_the_top && !bj_coach_next_edge(before, rules, &edge))
        return false;
    *totals = (BjReviewTotals){
        .rounds = 1,
        .house_edge = edge.value * bet,
        .variance = baseline->stddev * bet * baseline->stddev * bet,
        .expected_blackjacks = 2.0 * shoe.of[1] * shoe.of[10] / (size * (size - 1)),
    };
    return true;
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

bool bj_review(const BjRules *rules, const BjCoach *before, const BjRecord *record,
               BjBaseline *baseline, BjReview *review)
{
    if (record->move_count > BJ_MAX_ROUND_MOVES || !bj_baseline_update(baseline, rules))
        return false;
    const BjCardCounts shoe = bj_coach_next_shoe(before, rules);
    Replay replay = {.rules = rules,
                     .steps = bj_replay_new(rules, record),
                     .discards = bj_counts_full(rules->decks),
                     .shoe_size = bj_counts_size(&shoe)};
    for (int value = 1; value <= BJ_VALUES; value++)
        replay.discards.of[value] -= shoe.of[value];

    *review = (BjReview){0};
    const bool reviewed = replay.steps && shoe_deals(shoe, record) &&
                          review_bet(baseline, before, record->bet, &review->totals) &&
                          review_play(&replay, record, &baseline->strategy, review);
    bj_replay_free(replay.steps);
    return reviewed;
}
