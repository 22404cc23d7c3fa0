#include "career/decision.h"

#include <math.h>

enum { ACE = 1, TEN = 10 };

/* The decks left are judged by eye, so a true count may be out by this much. */
static const double COUNT_LEEWAY = 0.5;

static Topics topic_if(bool applies, Topic topic)
{
    return applies ? topic_bit(topic) : 0;
}

static BjShoeCount count_of(const BjRules *rules, BjCardCounts unseen)
{
    return bj_shoe_count(&bj_builtin_system(0)->system, rules->decks, &unseen);
}

BjShoeCount count_for_bet(const BjCoach *coach, const BjRules *rules)
{
    return count_of(rules, bj_coach_next_shoe(coach, rules));
}

int32_t ramp_bet(const BjRules *rules, double true_count)
{
    return (int32_t)fmin(rules->max_bet, rules->min_bet * fmax(1, floor(true_count)));
}

GradedDecision grade_bet(const BjCoach *coach, const BjRules *rules, const BjBets *bets)
{
    int32_t bet = 0;
    for (size_t i = 0; i < BJ_MAX_SPOTS; i++)
        bet += bets->spots[i].bet;
    const bool has_side_bet = bj_bets_total(bets) > (BjTenths)bet * BJ_TENTHS_PER_CHIP;
    const bool is_raised = bet > rules->min_bet;
    const double count = count_for_bet(coach, rules).true_count;
    const bool is_off_ramp =
        bet < ramp_bet(rules, count - COUNT_LEEWAY) || bet > ramp_bet(rules, count + COUNT_LEEWAY);
    /* Betting the minimum at a low count takes no skill, so it does not count towards the ramp
     * goal. */
    return (GradedDecision){
        .topics = topic_bit(TOPIC_LEAST_BET) | topic_bit(TOPIC_NO_SIDE_BET) |
                  topic_if(is_raised || is_off_ramp, TOPIC_RAMP_BET),
        .faulty = topic_if(is_raised, TOPIC_LEAST_BET) | topic_if(has_side_bet, TOPIC_NO_SIDE_BET) |
                  topic_if(is_off_ramp, TOPIC_RAMP_BET),
    };
}

GradedDecision grade_count_check(const BjCoach *coach, const BjRules *rules, double running_count)
{
    const bool is_wrong = running_count != count_for_bet(coach, rules).running;
    return (GradedDecision){.topics = topic_bit(TOPIC_COUNT_CHECK),
                            .faulty = topic_if(is_wrong, TOPIC_COUNT_CHECK)};
}

static bool is_hard(const BjHandView *hand, uint8_t least, uint8_t most)
{
    return !hand->total.soft && hand->total.points >= least && hand->total.points <= most;
}

static Topics topics_of_hand(const BjView *view)
{
    const BjHandView *hand = &view->hands[view->active];
    const BjChartPlace place = bj_chart_place(hand->cards, hand->count, view->dealer.cards[0]);
    const bool may_double = bj_moves_have(view->legal, BJ_DOUBLE);
    const bool is_pair = bj_moves_have(view->legal, BJ_SPLIT);
    const bool is_ten_or_ace_up = place.up == TEN || place.up == ACE;
    const bool tempts =
        (may_double && is_hard(hand, 10, 11)) || (is_pair && (place.row == ACE || place.row == 8));
    const bool is_hopeless = bj_moves_have(view->legal, BJ_SURRENDER) && is_hard(hand, 14, 16) &&
                             (is_ten_or_ace_up || place.up == 9);
    return topic_if(is_hard(hand, 12, 16), TOPIC_STIFF_HAND) |
           topic_if(hand->total.soft, TOPIC_SOFT_HAND) | topic_if(is_pair, TOPIC_PAIR) |
           topic_if(may_double && is_hard(hand, 9, 11), TOPIC_DOUBLING_HAND) |
           topic_if(is_ten_or_ace_up, TOPIC_TEN_OR_ACE_UP) |
           topic_if(is_ten_or_ace_up && tempts, TOPIC_SECOND_STAKE) |
           topic_if(is_hopeless, TOPIC_SURRENDER_HAND);
}

static BjChoice choice_in(const BjView *view)
{
    const BjHandView *hand = &view->hands[view->active];
    return (BjChoice){hand->cards, hand->count, view->dealer.cards[0], view->legal};
}

BjCommandKind book_move(Book book, const BjCoach *coach, const BjView *view)
{
    const BjChoice choice = choice_in(view);
    if (!book.indices)
        return bj_strategy_move(book.chart, choice.cards, choice.card_count, choice.up,
                                choice.legal);
    const BjShoeCount count = count_of(&view->rules, bj_coach_unseen(coach, &view->rules));
    return bj_indexed_move(book.chart, book.indices, &choice, count.count).move;
}

/* Whether a move counts towards the index goal: a correct departure from the chart, or a mistake on
 * a hand that has an index. Rightly following the chart takes no counting, so it does not. */
static bool is_index_play(Book book, const BjCoach *coach, const BjView *view, BjCommandKind move,
                          bool is_wrong)
{
    const BjChoice choice = choice_in(view);
    if (!book.indices || bj_move_plan(book.chart, book.indices, &choice).step_count == 0)
        return false;
    return is_wrong || (move == book_move(book, coach, view) &&
                        move != book_move((Book){book.chart, NULL}, coach, view));
}

BjJudge book_judge(Book book)
{
    BjJudge judge = {BJ_BY_THE_COUNT, bj_builtin_system(0)->system, .forgives_near_ties = true};
    if (book.indices)
        judge.indices = *book.indices;
    return judge;
}

bool grade_move(Book book, const BjCoach *coach, const BjView *view, BjCommandKind move,
                GradedDecision *decision)
{
    const BjCommandKind right = book_move(book, coach, view);
    const BjJudge judge = book_judge(book);
    BjAdvice advice = {0};
    if (move != right && !bj_judge_advise(&judge, coach, view, book.chart, &advice))
        return false;
    const double cost = advice.odds.value[right] - advice.odds.value[move];
    const bool is_wrong = bj_advice_is_mistake(&advice, move);
    const Topics topics =
        topic_bit(TOPIC_DECISION) |
        (view->phase == BJ_PHASE_INSURANCE ? topic_bit(TOPIC_INSURANCE) : topics_of_hand(view)) |
        topic_if(is_index_play(book, coach, view, move, is_wrong), TOPIC_INDEX_PLAY);
    *decision = is_wrong ? (GradedDecision){topics, topics, right, cost}
                         : (GradedDecision){.topics = topics};
    return true;
}
