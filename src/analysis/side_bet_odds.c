/* A side bet's odds, by dealing its three cards in every way. */
#include <blackjack/odds.h>

#include <math.h>

/* Payouts depend only on whether suits or colours match, so the first card's suit can be fixed. */
static void count_deals(BjSideBet bet, int decks, double ways[BJ_SIDE_LINES])
{
    for (BjRank rank = BJ_ACE; rank <= BJ_KING; rank++) {
        const BjCard first = bj_card(rank, BJ_SPADES);
        for (BjCard second = 0; second < (BjCard)BJ_DECK_SIZE; second++)
            for (BjCard up = 0; up < (BjCard)BJ_DECK_SIZE; up++)
                ways[bj_side_bet_line(bet, first, second, up)] +=
                    (decks - (second == first)) * (decks - (up == first) - (up == second));
    }
}

bool bj_side_bet_odds(BjSideBet bet, uint8_t decks, BjSideBetOdds *odds)
{
    if (!odds || !bj_side_bet_name(bet) || decks < 1 || decks > BJ_MAX_DECKS)
        return false;
    double ways[BJ_SIDE_LINES] = {0};
    count_deals(bet, decks, ways);

    const int size = decks * BJ_DECK_SIZE;
    const double deals = BJ_RANKS * (size - 1) * (size - 2);
    double mean_square = 0;
    *odds = (BjSideBetOdds){0};
    for (BjSideLine line = BJ_LINE_NONE; line < (BjSideLine)BJ_SIDE_LINES; line++) {
        const double pays = bj_side_line_info(line)->pays;
        odds->chance[line] = ways[line] / deals;
        odds->value += odds->chance[line] * pays;
        mean_square += odds->chance[line] * pays * pays;
    }
    odds->stddev = sqrt(mean_square - odds->value * odds->value);
    return true;
}
