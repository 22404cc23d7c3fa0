#include "game/wording/rounds.h"

const char *word_for_spot(int32_t spot)
{
    static const char *const WORDS[BJ_MAX_SPOTS] = {"First spot", "Second spot", "Third spot"};
    return WORDS[spot];
}

const char *word_for_side_bet(BjSideBet bet)
{
    static const char *const WORDS[BJ_SIDE_BETS] = {
        [BJ_SIDE_PAIRS] = "Pairs", [BJ_SIDE_21_PLUS_3] = "21+3"};
    return WORDS[bet];
}

Words words_of_shortfall(const BjView *view, const char *purpose, bool has_buy_in)
{
    return words("You have %s, which is not enough to %s.%s", words_of_amount(view->funds).text,
                 purpose, has_buy_in ? " You can buy in for more." : "");
}

static void say(Words *all, Words sentence)
{
    words_join(all, " ", sentence.text);
}

static Words of_hand_in_turn(const BjView *view)
{
    return view->hand_count > 1 ? words("Hand %d of %d.", view->active + 1, view->hand_count)
                                : (Words){{0}};
}

static Words of_insurance_offer(const BjView *view)
{
    const BjHandView *hand = &view->hands[view->active];
    const Words cost = words_of_amount(view->insurance_cost);
    if (!bj_moves_have(view->legal, BJ_INSURE))
        return words("Insurance would cost %s, which is more than you have.", cost.text);
    if (hand->is_blackjack && view->rules.blackjack_pays == BJ_PAYS_3_TO_2)
        return words("Even money? Insure for %s to win %s for certain, or decline to win %s unless "
                     "the dealer ties.",
                     cost.text, words_of_amount(hand->bet).text,
                     words_of_amount(hand->bet + view->insurance_cost).text);
    return words(
        "Insurance, for %s? It pays 2 to 1 if the dealer has blackjack, and is lost if not.",
        cost.text);
}

/* Only wins are explained, since the felt already shows the side bets that lost. */
static Words of_side_wins(const BjSpotView *spot)
{
    Words all = {{0}};
    for (BjSideBet bet = 0; bet < BJ_SIDE_BETS; bet++) {
        const BjSideBetView *side = &spot->side_bets[bet];
        if (side->net <= 0)
            continue;
        say(&all, words("The %s bet wins %s: %s.", word_for_side_bet(bet),
                        words_of_amount(side->net).text, bj_side_line_info(side->line)->name));
    }
    return all;
}

static Words of_position(const BjView *view)
{
    const BjTotal mine = view->hands[view->active].total;
    const BjTotal shown = bj_total(view->dealer.cards, 1);
    return words("You have %s%d, and the dealer shows %s.", mine.soft ? "a soft " : "", mine.points,
                 shown.soft ? "an ace" : words("%d", shown.points).text);
}

Words words_of_turn(const BjView *view, bool briefly)
{
    Words all = of_hand_in_turn(view);
    if (view->phase == BJ_PHASE_INSURANCE)
        say(&all, of_insurance_offer(view));
    if (view->phase == BJ_PHASE_INSURANCE || briefly)
        return all;
    const BjHandView *hand = &view->hands[view->active];
    const BjSpotView *spot = &view->spots[hand->spot];
    Words news = {{0}};
    if (spot->hand_count == 1 && hand->count == 2) {
        say(&news, of_side_wins(spot));
        if (spot->insurance_net < 0)
            say(&news, words("No dealer blackjack, so insurance loses %s.",
                             words_of_amount(spot->insurance).text));
    }
    say(&all, view->hand_count > 1 && !news.text[0] ? of_position(view) : news);
    return all;
}

