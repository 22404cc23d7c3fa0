#include "game/scene/scene.h"

#include <math.h>
#include <string.h>

static const double OFFER_SECONDS = 0.26;
static const float LOST_SHADE = 0.27F;

void scene_set_target(Scene *scene, const BjView *view)
{
    scene->view = *view;
    scene->view.chips = NULL; /* the table owns it, and may free it before the next frame */
    scene->view_chips = words_of_digits(view->chips ? view->chips : "0");
    scene->layout = layout_for(&view->rules, scene->space.width > 0 ? scene->space : USUAL_SPACE);
}

static const BjSpotView *spot_at(const BjView *view, int32_t place)
{
    for (uint8_t spot = 0; spot < bj_rules_spots(&view->rules); spot++)
        if (layout_place_of(&view->rules, (BjSeat){false, spot}) == place)
            return &view->spots[spot];
    return NULL;
}

const BjHandView *view_hands_at(const BjView *view, int32_t place, uint8_t *count)
{
    for (uint8_t i = 0; i < view->rules.neighbours; i++) {
        if (layout_place_of(&view->rules, (BjSeat){true, i}) == place) {
            *count = view->neighbours[i].hand_count;
            return view->neighbours[i].hands;
        }
    }
    const BjSpotView *spot = spot_at(view, place);
    *count = spot ? spot->hand_count : 0;
    return view->hands + (spot ? spot->first_hand : 0);
}

HandId view_active_hand(const BjView *view)
{
    if (view->phase == BJ_PHASE_BETTING || view->active == BJ_NO_HAND)
        return NO_HAND;
    const uint8_t spot = view->hands[view->active].spot;
    return (HandId){layout_place_of(&view->rules, (BjSeat){false, spot}),
                    view->active - view->spots[spot].first_hand};
}

Celebration view_celebration(const BjView *view, HandId id)
{
    uint8_t count;
    const BjHandView *hands = view_hands_at(view, id.place, &count);
    const BjHandView *hand = &hands[id.hand];
    if (!place_is_own(id.place))
        return CELEBRATION_NONE;
    if (hand->outcome == BJ_OUTCOME_PUSH)
        return CELEBRATION_TAP;
    if (hand->net <= 0 || view->net <= 0)
        return CELEBRATION_NONE;
    if (hand->outcome == BJ_OUTCOME_BLACKJACK)
        return CELEBRATION_BLACKJACK;
    bool all_won = count > 1;
    for (uint8_t i = 0; i < count; i++)
        all_won &= hands[i].net > 0;
    return all_won ? CELEBRATION_SPLIT : hand->doubled ? CELEBRATION_DOUBLE : CELEBRATION_WIN;
}

void scene_seat_round(Scene *scene)
{
    memset(scene->seats, 0, sizeof scene->seats);
    scene->dealer = (SceneHand){0};
    scene->active = NO_HAND;
    scene->dealer_plays = false;
    for (int32_t place = 0; place < PLACES; place++) {
        const BjSpotView *spot = spot_at(&scene->view, place);
        uint8_t count;
        const BjHandView *hands = view_hands_at(&scene->view, place, &count);
        scene->seats[place].hand_count = count > 0;
        scene->seats[place].hands[0].is_blackjack = count > 0 && hands[0].is_blackjack;
        scene->seats[place].bet =
            spot ? spot->bet : (BjTenths)scene->view.rules.min_bet * BJ_TENTHS_PER_CHIP;
    }
}

static void show_hand(SceneHand *hand, const BjHandView *view)
{
    hand->count = view->count;
    hand->doubled = view->doubled;
    hand->outcome = view->outcome;
    hand->net = view->net;
    hand->wager.stake = view->outcome == BJ_OUTCOME_NONE ? view->bet : 0;
    for (uint8_t i = 0; i < view->count; i++)
        hand->cards[i] =
            (SceneCard){.card = view->cards[i], .counted = view->cards[i] != BJ_FACE_DOWN};
}

static void show_seat(SceneSeat *seat, const BjView *view, int32_t place)
{
    const BjHandView *hands = view_hands_at(view, place, &seat->hand_count);
    const BjSpotView *spot = spot_at(view, place);
    for (uint8_t i = 0; i < seat->hand_count; i++) {
        show_hand(&seat->hands[i], &hands[i]);
        seat->hands[i].celebration = view_celebration(view, (HandId){place, i});
    }
    if (!spot)
        return;
    seat->insurance.stake = spot->insurance_net == 0 ? spot->insurance : 0;
    memcpy(seat->side_results, spot->side_bets, sizeof seat->side_results);
}

