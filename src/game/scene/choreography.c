/* When each thing happens. What a cue then does to the scene is in cues.c. */
#include "game/scene/choreography.h"

#include <assert.h>
#include <math.h>

/* Seconds, at the normal speed. */
static const double SWEEP = 0.42;
static const double BRIEF_SHUFFLE = 0.62;
static const double FULL_SHUFFLE = 1.2;
static const double SHUFFLE_OVERLAP = 0.1; /* with the sweep before it */
static const double CARD = 0.48;
static const double OPENING_CARD_STRIDE = 0.19;
static const double PEEK = 0.5;
static const double SPLIT = 0.38;
static const double REVEAL = 0.4;
static const double BREATH = 0.16; /* time to read a total before the next thing happens */
static const double RESULT = 0.3;
static const double FLOURISH = 1.15;
static const double CHIPS = 0.38;

typedef struct {
    Scene *scene;
    double latest_start;
    double all_done; /* when everything planned so far has ended */
} Plan;

static Cue *add_at(Plan *plan, double start, double length, CueKind kind, BjEvent event)
{
    Scene *scene = plan->scene;
    assert(scene->cue_count < SCENE_MAX_CUES);
    Cue *cue = &scene->cues[scene->cue_count++];
    *cue = (Cue){.kind = kind, .tween = {start, length}, .event = event};
    plan->latest_start = start;
    plan->all_done = fmax(plan->all_done, start + length);
    return cue;
}

static void add_next(Plan *plan, double length, CueKind kind, BjEvent event)
{
    add_at(plan, plan->all_done, length, kind, event);
}

static void add_chips(Plan *plan, double start, double length, BjTenths amount, Pile from, Pile to)
{
    if (amount <= 0)
        return;
    Cue *cue = add_at(plan, start, length, CUE_CHIPS, (BjEvent){.amount = amount});
    cue->from = from;
    cue->to = to;
}

static const Pile BANK = {PILE_BANK, 0};
static const Pile RACK = {PILE_RACK, 0};
static const Pile INSURANCE = {PILE_INSURANCE, 0};

static void plan_stake(Plan *plan, const BjEvent *event)
{
    const Pile pile = event->move == BJ_INSURE ? INSURANCE : (Pile){PILE_STAKE, event->hand};
    const Scene *scene = plan->scene;
    if (event->move == BJ_BET) /* alongside the sweep, unless the chips are there already */
        add_chips(plan, scene->clock, scene->offer == event->amount ? 0 : CHIPS, event->amount,
                  BANK, pile);
    else
        add_chips(plan, plan->all_done, CHIPS, event->amount, BANK, pile);
}

static void plan_shuffle(Plan *plan, const BjEvent *event)
{
    const bool every_round = plan->scene->view.rules.penetration == 0;
    const bool after_sweep = !event->mid_round && plan->all_done > plan->scene->clock;
    add_at(plan, plan->all_done - (after_sweep ? SHUFFLE_OVERLAP : 0),
           every_round ? BRIEF_SHUFFLE : FULL_SHUFFLE, CUE_SHUFFLE, *event);
}

static void plan_card(Plan *plan, const BjEvent *event)
{
    const Scene *scene = plan->scene;
    const Cue *last = scene->cue_count ? &scene->cues[scene->cue_count - 1] : NULL;
    const bool follows_card = last && last->kind == CUE_CARD;
    const bool dealer_draws = event->hand == BJ_DEALER && scene->view.phase == BJ_PHASE_BETTING &&
                              last && (last->kind == CUE_REVEAL || last->event.hand == BJ_DEALER);
    if (dealer_draws)
        add_at(plan, plan->all_done + BREATH, CARD, CUE_CARD, *event);
    else if (follows_card)
        add_at(plan, plan->latest_start + OPENING_CARD_STRIDE, CARD, CUE_CARD, *event);
    else
        add_next(plan, CARD, CUE_CARD, *event);
}

