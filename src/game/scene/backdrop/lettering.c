#include "game/scene/backdrop/backdrop.h"

#include "game/scene/words.h"

#include <ctype.h>
#include <stdio.h>

#define THIN_SPACE "\u2009"

typedef struct {
    Line line;
    Words text; /* empty if the rule is not worth printing */
} Phrase;

static Phrase either(Line line, bool condition, const char *yes, const char *no)
{
    return (Phrase){line, words("%s", condition ? yes : no)};
}

static const char *hole_card_words(const BjRules *rules)
{
    if (bj_rules_have_hole_card(rules))
        return rules->dealer_blackjack == BJ_DEALER_PEEKS ? "" : "Your blackjack always wins";
    return rules->dealer_blackjack == BJ_DEALER_NO_HOLE ? "No hole card"
                                                        : "No hole card, original bets only";
}

static const char *doubling_words(BjDoubleRule doubling)
{
    static const char *const WORDS[] = {[BJ_DOUBLE_ANY] = "Double any two",
                                        [BJ_DOUBLE_9_TO_11] = "Double 9 to 11",
                                        [BJ_DOUBLE_10_TO_11] = "Double 10 or 11",
                                        [BJ_DOUBLE_NONE] = "No doubling"};
    return WORDS[doubling];
}

static Phrase phrase_for(const BjRules *rules, BjRule rule)
{
    const bool splits = bj_rules_offer(rules, BJ_SPLIT);
    const Phrase none = {LINE_SMALL_PRINT, {{0}}};
    switch (rule) {
    case BJ_RULE_DECKS:
        return (Phrase){LINE_BAND, words_of_things(rules->decks, "deck")};
    case BJ_RULE_MIN_BET:
        if (rules->min_bet == rules->max_bet)
            return (Phrase){LINE_BAND, words("Every bet %s", words_of_count(rules->min_bet).text)};
        return (Phrase){LINE_BAND, words("Bets from %s to %s", words_of_count(rules->min_bet).text,
                                         words_of_count(rules->max_bet).text)};
    case BJ_RULE_BLACKJACK_PAYS:
        return either(LINE_HEADLINE, rules->blackjack_pays == BJ_PAYS_3_TO_2,
                      "Blackjack pays 3 to 2", "Blackjack pays 6 to 5");
    case BJ_RULE_SOFT17:
        return either(LINE_DEALER, rules->hits_soft17, "Dealer must draw to 16 and hit a soft 17",
                      "Dealer must draw to 16 and stand on all 17s");
    case BJ_RULE_DEALER_BLACKJACK:
        return (Phrase){LINE_SMALL_PRINT, words("%s", hole_card_words(rules))};
    case BJ_RULE_INSURANCE:
        return either(LINE_BAND, rules->insurance, "Insurance pays 2 to 1", "No insurance");
    case BJ_RULE_DOUBLE:
        return (Phrase){LINE_SMALL_PRINT, words("%s", doubling_words(rules->doubling))};
    case BJ_RULE_DOUBLE_AFTER_SPLIT:
        return splits && bj_rules_offer(rules, BJ_DOUBLE)
                   ? either(LINE_SMALL_PRINT, rules->double_after_split, "Double after split",
                            "No double after split")
                   : none;
    case BJ_RULE_MAX_HANDS:
        return (Phrase){LINE_SMALL_PRINT, splits ? words("Split to %d hands", rules->max_hands)
                                                 : words("No splitting")};
    case BJ_RULE_SURRENDER:
        return rules->surrender ? either(LINE_SMALL_PRINT, rules->surrender == BJ_SURRENDER_NOT_ACE,
                                         "Surrender, but not to an ace", "Surrender")
                                : none;
    case BJ_RULE_RESPLIT_ACES:
        return either(LINE_SMALL_PRINT, rules->max_hands > 2 && rules->resplit_aces, "Resplit aces",
                      "");
    case BJ_RULE_HIT_SPLIT_ACES:
        return either(LINE_SMALL_PRINT, splits && rules->hit_split_aces, "Hit split aces", "");
    case BJ_RULE_CHARLIE:
        return rules->charlie ? (Phrase){LINE_SMALL_PRINT, words("%d cards win", rules->charlie)}
                              : none;
    case BJ_RULE_MAX_BET:     /* printed with the minimum bet */
    case BJ_RULE_PENETRATION: /* the tray shows it */
    case BJ_RULE_SPOTS:       /* the circles show these */
    case BJ_RULE_NEIGHBOURS:
    case BJ_RULE_SIDE_BETS:
        break;
    }
    return none;
}

static Words capitals(Words line, const char *spacing)
{
    Words result = {{0}};
    for (const char *letter = line.text; *letter; letter++)
        words_join(&result, spacing, (char[]){(char)toupper((unsigned char)*letter), '\0'});
    return result;
}

Lettering lettering_for(const BjRules *rules)
{
    Words lines[LINE_COUNT] = {{{0}}};
    for (int32_t rule = 0; rule < BJ_RULE_KINDS; rule++) {
        const Phrase phrase = phrase_for(rules, (BjRule)rule);
        if (phrase.line == LINE_BAND)
            words_join(&lines[phrase.line], "   ·   ", capitals(phrase.text, "").text);
        else
            words_join(&lines[phrase.line], "  ·  ", phrase.text.text);
    }
    lines[LINE_HEADLINE] = capitals(lines[LINE_HEADLINE], THIN_SPACE);
    Lettering lettering = {0};
    for (int32_t i = 0; i < LINE_COUNT; i++)
        snprintf(lettering.lines[i], sizeof lettering.lines[i], "%.199s", lines[i].text);
    return lettering;
}
