#include "career/lesson.h"

#include "base/count_of.h"
#include "base/text.h"

#include <stdlib.h>

static const char NO_DOUBLE_YET[] = "Doubling is for a strong start, and comes later.";

static const LessonStep STEPS[] = {
    {CHAPTER_TOTALS, "You bet 10 on getting closer to 21 than the dealer, without going over.",
     .move = BJ_BET, .cards = "KS 7H 9D TC"},
    {CHAPTER_TOTALS, "Your cards are below, and the dealer's above, with one still hidden.",
     .move = BJ_STATE},
    {CHAPTER_TOTALS, "Cards count their number, and a jack, queen or king counts 10.",
     .move = BJ_STATE},
    {CHAPTER_TOTALS, "Your king and 9 make a strong 19, so stand: take no more cards.",
     .move = BJ_STAND,
     .objections = {[BJ_HIT] = "Anything above a 2 would take 19 past 21, so stand.",
                    [BJ_DOUBLE] = "Doubling takes another card, and 19 has no room for one."}},
    {CHAPTER_TOTALS, "Your 19 beats the dealer's 17, and wins as much as you bet.", .move = BJ_BET,
     .cards = "5H 9S 3C 9D 4S 8H"},
    {CHAPTER_TOTALS, "Only 8 this time, so hit: take another card.", .move = BJ_HIT,
     .objections = {[BJ_STAND] = "No card can take 8 past 21, so another is free.",
                    [BJ_DOUBLE] = NO_DOUBLE_YET}},
    {CHAPTER_TOTALS, "The dealer shows a strong 9, and 12 will not do: hit again.", .move = BJ_HIT,
     .objections = {[BJ_STAND] = "A dealer with a 9 mostly ends on 17 or more, which beats 12."}},
    {CHAPTER_TOTALS, "That makes 20, so stand.", .move = BJ_STAND,
     .objections = {[BJ_HIT] = "Only an ace would help 20, so stand."}},
    {CHAPTER_TOTALS, "Your 20 beats 18, but not every hand goes so well.", .move = BJ_BET,
     .cards = "TD QC 4S 9H KH"},
    {CHAPTER_TOTALS, "Against a 7 or higher, hit until you have at least 17.", .move = BJ_HIT,
     .objections =
         {[BJ_STAND] =
              "Standing on 14 wins only if the dealer goes over, which a queen rarely does.",
          [BJ_DOUBLE] = NO_DOUBLE_YET}},
    {CHAPTER_TOTALS, "Over 21 is a bust, and loses at once.", .move = BJ_STATE},
    {CHAPTER_TOTALS, "It was still the right move: good play wins more often, not always.",
     .move = BJ_BET, .cards = "JH 6C 3D TS 9C"},
    {CHAPTER_TOTALS, "The dealer has no choice, and must take cards until reaching 17.",
     .move = BJ_STATE},
    {CHAPTER_TOTALS, "A 6 is weak, so stand on 13 and let the dealer take the risk.",
     .move = BJ_STAND,
     .objections = {[BJ_HIT] =
                        "You could bust first, and a dealer with a 6 busts two times in five.",
                    [BJ_DOUBLE] = NO_DOUBLE_YET}},
    {CHAPTER_TOTALS, "The dealer busts, so even your 13 wins.", .move = BJ_BET,
     .cards = "AH 9C 6S TD 8D 4C"},

    {CHAPTER_SOFT_HANDS, "An ace counts 1 or 11, so this hand is 7 or 17: it is called soft.",
     .move = BJ_STATE},
    {CHAPTER_SOFT_HANDS, "One card can never bust a soft hand, so hit.", .move = BJ_HIT,
     .objections = {[BJ_STAND] =
                        "A 17 seldom wins, and here you can try for more with no risk of a bust.",
                    [BJ_DOUBLE] = NO_DOUBLE_YET}},
    {CHAPTER_SOFT_HANDS, "Now the ace must count 1, which leaves a hard 15: hit again.",
     .move = BJ_HIT,
     .objections = {[BJ_STAND] = "Against a 7 or higher, hit until you have at least 17."}},
    {CHAPTER_SOFT_HANDS, "That makes 19, so stand.", .move = BJ_STAND,
     .objections = {[BJ_HIT] = "The ace already counts 1, so a card could bust you now."}},
    {CHAPTER_SOFT_HANDS, "A tie is called a push, and your bet comes back.", .move = BJ_BET,
     .cards = "6D 5C 5S KD TH 3H"},

    {CHAPTER_DOUBLING, "To double is to bet twice as much, and take just one more card.",
     .move = BJ_STATE},
    {CHAPTER_DOUBLING, "Your 11 against a weak 5 is the time for it: double.", .move = BJ_DOUBLE,
     .objections = {[BJ_HIT] =
                        "A card is right, but you are so far ahead that it deserves twice the bet.",
                    [BJ_STAND] = "No card can bust 11, and any ten makes it 21."}},
    {CHAPTER_DOUBLING, "Twice the bet brings twice the win.", .move = BJ_BET,
     .cards = "8S 6H 8D QS TC 9S 7D"},

    {CHAPTER_SPLITTING, "A pair can be split into two hands, for a second bet.", .move = BJ_STATE},
    {CHAPTER_SPLITTING, "Two eights make a poor 16 but two fair starts, so split.",
     .move = BJ_SPLIT,
     .objections = {[BJ_HIT] = "Most cards bust 16, while none can bust an 8.",
                    [BJ_STAND] = "A 16 wins only if the dealer busts, and each 8 can do better.",
                    [BJ_DOUBLE] = "Most cards bust 16, so it is no hand to bet more on."}},
    {CHAPTER_SPLITTING, "Each hand is played in turn: stand on this 18.", .move = BJ_STAND,
     .objections = {[BJ_HIT] = "On a hard 17 or more, always stand.",
                    [BJ_DOUBLE] = "Doubling takes another card, and 18 has little room for one."}},
    {CHAPTER_SPLITTING, "Stand on the 17 too.", .move = BJ_STAND,
     .objections = {[BJ_HIT] = "On a hard 17 or more, always stand.",
                    [BJ_DOUBLE] = "Doubling takes another card, and 17 has little room for one."}},
    {CHAPTER_SPLITTING, "The dealer busts, and both of your hands win.", .move = BJ_BET,
     .cards = "AS 9H KC 8C"},

    {CHAPTER_INSURANCE, "An ace and a ten-value card are a blackjack, which pays 3 to 2.",
     .move = BJ_BET, .cards = "QH AD 9S 7C"},
    {CHAPTER_INSURANCE, "Insurance is a side bet that the dealer's ace hides a blackjack.",
     .move = BJ_STATE},
    {CHAPTER_INSURANCE, "It loses more than it wins, so decline.", .move = BJ_DECLINE,
     .objections = {[BJ_INSURE] = "It pays 2 to 1, but comes off less than one time in three."}},
    {CHAPTER_INSURANCE, "The dealer looked and has no blackjack, so stand on your 19.",
     .move = BJ_STAND,
     .objections = {[BJ_HIT] = "On a hard 17 or more, always stand.",
                    [BJ_DOUBLE] = "Doubling takes another card, and 19 has no room for one."}},
    {CHAPTER_INSURANCE, "Your 19 beats 18, and you know all that you need to play.",
     .move = BJ_STATE},
};

