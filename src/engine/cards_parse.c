/* Cards as players write them: "TS 6h", "10, a", "A7", "A-7". */
#include <blackjack/card.h>

#include "base/count_of.h"
#include "base/number.h"
#include "base/phrase.h"
#include "engine/hand.h"

#include <stdlib.h>

static const char SEPARATORS[] = ",;()[]{}\"'";

/* The first match wins, so a name must come before any prefix of it: "10" before "1". */
static const struct {
    const char *name;
    BjRank rank;
} RANKS[] = {{"ace", BJ_ACE},   {"ten", BJ_TEN}, {"jack", BJ_JACK}, {"queen", BJ_QUEEN},
             {"king", BJ_KING}, {"10", BJ_TEN},  {"1", BJ_ACE},     {"A", BJ_ACE},
             {"2", BJ_TWO},     {"3", BJ_THREE}, {"4", BJ_FOUR},    {"5", BJ_FIVE},
             {"6", BJ_SIX},     {"7", BJ_SEVEN}, {"8", BJ_EIGHT},   {"9", BJ_NINE},
             {"T", BJ_TEN},     {"J", BJ_JACK},  {"Q", BJ_QUEEN},   {"K", BJ_KING}};

static BjSuit take_suit(Span *text)
{
    static const char *const NAMES[BJ_SUITS][3] = {
        {"C", "♣", "♧"}, {"D", "♦", "♢"}, {"H", "♥", "♡"}, {"S", "♠", "♤"}};
    for (BjSuit suit = BJ_CLUBS; suit < BJ_ANY_SUIT; suit++)
        for (size_t i = 0; i < COUNT_OF(NAMES[suit]); i++)
            if (span_take_prefix(text, NAMES[suit][i])) {
                span_take_prefix(text, "\uFE0F"); /* the emoji variation selector */
                return suit;
            }
    return BJ_ANY_SUIT;
}

static bool take_connector(Span *text)
{
    static const char *const CONNECTORS[] = {"-", "+", "/", "&",      "|",
                                             ".", ":", "_", "\u2013", "\u2014"};
    for (size_t i = 0; i < COUNT_OF(CONNECTORS); i++)
        if (span_take_prefix(text, CONNECTORS[i]))
            return true;
    return false;
}

static bool take_rank(Span *text, BjRank *rank)
{
    for (size_t i = 0; i < COUNT_OF(RANKS); i++)
        if (span_take_prefix(text, RANKS[i].name)) {
            *rank = RANKS[i].rank;
            return true;
        }
    return false;
}

/* Digits that could be a hand's total as well as its cards. */
static bool is_a_total(Span digits)
{
    const uint64_t number = number_read(digits, 0, 0).size;
    return digits.length == 2 && number > 11 && number <= TWENTY_ONE;
}

static Span leading_digits(Span text)
{
    size_t length = 0;
    while (length < text.length && text.start[length] >= '0' && text.start[length] <= '9')
        length++;
    return (Span){text.start, length};
}

static bool begins_with_eleven(Span text)
{
    return span_take_prefix(&text, "11") && !span_take_prefix(&text, "0");
}

/* Reads one card from `rest`, which is part of `word`. `is_apart` means that the card starts the
 * word or follows a separator. */
static bool take_card(Span *rest, Span word, bool is_apart, BjCardPattern *card, BjMessage *why)
{
    const Span digits = leading_digits(*rest);
    if (is_apart && is_a_total(digits))
        return refuse(why,
                      "\"%s\" could be a total of %s or the cards %d and %d. Give each card, as in "
                      "\"T 6\" or \"A 6\".",
                      span_excerpt(word).text, span_excerpt((Span){digits.start, 2}).text,
                      digits.start[0] - '0', digits.start[1] - '0');
    if (begins_with_eleven(*rest)) {
        *rest = span_after(*rest, 2);
        *card = (BjCardPattern){BJ_ACE, take_suit(rest)};
        Span next = *rest;
        if (is_apart && (next.length == 0 || card->suit != BJ_ANY_SUIT || take_connector(&next)))
            return true;
        return refuse(why, "In \"%s\", 11 could be one ace or two. Write an ace as A.",
                      span_excerpt(word).text);
    }
    if (!take_rank(rest, &card->rank))
        return refuse(
            why,
            "\"%s\" is not a card. Give a rank (A, 2 to 10, T, J, Q, K) and, if you like, a "
            "suit (C, D, H, S), as in \"TS 6\".",
            span_excerpt(word).text);
    card->suit = take_suit(rest);
    return true;
}

static bool read_word(Span word, BjCardPattern *cards, size_t *count, BjMessage *why)
{
    for (Span rest = word; rest.length > 0;) {
        const bool is_first = rest.start == word.start;
        const bool is_joined = *count > 0 && take_connector(&rest);
        if (rest.length == 0)
            break;
        if (!take_card(&rest, word, is_first || is_joined, &cards[(*count)++], why))
            return false;
    }
    return true;
}

BjCardPattern *bj_cards_parse(const char *text, size_t *count, BjMessage *why)
{
    Span rest = span_of(text);
    BjCardPattern *cards = text && count ? calloc(rest.length + 1, sizeof *cards) : NULL;
    if (!cards) {
        refuse(why, text && count ? "There is not enough memory for so many cards."
                                  : "No cards were given.");
        return NULL;
    }
    *count = 0;
    for (Span word = span_next_word(&rest, SEPARATORS); word.length;
         word = span_next_word(&rest, SEPARATORS))
        if (!read_word(word, cards, count, why)) {
            free(cards);
            return NULL;
        }
    return cards;
}
