/* Checks commands, and says why one is refused and what can be done instead. */
#include "base/text.h"
#include "engine/bets_private.h"
#include "engine/table_private.h"

#include <stdlib.h>

typedef struct {
    char text[96];
} Sentence;

/* "You can hit, stand or double." */
static Sentence alternatives(const BjTable *table)
{
    BjMoves legal = round_legal(&table->round, &table->rules, bankroll_funds(&table->bankroll));
    if (legal == 0)
        return (Sentence){"You can buy in."};
    Sentence sentence = {"You can"};
    const char *separator = " ";
    for (BjCommandKind move = BJ_BET; legal; move++) {
        if (!bj_moves_have(legal, move))
            continue;
        legal &= ~bj_move_bit(move);
        text_append(sentence.text, sizeof sentence.text, "%s%s%s", separator, bj_command_name(move),
                    legal ? "" : ".");
        separator = legal & (legal - 1) ? ", " : " or ";
    }
    return sentence;
}

static const char *wrong_phase_reason(BjPhase phase, BjCommandKind move)
{
    if (phase == BJ_PHASE_BETTING)
        return "No round is in play.";
    if (phase == BJ_PHASE_INSURANCE)
        return "The dealer is asking about insurance.";
    return move == BJ_BET ? "This round is not over." : "Insurance is not on offer now.";
}

static BjError refuse_for_funds(const BjTable *table, const char *label, const char *what,
                                BjTenths cost, BjMessage *why)
{
    refuse(why, "%sIt takes %s to %s, and you have %s. You can buy in for more.", label,
           bj_amount_text(cost).text, what, table->bankroll.text);
    return BJ_ERROR_NOT_ENOUGH_CHIPS;
}

static BjError explain(const BjTable *table, BjCommandKind move, Obstacle obstacle, BjMessage *why)
{
    const BjRules *rules = &table->rules;
    const char *name = bj_command_name(move);
    const Sentence instead = alternatives(table);
    switch (obstacle) {
    case OBSTACLE_NONE:
        return BJ_OK;
    case OBSTACLE_FUNDS:
        return refuse_for_funds(table, "", name, round_move_cost(&table->round, rules, move), why);
    case OBSTACLE_PHASE:
        refuse(why, "%s %s", wrong_phase_reason(table->round.phase, move), instead.text);
        return BJ_ERROR_WRONG_PHASE;
    case OBSTACLE_NOT_OFFERED:
        refuse(why, "This table has no %s. %s", move >= BJ_INSURE ? "insurance" : name,
               instead.text);
        return BJ_ERROR_NOT_AT_THIS_TABLE;
    case OBSTACLE_NOT_TWO_CARDS:
        refuse(why, "Only a hand of two cards may %s. %s", name, instead.text);
        break;
    case OBSTACLE_AFTER_SPLIT:
        refuse(why, "A split hand may not %s here. %s", name, instead.text);
        break;
    case OBSTACLE_SPLIT_ACES:
        refuse(why, "Split aces may not %s here. %s", name, instead.text);
        break;
    case OBSTACLE_AGAINST_AN_ACE:
        refuse(why, "This table has no surrender against an ace. %s", instead.text);
        break;
    case OBSTACLE_TOTAL:
        refuse(why, "Only a hard %s may double here. %s", bj_rule_text(rules, BJ_RULE_DOUBLE).text,
               instead.text);
        break;
    case OBSTACLE_NOT_A_PAIR:
        refuse(why, "Only two cards of equal value may split. %s", instead.text);
        break;
    case OBSTACLE_HAND_LIMIT:
        refuse(why, "This table allows no more than %d hands%s. %s", rules->max_hands,
               bj_rules_spots(rules) > 1 ? " on a spot" : "", instead.text);
        break;
    }
    return BJ_ERROR_NOT_ON_THIS_HAND;
}

static BjError check_number(const char *amount, BjMessage *why)
{
    char *digits = bj_number_digits(amount, why);
    const BjError error = digits ? BJ_OK : BJ_ERROR_BAD_AMOUNT;
    free(digits);
    return error;
}

/* Names the spot at which the chips run out. */
static BjError check_funds(const BjTable *table, const BjBets *bets, BjMessage *why)
{
    const bool are_several = bets_are_several(bets);
    BjBets so_far = {0};
    for (size_t spot = 0; spot < BJ_MAX_SPOTS; spot++) {
        so_far.spots[spot] = bets->spots[spot];
        if (bj_bets_total(&so_far) > bankroll_funds(&table->bankroll))
            return refuse_for_funds(table, bets_spot_label(spot, are_several),
                                    are_several ? "place all those bets" : "place that bet",
                                    bj_bets_total(bets), why);
    }
    return BJ_OK;
}

BjError table_check_bets(const BjTable *table, const char *amount, BjBets *bets, BjMessage *why)
{
    const BjRules *rules = &table->rules;
    if (table->round.phase != BJ_PHASE_BETTING)
        return explain(table, BJ_BET, OBSTACLE_PHASE, why);

    BjError error = bets_read(amount, bets, why);
    if (error == BJ_ERROR_BAD_AMOUNT && why)
        text_append(why->text, sizeof why->text, " This table takes bets from %d to %d.",
                    rules->min_bet, rules->max_bet);
    if (error == BJ_OK)
        error = bets_check(bets, rules, why);
    return error == BJ_OK ? check_funds(table, bets, why) : error;
}

BjError bj_table_check(const BjTable *table, BjCommand command, BjMessage *why)
{
    if (!table) {
        refuse(why, "No table was given.");
        return BJ_ERROR_NOT_AT_THIS_TABLE;
    }
    if (command.kind > BJ_ODDS) {
        refuse(why, "There is no such command. %s", alternatives(table).text);
        return BJ_ERROR_UNKNOWN_COMMAND;
    }
    if (command.kind == BJ_BET)
        return table_check_bets(table, command.amount, &(BjBets){0}, why);
    if (command.kind == BJ_BUYIN)
        return check_number(command.amount, why);
    if (command.kind > BJ_DECLINE)
        return BJ_OK;
    const BjTenths funds = bankroll_funds(&table->bankroll);
    return explain(table, command.kind,
                   round_obstacle(&table->round, &table->rules, command.kind, funds), why);
}