int32_t lesson_length(void)
{
    return (int32_t)COUNT_OF(STEPS);
}

const LessonStep *lesson_step(int32_t step)
{
    return &STEPS[step];
}

const char *chapter_name(Chapter chapter)
{
    static const char *const NAMES[CHAPTER_COUNT] = {
        [CHAPTER_TOTALS] = "Totals",       [CHAPTER_SOFT_HANDS] = "Soft hands",
        [CHAPTER_DOUBLING] = "Doubling",   [CHAPTER_SPLITTING] = "Splitting",
        [CHAPTER_INSURANCE] = "Insurance",
    };
    return NAMES[chapter];
}

BjCommand lesson_command(int32_t step)
{
    const BjCommandKind move = STEPS[step].move;
    return (BjCommand){move, move == BJ_BET ? "10" : NULL};
}

static bool stack_every_hand(BjTable *table)
{
    char names[512] = "";
    for (size_t i = 0; i < COUNT_OF(STEPS); i++)
        if (STEPS[i].cards)
            text_append(names, sizeof names, "%s ", STEPS[i].cards);
    size_t count = 0;
    BjCardPattern *cards = bj_cards_parse(names, &count, NULL);
    const bool is_stacked = cards && bj_table_stack(table, cards, count);
    free(cards);
    return is_stacked;
}

BjTable *lesson_table(int32_t step)
{
    BjTable *table = bj_table_new(&bj_builtin_table_named("shoe")->rules, bj_seed(0));
    BjResponse response;
    bool is_ready = table && stack_every_hand(table) &&
                    bj_table_apply(table, (BjCommand){BJ_BUYIN, "100"}, &response);
    for (int32_t i = 0; is_ready && i < step; i++)
        is_ready = bj_table_apply(table, lesson_command(i), &response);
    if (is_ready)
        return table;
    bj_table_free(table);
    return NULL;
}
