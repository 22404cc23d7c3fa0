/* The table as it is shown: a copy of the engine's view that lags behind it. The choreography moves
 * it on event by event, so nothing shows before its card has landed. Scenes share nothing. */
#pragma once

#include "game/scene/art.h"
#include "game/scene/motion.h"
#include "game/scene/words.h"

#include <blackjack/record.h>

enum { SCENE_MAX_CUES = 4 * BJ_MAX_EVENTS };

typedef enum {
    PILE_BANK, /* the player's own chips, off the near edge */
    PILE_RACK, /* the dealer's */
    PILE_STAKE,
    PILE_WINNINGS,
    PILE_INSURANCE
} PileKind;

typedef struct {
    PileKind kind;
    int8_t hand; /* for a stake or its winnings */
} Pile;

typedef enum {
    CUE_SWEEP,
    CUE_SHUFFLE,
    CUE_CHIPS, /* event.amount travels between two piles */
    CUE_CARD,
    CUE_PEEK,
    CUE_SPLIT,
    CUE_TURN,
    CUE_REVEAL,
    CUE_RESULT,
    CUE_FLOURISH,
    CUE_END
} CueKind;

typedef enum { CUE_WAITING, CUE_RUNNING, CUE_DONE } CueState;

/* One step of an animation. It changes the scene as it begins, and again as it ends. */
typedef struct {
    CueKind kind;
    CueState state;
    StageTween tween;
    BjEvent event;
    Pile from, to;
} Cue;

typedef struct {
    SceneCard cards[BJ_MAX_HAND_CARDS];
    uint8_t count;
    bool doubled;
    BjOutcome outcome;
    BjTenths stake, winnings; /* the chips lying there now */
    BjTenths net;
    StageTween result_tween;
    StagePoint spot_from, spot;
    StageTween spot_tween;
} SceneHand;

typedef struct {
    double clock; /* in seconds at the normal speed */
    BjView view;  /* the one that it is heading for, without its `chips` */
    Words view_chips;

    SceneHand dealer;
    SceneHand hands[BJ_MAX_HANDS];
    uint8_t hand_count;
    int8_t active;
    BjTenths bank;
    Words chips; /* the bank in words */
    BjTenths insurance;
    uint16_t shoe, discards;
    SceneCard swept[BJ_MAX_ROUND_CARDS];
    uint8_t swept_count;

    /* The next bet, which waits in the circle between rounds. */
    BjTenths offer, offer_before;
    StageTween offer_tween;

    StageTween settling; /* after the last cue: the words fade in, and spare circles out */
    Cue cues[SCENE_MAX_CUES];
    size_t cue_count;
    uint32_t sounds; /* a bit for each Sound that is due; whoever plays them clears it */
} Scene;

/* Shows a view at once, as it would look at rest. */
void scene_show(Scene *scene, const BjView *view);

/* Whether the scene has yet to catch up with its view. */
bool scene_is_behind(const Scene *scene);

/* Whether anything at all is in motion. */
bool scene_is_moving(const Scene *scene);

/* Slides chips into the betting circle, or out of it, until it holds this amount. */
void scene_offer_bet(Scene *scene, BjTenths amount);

/* Of the cards that have landed face up. */
BjTotal scene_hand_total(const SceneHand *hand);

StagePoint scene_spot(const SceneHand *hand, double now);

/* The rest is for the choreography. */

void scene_aim_at(Scene *scene, const BjView *view);
void scene_clear_hands(Scene *scene);

/* Slides every card and betting circle to where it now belongs. */
void scene_arrange(Scene *scene, StageTween tween);
CardPose scene_place_of(const Scene *scene, int32_t hand, int32_t index);

static inline SceneHand *scene_hand(Scene *scene, int32_t hand)
{
    return hand == BJ_DEALER ? &scene->dealer : &scene->hands[hand];
}

static inline void scene_sound(Scene *scene, Sound sound)
{
    scene->sounds |= 1U << sound;
}

static inline float share_of_eight_decks(float cards)
{
    return cards / (BJ_MAX_DECKS * BJ_DECK_SIZE);
}
