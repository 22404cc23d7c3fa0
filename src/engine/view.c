/* What the player may see of a table. The hole card is hidden here, and in the round's events. */
#include "engine/table_private.h"

#include <string.h>

static BjHandView view_cards(const Hand *hand, bool hide_hole)
{
    BjHandView view = {.count = hand->count, .doubled = hand->doubled};
    memcpy(view.cards, hand->cards, hand->count);
    if (hide_hole)
        view.cards[1] = BJ_FACE_DOWN;
    view.total = bj_total(view.cards, view.count);
    return view;
}

BjView bj_table_view(const BjTable *table)
{
    const Round *round = &table->round;
    const bool over = round->phase == BJ_PHASE_BETTING;
    const BjTenths funds = bankroll_funds(&table->bankroll);
    BjView view = {
        .rules = table->rules,
        .phase = round->phase,
        .legal = round_legal(round, &table->rules, funds),
        .chips = table->bankroll.text,
        .funds = funds,
        .opening_bet = round->bet,
        .insurance_cost = round->phase == BJ_PHASE_INSURANCE
                              ? round_move_cost(round, &table->rules, BJ_INSURE)
                              : 0,
        .insurance = round->insurance,
        .insurance_net = round->insurance_net,
        .net = over ? round->balance : 0,
        .hand_count = round->hand_count,
        .active = (int8_t)(over ? BJ_NO_HAND : round->active),
        .dealer = view_cards(&round->dealer, !over),
        .shoe = table->shoe.left,
        .discards = (uint16_t)(table->shoe.size - table->shoe.discards_from),
        .shuffle_due = over && shoe_shuffle_is_due(&table->shoe, table->rules.penetration),
    };
    if (over && round->dealer_has_blackjack)
        view.dealer.outcome = BJ_OUTCOME_BLACKJACK;
    for (uint8_t i = 0; i < round->hand_count; i++) {
        const Hand *hand = &round->hands[i];
        view.hands[i] = view_cards(hand, false);
        view.hands[i].bet = round_stake(round, hand);
        if (over) {
            view.hands[i].outcome = round_outcome(round, hand);
            view.hands[i].net = round_net(round, &table->rules, hand);
        }
    }
    return view;
}
