/* How a round is played, in steps: deal; a move for as long as the round awaits the player; reveal;
 * the dealer's draws; settle. round.c takes one round through them, and the simulator many at once.
 *
 * They are inline so that, without a log, the events compile away. Where the cards make a condition
 * a toss-up, it is joined with & or | and used as a number, which needs no branch. */
#pragma once

#include "engine/round.h"

#include <string.h>

static inline void announce(const Dealer *dealer, BjEvent event)
{
    if (dealer->log) {
        assert(dealer->log->event_count < BJ_MAX_EVENTS);
        dealer->log->events[dealer->log->event_count++] = event;
    }
}

static inline BjCard draw_card(const Dealer *dealer)
{
    if (dealer->shoe->left == 0) {
        shoe_take_back_discards(dealer->shoe);
        announce(dealer, (BjEvent){.kind = BJ_EVENT_SHUFFLE, .mid_round = true});
    }
    return shoe_draw(dealer->shoe);
}

static inline void give_to_player(Round *round, const Dealer *dealer, uint8_t index, BjCard card,
                                  BjCommandKind move)
{
    hand_add(&round->hands[index], card);
    announce(dealer,
             (BjEvent){.kind = BJ_EVENT_CARD, .hand = (int8_t)index, .card = card, .move = move});
}

static inline void give_to_dealer(Round *round, const Dealer *dealer, BjCard card)
{
    const BjCard shown = round->dealer.count == 1 ? BJ_FACE_DOWN : card;
    hand_add(&round->dealer, card);
    announce(dealer, (BjEvent){.kind = BJ_EVENT_CARD, .hand = BJ_DEALER, .card = shown});
}

static inline void take_stake(Round *round, const Dealer *dealer, uint8_t index, BjCommandKind move)
{
    const BjTenths amount = move == BJ_INSURE ? round->insurance : round->bet;
    round->balance -= amount;
    announce(
        dealer,
        (BjEvent){.kind = BJ_EVENT_STAKE, .hand = (int8_t)index, .move = move, .amount = amount});
}

static inline void settle_insurance(Round *round, const Dealer *dealer, bool won)
{
    if (round->insurance == 0)
        return;
    round->insurance_net = won ? HOUSE_INSURANCE_PAYS * round->insurance : -round->insurance;
    round->balance += round->insurance + round->insurance_net;
    announce(dealer, (BjEvent){.kind = BJ_EVENT_INSURANCE,
                               .outcome = won ? BJ_OUTCOME_WIN : BJ_OUTCOME_LOSE,
                               .amount = round->insurance_net});
}

static inline bool round_awaits_player(const Round *round)
{
    return round->active < round->hand_count;
}

static inline bool hand_is_finished(const Round *round, const Hand *hand)
{
    if (round_is_split(round) && bj_card_value(hand->cards[0]) == 1)
        return true;
    return hand->points >= TWENTY_ONE;
}

static inline void announce_turn(const Round *round, const Dealer *dealer)
{
    if (round_awaits_player(round))
        announce(dealer, (BjEvent){.kind = BJ_EVENT_TURN, .hand = (int8_t)round->active});
}

static inline void skip_finished_hands(Round *round)
{
    while (round_awaits_player(round) && hand_is_finished(round, &round->hands[round->active]))
        round->active++;
}

/* If the active hand is done, gives the turn to the next one that has a move to make. */
static inline void pass_turn_if(Round *round, const Dealer *dealer, bool done)
{
    round->active += done;
    if (round_is_split(round))
        skip_finished_hands(round);
    if (done)
        announce_turn(round, dealer);
}

static inline void peek_and_play_on(Round *round, const Dealer *dealer)
{
    const bool found = round->dealer_has_blackjack;
    if (house_peeks_under(dealer->rules, bj_card_value(round->dealer.cards[0])))
        announce(dealer, (BjEvent){.kind = BJ_EVENT_PEEK,
                                   .outcome = found ? BJ_OUTCOME_BLACKJACK : BJ_OUTCOME_NONE});
    if (round->insurance > 0 && !found)
        settle_insurance(round, dealer, false);
    round->phase = BJ_PHASE_PLAYING;
    round->active = found | round->player_has_blackjack;
    announce_turn(round, dealer);
}

static inline void split_hand(Round *round, const Dealer *dealer)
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
    take_stake(round, dealer, second, BJ_SPLIT);
    give_to_player(round, dealer, first, draw_card(dealer), BJ_SPLIT);
    give_to_player(round, dealer, second, draw_card(dealer), BJ_SPLIT);
    skip_finished_hands(round);
    announce_turn(round, dealer);
}

