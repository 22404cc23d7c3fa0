#include <blackjack/chances.h>

#include "analysis/position.h"
#include "analysis/tournament/bets.h"
#include "analysis/tournament/exact.h"
#include "analysis/tournament/reasons.h"
#include "analysis/tournament/sampling.h"
#include "base/phrase.h"

#include <math.h>

/* A shorter list of bets is given one of a middling size. */
enum { FEW_BETS = 3 };

/* A lead over the usual choice of fewer standard errors than this is put down to luck. Before
 * the decisive rounds, a move that is not the chart's is seldom better, so it needs more. */
static const double CLEAR_LEAD = 2, CLEAR_EARLY_LEAD = 3;

/* `spare` is used unless the question's own rivals are prepared for its rules. */
static bool open_question(const BjChanceQuestion *question, BjRivals *spare, Situation *situation,
                          BjMessage *why)
{
    const BjRules *rules = &question->view->table.rules;
    const bool is_prepared = question->rivals && bj_rules_equal(&question->rivals->rules, rules);
    spare->rules = (BjRules){0};
    if (!is_prepared && !bj_rivals_prepare(spare, rules))
        return refuse(why, N_("There is not enough memory to work out the chances."));
    situation_from_view(situation, is_prepared ? question->rivals : spare, question->view);
    return true;
}

const BjOption *bj_chances_find(const BjChances *chances, BjAction action)
{
    for (uint8_t i = 0; i < chances->count; i++) {
        const BjAction *listed = &chances->choices[i].action;
        if (listed->move == action.move && (action.move != BJ_BET || listed->bet == action.bet))
            return &chances->choices[i];
    }
    return NULL;
}

/* The best is at first the usual choice: what the coach assumes that a person does. */
static void list_choices(const BjChanceQuestion *question, const Situation *situation,
                         BjChances *chances)
{
    const BjTournamentView *view = question->view;
    BjAction usual = {BJ_BET, 0};
    *chances = (BjChances){0};
    if (view->table.phase == BJ_PHASE_BETTING) {
        usual.bet = decide_bet(situation, view->player);
        BetList bets = sensible_bets(situation, view->player);
        bets_add(&bets, &situation->contest, view->player, usual.bet);
        if (bets.count < FEW_BETS)
            bets_add(&bets, &situation->contest, view->player, view->standings.most_bet / 2);
        bets_add(&bets, &situation->contest, view->player, question->also_bet);
        for (uint8_t i = 0; i < bets.count; i++)
            chances->choices[chances->count++].action = (BjAction){BJ_BET, bets.of[i]};
    } else {
        usual.move = decide_move(situation, view->player, view->table.legal);
        for (BjCommandKind move = BJ_HIT; move <= BJ_DECLINE; move++)
            if (bj_moves_have(view->table.legal, move))
                chances->choices[chances->count++].action.move = move;
    }
    chances->best = (uint8_t)(bj_chances_find(chances, usual) - chances->choices);
}

static bool rate_exactly(const Situation *situation, const BjTournamentView *view,
                         BjChances *chances)
{
    double of_move[BJ_MOVE_KINDS] = {0};
    if (!exact_chances(&situation->contest, view, of_move))
        return false;
    for (uint8_t i = 0; i < chances->count; i++)
        chances->choices[i].chance = of_move[chances->choices[i].action.move];
    return true;
}

/* A choice that leads the usual one by what may be luck is rated level with it. Otherwise noise
 * would pick the best wherever little is at stake. */
static bool rate_by_sampling(const BjChanceQuestion *question, const Situation *situation,
                             BjChances *chances, BjMessage *why)
{
    BjAction actions[BJ_MAX_CHOICES] = {0};
    for (uint8_t i = 0; i < chances->count; i++)
        actions[i] = chances->choices[i].action;
    Tallies tallies;
    if (!sample_choices(question, situation, actions, chances->count, chances->best, &tallies, why))
        return false;
    const bool is_early_move = actions[0].move != BJ_BET && !is_decisive(&situation->contest);
    const double clear_lead = is_early_move ? CLEAR_EARLY_LEAD : CLEAR_LEAD;
    const double usual = tallies.through[chances->best];
    for (uint8_t i = 0; i < chances->count; i++) {
        const double lead = tallies.through[i] - usual;
        const bool is_luck = lead > 0 && lead < clear_lead * sqrt(tallies.unlike_usual[i]);
        chances->choices[i].chance = (is_luck ? usual : usual + lead) / tallies.samples;
        chances->error = fmax(chances->error, tallies_error(&tallies, i));
    }
    return true;
}

/* A lead that is only a rounding error is taken away. */
static void find_best(BjChances *chances)
{
    for (uint8_t i = 0; i < chances->count; i++)
        if (chances->choices[i].chance > chances->choices[chances->best].chance + ROUNDING_ERROR)
            chances->best = i;
    for (uint8_t i = 0; i < chances->count; i++)
        chances->choices[i].chance =
            fmin(chances->choices[i].chance, chances->choices[chances->best].chance);
}

bool bj_chances(const BjChanceQuestion *question, BjChances *chances, BjMessage *why)
{
    if (!question || !question->view || !chances)
        return refuse_null(why);
    const BjTournamentView *view = question->view;
    if (view->standings.turn != (int8_t)view->player)
        return refuse(why, N_("It is not this player's turn."));
    const int32_t also = question->also_bet;
    if (also != 0 && (also < view->standings.least_bet || also > view->standings.most_bet))
        return refuse(why, "A bet of %d cannot be made now.", also);
    BjRivals spare;
    Situation situation;
    if (!open_question(question, &spare, &situation, why))
        return false;
    list_choices(question, &situation, chances);
    if (!rate_exactly(&situation, view, chances) &&
        !rate_by_sampling(question, &situation, chances, why))
        return false;
    find_best(chances);
    give_reasons(&situation, view->player, chances);
    return true;
}

bool bj_chance_now(const BjChanceQuestion *question, BjChance *chance, BjMessage *why)
{
    if (!question || !question->view || !chance)
        return refuse_null(why);
    const BjTournamentView *view = question->view;
    const uint8_t place = view->standings.players[view->player].place;
    *chance = (BjChance){.chance = place > 0 && place <= view->standings.settings.advance};
    if (place > 0)
        return true;
    BjRivals spare;
    Situation situation;
    if (!open_question(question, &spare, &situation, why))
        return false;
    double of_move[BJ_MOVE_KINDS] = {0};
    if (view->standings.turn == (int8_t)view->player &&
        exact_chances(&situation.contest, view, of_move)) {
        for (size_t move = 0; move < BJ_MOVE_KINDS; move++)
            chance->chance = fmax(chance->chance, of_move[move]);
        return true;
    }
    Tallies tallies;
    if (!sample_choices(question, &situation, NULL, 0, 0, &tallies, why))
        return false;
    *chance = (BjChance){(double)tallies.through[0] / tallies.samples, tallies_error(&tallies, 0)};
    return true;
}
