#include "game/wording/wording.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

Words words_of_value(double value, int decimals)
{
    const bool shows = fabs(value) * pow(10, decimals) >= 0.5;
    return words("%s%s",
                 !shows      ? ""
                 : value > 0 ? "+"
                             : MINUS,
                 words_of_digits(words("%.*f", decimals, fabs(value)).text).text);
}

Words words_of_price(double chips)
{
    return words_of_digits(words("%.*f", chips < 100 ? 2 : 0, chips).text);
}

Words words_of_edge(double value)
{
    return words("%s edge %.2f%%", value > 0 ? "Your" : "House", fabs(value) * 100);
}

const char *word_for_move(BjCommandKind move)
{
    static const char *const WORDS[BJ_MOVE_KINDS] = {
        [BJ_BET] = "Deal",      [BJ_HIT] = "Hit",         [BJ_STAND] = "Stand",
        [BJ_DOUBLE] = "Double", [BJ_SPLIT] = "Split",     [BJ_SURRENDER] = "Surrender",
        [BJ_INSURE] = "Insure", [BJ_DECLINE] = "Decline",
    };
    return WORDS[move];
}

const char *word_for_drill(BjDrillKind kind)
{
    static const char *const WORDS[] = {[BJ_DRILL_HARD] = "Hard totals",
                                        [BJ_DRILL_SOFT] = "Soft totals",
                                        [BJ_DRILL_PAIRS] = "Pairs",
                                        [BJ_DRILL_MISTAKES] = "My mistakes"};
    return WORDS[kind];
}

Words words_of_table(const char *name)
{
    if (bj_builtin_table_named(name) || strcmp(name, "custom") == 0)
        return words("%c%s", toupper(name[0]), name + 1);
    return words("%s", name);
}

static Words either(bool condition, const char *yes, const char *no)
{
    return words("%s", condition ? yes : no);
}

Words words_of_rule(const BjRules *rules, BjRule rule)
{
    const bool doubles = bj_rules_offer(rules, BJ_DOUBLE);
    const bool splits = bj_rules_offer(rules, BJ_SPLIT);
    switch (rule) {
    case BJ_RULE_DECKS:
        return words_of_things(rules->decks, "deck");
    case BJ_RULE_PENETRATION:
        return rules->penetration
                   ? words("Shuffled once %d%% of the shoe is dealt", rules->penetration)
                   : words("Shuffled before every round");
    case BJ_RULE_MIN_BET:
    case BJ_RULE_MAX_BET:
        return words("Bets from %s to %s", words_of_count(rules->min_bet).text,
                     words_of_count(rules->max_bet).text);
    case BJ_RULE_BLACKJACK_PAYS:
        return either(rules->blackjack_pays == BJ_PAYS_3_TO_2, "Blackjack pays 3 to 2",
                      "Blackjack pays 6 to 5");
    case BJ_RULE_SOFT17:
        return either(rules->hits_soft17, "Dealer must draw to 16 and hit a soft 17",
                      "Dealer must draw to 16 and stand on all 17s");
    case BJ_RULE_DEALER_BLACKJACK:
        return either(rules->peeks, "Dealer checks for blackjack before you play",
                      "Your blackjack always wins; the dealer's is only 21");
    case BJ_RULE_INSURANCE:
        return either(rules->insurance, "Insurance pays 2 to 1", "No insurance");
    case BJ_RULE_DOUBLE:
        if (rules->doubling == BJ_DOUBLE_ANY || !doubles)
            return either(doubles, "Double on any two cards", "No doubling");
        return words("Double only on a hard %s", bj_rule_text(rules, rule).text);
    case BJ_RULE_DOUBLE_AFTER_SPLIT:
        if (!doubles || !splits)
            return (Words){{0}};
        return either(rules->double_after_split, "Double after a split too",
                      "No doubling after a split");
    case BJ_RULE_MAX_HANDS:
        return splits ? words("Split into up to %d hands", rules->max_hands)
                      : words("No splitting");
    case BJ_RULE_SURRENDER:
        return either(rules->surrender, "Surrender for half the bet", "No surrender");
    case BJ_RULE_RESPLIT_ACES:
        return either(rules->resplit_aces, "Aces may be split again", "");
    case BJ_RULE_HIT_SPLIT_ACES:
        return either(rules->hit_split_aces, "Split aces may hit", "");
    case BJ_RULE_CHARLIE:
        return rules->charlie ? words("%d cards without busting win", rules->charlie)
                              : (Words){{0}};
    case BJ_RULE_SPOTS:
        return rules->extra_spots ? words("Bet on up to %d spots", bj_rules_spots(rules))
                                  : (Words){{0}};
    case BJ_RULE_NEIGHBOURS:
        return rules->neighbours ? words_of_things(rules->neighbours, "other player")
                                 : (Words){{0}};
    case BJ_RULE_SIDE_BETS:
        return either(rules->side_bets, "Side bets on pairs and 21+3", "");
    }
    return (Words){{0}};
}

Words words_of_mistake(BjCommandKind move, BjCommandKind best, double price)
{
    return words("%s was better there: %s cost you %s chips on average.", word_for_move(best),
                 word_for_move(move), words_of_price(price).text);
}

Words words_of_moves(const BjRecord *record, int32_t count)
{
    enum { MOST_NAMED = 8 };
    const int32_t first = count > MOST_NAMED ? count - MOST_NAMED : 0;
    Words list = words("%s", first > 0 ? "…" : "");
    for (int32_t i = first; i < count; i++)
        words_join(&list, ", ", bj_command_name(record->moves[i].move));
    return list;
}
