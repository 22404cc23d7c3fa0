#include "game/scene/animation/timeline.h"

#include <math.h>

/* Seconds, at the normal speed. */
static const double RESULT = 0.3;
static const double RAKE = 0.28;
static const double STRIDE = 0.06; /* between settling one wager and the next */
static const double LONGEST_STRIDES = 0.5;

enum { RARE_ODDS = 25 };

/* How long the effect lasts, and how long the chips wait before they return to the bank. */
static const struct {
    double effect, rest;
} STAGING[] = {[CELEBRATION_NONE] = {0, 0.14},    [CELEBRATION_TAP] = {0.6, 0.3},
               [CELEBRATION_WIN] = {0.8, 0.3},    [CELEBRATION_DOUBLE] = {1.1, 0.42},
               [CELEBRATION_SPLIT] = {1.2, 0.48}, [CELEBRATION_BLACKJACK] = {1.35, 0.5},
               [CELEBRATION_JACKPOT] = {1.7, 0.5}};

/* A loss is raked in at once. A win is paid beside the stake, and both go to the bank after `rest`
 * seconds. */
static void plan_exchange(Timeline *timeline, double start, Pile pile, BjTenths stake, BjTenths net,
                          double rest)
{
    const Pile rack = {PILE_RACK, .hand = NO_HAND};
    const Pile bank = {PILE_BANK, .hand = pile.hand};
    Pile winnings = pile;
    winnings.is_winnings = true;
    const StageTween home = {start + (net > 0 ? CHIPS_SECONDS : 0) + (net < 0 ? 0 : rest),
                             CHIPS_SECONDS};
    plan_chips(timeline, (StageTween){start, CHIPS_SECONDS}, net, rack, winnings);
    plan_chips(timeline, (StageTween){start, RAKE}, -net, pile, rack);
    plan_chips(timeline, home, net, winnings, bank);
    plan_chips(timeline, home, stake + (net < 0 ? net : 0), pile, bank);
}

static Celebration plan_hand(Timeline *timeline, double start, const BjEvent *event)
{
    const Scene *scene = timeline->scene;
    const HandId id = plan_hand_of(timeline, event);
    const Celebration celebration = view_celebration(scene, id);
    uint8_t count;
    const BjTenths stake =
        view_hands_at(&scene->view, &scene->contest, id.place, &count)[id.hand].bet;
    plan_at(timeline, start, RESULT, CUE_RESULT, event)->celebration = celebration;
    if (celebration != CELEBRATION_NONE)
        plan_at(timeline, start, STAGING[celebration].effect, CUE_EFFECT, event)->celebration =
            celebration;
    plan_exchange(timeline, start + RESULT / 2, (Pile){PILE_STAKE, .hand = id}, stake,
                  event->amount, STAGING[celebration].rest);
    return celebration;
}

/* A rare side bet is paid at the deal, but celebrated only once the round is known to be won. */
static bool plan_jackpots(Timeline *timeline, double start)
{
    const BjView *view = &timeline->scene->view;
    bool has_any = false;
    for (uint8_t spot = 0; spot < BJ_MAX_SPOTS && view->net > 0; spot++) {
        for (int32_t bet = 0; bet < BJ_SIDE_BETS; bet++) {
            const BjSideBetView *side = &view->spots[spot].side_bets[bet];
            if (side->stake == 0 || bj_side_line_info(side->line)->pays < RARE_ODDS)
                continue;
            const BjEvent event = {.seat = {false, spot}, .side_bet = (BjSideBet)bet};
            plan_at(timeline, start, STAGING[CELEBRATION_JACKPOT].effect, CUE_EFFECT, &event)
                ->celebration = CELEBRATION_JACKPOT;
            has_any = true;
        }
    }
    return has_any;
}

static void plan_hands(Timeline *timeline, const BjEvent *events, int32_t count)
{
    const double start = timeline->all_done + BREATH_SECONDS;
    const double stride = fmin(STRIDE, LONGEST_STRIDES / count);
    Celebration most = plan_jackpots(timeline, start) ? CELEBRATION_JACKPOT : CELEBRATION_NONE;
    for (int32_t i = 0; i < count; i++) {
        const Celebration celebration = plan_hand(timeline, start + stride * i, &events[i]);
        most = celebration > most ? celebration : most;
    }
    plan_at(timeline, start, 0, CUE_VERDICT, NULL)->celebration = most;
}

/* Of a side bet, or of insurance. */
static BjTenths stake_of(const Scene *scene, const BjEvent *event)
{
    if (contest_is_on(&scene->contest))
        return scene->contest.target.players[event->player].insurance;
    const BjSpotView *spot = &scene->view.spots[event->seat.number];
    return event->kind == BJ_EVENT_SIDE_SETTLE ? spot->side_bets[event->side_bet].stake
                                               : spot->insurance;
}

static void plan_wagers(Timeline *timeline, const BjEvent *events, int32_t count)
{
    const double start = timeline->all_done;
    for (int32_t i = 0; i < count; i++) {
        const BjEvent *event = &events[i];
        const bool is_side_bet = event->kind == BJ_EVENT_SIDE_SETTLE;
        const Pile pile = {is_side_bet ? PILE_SIDE_BET : PILE_INSURANCE,
                           plan_hand_of(timeline, event), .side_bet = event->side_bet};
        if (is_side_bet)
            plan_at(timeline, start + STRIDE * i, 0, CUE_SIDE_RESULT, event);
        plan_exchange(timeline, start + STRIDE * i, pile, stake_of(timeline->scene, event),
                      event->amount, STAGING[CELEBRATION_WIN].rest);
    }
}

int32_t settlement_plan(Timeline *timeline, const BjEvent *events, int32_t count)
{
    int32_t alike = 1;
    while (alike < count && events[alike].kind == events[0].kind)
        alike++;
    (events[0].kind == BJ_EVENT_SETTLE ? plan_hands : plan_wagers)(timeline, events, alike);
    return alike;
}
