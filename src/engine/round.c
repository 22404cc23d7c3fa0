#include "engine/round.h"

#include "engine/house.h"

#include <string.h>

static void announce(const Dealer *dealer, BjEvent event)
{
    if (dealer->log) {
        assert(dealer->log->event_count < BJ_MAX_EVENTS);
        dealer->log->events[dealer->log->event_count++] = event;
    }
}

static BjCard draw(const Dealer *dealer)
{
    if (dealer->shoe->left == 0) {
        shoe_take_back_discards(dealer->shoe);
        announce(dealer, (BjEvent){.kind = BJ_EVENT_SHUFFLE, .mid_round = true});
    }
    return shoe_draw(dealer->shoe);
}

static void deal_to_player(Round *round, const Dealer *dealer, uint8_t index, BjCommandKind move)
{
    const BjCard card = draw(dealer);
    hand_add(&round->hands[index], card);
    announce(dealer,
             (BjEvent){.kind = BJ_EVENT_CARD, .hand = (int8_t)index, .card = card, .move = move});
}

static void deal_to_dealer(Round *round, const Dealer *dealer)
{
    const BjCard card = draw(dealer);
    const BjCard shown = round->dealer.count == 1 ? BJ_FACE_DOWN : card;
    hand_add(&round->dealer, card);
    announce(dealer, (BjEvent){.kind = BJ_EVENT_CARD, .hand = BJ_DEALER, .card = shown});
}

static void stake(Round *round, const Dealer *dealer, uint8_t index, BjCommandKind move)
{
    const BjTenths amount = move == BJ_INSURE ? round->insurance : round->bet;
    round->balance -= amount;
    announce(
        dealer,
        (BjEvent){.kind = BJ_EVENT_STAKE, .hand = (int8_t)index, .move = move, .amount = amount});
}

static bool player_has_blackjack(const Round *round)
{
    return round->hand_count == 1 && hand_is_two_card_21(&round->hands[0]);
}

static bool dealer_has_blackjack(const Round *round, const BjRules *rules)
{
    return rules->peeks && hand_is_two_card_21(&round->dealer);
}

BjTenths round_stake(const Round *round, const Hand *hand)
{
    return hand->doubled ? 2 * round->bet : round->bet;
}

BjOutcome round_outcome(const Round *round, const BjRules *rules, const Hand *hand)
{
    if (dealer_has_blackjack(round, rules))
        return player_has_blackjack(round) ? BJ_OUTCOME_PUSH : BJ_OUTCOME_LOSE;
    if (player_has_blackjack(round))
        return BJ_OUTCOME_BLACKJACK;
    if (hand->surrendered)
        return BJ_OUTCOME_SURRENDER;
    if (tally_is_bust(hand->tally))
        return BJ_OUTCOME_BUST;
    const uint8_t ours = tally_points(hand->tally);
    const uint8_t theirs = tally_points(round->dealer.tally);
    if (theirs > TWENTY_ONE || ours > theirs)
        return BJ_OUTCOME_WIN;
    return ours == theirs ? BJ_OUTCOME_PUSH : BJ_OUTCOME_LOSE;
}

BjTenths round_net(const Round *round, const BjRules *rules, const Hand *hand)
{
    switch (round_outcome(round, rules, hand)) {
    case BJ_OUTCOME_BLACKJACK:
        return house_blackjack_win(rules, round->bet);
    case BJ_OUTCOME_WIN:
        return round_stake(round, hand);
    case BJ_OUTCOME_PUSH:
        return 0;
    case BJ_OUTCOME_SURRENDER:
        return -round->bet / 2;
    default:
        return -round_stake(round, hand);
    }
}

static bool any_hand_is_live(const Round *round)
{
    for (uint8_t i = 0; i < round->hand_count; i++)
        if (!tally_is_bust(round->hands[i].tally) && !round->hands[i].surrendered)
            return !player_has_blackjack(round);
    return false;
}

static void settle_insurance(Round *round, const Dealer *dealer, bool won)
{
    if (round->insurance == 0)
        return;
    round->insurance_net = won ? 2 * round->insurance : -round->insurance;
    round->balance += round->insurance + round->insurance_net;
    announce(dealer, (BjEvent){.kind = BJ_EVENT_INSURANCE,
                               .outcome = won ? BJ_OUTCOME_WIN : BJ_OUTCOME_LOSE,
                               .amount = round->insurance_net});
}

