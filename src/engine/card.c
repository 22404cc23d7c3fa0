#include <blackjack/card.h>

#include "engine/hand.h"
#include "engine/words.h"

#include <stdlib.h>

static const char *const RANK_NAMES[BJ_RANKS] = {"A", "2", "3", "4", "5", "6", "7",
                                                 "8", "9", "T", "J", "Q", "K"};
static const char *const SUIT_NAMES[BJ_SUITS] = {"C", "D", "H", "S"};
static const char *const SUIT_SYMBOLS[BJ_SUITS] = {"♣", "♦", "♥", "♠"};
static const char *const SUIT_EMOJI[BJ_SUITS] = {"♣\uFE0F", "♦\uFE0F", "♥\uFE0F", "♠\uFE0F"};

BjCardName bj_card_name(BjCard card)
{
    if (card >= BJ_DECK_SIZE)
        return (BjCardName){"??"};
    return (BjCardName){{RANK_NAMES[bj_card_rank(card)][0], SUIT_NAMES[bj_card_suit(card)][0]}};
}

BjTotal bj_total(const BjCard *cards, size_t count)
{
    Tally tally = {0};
    for (size_t i = 0; i < count && tally.hard <= UINT8_MAX - 10; i++)
        if (cards[i] != BJ_FACE_DOWN)
            tally = tally_add(tally, bj_card_value(cards[i]));
    return (BjTotal){tally_points(tally), tally_is_soft(tally), tally_is_bust(tally)};
}

static bool parse_rank(Span name, BjRank *rank)
{
    for (*rank = BJ_ACE; *rank <= BJ_KING; (*rank)++)
        if (span_is(name, RANK_NAMES[*rank]) || (*rank == BJ_TEN && span_is(name, "10")))
            return true;
    return false;
}

static bool parse_suit(Span name, BjSuit *suit)
{
    for (*suit = BJ_CLUBS; *suit < BJ_ANY_SUIT; (*suit)++)
        if (span_is(name, SUIT_NAMES[*suit]) || span_is(name, SUIT_SYMBOLS[*suit]) ||
            span_is(name, SUIT_EMOJI[*suit]))
            return true;
    return name.length == 0;
}

static bool parse_card(Span word, BjCardPattern *card)
{
    const size_t rank_length = word.length > 1 && word.start[0] == '1' ? 2 : 1;
    return parse_rank((Span){word.start, rank_length}, &card->rank) &&
           parse_suit(span_after(word, rank_length), &card->suit);
}

BjCardPattern *bj_cards_parse(const char *text, size_t *count, BjMessage *why)
{
    Span rest = span_of(text);
    BjCardPattern *cards = calloc(rest.length / 2 + 1, sizeof *cards);
    if (!cards) {
        refuse(why, "There is not enough memory for so many cards.");
        return NULL;
    }
    *count = 0;
    for (Span word = span_next_word(&rest, ",;"); word.length; word = span_next_word(&rest, ",;")) {
        if (!parse_card(word, &cards[(*count)++])) {
            refuse(why,
                   "\"%s\" is not a card. Give a rank (A, 2 to 10, T, J, Q, K) and, if you like, a "
                   "suit (C, D, H, S), with spaces or commas between cards, as in \"TS 6\".",
                   span_excerpt(word).text);
            free(cards);
            return NULL;
        }
    }
    return cards;
}
