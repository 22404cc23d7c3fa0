#include "game/wording/rule_wording.h"

#include "base/text.h"

/* The wording of one rule at its current setting. */
typedef struct {
    Words sentence;
    Words brief;
    bool goes_without_saying; /* the sentence is shown only in the editor */
} Wording;

static Wording worded(const char *sentence, const char *brief)
{
    return (Wording){words("%s", sentence), words("%s", brief), false};
}

static Wording unsaid(const char *sentence)
{
    return (Wording){words("%s", sentence), .goes_without_saying = true};
}

static Wording of_shuffle(const BjRules *rules)
{
    if (rules->penetration == 0)
        return worded("Shuffled before every round", "shuffled every round");
    return worded(words("Shuffled once %d%% of the shoe is dealt", rules->penetration).text,
                  words("%d%% dealt", rules->penetration).text);
}

static Wording of_dealer_blackjack(const BjRules *rules)
{
    switch (rules->dealer_blackjack) {
    case BJ_DEALER_NO_HOLE:
        return worded("No hole card: a dealer's blackjack takes your doubles and splits too",
                      "no hole card");
    case BJ_DEALER_OBO:
        return worded("No hole card: a dealer's blackjack takes your original bet only",
                      "no hole card (original bets only)");
    case BJ_DEALER_PLAIN:
    case BJ_DEALER_PEEKS:
        break;
    }
    return rules->dealer_blackjack == BJ_DEALER_PEEKS
               ? worded("Dealer checks for blackjack before you play", "")
               : worded("The dealer never has a blackjack, only a plain 21, so yours "
                        "always wins. This is not the European game",
                        "dealer never has blackjack");
}

static Wording of_doubling(const BjRules *rules)
{
    if (rules->doubling == BJ_DOUBLE_ANY)
        return worded("Double on any two cards", "");
    if (rules->doubling == BJ_DOUBLE_NONE)
        return worded("No doubling", "no doubling");
    const BjRuleText totals = bj_rule_text(rules, BJ_RULE_DOUBLE);
    return worded(words("Double only on a hard %s", totals.text).text,
                  words("double %s", totals.text).text);
}

static Wording of_doubling_after_split(const BjRules *rules)
{
    if (!bj_rules_offer(rules, BJ_DOUBLE) || !bj_rules_offer(rules, BJ_SPLIT))
        return unsaid("This counts only at a table with both doubling and splitting");
    return rules->double_after_split ? worded("Double after a split too", "")
                                     : worded("No doubling after a split", "no double after split");
}

static Wording of_splitting(const BjRules *rules)
{
    if (!bj_rules_offer(rules, BJ_SPLIT))
        return worded("No splitting", "no splitting");
    return worded(words("Split into up to %d hands", rules->max_hands).text,
                  rules->max_hands > 2 ? words("split to %d", rules->max_hands).text : "");
}

static Wording of_surrender(const BjRules *rules)
{
    if (!rules->surrender)
        return worded("No surrender", "");
    const bool early = !bj_rules_have_hole_card(rules);
    return worded(words("%s for half the bet%s", early ? "Early surrender" : "Surrender",
                        rules->surrender == BJ_SURRENDER_NOT_ACE ? ", but not against an ace" : "")
                      .text,
                  words("%ssurrender%s", early ? "early " : "",
                        rules->surrender == BJ_SURRENDER_NOT_ACE ? " except against an ace" : "")
                      .text);
}

static Wording of_resplitting_aces(const BjRules *rules)
{
    if (rules->max_hands <= 2)
        return unsaid("This counts only where a split can make three hands or more");
    return rules->resplit_aces
               ? worded("A split ace that gets another ace may be split again", "resplit aces")
               : unsaid("Aces are split only once");
}

static Wording of_hitting_split_aces(const BjRules *rules)
{
    if (!bj_rules_offer(rules, BJ_SPLIT))
        return unsaid("This counts only at a table with splitting");
    return rules->hit_split_aces ? worded("Split aces may hit, but never double", "hit split aces")
                                 : unsaid("Split aces get one card each");
}