/* Hands past the first are left as they are, until a split starts them. */
static inline void reset_round(Round *round, BjTenths bet)
{
    round->hand_count = 1;
    round->active = 0;
    round->bet = bet;
    round->insurance = round->insurance_net = round->balance = 0;
    round->dealer = (Hand){0};
    round->hands[0] = (Hand){0};
}

static inline void step_deal(Round *round, const Dealer *dealer, BjTenths bet)
{
    const BjRules *rules = dealer->rules;
    if (shoe_shuffle_is_due(dealer->shoe, rules->penetration)) {
        shoe_shuffle(dealer->shoe);
        announce(dealer, (BjEvent){.kind = BJ_EVENT_SHUFFLE});
    }
    BjCard cards[OPENING_CARDS];
    shoe_draw_opening(dealer->shoe, cards);

    reset_round(round, bet);
    take_stake(round, dealer, 0, BJ_BET);
    give_to_player(round, dealer, 0, cards[0], BJ_BET);
    give_to_dealer(round, dealer, cards[1]);
    give_to_player(round, dealer, 0, cards[2], BJ_BET);
    give_to_dealer(round, dealer, cards[3]);
    round->player_has_blackjack = hand_is_two_card_21(&round->hands[0]);
    round->dealer_has_blackjack = hand_is_two_card_21(&round->dealer) & rules->peeks;

    if (rules->insurance && bj_card_value(round->dealer.cards[0]) == 1)
        round->phase = BJ_PHASE_INSURANCE;
    else
        peek_and_play_on(round, dealer);
}

static inline void step_move(Round *round, const Dealer *dealer, BjCommandKind move)
{
    const uint8_t active = round->active;
    Hand *hand = &round->hands[active];
    switch (move) {
    case BJ_INSURE:
        round->insurance = house_insurance_cost(round->bet);
        take_stake(round, dealer, 0, BJ_INSURE);
        peek_and_play_on(round, dealer);
        return;
    case BJ_DECLINE:
        peek_and_play_on(round, dealer);
        return;
    case BJ_SPLIT:
        split_hand(round, dealer);
        return;
    case BJ_HIT:
        give_to_player(round, dealer, active, draw_card(dealer), BJ_HIT);
        pass_turn_if(round, dealer, hand_is_finished(round, hand));
        return;
    case BJ_DOUBLE:
        hand->doubled = true;
        take_stake(round, dealer, active, BJ_DOUBLE);
        give_to_player(round, dealer, active, draw_card(dealer), BJ_DOUBLE);
        break;
    case BJ_SURRENDER:
        hand->surrendered = true;
        break;
    default:
        assert(move == BJ_STAND);
    }
    pass_turn_if(round, dealer, true);
}

static inline bool hand_is_live(const Hand *hand)
{
    return !tally_is_bust(hand->tally) & !hand->surrendered;
}

static inline bool any_hand_is_live(const Round *round)
{
    bool live = hand_is_live(&round->hands[0]);
    for (size_t i = 1; i < round->hand_count; i++)
        live |= hand_is_live(&round->hands[i]);
    return live & !round->player_has_blackjack;
}

/* Turns the hole card over. Returns whether the dealer has to draw. */
static inline bool step_reveal(Round *round, const Dealer *dealer)
{
    announce(dealer, (BjEvent){.kind = BJ_EVENT_REVEAL, .card = round->dealer.cards[1]});
    if (round->insurance > 0 && round->dealer_has_blackjack)
        settle_insurance(round, dealer, true);
    const bool is_short = house_dealer_draws(dealer->rules, round->dealer.tally);
    return any_hand_is_live(round) & is_short;
}

/* One card. Returns whether the dealer has to draw another. */
static inline bool step_dealer_draws(Round *round, const Dealer *dealer)
{
    give_to_dealer(round, dealer, draw_card(dealer));
    return house_dealer_draws(dealer->rules, round->dealer.tally);
}

static inline void settle_hand(Round *round, const Dealer *dealer, uint8_t index)
{
    const Hand *hand = &round->hands[index];
    const BjTenths net = round_net(round, dealer->rules, hand);
    round->balance += round_stake(round, hand) + net;
    announce(dealer, (BjEvent){.kind = BJ_EVENT_SETTLE,
                               .hand = (int8_t)index,
                               .outcome = round_outcome(round, hand),
                               .amount = net});
}

static inline void step_settle(Round *round, const Dealer *dealer)
{
    settle_hand(round, dealer, 0);
    for (uint8_t i = 1; i < round->hand_count; i++)
        settle_hand(round, dealer, i);
    round->phase = BJ_PHASE_BETTING;
}
