#include "analysis/position.h"

#include "base/count_of.h"
#include "base/text.h"
#include "engine/rulings.h"
#include "engine/seat.h"

#include <math.h>

bool position_holds_cards(const BjPosition *position)
{
    if (!position->cards && position->card_count > 0)
        return false;
    for (size_t i = 0; i < position->card_count; i++)
        if (position->cards[i] >= BJ_DECK_SIZE)
            return false;
    return position->up < BJ_DECK_SIZE;
}

Tally position_tally(const BjPosition *position)
{
    Tally tally = {0};
    for (size_t i = 0; i < position->card_count && !tally_is_bust(tally); i++)
        tally = tally_add(tally, bj_card_value(position->cards[i]));
    return tally;
}

bool position_is_blackjack(const BjPosition *position)
{
    return position->hand_count <= 1 && position->card_count == 2 &&
           tally_points(position_tally(position)) == TWENTY_ONE;
}

bool position_is_before_peek(const BjPosition *position)
{
    return bj_moves_have(position->legal, BJ_INSURE) || bj_moves_have(position->legal, BJ_DECLINE);
}

static uint8_t hand_count(const BjPosition *position)
{
    return position->hand_count > 1 ? position->hand_count : 1;
}

BjMoves bj_position_moves(const BjRules *rules, const BjPosition *position)
{
    if (position_tally(position).hard >= TWENTY_ONE) /* it may have too many cards for a Hand */
        return bj_move_bit(BJ_STAND);
    Seat seat = {.hand_count = hand_count(position), .bet = BJ_TENTHS_PER_CHIP};
    for (size_t i = 0; i < position->card_count; i++)
        hand_add(&seat.hands[0], position->cards[i]);
    return seat_moves(&seat, rules, bj_card_value(position->up), position->spare_bets * seat.bet);
}

BjMoves position_hand_moves(const BjRules *rules, const BjPosition *position)
{
    return position_is_before_peek(position) ? bj_position_moves(rules, position) : position->legal;
}

Split position_split(const BjRules *rules, const BjPosition *position)
{
    const uint8_t value = bj_card_value(position->cards[0]);
    return split_of(rules, value, position->unseen.of[value], hand_count(position),
                    position->spare_bets);
}

double blackjack_value(const BjRules *rules)
{
    return (double)ruling_blackjack_win(rules, BJ_TENTHS_PER_CHIP) / BJ_TENTHS_PER_CHIP;
}

BjCommandKind best_move(const BjOdds *odds)
{
    static const BjCommandKind BY_RISK[] = {BJ_DECLINE, BJ_INSURE, BJ_SURRENDER, BJ_STAND,
                                            BJ_HIT,     BJ_DOUBLE, BJ_SPLIT};
    BjCommandKind best = BJ_STAND;
    double to_beat = -INFINITY;
    for (size_t i = 0; i < COUNT_OF(BY_RISK); i++)
        if (bj_moves_have(odds->moves, BY_RISK[i]) &&
            gain_beats(odds->value[BY_RISK[i]], to_beat)) {
            best = BY_RISK[i];
            to_beat = odds->value[best];
        }
    return best;
}

static int pips_in(const BjCardCounts *cards)
{
    int pips = 0;
    for (int value = 1; value <= BJ_VALUES; value++)
        pips += value * cards->of[value];
    return pips;
}

static int largest_in(const BjCardCounts *cards)
{
    int value = BJ_VALUES;
    while (value > 0 && cards->of[value] == 0)
        value--;
    return value;
}

/* The most pips, aces counting 1, that can be on the table while someone still needs a card. Either
 * the dealer draws against a live hand, or a hand draws beside the dealer's two cards; any other
 * hand may have bust. */
static int most_pips_in_play(int hands, int up, int largest)
{
    const int dealer_draws = TWENTY_ONE + DEALER_STANDS - 1;
    const int player_draws = TWENTY_ONE - 1 + up + largest;
    return (dealer_draws > player_draws ? dealer_draws : player_draws) +
           (hands - 1) * (TWENTY_ONE - 1 + largest);
}

bool bj_position_is_thin(const BjRules *rules, const BjPosition *position)
{
    const int up = bj_card_value(position->up);
    const int largest = largest_in(&position->unseen);
    const int pips = pips_in(&position->unseen) + position_tally(position).hard + up;
    const bool splits = bj_moves_have(position_hand_moves(rules, position), BJ_SPLIT);
    const int hands = splits ? position_split(rules, position).most_hands : 1;
    return largest == 0 || pips <= most_pips_in_play(hands, up, largest);
}

bool bj_shoe_is_thin(const BjRules *rules, const BjCardCounts *shoe)
{
    const int largest = largest_in(shoe);
    return pips_in(shoe) <= most_pips_in_play(rules->max_hands, largest, largest);
}

bool dealer_could_run_out(const BjCardCounts *unseen, uint8_t up)
{
    return up + pips_in(unseen) < DEALER_STANDS;
}

bool refuse_thin_shoe(const BjCardCounts *shoe, BjMessage *why)
{
    const unsigned size = bj_counts_size(shoe);
    return refuse(why,
                  "With %u %s left, the shoe is so thin that it could run out within the round. "
                  "Leave more cards in it.",
                  size, size == 1 ? "card" : "cards");
}