Words words_of_lone_hand(const BjView *view)
{
    const BjHandView *hand = &view->hands[0];
    const int mine = hand->total.points;
    const int dealers = view->dealer.total.points;
    const bool dealer_has_blackjack = view->dealer.outcome == BJ_OUTCOME_BLACKJACK;
    switch (hand->outcome) {
    case BJ_OUTCOME_BLACKJACK:
        return words("Blackjack!");
    case BJ_OUTCOME_WIN:
        if (hand->is_charlie)
            return words("%d cards without going over 21 win: a Charlie!", hand->count);
        return view->dealer.total.bust ? words("Dealer busts.")
                                       : words("You beat the dealer, %d to %d.", mine, dealers);
    case BJ_OUTCOME_PUSH:
        return dealer_has_blackjack ? words("You both have blackjack.")
                                    : words("A tie at %d.", mine);
    case BJ_OUTCOME_LOSE:
        if (!dealer_has_blackjack)
            return words("Dealer wins, %d to %d.", dealers, mine);
        return words(-hand->net < hand->bet ? "Dealer has blackjack, but your double comes back."
                                            : "Dealer has blackjack.");
    case BJ_OUTCOME_BUST:
        return words("Over 21.");
    case BJ_OUTCOME_SURRENDER:
        return words("Surrendered.");
    case BJ_OUTCOME_NONE:
        break;
    }
    return (Words){{0}};
}

/* The dealer's hand is mentioned only if one of the player's hands was compared with it. */
static Words of_dealer(const BjView *view)
{
    bool mattered = false;
    for (const BjHandView *hand = view->hands; hand < view->hands + view->hand_count; hand++)
        mattered |= hand->outcome == BJ_OUTCOME_PUSH || hand->outcome == BJ_OUTCOME_LOSE ||
                    (hand->outcome == BJ_OUTCOME_WIN && !hand->is_charlie);
    if (!mattered)
        return (Words){{0}};
    if (view->dealer.outcome == BJ_OUTCOME_BLACKJACK)
        return words("Dealer has blackjack.");
    return view->dealer.total.bust ? words("Dealer busts.")
                                   : words("Dealer has %d.", view->dealer.total.points);
}

/* "Both hands win." "2 hands win, 1 loses." */
static Words of_tally(const BjView *view)
{
    enum { WON, TIED, LOST, KINDS };
    static const char *const VERBS[KINDS][2] = {
        {"wins", "win"}, {"pushes", "push"}, {"loses", "lose"}};
    int32_t counts[KINDS] = {0};
    for (const BjHandView *hand = view->hands; hand < view->hands + view->hand_count; hand++)
        counts[hand->net > 0 ? WON : hand->net < 0 ? LOST : TIED]++;
    Words tally = {{0}};
    for (int32_t kind = WON; kind < KINDS; kind++) {
        const int32_t count = counts[kind];
        const char *verb = VERBS[kind][count > 1];
        if (count == view->hand_count)
            return count == 2 ? words("Both hands %s.", verb)
                              : words("All %d hands %s.", count, verb);
        const Words subject = tally.text[0] ? words("%d", count) : words_of_things(count, "hand");
        if (count > 0)
            words_join(&tally, ", ", words("%s %s", subject.text, verb).text);
    }
    return words("%s.", tally.text);
}

static Words of_gain(const char *subject, bool is_plural, BjTenths net)
{
    const char *ending = is_plural ? "" : "s";
    if (net == 0)
        return words("%s break%s even", subject, ending);
    return words("%s %s%s %s", subject, net > 0 ? "win" : "lose", ending,
                 words_of_amount(net).text);
}

Words words_of_result(const BjView *view)
{
    Words all = view->hand_count == 1 ? words_of_lone_hand(view) : of_dealer(view);
    if (view->hand_count > 1)
        say(&all, of_tally(view));
    if (view->insurance > 0)
        say(&all, words("%s.", of_gain("Insurance", false, view->insurance_net).text));

    int32_t side_bets = 0;
    BjTenths side_net = 0;
    for (const BjSpotView *spot = view->spots; spot < view->spots + BJ_MAX_SPOTS; spot++) {
        for (int32_t side = 0; side < BJ_SIDE_BETS; side++) {
            side_bets += spot->side_bets[side].stake > 0;
            side_net += spot->side_bets[side].net;
        }
    }
    if (side_bets > 0)
        say(&all, words("%s.", of_gain(side_bets > 1 ? "Side bets" : "The side bet", side_bets > 1,
                                       side_net)
                                   .text));
    const bool has_parts = view->hand_count > 1 || view->insurance > 0 || side_bets > 0;
    say(&all, words("%s%s.", of_gain("You", true, view->net).text,
                    has_parts && view->net != 0 ? " in all" : ""));
    return all;
}
