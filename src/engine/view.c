/* What the player may see of a table. This file hides the hole card in views; dealer.h hides it in
 * events. */
#include "engine/table_private.h"

#include <string.h>

static BjHandView view_cards(const Hand *hand, bool hide_hole)
{
    BjHandView view = {.count = hand->count,
                       .doubled = hand->doubled,
                       .is_blackjack = hand->is_blackjack && !hide_hole};
    memcpy(view.cards, hand->cards, hand->count);
    if (hide_hole)
        view.cards[1] = BJ_FACE_DOWN;
    view.total = bj_total(view.cards, view.count);
    return view;
}

static void view_hands(const BjTable *table, const Seat *seat, BjHandView *views)
{
    const Hand *dealer = &table->round.dealer;
    for (uint8_t i = 0; i < seat->hand_count; i++) {
        const Hand *hand = &seat->hands[i];
        views[i] = view_cards(hand, false);
        views[i].bet = seat_stake(seat, hand);
        views[i].spot = seat->name.is_neighbour ? 0 : seat->name.number;
        views[i].is_charlie = ruling_is_charlie(&table->rules, hand->count) && !views[i].total.bust;
        if (table->round.phase == BJ_PHASE_BETTING) {
            views[i].outcome = seat_outcome(seat, &table->rules, hand, dealer);
            views[i].net = seat_net(seat, &table->rules, hand, dealer);
        }
    }
}

static void view_spot(const BjTable *table, const Seat *seat, BjView *view)
{
    BjSpotView *spot = &view->spots[seat->name.number];
    *spot = (BjSpotView){.bet = seat->bet,
                         .insurance = seat->insurance,
                         .insurance_net = seat->insurance_net,
                         .first_hand = seat->first_hand,
                         .hand_count = seat->hand_count};
    memcpy(spot->side_bets, table->round.side_bets[seat->name.number], sizeof spot->side_bets);
    view_hands(table, seat, &view->hands[seat->first_hand]);
    view->hand_count += seat->hand_count;
    view->insurance += seat->insurance;
    view->insurance_net += seat->insurance_net;
    if (seat->first_hand == 0)
        view->opening_bet = seat->bet;
}

static void view_seats(const BjTable *table, BjView *view)
{
    const Round *round = &table->round;
    for (const Seat *seat = round->seats; seat < round->seats + round->seat_count; seat++) {
        if (seat->name.is_neighbour) {
            BjNeighbourView *neighbour = &view->neighbours[seat->name.number];
            neighbour->hand_count = seat->hand_count;
            view_hands(table, seat, neighbour->hands);
        } else {
            view_spot(table, seat, view);
        }
    }
}

BjView bj_table_view(const BjTable *table)
{
    if (!table)
        return (BjView){.chips = "0", .active = BJ_NO_HAND};
    const Round *round = &table->round;
    const BjRules *rules = &table->rules;
    const bool over = round->phase == BJ_PHASE_BETTING;
    const BjTenths funds = bankroll_funds(&table->bankroll);
    BjView view = {
        .rules = *rules,
        .phase = round->phase,
        .legal = round_legal(round, rules, funds),
        .chips = table->bankroll.text,
        .funds = funds,
        .insurance_cost =
            round->phase == BJ_PHASE_INSURANCE ? round_move_cost(round, rules, BJ_INSURE) : 0,
        .net = over ? round_balance(round) : 0,
        .active = BJ_NO_HAND,
        .dealer = view_cards(&round->dealer, !over && ruling_has_hole_card(rules)),
        .shoe = table->shoe.left,
        .discards = (uint16_t)(table->shoe.size - table->shoe.discards_from),
        .shuffle_due = over && shoe_shuffle_is_due(&table->shoe, rules->penetration),
    };
    view_seats(table, &view);
    if (!over) {
        const Seat *seat = round_seat_to_move(round);
        view.active = (int8_t)(seat->first_hand + seat->active);
        view.opening_bet = seat->bet;
    } else if (round->dealer.is_blackjack) {
        view.dealer.outcome = BJ_OUTCOME_BLACKJACK;
    }
    return view;
}

BjBets bj_view_bets(const BjView *view)
{
    BjBets bets = {0};
    for (size_t i = 0; view && i < BJ_MAX_SPOTS; i++) {
        const BjSpotView *spot = &view->spots[i];
        bets.spots[i].bet = (int32_t)(spot->bet / BJ_TENTHS_PER_CHIP);
        for (size_t side = 0; side < BJ_SIDE_BETS; side++)
            bets.spots[i].side[side] = (int32_t)(spot->side_bets[side].stake / BJ_TENTHS_PER_CHIP);
    }
    return bets;
}
