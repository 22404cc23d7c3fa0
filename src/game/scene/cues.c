/* What each cue does to the scene, as it begins and as it ends. */
#include "game/scene/choreography.h"

#include <math.h>
#include <string.h>

/* The cards of a hand make room in this share of the time that a new one takes to arrive. */
static const double MAKING_ROOM = 0.7;
static const double SETTLING_SECONDS = 0.2;

static void change_pile(Scene *scene, Pile pile, BjTenths change)
{
    switch (pile.kind) {
    case PILE_BANK:
        /* A bankroll too large to count here keeps its words until the end. */
        if (scene->bank < BJ_FUNDS_CAP && scene->view.funds < BJ_FUNDS_CAP) {
            scene->bank += change;
            scene->chips = words_of_amount(scene->bank);
        }
        break;
    case PILE_STAKE:
        scene->hands[pile.hand].stake += change;
        break;
    case PILE_WINNINGS:
        scene->hands[pile.hand].winnings += change;
        break;
    case PILE_INSURANCE:
        scene->insurance += change;
        break;
    case PILE_RACK:
        break;
    }
}

static void begin_sweep(Scene *scene, const Cue *cue)
{
    for (int32_t h = BJ_DEALER; h < scene->hand_count; h++) {
        const SceneHand *hand = scene_hand(scene, h);
        for (uint8_t i = 0; i < hand->count; i++)
            scene->swept[scene->swept_count++] = hand->cards[i];
    }
    const CardPose tray = layout_tray_top(share_of_eight_decks(scene->discards));
    for (uint8_t i = 0; i < scene->swept_count; i++)
        card_move(&scene->swept[i], MOTION_SWEEP, tray, cue->tween);
    if (scene->swept_count > 0)
        scene_sound(scene, SOUND_SWEEP);
    scene_clear_hands(scene);
}

static void begin_card(Scene *scene, const Cue *cue)
{
    SceneHand *hand = scene_hand(scene, cue->event.hand);
    SceneCard *card = &hand->cards[hand->count++];
    hand->doubled = cue->event.move == BJ_DOUBLE;
    *card = (SceneCard){.card = cue->event.card, .to = layout_shoe_mouth()};
    card_move(card, MOTION_DEAL, scene_place_of(scene, cue->event.hand, hand->count - 1),
              cue->tween);
    scene_arrange(scene, (StageTween){cue->tween.start, cue->tween.length * MAKING_ROOM});
    if (scene->shoe > 0)
        scene->shoe--;
    scene_sound(scene, SOUND_SLIDE);
}

static void count_landed_cards(SceneHand *hand, double now)
{
    for (uint8_t i = 0; i < hand->count; i++)
        if (hand->cards[i].card != BJ_FACE_DOWN && stage_tween_is_over(hand->cards[i].tween, now))
            hand->cards[i].counted = true;
}

static void begin_split(Scene *scene, const Cue *cue)
{
    SceneHand *first = &scene->hands[cue->event.hand];
    SceneHand *second = first + 1;
    memmove(second, first, (size_t)(scene->hand_count - cue->event.hand) * sizeof *first);
    scene->hand_count++;
    first->count = second->count = 1;
    second->cards[0] = first->cards[1];
    second->stake = 0;
    scene_arrange(scene, cue->tween);
    scene_sound(scene, SOUND_SLIDE);
}

static void begin_result(Scene *scene, const Cue *cue)
{
    SceneHand *hand = &scene->hands[cue->event.hand];
    hand->outcome = cue->event.outcome;
    hand->net = cue->event.amount;
    hand->result_tween = cue->tween;
    const BjTenths net = scene->view.net;
    if (hand->outcome == BJ_OUTCOME_BLACKJACK)
        scene_sound(scene, SOUND_BLACKJACK);
    else
        scene_sound(scene, net > 0 ? SOUND_WIN : net < 0 ? SOUND_LOSE : SOUND_PUSH);
}

static void begin(Scene *scene, const Cue *cue)
{
    SceneCard *hole = &scene->dealer.cards[1];
    switch (cue->kind) {
    case CUE_SWEEP:
        begin_sweep(scene, cue);
        break;
    case CUE_SHUFFLE:
        scene_sound(scene, SOUND_SHUFFLE);
        break;
    case CUE_CHIPS:
        change_pile(scene, cue->from, -cue->event.amount);
        break;
    case CUE_CARD:
        begin_card(scene, cue);
        break;
    case CUE_PEEK:
        scene->dealer.outcome = cue->event.outcome;
        card_move(hole, MOTION_PEEK, hole->to, cue->tween);
        break;
    case CUE_SPLIT:
        begin_split(scene, cue);
        break;
    case CUE_TURN:
        scene->active = cue->event.hand;
        break;
    case CUE_REVEAL:
        scene->active = BJ_NO_HAND;
        hole->card = cue->event.card;
        card_move(hole, MOTION_TURN, scene_place_of(scene, BJ_DEALER, 1), cue->tween);
        scene_sound(scene, SOUND_FLIP);
        break;
    case CUE_RESULT:
        begin_result(scene, cue);
        break;
    case CUE_FLOURISH:
    case CUE_END:
        break;
    }
}

static double end_of(const Cue *cue)
{
    return cue->tween.start + cue->tween.length;
}

static void end(Scene *scene, const Cue *cue)
{
    switch (cue->kind) {
    case CUE_SWEEP:
        scene->discards += scene->swept_count;
        scene->swept_count = 0;
        break;
    case CUE_SHUFFLE:
        scene->shoe += scene->discards;
        scene->discards = 0;
        break;
    case CUE_CHIPS:
        change_pile(scene, cue->to, cue->event.amount);
        scene_sound(scene, cue->to.kind <= PILE_RACK ? SOUND_CHIPS : SOUND_CHIP);
        break;
    case CUE_CARD:
        count_landed_cards(scene_hand(scene, cue->event.hand), end_of(cue));
        scene_sound(scene, SOUND_PLACE);
        break;
    case CUE_REVEAL:
        count_landed_cards(&scene->dealer, end_of(cue));
        break;
    case CUE_END: /* a buy-in has no events */
        scene->bank = scene->view.funds;
        scene->chips = scene->view_chips;
        scene->cue_count = 0;
        scene->settling = (StageTween){end_of(cue), SETTLING_SECONDS};
        break;
    default:
        break;
    }
}

static double next_time_of(const Cue *cue)
{
    return cue->state == CUE_WAITING ? cue->tween.start : end_of(cue);
}

static Cue *next_due(Scene *scene)
{
    Cue *next = NULL;
    for (size_t i = 0; i < scene->cue_count; i++) {
        Cue *cue = &scene->cues[i];
        if (cue->state != CUE_DONE && (!next || next_time_of(cue) < next_time_of(next)))
            next = cue;
    }
    return next && next_time_of(next) <= scene->clock ? next : NULL;
}

void choreography_advance(Scene *scene, double seconds)
{
    scene->clock += seconds;
    for (Cue *cue = next_due(scene); cue; cue = next_due(scene))
        (cue->state++ == CUE_WAITING ? begin : end)(scene, cue);
}

void choreography_finish(Scene *scene)
{
    if (scene->cue_count > 0)
        scene->clock = fmax(scene->clock, end_of(&scene->cues[scene->cue_count - 1]));
    choreography_advance(scene, 0);
    scene->offer_tween = scene->settling = (StageTween){0};
}
