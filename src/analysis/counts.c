#include <blackjack/odds.h>

BjCardCounts bj_counts_full(uint8_t decks)
{
    BjCardCounts counts = {0};
    for (BjRank rank = BJ_ACE; rank <= BJ_KING; rank++)
        counts.of[bj_rank_value(rank)] += (uint16_t)(decks * BJ_SUITS);
    return counts;
}

unsigned bj_counts_size(const BjCardCounts *counts)
{
    unsigned size = 0;
    for (int value = 1; counts && value <= BJ_VALUES; value++)
        size += counts->of[value];
    return size;
}

bool bj_counts_take(BjCardCounts *counts, uint8_t value)
{
    if (!counts || value < 1 || value > BJ_VALUES || counts->of[value] == 0)
        return false;
    counts->of[value]--;
    return true;
}
