#include "game/scene/piles.h"

#include "game/scene/neighbours.h"
#include "game/scene/stack.h"
#include "game/scene/theme.h"

#include <math.h>

static const float SPLIT_RADIUS = 0.68F; /* of a stake that shares its circle, against one alone */
static const float FIGURE_SIZE = 0.85F;  /* against a plate's text */

/* At a full table the stakes of split hands stand in a row across their circle. */
static Ring stake_ring(const Scene *scene, HandId id, double now)
{
    const SceneSeat *seat = &scene->seats[id.place];
    Ring ring = layout_circle(&scene->layout, id.place);
    if (seat->hand_count < 2)
        return ring;
    if (!scene->layout.is_full) {
        ring.site = layout_site(&scene->layout, scene_hand_cell(&seat->hands[id.hand], now).bearing,
                                scene->layout.circles);
        return ring;
    }
    ring.radius *= seat->hand_count > 2 ? SPLIT_RADIUS * 0.9F : SPLIT_RADIUS;
    const float along = (float)id.hand - (float)(seat->hand_count - 1) / 2;
    ring.site = site_beside(ring.site, along * ring.radius * 1.85F, 0);
    return ring;
}

Ring pile_ring(const Scene *scene, Pile pile, double now)
{
    const Layout *layout = &scene->layout;
    const int32_t place = pile.hand.place;
    if (pile.kind == PILE_RACK)
        return (Ring){{stage_centre(layout->rack), 0}, 0};
    if (pile.kind == PILE_BANK)
        return place_is_own(place) ? (Ring){{layout->bankroll, 0}, 0}
                                   : layout_neighbours_chips(layout, place);
    /* Insurance takes the circle of a side bet, which has been settled by then. */
    const BjSideBet side = pile.kind == PILE_INSURANCE ? BJ_SIDE_PAIRS : pile.side_bet;
    Ring ring = pile.kind == PILE_STAKE ? stake_ring(scene, pile.hand, now)
                                        : layout_side_circle(layout, place, side);
    if (!pile.is_winnings)
        return ring;
    const bool is_crowded = layout->is_full && scene->seats[place].hand_count > 1;
    const bool goes_left =
        pile.kind == PILE_STAKE ? place > FIRST_OWN_PLACE + 2 : side == BJ_SIDE_PAIRS;
    const float beside = ring.radius * (goes_left ? -1.9F : 1.9F);
    ring.site = is_crowded && pile.kind == PILE_STAKE
                    ? site_beside(ring.site, 0, ring.radius * 1.3F)
                    : site_beside(ring.site, beside, 0);
    return ring;
}

static Stack stack_of(const Scene *scene, Pile pile, BjTenths amount)
{
    return (Stack){amount, pile.kind == PILE_STAKE ? scene->seats[pile.hand.place].bet : 0};
}

static void draw_wager(StagePicture *picture, const Scene *scene, Pile pile, Wager wager,
                       double now, Look look)
{
    if (wager.stake > 0)
        stack_draw(picture, stack_of(scene, pile, wager.stake), pile_ring(scene, pile, now), look);
    pile.is_winnings = true;
    if (wager.winnings > 0)
        stack_draw(picture, stack_of(scene, pile, wager.winnings), pile_ring(scene, pile, now),
                   look);
}

/* The circles of a spot: its own, and then one for each side bet. */
enum { SPOT_CIRCLES = 1 + BJ_SIDE_BETS };

static BjTenths offered(const BjBets *bets, int32_t spot, int32_t circle)
{
    const BjSpotBet *bet = &bets->spots[spot];
    return (BjTenths)(circle ? bet->side[circle - 1] : bet->bet) * BJ_TENTHS_PER_CHIP;
}

static Ring offer_ring(const Scene *scene, int32_t spot, int32_t circle)
{
    return layout_betting_circle(&scene->layout, &scene->view.rules,
                                 (BettingCircle){spot, circle - 1});
}

/* Chips that are being added have yet to land. */
static BjTenths lying_offered(const Scene *scene, int32_t spot, int32_t circle, double now)
{
    if (scene->has_lifted && scene->lifted.spot == spot && scene->lifted.side + 1 == circle)
        return 0;
    const BjTenths before = offered(&scene->offer_before, spot, circle);
    const BjTenths after = offered(&scene->offer, spot, circle);
    return before < after && !stage_tween_is_over(scene->offer_tween, now) ? before : after;
}

static void draw_neighbours_chips(StagePicture *picture, const Scene *scene, int32_t place,
                                  Look look)
{
    const Ring ring = layout_neighbours_chips(&scene->layout, place);
    int32_t value = ART_CHIP_VALUES - 2;
    while (art_chip_value(value) > (BjTenths)scene->view.rules.min_bet * BJ_TENTHS_PER_CHIP)
        value--;
    const float inwards = place < MIDDLE_PLACE ? ring.radius : -ring.radius;
    for (int32_t i = 0; i < 2; i++) {
        const StagePoint foot = {ring.site.at.x + inwards * (i ? 0.5F : -0.4F),
                                 ring.site.at.y + (i ? 10.0F : 6.0F)};
        stack_draw_column(picture, art_chip_value(value + i), neighbour_at(place).stacks[i], foot,
                          ring.radius, look);
    }
}

