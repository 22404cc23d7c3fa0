/* The side bets' pay tables, and which line some cards make. */
#include <blackjack/bets.h>

#include "base/count_of.h"
#include "base/translate.h"

const char *bj_side_bet_name(BjSideBet bet)
{
    switch (bet) {
    case BJ_SIDE_PAIRS:
        return "pairs";
    case BJ_SIDE_21_PLUS_3:
        return "21+3";
    }
    return NULL;
}

const BjSideLineInfo *bj_side_line_info(BjSideLine line)
{
    static const BjSideLineInfo LINES[] = {
        [BJ_LINE_NONE] = {.name = "lose", .pays = -1},
        /* TRANSLATORS: cards that win a side bet, named as in poker. */
        [BJ_LINE_PERFECT_PAIR] = {N_("perfect pair"), BJ_SIDE_PAIRS, 25},
        /* TRANSLATORS: cards that win a side bet, named as in poker. */
        [BJ_LINE_COLOURED_PAIR] = {N_("coloured pair"), BJ_SIDE_PAIRS, 12},
        /* TRANSLATORS: cards that win a side bet, named as in poker. */
        [BJ_LINE_MIXED_PAIR] = {N_("mixed pair"), BJ_SIDE_PAIRS, 6},
        /* TRANSLATORS: cards that win a side bet, named as in poker. */
        [BJ_LINE_SUITED_TRIPS] = {N_("suited three of a kind"), BJ_SIDE_21_PLUS_3, 100},
        /* TRANSLATORS: cards that win a side bet, named as in poker. */
        [BJ_LINE_STRAIGHT_FLUSH] = {N_("straight flush"), BJ_SIDE_21_PLUS_3, 40},
        /* TRANSLATORS: cards that win a side bet, named as in poker. */
        [BJ_LINE_THREE_OF_A_KIND] = {N_("three of a kind"), BJ_SIDE_21_PLUS_3, 30},
        /* TRANSLATORS: cards that win a side bet, named as in poker. */
        [BJ_LINE_STRAIGHT] = {N_("straight"), BJ_SIDE_21_PLUS_3, 10},
        /* TRANSLATORS: cards that win a side bet, named as in poker. */
        [BJ_LINE_FLUSH] = {N_("flush"), BJ_SIDE_21_PLUS_3, 5},
    };
    _Static_assert(COUNT_OF(LINES) == BJ_SIDE_LINES, "every line has its odds");
    return (size_t)line < BJ_SIDE_LINES ? &LINES[line] : NULL;
}

static bool is_red(BjCard card)
{
    return bj_card_suit(card) == BJ_DIAMONDS || bj_card_suit(card) == BJ_HEARTS;
}

static BjSideLine pair_line(BjCard first, BjCard second)
{
    if (bj_card_rank(first) != bj_card_rank(second))
        return BJ_LINE_NONE;
    if (first == second)
        return BJ_LINE_PERFECT_PAIR;
    return is_red(first) == is_red(second) ? BJ_LINE_COLOURED_PAIR : BJ_LINE_MIXED_PAIR;
}

static unsigned rank_bit(BjCard card)
{
    return 1U << bj_card_rank(card);
}

static BjSideLine poker_line(BjCard first, BjCard second, BjCard up)
{
    enum { THREE_IN_A_ROW = 7, ACE_HIGH = 1 << BJ_QUEEN | 1 << BJ_KING | 1 << BJ_ACE };
    const unsigned ranks = rank_bit(first) | rank_bit(second) | rank_bit(up);
    const unsigned lowest = ranks & -ranks;
    const bool is_flush =
        bj_card_suit(first) == bj_card_suit(up) && bj_card_suit(second) == bj_card_suit(up);
    if (ranks == lowest)
        return is_flush ? BJ_LINE_SUITED_TRIPS : BJ_LINE_THREE_OF_A_KIND;
    if (ranks == lowest * THREE_IN_A_ROW || ranks == ACE_HIGH)
        return is_flush ? BJ_LINE_STRAIGHT_FLUSH : BJ_LINE_STRAIGHT;
    return is_flush ? BJ_LINE_FLUSH : BJ_LINE_NONE;
}

BjSideLine bj_side_bet_line(BjSideBet bet, BjCard first, BjCard second, BjCard up)
{
    if (first >= BJ_DECK_SIZE || second >= BJ_DECK_SIZE)
        return BJ_LINE_NONE;
    switch (bet) {
    case BJ_SIDE_PAIRS:
        return pair_line(first, second);
    case BJ_SIDE_21_PLUS_3:
        return up < BJ_DECK_SIZE ? poker_line(first, second, up) : BJ_LINE_NONE;
    }
    return BJ_LINE_NONE;
}