void scene_show(Scene *scene, const BjView *view)
{
    const Space space = scene->space;
    memset(scene, 0, offsetof(Scene, cues));
    scene->cue_count = scene->sounds = 0;
    scene->space = space;
    scene_set_target(scene, view);
    scene_seat_round(scene);
    show_hand(&scene->dealer, &view->dealer);
    for (int32_t place = 0; place < PLACES; place++)
        show_seat(&scene->seats[place], view, place);
    scene->active = view_active_hand(view);
    scene->dealer_plays = view->phase == BJ_PHASE_BETTING;
    scene->bank = view->funds;
    scene->bank_words = scene->view_chips;
    scene->shoe = view->shoe;
    scene->discards = view->discards;
    scene_arrange(scene, (StageTween){0});
}

void scene_fit(Scene *scene, Space space)
{
    if (space.width == scene->space.width && space.height == scene->space.height &&
        space.is_small == scene->space.is_small && space.text_scale == scene->space.text_scale)
        return;
    scene->space = space;
    scene->layout = layout_for(&scene->view.rules, space);
    scene_arrange(scene, (StageTween){0});
}

bool scene_is_behind(const Scene *scene)
{
    return scene->cue_count > 0;
}

bool scene_is_moving(const Scene *scene)
{
    return scene_is_behind(scene) || !stage_tween_is_over(scene->offer_tween, scene->clock) ||
           !stage_tween_is_over(scene->settling, scene->clock) ||
           !stage_tween_is_over(scene->counting, scene->clock);
}

void scene_offer(Scene *scene, const BjBets *bets)
{
    if (memcmp(bets, &scene->offer, sizeof *bets) == 0)
        return;
    scene->offer_before = scene->offer;
    scene->offer = *bets;
    scene->offer_tween = (StageTween){scene->clock, OFFER_SECONDS};
}

void scene_choose(Scene *scene, const BettingCircle *circle)
{
    scene->has_chosen = circle != NULL;
    if (circle)
        scene->chosen = *circle;
}

void scene_lift(Scene *scene, const BettingCircle *circle)
{
    scene->has_lifted = circle != NULL;
    if (circle)
        scene->lifted = *circle;
}

BjTenths scene_counted_bank(const Scene *scene)
{
    const float share = stage_ease_out(stage_tween_progress(scene->counting, scene->clock));
    /* Count in whole chips, so that the decimal point does not flicker. */
    const BjTenths chips = (scene->bank - scene->bank_before) / BJ_TENTHS_PER_CHIP;
    return scene->bank - llround((double)chips * (1 - share)) * BJ_TENTHS_PER_CHIP;
}

Words scene_bankroll(const Scene *scene)
{
    return scene->bank < BJ_FUNDS_CAP ? words_of_amount(scene_counted_bank(scene))
                                      : scene->bank_words;
}

uint32_t scene_take_sounds(Scene *scene, bool has_jumped)
{
    const uint32_t due = scene->sounds;
    scene->sounds = 0;
    return has_jumped ? due & (1U << SOUND_PLACE | ~0U << SOUND_PUSH) : due;
}

StageRect scene_card_area(const SceneCard *card)
{
    const CardPose pose = card->to;
    const float across = fabsf(cosf(pose.angle * STAGE_PI / 180));
    const float down = fabsf(sinf(pose.angle * STAGE_PI / 180));
    return stage_rect_around(pose.at, pose.width * (across + CARD_ASPECT * down),
                             pose.width * (down + CARD_ASPECT * across));
}

StageRect scene_hand_area(const SceneHand *hand)
{
    StageRect all = hand->count > 0 ? scene_card_area(hand->cards) : (StageRect){0};
    for (uint8_t i = 1; i < hand->count; i++) {
        const StageRect card = scene_card_area(&hand->cards[i]);
        const StagePoint corner = {fminf(all.x, card.x), fminf(all.y, card.y)};
        all = (StageRect){corner.x, corner.y, fmaxf(all.x + all.w, card.x + card.w) - corner.x,
                          fmaxf(all.y + all.h, card.y + card.h) - corner.y};
    }
    return all;
}

StagePoint scene_hand_middle(const SceneHand *hand)
{
    return stage_mix_points(hand->cards[0].to.at, hand->cards[hand->count - 1].to.at, 0.5F);
}

BjTotal scene_hand_total(const SceneHand *hand)
{
    BjCard cards[BJ_MAX_HAND_CARDS] = {0};
    for (uint8_t i = 0; i < hand->count; i++)
        cards[i] = hand->cards[i].counted ? hand->cards[i].card : BJ_FACE_DOWN;
    return bj_total(cards, hand->count);
}

float scene_card_dullness(const SceneHand *hand, int32_t index, double now)
{
    const float progress = stage_tween_progress(hand->result_tween, now);
    return hand->net < 0 && progress * (float)hand->count > (float)index ? LOST_SHADE : 0;
}

const Cue *scene_running(const Scene *scene, CueKind kind)
{
    for (size_t i = 0; i < scene->cue_count; i++)
        if (scene->cues[i].kind == kind && scene->cues[i].state == CUE_RUNNING)
            return &scene->cues[i];
    return NULL;
}