void piles_draw(StagePicture *picture, const Scene *scene, double now, Look look)
{
    const BjRules *rules = &scene->view.rules;
    for (int32_t place = 0; place < PLACES; place++) {
        const SceneSeat *seat = &scene->seats[place];
        const HandId first = {place, 0};
        for (uint8_t i = 0; i < seat->hand_count; i++)
            draw_wager(picture, scene, (Pile){PILE_STAKE, .hand = {place, i}}, seat->hands[i].wager,
                       now, look);
        for (BjSideBet bet = 0; (int32_t)bet < BJ_SIDE_BETS; bet++)
            draw_wager(picture, scene, (Pile){PILE_SIDE_BET, first, .side_bet = bet},
                       seat->side_bets[bet], now, look);
        draw_wager(picture, scene, (Pile){PILE_INSURANCE, .hand = first}, seat->insurance, now,
                   look);
    }
    for (uint8_t i = 0; i < rules->neighbours; i++)
        draw_neighbours_chips(picture, scene, layout_place_of(rules, (BjSeat){true, i}), look);
    for (int32_t spot = 0; spot < bj_rules_spots(rules); spot++)
        for (int32_t circle = 0; circle < SPOT_CIRCLES; circle++)
            stack_draw(picture, (Stack){.amount = lying_offered(scene, spot, circle, now)},
                       offer_ring(scene, spot, circle), look);
}

/* On a small dark plate at the near edge of the ring. */
static void draw_figure(StagePicture *picture, const char *caption, BjTenths amount, Ring ring,
                        float size)
{
    if (amount <= 0)
        return;
    const Words text = words("%s%s", caption, words_of_amount(amount).text);
    const StageTextStyle style = centred(bold_text(roundf(size), COLOR_GOLD_LIGHT));
    const Site site = site_beside(ring.site, 0, ring.radius + 3);
    const StagePen pen = site_turn_pen(picture, site);
    stage_box(
        picture,
        stage_rect_around(site.at, stage_text_width(picture, text.text, style) + size, size * 1.3F),
        (StageBox){.radius = 99, .fill = COLOR_PLATE});
    stage_text(picture, text.text, site.at, style);
    picture->pen = pen;
}

static void draw_seat_figures(StagePicture *picture, const Scene *scene, int32_t place, double now)
{
    const SceneSeat *seat = &scene->seats[place];
    const Layout *layout = &scene->layout;
    const float size = layout->text_size * FIGURE_SIZE;
    BjTenths total = 0;
    for (uint8_t i = 0; i < seat->hand_count; i++) {
        total += seat->hands[i].wager.stake;
        if (!layout->is_full)
            draw_figure(picture, "", seat->hands[i].wager.stake,
                        stake_ring(scene, (HandId){place, i}, now), size);
    }
    if (layout->is_full)
        draw_figure(picture, "", total, layout_circle(layout, place), size);
    for (BjSideBet bet = 0; (int32_t)bet < BJ_SIDE_BETS; bet++)
        draw_figure(picture, "", seat->side_bets[bet].stake, layout_side_circle(layout, place, bet),
                    size * 0.8F);
    Ring insured = layout_side_circle(layout, place, BJ_SIDE_PAIRS);
    insured.site = site_beside(insured.site, -18, 0);
    draw_figure(picture, "Insured ", seat->insurance.stake, insured, size * 0.75F);
}

void piles_draw_figures(StagePicture *picture, const Scene *scene, double now)
{
    /* Under a finished hand, a bet must not pass for the stake that was just lost. */
    const char *caption = scene->dealer.count > 0 ? "Next bet " : "";
    const float size = scene->layout.text_size * FIGURE_SIZE;
    for (uint8_t spot = 0; spot < bj_rules_spots(&scene->view.rules); spot++) {
        draw_seat_figures(picture, scene,
                          layout_place_of(&scene->view.rules, (BjSeat){false, spot}), now);
        for (int32_t circle = 0; circle < SPOT_CIRCLES; circle++)
            draw_figure(picture, circle ? "" : caption, lying_offered(scene, spot, circle, now),
                        offer_ring(scene, spot, circle), circle ? size * 0.8F : size);
    }
}

/* Chips keep the size that they have on the felt. They fade in from elsewhere, and out to it. */
static void draw_journey(StagePicture *picture, Stack stack, Ring from, Ring to, bool leaves_felt,
                         float progress, Look look)
{
    Ring ring = leaves_felt ? from : to;
    ring.site.at = stage_mix_points(from.site.at, to.site.at, stage_ease_in_out(progress));
    const StagePen pen = picture->pen;
    picture->pen.opacity *=
        leaves_felt ? 1 - stage_phase(progress, 0.75F, 1) : stage_phase(progress, 0, 0.2F);
    stack_draw(picture, stack, ring, look);
    picture->pen = pen;
}

void piles_draw_travelling(StagePicture *picture, const Scene *scene, double now, Look look)
{
    for (const Cue *cue = scene->cues; cue < scene->cues + scene->cue_count; cue++) {
        if (cue->kind != CUE_CHIPS || cue->state != CUE_RUNNING)
            continue;
        const bool leaves_felt = pile_is_on_felt(cue->from);
        draw_journey(picture, stack_of(scene, leaves_felt ? cue->from : cue->to, cue->event.amount),
                     pile_ring(scene, cue->from, now), pile_ring(scene, cue->to, now), leaves_felt,
                     stage_tween_progress(cue->tween, now), look);
    }
    const float progress = stage_tween_progress(scene->offer_tween, now);
    const Ring chip_buttons = {{{0, scene->layout.bankroll.y}, 0}, 0};
    for (int32_t spot = 0; spot < bj_rules_spots(&scene->view.rules) && progress < 1; spot++) {
        for (int32_t circle = 0; circle < SPOT_CIRCLES; circle++) {
            const BjTenths added =
                offered(&scene->offer, spot, circle) - offered(&scene->offer_before, spot, circle);
            draw_journey(picture, (Stack){.amount = added > 0 ? added : -added}, chip_buttons,
                         offer_ring(scene, spot, circle), false,
                         added > 0 ? progress : 1 - progress, look);
        }
    }
}