static Wording wording_of(const BjRules *rules, BjRule rule)
{
    const Words decks = words_of_things(rules->decks, "deck");
    const Words others = words_of_things(rules->neighbours, "other player");
    const int spots = bj_rules_spots(rules);
    switch (rule) {
    case BJ_RULE_DECKS:
        return worded(decks.text, decks.text);
    case BJ_RULE_PENETRATION:
        return of_shuffle(rules);
    case BJ_RULE_MIN_BET:
        return worded(words("Bets from %s", words_of_limits(rules).text).text, "");
    case BJ_RULE_MAX_BET:
        return unsaid("The limits are for each spot's opening bet");
    case BJ_RULE_BLACKJACK_PAYS:
        return rules->blackjack_pays == BJ_PAYS_3_TO_2
                   ? worded("Blackjack pays 3 to 2", "")
                   : worded("Blackjack pays 6 to 5", "blackjack pays 6 to 5");
    case BJ_RULE_SOFT17:
        return rules->hits_soft17
                   ? worded("Dealer must draw to 16 and hit a soft 17", "hits soft 17")
                   : worded("Dealer must draw to 16 and stand on all 17s", "");
    case BJ_RULE_DEALER_BLACKJACK:
        return of_dealer_blackjack(rules);
    case BJ_RULE_INSURANCE:
        return rules->insurance ? worded("Insurance pays 2 to 1", "")
                                : worded("No insurance", "no insurance");
    case BJ_RULE_DOUBLE:
        return of_doubling(rules);
    case BJ_RULE_DOUBLE_AFTER_SPLIT:
        return of_doubling_after_split(rules);
    case BJ_RULE_MAX_HANDS:
        return of_splitting(rules);
    case BJ_RULE_SURRENDER:
        return of_surrender(rules);
    case BJ_RULE_RESPLIT_ACES:
        return of_resplitting_aces(rules);
    case BJ_RULE_HIT_SPLIT_ACES:
        return of_hitting_split_aces(rules);
    case BJ_RULE_CHARLIE:
        return rules->charlie
                   ? worded(words("A Charlie, %d cards without busting, wins", rules->charlie).text,
                            words("%d-card Charlie", rules->charlie).text)
                   : unsaid("No hand wins by its number of cards");
    case BJ_RULE_SPOTS:
        return spots > 1
                   ? worded(words("Bet on up to %d spots, each a hand of its own", spots).text,
                            words("%d spots", spots).text)
                   : unsaid("You bet on one spot");
    case BJ_RULE_NEIGHBOURS:
        return rules->neighbours
                   ? worded(words("%s, dealt from the same shoe", others.text).text, others.text)
                   : unsaid("You have the table to yourself");
    case BJ_RULE_SIDE_BETS:
        return rules->side_bets ? worded("Side bets: Perfect Pairs and 21+3", "side bets")
                                : unsaid("No side bets");
    }
    return unsaid("");
}

const char *label_of_rule(BjRule rule)
{
    switch (rule) {
    case BJ_RULE_DECKS:
        return "Decks";
    case BJ_RULE_PENETRATION:
        return "Shuffle";
    case BJ_RULE_MIN_BET:
        return "Minimum bet";
    case BJ_RULE_MAX_BET:
        return "Maximum bet";
    case BJ_RULE_BLACKJACK_PAYS:
        return "Blackjack pays";
    case BJ_RULE_SOFT17:
        return "Dealer's soft 17";
    case BJ_RULE_DEALER_BLACKJACK:
        return "Dealer's blackjack";
    case BJ_RULE_INSURANCE:
        return "Insurance";
    case BJ_RULE_DOUBLE:
        return "Double";
    case BJ_RULE_DOUBLE_AFTER_SPLIT:
        return "Double after a split";
    case BJ_RULE_MAX_HANDS:
        return "Split";
    case BJ_RULE_SURRENDER:
        return "Surrender";
    case BJ_RULE_RESPLIT_ACES:
        return "Split aces again";
    case BJ_RULE_HIT_SPLIT_ACES:
        return "Hit split aces";
    case BJ_RULE_CHARLIE:
        return "Charlie";
    case BJ_RULE_SPOTS:
        return "Your spots";
    case BJ_RULE_NEIGHBOURS:
        return "Other players";
    case BJ_RULE_SIDE_BETS:
        return "Side bets";
    }
    return "";
}

Words words_of_rule(const BjRules *rules, BjRule rule)
{
    const Wording wording = wording_of(rules, rule);
    return wording.goes_without_saying ? (Words){{0}} : wording.sentence;
}

Words words_of_choice(const BjRules *rules, BjRule rule)
{
    return wording_of(rules, rule).sentence;
}

/* Replaces spaces with no-break spaces, so that a line breaks only between rules. */
static Words unbroken(const char *phrase)
{
    Words joined = {{0}};
    for (Span rest = span_of(phrase); rest.length > 0;) {
        const Span word = span_cut(&rest, ' ');
        words_join(&joined, "\u00A0", words("%.*s", (int)word.length, word.start).text);
    }
    return joined;
}

Words words_of_rules(const BjRules *rules)
{
    Words line = {{0}};
    for (BjRule rule = 0; rule < (BjRule)BJ_RULE_KINDS; rule++) {
        const Wording wording = wording_of(rules, rule);
        if (wording.brief.text[0])
            words_join(&line, ", ", unbroken(wording.brief.text).text);
    }
    return line;
}

Words words_of_limits(const BjRules *rules)
{
    return words("%s to %s", words_of_count(rules->min_bet).text,
                 words_of_count(rules->max_bet).text);
}

const char *title_of_side_bet(BjSideBet bet)
{
    switch (bet) {
    case BJ_SIDE_PAIRS:
        return "Perfect Pairs";
    case BJ_SIDE_21_PLUS_3:
        return "21+3";
    }
    return "";
}