static void finish(Round *round, const Dealer *dealer)
{
    const BjRules *rules = dealer->rules;
    announce(dealer, (BjEvent){.kind = BJ_EVENT_REVEAL, .card = round->dealer.cards[1]});
    if (dealer_has_blackjack(round, rules))
        settle_insurance(round, dealer, true);
    if (any_hand_is_live(round))
        while (house_dealer_draws(rules, round->dealer.tally))
            deal_to_dealer(round, dealer);

    for (uint8_t i = 0; i < round->hand_count; i++) {
        const Hand *hand = &round->hands[i];
        const BjTenths net = round_net(round, rules, hand);
        round->balance += round_stake(round, hand) + net;
        announce(dealer, (BjEvent){.kind = BJ_EVENT_SETTLE,
                                   .hand = (int8_t)i,
                                   .outcome = round_outcome(round, rules, hand),
                                   .amount = net});
    }
    round->phase = BJ_PHASE_BETTING;
}

static bool hand_awaits_move(const Round *round, const Hand *hand)
{
    const bool is_split_ace = round->hand_count > 1 && bj_card_value(hand->cards[0]) == 1;
    return !is_split_ace && tally_points(hand->tally) < TWENTY_ONE;
}

/* Gives the turn to the first hand from `index` on that has a move to make. */
static void pass_turn(Round *round, const Dealer *dealer, uint8_t index)
{
    while (index < round->hand_count && !hand_awaits_move(round, &round->hands[index]))
        index++;
    if (index == round->hand_count) {
        finish(round, dealer);
        return;
    }
    round->phase = BJ_PHASE_PLAYING;
    round->active = index;
    announce(dealer, (BjEvent){.kind = BJ_EVENT_TURN, .hand = (int8_t)index});
}

static void peek_and_play_on(Round *round, const Dealer *dealer)
{
    if (house_peeks_under(dealer->rules, bj_card_value(round->dealer.cards[0]))) {
        const bool found = dealer_has_blackjack(round, dealer->rules);
        announce(dealer, (BjEvent){.kind = BJ_EVENT_PEEK,
                                   .outcome = found ? BJ_OUTCOME_BLACKJACK : BJ_OUTCOME_NONE});
        if (found) {
            finish(round, dealer);
            return;
        }
        settle_insurance(round, dealer, false);
    }
    pass_turn(round, dealer, 0);
}

void round_start(Round *round, const Dealer *dealer, BjTenths bet)
{
    *round = (Round){.bet = bet, .hand_count = 1};
    if (shoe_shuffle_is_due(dealer->shoe, dealer->rules->penetration)) {
        shoe_shuffle(dealer->shoe);
        announce(dealer, (BjEvent){.kind = BJ_EVENT_SHUFFLE});
    }
    shoe_clear_table(dealer->shoe);
    stake(round, dealer, 0, BJ_BET);
    for (int pass = 0; pass < 2; pass++) {
        deal_to_player(round, dealer, 0, BJ_BET);
        deal_to_dealer(round, dealer);
    }
    if (dealer->rules->insurance && bj_card_value(round->dealer.cards[0]) == 1)
        round->phase = BJ_PHASE_INSURANCE;
    else
        peek_and_play_on(round, dealer);
}

static void split(Round *round, const Dealer *dealer)
{
    const uint8_t first = round->active;
    const uint8_t second = first + 1;
    const Hand pair = round->hands[first];
    memmove(&round->hands[second], &round->hands[first], (round->hand_count - first) * sizeof pair);
    round->hand_count++;
    for (uint8_t i = 0; i < 2; i++) {
        round->hands[first + i] = (Hand){0};
        hand_add(&round->hands[first + i], pair.cards[i]);
    }
    announce(dealer, (BjEvent){.kind = BJ_EVENT_SPLIT, .hand = (int8_t)first});
    stake(round, dealer, second, BJ_SPLIT);
    deal_to_player(round, dealer, first, BJ_SPLIT);
    deal_to_player(round, dealer, second, BJ_SPLIT);
    pass_turn(round, dealer, first);
}

void round_play(Round *round, const Dealer *dealer, BjCommandKind move)
{
    const uint8_t active = round->active;
    Hand *hand = &round->hands[active];
    switch (move) {
    case BJ_INSURE:
        round->insurance = house_insurance_cost(round->bet);
        stake(round, dealer, 0, BJ_INSURE);
        peek_and_play_on(round, dealer);
        return;
    case BJ_DECLINE:
        peek_and_play_on(round, dealer);
        return;
    case BJ_SPLIT:
        split(round, dealer);
        return;
    case BJ_HIT:
        deal_to_player(round, dealer, active, BJ_HIT);
        if (hand_awaits_move(round, hand))
            return;
        break;
    case BJ_DOUBLE:
        hand->doubled = true;
        stake(round, dealer, active, BJ_DOUBLE);
        deal_to_player(round, dealer, active, BJ_DOUBLE);
        break;
    case BJ_SURRENDER:
        hand->surrendered = true;
        break;
    default:
        assert(move == BJ_STAND);
    }
    pass_turn(round, dealer, active + 1);
}
