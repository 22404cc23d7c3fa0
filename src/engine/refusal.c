/* Checks commands, and says why one is refused and what can be done instead. */
#include "engine/table_private.h"
#include "engine/words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
    const char *joint = " ";
    for (BjCommandKind move = BJ_BET; legal; move++) {
        if (!bj_moves_have(legal, move))
            continue;
        legal &= (BjMoves)~bj_move_bit(move);
        const size_t used = strlen(sentence.text);
        snprintf(sentence.text + used, sizeof sentence.text - used, "%s%s%s", joint,
                 bj_command_name(move), legal ? "" : ".");
        joint = legal & (legal - 1) ? ", " : " or ";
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

static BjError refuse_for_funds(const BjTable *table, const char *what, BjTenths cost,
                                BjMessage *why)
{
    refuse(why, "It takes %s to %s, and you have %s. You can buy in for more.",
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
        return refuse_for_funds(table, name, round_move_cost(&table->round, rules, move), why);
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
    case OBSTACLE_TOTAL:
        refuse(why, "Only a hard %s may double here. %s", bj_rule_text(rules, BJ_RULE_DOUBLE).text,
               instead.text);
        break;
    case OBSTACLE_NOT_A_PAIR:
        refuse(why, "Only two cards of equal value may split. %s", instead.text);
        break;
    case OBSTACLE_HAND_LIMIT:
        refuse(why, "This table allows no more than %d hands. %s", rules->max_hands, instead.text);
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

BjError table_check_bet(const BjTable *table, const char *amount, int32_t *bet, BjMessage *why)
{
    const BjRules *rules = &table->rules;
    if (table->round.phase != BJ_PHASE_BETTING)
        return explain(table, BJ_BET, OBSTACLE_PHASE, why);

    BjMessage fault = {"That is outside the limits."};
    const BjError error = check_number(amount, &fault);
    uint64_t chips = 0;
    if (!bj_number_parse(amount, (uint64_t)rules->min_bet, (uint64_t)rules->max_bet, &chips,
                         NULL)) {
        refuse(why, "%s This table takes bets from %d to %d.", fault.text, rules->min_bet,
               rules->max_bet);
        return error == BJ_OK ? BJ_ERROR_BET_LIMITS : error;
    }
    const BjTenths cost = (BjTenths)chips * BJ_TENTHS_PER_CHIP;
    if (cost > bankroll_funds(&table->bankroll))
        return refuse_for_funds(table, "place that bet", cost, why);
    *bet = (int32_t)chips;
    return BJ_OK;
}

BjError bj_table_check(const BjTable *table, BjCommand command, BjMessage *why)
{
    int32_t bet = 0;
    if (command.kind > BJ_ODDS) {
        refuse(why, "There is no such command. %s", alternatives(table).text);
        return BJ_ERROR_UNKNOWN_COMMAND;
    }
    if (command.kind == BJ_BET)
        return table_check_bet(table, command.amount, &bet, why);
    if (command.kind == BJ_BUYIN)
        return check_number(command.amount, why);
    if (command.kind > BJ_DECLINE)
        return BJ_OK;
    const BjTenths funds = bankroll_funds(&table->bankroll);
    return explain(table, command.kind,
                   round_obstacle(&table->round, &table->rules, command.kind, funds), why);
}
