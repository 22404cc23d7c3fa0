/* A round at one table: its steps, seat by seat. */
#include "engine/round.h"

#include "engine/steps.h"

/* The player's hands are numbered across all the spots, and a neighbour's within that seat. */
static void number_hands(Round *round)
{
    uint8_t hands = 0;
    for (Seat *seat = round->seats; seat < round->seats + round->seat_count; seat++)
        if (!seat->name.is_neighbour) {
            seat->first_hand = hands;
            hands += seat->hand_count;
        }
}

static void add_seat(Round *round, BjSeat name)
{
    round->seats[round->seat_count++] = (Seat){.name = name, .hand_count = 1};
}

static void take_seats(Round *round, const BjRules *rules, const BjBets *bets)
{
    const uint8_t before = bj_rules_neighbours_before(rules);
    for (uint8_t neighbour = 0; neighbour < before; neighbour++)
        add_seat(round, (BjSeat){true, neighbour});
    for (uint8_t spot = 0; spot != BJ_MAX_SPOTS; spot++)
        if (bets->spots[spot].bet > 0)
            add_seat(round, (BjSeat){false, spot});
    for (uint8_t neighbour = before; neighbour < rules->neighbours; neighbour++)
        add_seat(round, (BjSeat){true, neighbour});
    number_hands(round);
}

static void take_bets(Round *round, const Dealer *dealer, Seat *seat, const BjBets *bets)
{
    const BjSpotBet chips = seat->name.is_neighbour ? (BjSpotBet){.bet = dealer->rules->min_bet}
                                                    : bets->spots[seat->name.number];
    step_bet(dealer, seat, (BjTenths)chips.bet * BJ_TENTHS_PER_CHIP);
    for (BjSideBet side = 0; side < BJ_SIDE_BETS; side++) {
        const BjTenths stake = (BjTenths)chips.side[side] * BJ_TENTHS_PER_CHIP;
        if (stake == 0)
            continue;
        round->side_bets[seat->name.number][side].stake = stake;
        announce_at(dealer, seat, 0,
                    (BjEvent){.kind = BJ_EVENT_SIDE_STAKE, .side_bet = side, .amount = stake});
    }
}

static void settle_side_bets(Round *round, const Dealer *dealer, const Seat *seat)
{
    const BjCard *cards = seat->hands[0].cards;
    for (BjSideBet side = 0; side < BJ_SIDE_BETS && !seat->name.is_neighbour; side++) {
        BjSideBetView *bet = &round->side_bets[seat->name.number][side];
        if (bet->stake == 0)
            continue;
        bet->line = bj_side_bet_line(side, cards[0], cards[1], round->dealer.cards[0]);
        bet->net = bet->stake * bj_side_line_info(bet->line)->pays;
        announce_at(dealer, seat, 0,
                    (BjEvent){.kind = BJ_EVENT_SIDE_SETTLE,
                              .side_bet = side,
                              .line = bet->line,
                              .outcome = bet->net > 0 ? BJ_OUTCOME_WIN : BJ_OUTCOME_LOSE,
                              .amount = bet->net});
    }
}

static void finish(Round *round, const Dealer *dealer)
{
    bool draws = step_second_card(dealer, round->seats, round->seat_count);
    while (draws)
        draws = step_dealer_draws(dealer);
    for (uint8_t i = 0; i < round->seat_count; i++)
        step_settle(dealer, &round->seats[i]);
    round->phase = BJ_PHASE_BETTING;
}

/* Gives the turn to the first seat from this one on that has a move to make. */
static void play_on_from(Round *round, const Dealer *dealer, uint8_t first)
{
    round->phase = BJ_PHASE_PLAYING;
    for (round->turn = first; round->turn < round->seat_count; round->turn++)
        if (seat_awaits_move(round_seat_to_move(round))) {
            announce_turn(dealer, round_seat_to_move(round));
            return;
        }
    finish(round, dealer);
}

static void peek_and_play_on(Round *round, const Dealer *dealer)
{
    step_peek(dealer, round->seats, round->seat_count);
    play_on_from(round, dealer, 0);
}

static uint8_t spot_count(const Round *round, const BjRules *rules)
{
    return round->seat_count - rules->neighbours;
}

/* Offers insurance to `seat`, or starts play once all the player's spots, which are consecutive
 * seats, have answered. A turn event is sent only if there are several spots. */
static void offer_insurance(Round *round, const Dealer *dealer, uint8_t seat)
{
    const uint8_t spots = spot_count(round, dealer->rules);
    if (seat == bj_rules_neighbours_before(dealer->rules) + spots) {
        peek_and_play_on(round, dealer);
        return;
    }
    round->phase = BJ_PHASE_INSURANCE;
    round->turn = seat;
    if (spots > 1)
        announce_turn(dealer, round_seat_to_move(round));
}

void round_start(Round *round, const Dealer *dealer, const BjBets *bets)
{
    *round = (Round){0};
    take_seats(round, dealer->rules, bets);
    step_shuffle(dealer);
    for (uint8_t i = 0; i < round->seat_count; i++)
        take_bets(round, dealer, &round->seats[i], bets);
    step_deal(dealer, round->seats, round->seat_count);
    for (uint8_t i = 0; i < round->seat_count; i++)
        settle_side_bets(round, dealer, &round->seats[i]);

    if (ruling_offers_insurance(dealer->rules, dealer_up_value(dealer)))
        offer_insurance(round, dealer, bj_rules_neighbours_before(dealer->rules));
    else
        peek_and_play_on(round, dealer);
}

void round_play(Round *round, const Dealer *dealer, BjCommandKind move)
{
    Seat *seat = &round->seats[round->turn];
    if (round->phase == BJ_PHASE_INSURANCE) {
        if (move == BJ_INSURE)
            step_insure(dealer, seat);
        offer_insurance(round, dealer, round->turn + 1);
        return;
    }
    step_move(dealer, seat, move);
    number_hands(round);
    if (!seat_awaits_move(seat))
        play_on_from(round, dealer, round->turn + 1);
}

BjTenths round_balance(const Round *round)
{
    BjTenths balance = 0;
    for (const Seat *seat = round->seats; seat < round->seats + round->seat_count; seat++) {
        if (seat->name.is_neighbour)
            continue;
        balance += seat->balance;
        for (size_t side = 0; side < BJ_SIDE_BETS; side++)
            balance += round->side_bets[seat->name.number][side].net;
    }
    return balance;
}
