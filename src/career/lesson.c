#include "career/lesson.h"

#include "base/count_of.h"
#include "base/text.h"
#include "base/translate.h"

#include <stdlib.h>

static const char NO_DOUBLE_YET[] = N_("Doubling is for a strong start, and comes later.");

static const LessonStep STEPS[] = {
    {N_("You bet 10 on getting closer to 21 than the dealer, without going over."), CHAPTER_TOTALS,
     .move = BJ_BET, .cards = "KS 7H 9D TC"},
    {N_("You have a king and a 9, and the dealer has a 7 and a hidden card."), CHAPTER_TOTALS,
     .move = BJ_STATE},
    {N_("Cards count their number, and a jack, queen or king counts 10."), CHAPTER_TOTALS,
     .move = BJ_STATE},
    {N_("Your king and 9 make a strong 19, so stand: take no more cards."), CHAPTER_TOTALS,
     .move = BJ_STAND,
     .objections = {[BJ_HIT] = N_("Anything above a 2 would take 19 past 21, so stand."),
                    [BJ_DOUBLE] = N_("Doubling takes another card, and 19 has no room for one.")}},
    {N_("Your 19 beats the dealer's 17, and wins as much as you bet."), CHAPTER_TOTALS,
     .move = BJ_BET, .cards = "5H 9S 3C 9D 4S 8H"},
    {N_("You have only 8 this time, so hit: take another card."), CHAPTER_TOTALS, .move = BJ_HIT,
     .objections = {[BJ_STAND] = N_("No card can take 8 past 21, so another is safe."),
                    [BJ_DOUBLE] = NO_DOUBLE_YET}},
    {N_("The dealer shows a strong 9, and 12 will not do: hit again."), CHAPTER_TOTALS,
     .move = BJ_HIT,
     .objections = {[BJ_STAND] =
                        N_("A dealer with a 9 mostly ends on 17 or more, which beats 12.")}},
    {N_("That makes 20, so stand."), CHAPTER_TOTALS, .move = BJ_STAND,
     .objections = {[BJ_HIT] = N_("Only an ace would help 20, so stand.")}},
    {N_("Your 20 beats 18, but not every hand goes so well."), CHAPTER_TOTALS, .move = BJ_BET,
     .cards = "TD QC 4S 9H KH"},
    {N_("You have 14: against a dealer's 7 or higher, hit until you reach 17."), CHAPTER_TOTALS,
     .move = BJ_HIT,
     .objections =
         {[BJ_STAND] =
              N_("A 14 wins only if the dealer goes over: with a queen, under one time in four."),
          [BJ_DOUBLE] = NO_DOUBLE_YET}},
    {N_("Over 21 is a bust, and loses at once."), CHAPTER_TOTALS, .move = BJ_STATE},
    {N_("It was still the right move: good play wins more often, not always."), CHAPTER_TOTALS,
     .move = BJ_BET, .cards = "JH 6C 3D TS 9C"},
    {N_("The dealer has no choice, and must take cards until reaching 17."), CHAPTER_TOTALS,
     .move = BJ_STATE},
    {N_("The dealer's 6 is weak and may bust, so take no risk: stand on 13."), CHAPTER_TOTALS,
     .move = BJ_STAND,
     .objections = {[BJ_HIT] =
                        N_("You could bust first, and a dealer with a 6 busts two times in five."),
                    [BJ_DOUBLE] = NO_DOUBLE_YET}},
    {N_("The dealer busts, so even your 13 wins."), CHAPTER_TOTALS, .move = BJ_BET,
     .cards = "AH 9C 6S TD 8D 4C"},

    {N_("An ace counts 1 or 11, so your ace and 6 make 7 or 17: a soft hand."), CHAPTER_SOFT_HANDS,
     .move = BJ_STATE},
    {N_("One card can never bust a soft hand, so hit."), CHAPTER_SOFT_HANDS, .move = BJ_HIT,
     .objections = {[BJ_STAND] = N_(
                        "A 17 seldom wins, and here you can try for more with no risk of a bust."),
                    [BJ_DOUBLE] = NO_DOUBLE_YET}},
    {N_("Now the ace must count 1, which leaves a hard 15: hit again."), CHAPTER_SOFT_HANDS,
     .move = BJ_HIT,
     .objections = {[BJ_STAND] = N_("Against a 7 or higher, hit until you have at least 17.")}},
    {N_("That makes 19, so stand."), CHAPTER_SOFT_HANDS, .move = BJ_STAND,
     .objections = {[BJ_HIT] = N_("The ace already counts 1, so a card could bust you now.")}},
    {N_("The dealer has 19 too: a tie is called a push, and your bet comes back."),
     CHAPTER_SOFT_HANDS, .move = BJ_BET, .cards = "6D 5C 5S KD TH 3H"},

    {N_("To double is to bet twice as much, and take just one more card."), CHAPTER_DOUBLING,
     .move = BJ_STATE},
    {N_("Your 11 against the dealer's weak 5 is the time to double."), CHAPTER_DOUBLING,
     .move = BJ_DOUBLE,
     .objections =
         {[BJ_HIT] =
              N_("A hit is good, but this hand is so strong that it deserves twice the bet."),
          [BJ_STAND] = N_("No card can bust 11, and any ten makes it 21.")}},
    {N_("Twice the bet brings twice the win."), CHAPTER_DOUBLING, .move = BJ_BET,
     .cards = "8S 6H 8D QS TC 9S 7D"},

    {N_("A pair can be split into two hands, for a second bet."), CHAPTER_SPLITTING,
     .move = BJ_STATE},
    {N_("Your two eights make a poor 16 but two fair starts, so split."), CHAPTER_SPLITTING,
     .move = BJ_SPLIT,
     .objections = {[BJ_HIT] = N_("Most cards bust 16, while none can bust an 8."),
                    [BJ_STAND] =
                        N_("A 16 wins only if the dealer busts, and each 8 can do better."),
                    [BJ_DOUBLE] = N_("Most cards bust 16, so it is no hand to bet more on.")}},
    {N_("Each hand is played in turn: the first is 18, so stand."), CHAPTER_SPLITTING,
     .move = BJ_STAND,
     .objections = {[BJ_HIT] = N_("On a hard 17 or more, always stand."),
                    [BJ_DOUBLE] =
                        N_("Doubling takes another card, and 18 has little room for one.")}},
    {N_("The second hand is 17, so stand again."), CHAPTER_SPLITTING, .move = BJ_STAND,
     .objections = {[BJ_HIT] = N_("On a hard 17 or more, always stand."),
                    [BJ_DOUBLE] =
                        N_("Doubling takes another card, and 17 has little room for one.")}},
    {N_("The dealer busts, and both of your hands win."), CHAPTER_SPLITTING, .move = BJ_BET,
     .cards = "AS 9H KC 8C"},

    {N_("An ace and a card worth 10 are a blackjack, paid 3 to 2: you win 15."), CHAPTER_INSURANCE,
     .move = BJ_BET, .cards = "QH AD 9S 7C"},
    {N_("Insurance is a side bet that the dealer's ace hides a blackjack."), CHAPTER_INSURANCE,
     .move = BJ_STATE},
    {N_("Insurance loses more than it wins, so decline."), CHAPTER_INSURANCE, .move = BJ_DECLINE,
     .objections = {[BJ_INSURE] =
                        N_("Insurance pays 2 to 1, but wins less than one time in three.")}},
    {N_("The dealer looked and has no blackjack, so stand on your 19."), CHAPTER_INSURANCE,
     .move = BJ_STAND,
     .objections = {[BJ_HIT] = N_("On a hard 17 or more, always stand."),
                    [BJ_DOUBLE] = N_("Doubling takes another card, and 19 has no room for one.")}},
    {N_("Your 19 beats 18, and you know all that you need to play."), CHAPTER_INSURANCE,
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
        [CHAPTER_TOTALS] = NC_("a chapter", "Totals"),
        [CHAPTER_SOFT_HANDS] = NC_("a chapter", "Soft hands"),
        [CHAPTER_DOUBLING] = NC_("a chapter", "Doubling"),
        [CHAPTER_SPLITTING] = NC_("a chapter", "Splitting"),
        [CHAPTER_INSURANCE] = NC_("a chapter", "Insurance"),
    };
    return _(NAMES[chapter]);
}

const char *chapter_tip(Chapter chapter)
{
    static const char *const TIPS[CHAPTER_COUNT] = {
        [CHAPTER_TOTALS] =
            N_("Stand from hard 12 against 4 to 6, 13 against 2 or 3, and 17 against the rest."),
        [CHAPTER_SOFT_HANDS] = N_("An ace counts 1 or 11. Never stand on soft 17 or less."),
        [CHAPTER_DOUBLING] = N_("Double 10 against 2 to 9, and 11 against 2 to 10."),
        [CHAPTER_SPLITTING] = N_("Split aces and eights. Never split fives or tens."),
        [CHAPTER_INSURANCE] = N_("Always decline insurance.")};
    return _(TIPS[chapter]);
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