static void plan_insurance(Plan *plan, const BjEvent *event)
{
    const BjTenths stake = plan->scene->view.insurance;
    add_chips(plan, plan->all_done, CHIPS, event->amount, RACK, INSURANCE);
    if (event->amount > 0)
        add_chips(plan, plan->all_done + BREATH, CHIPS, stake + event->amount, INSURANCE, BANK);
    else
        add_chips(plan, plan->all_done, CHIPS, stake, INSURANCE, RACK);
}

/* The hands are settled together: the results, then the dealer's chips, then the player's. */
static void plan_settlement(Plan *plan, const BjEvent *events, int32_t count)
{
    const double announced = plan->all_done + BREATH;
    for (int32_t i = 0; i < count; i++)
        add_at(plan, announced, RESULT, CUE_RESULT, events[i]);
    const double exchanged = plan->all_done;
    if (events[0].outcome == BJ_OUTCOME_BLACKJACK)
        add_at(plan, announced, FLOURISH, CUE_FLOURISH, events[0]);

    for (int32_t i = 0; i < count; i++) {
        const int8_t hand = events[i].hand;
        const BjTenths net = events[i].amount;
        const Pile stake = {PILE_STAKE, hand};
        const Pile winnings = {PILE_WINNINGS, hand};
        const double collected = exchanged + (net > 0 ? CHIPS + BREATH : 0);
        add_chips(plan, exchanged, CHIPS, net, RACK, winnings);
        add_chips(plan, exchanged, CHIPS, -net, stake, RACK);
        add_chips(plan, collected, CHIPS, net, winnings, BANK);
        add_chips(plan, collected, CHIPS, plan->scene->view.hands[hand].bet + (net < 0 ? net : 0),
                  stake, BANK);
    }
}

static void plan_event(Plan *plan, const BjEvent *event)
{
    switch (event->kind) {
    case BJ_EVENT_SHUFFLE:
        plan_shuffle(plan, event);
        break;
    case BJ_EVENT_STAKE:
        plan_stake(plan, event);
        break;
    case BJ_EVENT_CARD:
        plan_card(plan, event);
        break;
    case BJ_EVENT_PEEK:
        add_next(plan, PEEK, CUE_PEEK, *event);
        break;
    case BJ_EVENT_SPLIT:
        add_next(plan, SPLIT, CUE_SPLIT, *event);
        break;
    case BJ_EVENT_TURN:
        add_next(plan, 0, CUE_TURN, *event);
        break;
    case BJ_EVENT_REVEAL:
        add_at(plan, plan->all_done + (plan->scene->cue_count ? BREATH : 0), REVEAL, CUE_REVEAL,
               *event);
        break;
    case BJ_EVENT_INSURANCE:
        plan_insurance(plan, event);
        break;
    case BJ_EVENT_SIDE_STAKE:
    case BJ_EVENT_SIDE_SETTLE:
        break;
    case BJ_EVENT_SETTLE:
        if (event->hand == 0) /* the others follow it */
            plan_settlement(plan, event, plan->scene->view.hand_count);
        break;
    }
}

static bool starts_round(const BjResponse *response)
{
    for (uint8_t i = 0; i < response->event_count; i++)
        if (response->events[i].kind == BJ_EVENT_STAKE && response->events[i].move == BJ_BET)
            return true;
    return false;
}

void choreography_plan(Scene *scene, const BjResponse *response)
{
    choreography_finish(scene);
    scene_aim_at(scene, &response->view);
    Plan plan = {scene, scene->clock, scene->clock};
    const bool new_round = starts_round(response);
    if (new_round)
        add_next(&plan, scene->dealer.count > 0 ? SWEEP : 0, CUE_SWEEP, (BjEvent){0});
    for (uint8_t i = 0; i < response->event_count; i++)
        plan_event(&plan, &response->events[i]);
    add_next(&plan, 0, CUE_END, (BjEvent){0});
    if (new_round)
        scene->offer = scene->offer_before = 0;
    choreography_advance(scene, 0);
}
