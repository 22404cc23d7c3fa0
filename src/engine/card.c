#include <blackjack/card.h>

#include "engine/hand.h"

BjCardName bj_card_name(BjCard card)
{
    if (card >= BJ_DECK_SIZE)
        return (BjCardName){"??"};
    return (BjCardName){{"A23456789TJQK"[bj_card_rank(card)], "CDHS"[bj_card_suit(card)]}};
}

BjTotal bj_total(const BjCard *cards, size_t count)
{
    Tally tally = {0};
    for (size_t i = 0; cards && i < count && tally.hard <= UINT8_MAX - 10; i++)
        if (cards[i] < BJ_DECK_SIZE)
            tally = tally_add(tally, bj_card_value(cards[i]));
    return (BjTotal){tally_points(tally), tally_is_soft(tally), tally_is_bust(tally)};
}
