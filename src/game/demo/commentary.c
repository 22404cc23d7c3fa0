#include "game/demo/commentary.h"

#include "game/wording/rounds.h"

static Remark remark(Sight sight, const char *title, Words text)
{
    return (Remark){SIGHT_BIT(sight), {words("%s", title), text}};
}

/* "Soft 17 against a 6" */
static Words words_of_position(const BjView *view)
{
    const BjTotal total = view->hands[view->active].total;
    const BjTotal up = view->dealer.total;
    const Words card =
        up.soft ? words("an ace") : words("a%s %d", up.points == 8 ? "n" : "", up.points);
    return words("%s%d against %s", total.soft ? "Soft " : "", total.points, card.text);
}

static Words words_of_insurance(BjCommandKind advised, BjCommandKind move)
{
    return move != advised ? words("The coach says no. This once, we take it.")
                           : words("The dealer shows an ace. The coach says to %s it.",
                                   move == BJ_INSURE ? "take" : "decline");
}

Remark remark_on_move(const BjView *view, const BjAdvice *advice, BjCommandKind move)
{
    if (view->phase == BJ_PHASE_INSURANCE)
        return remark(SIGHT_INSURANCE, "Insurance",
                      words_of_insurance(bj_advice_move(advice), move));
    const Words position = words_of_position(view);
    if (move == advice->by_rote && move != advice->basic)
        return remark(SIGHT_INDEX, "An index play",
                      words("%s: at this count, %s.", position.text, bj_command_name(move)));
    switch (move) {
    case BJ_HIT:
        return remark(SIGHT_HIT, "Hit", words("%s: take another card.", position.text));
    case BJ_STAND:
        return remark(SIGHT_STAND, "Stand", words("%s: take no more cards.", position.text));
    case BJ_DOUBLE:
        return remark(SIGHT_DOUBLE, "Double down",
                      words("%s: twice the bet, and one card.", position.text));
    case BJ_SPLIT:
        return remark(SIGHT_SPLIT, "Split", words("A pair becomes two hands, with a bet on each."));
    default:
        return remark(SIGHT_SURRENDER, "Surrender",
                      words("%s: give up half the bet.", position.text));
    }
}

Remark remark_on_side_bets(const BjView *view)
{
    const BjSideBetView *best = view->spots[0].side_bets;
    for (const BjSpotView *spot = view->spots; spot < view->spots + BJ_MAX_SPOTS; spot++)
        for (int32_t side = 0; side < BJ_SIDE_BETS; side++)
            best = spot->side_bets[side].net > best->net ? &spot->side_bets[side] : best;
    if (best->net <= 0)
        return (Remark){0};
    const BjSideLineInfo *line = bj_side_line_info(best->line);
    return remark(SIGHT_SIDE_BET, "A side bet wins",
                  words("%d to 1 on a bet of %s, for the %s.", line->pays,
                        words_of_amount(best->stake).text, line->name));
}

Remark remark_on_result(const BjView *view)
{
    if (view->insurance_net > 0)
        return remark(SIGHT_INSURANCE_PAID, "Insured",
                      words("Against a blackjack, insurance pays 2 to 1."));
    if (view->hand_count != 1)
        return (Remark){0};
    const BjHandView *hand = &view->hands[0];
    const int mine = hand->total.points;
    const int dealers = view->dealer.total.points;
    const Words outcome = words_of_lone_hand(view);
    switch (hand->outcome) {
    case BJ_OUTCOME_BLACKJACK:
        return remark(SIGHT_BLACKJACK, "Blackjack",
                      words("21 on the first two cards: a bet of %s wins %s.",
                            words_of_amount(hand->bet).text, words_of_amount(hand->net).text));
    case BJ_OUTCOME_WIN:
        if (view->dealer.total.bust && !hand->is_charlie)
            return remark(SIGHT_DEALER_BUST, "The dealer busts",
                          words("The dealer must draw to 16, and has reached %d.", dealers));
        return remark(SIGHT_WIN, "A win", words("%s That pays even money.", outcome.text));
    case BJ_OUTCOME_PUSH:
        return remark(SIGHT_PUSH, "A push", words("%s The bet comes back.", outcome.text));
    case BJ_OUTCOME_LOSE:
        return remark(SIGHT_LOSS, "A loss", words("%s The bet is lost.", outcome.text));
    case BJ_OUTCOME_BUST:
        return remark(SIGHT_BUST, "Bust",
                      words("%d is over 21, so the bet is lost at once.", mine));
    default:
        return (Remark){0};
    }
}
