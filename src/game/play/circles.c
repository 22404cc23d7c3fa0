#include "game/play/controls.h"

#include "game/play/betting.h"
#include "game/screen/tabletop.h"
#include "game/screen/widgets.h"

#include <math.h>
#include <string.h>

static const float LEAST_TARGET = 44; /* a side bet's circle is small to aim at */

static void pick(void *table, int32_t circle)
{
    betting_pick(table, circle);
}

static void take_chip(void *table, int32_t circle)
{
    betting_take_chip(table, circle);
}

static void drop_stack(void *table, int32_t from, const int32_t *to)
{
    if (to)
        betting_move_all(table, from, *to);
    else
        betting_take_all(table, from);
}

/* "Spot 1", "Spot 1 pairs", "Spot 1 21+3" */
static StageName name_of(Circle circle)
{
    const int32_t side = circle_side(circle);
    return stage_name("Spot %d%s%s", circle_spot(circle) + 1, side < 0 ? "" : " ",
                      side < 0 ? "" : bj_side_bet_name((BjSideBet)side));
}

static void hold_stack(const LiveTable *live, Frame *frame, int32_t chips, StagePoint at)
{
    int32_t index = ART_CHIP_VALUES - 1;
    while (art_chip_value(index) > (BjTenths)chips * BJ_TENTHS_PER_CHIP)
        index--;
    chip_rack_hold(frame, art_chip_value(index), at);
    frame->why = words(
        "%s",
        circles_are_several(&live_view(live)->rules)
            ? _("Let go on another circle to move this bet, or anywhere else to take it back.")
            : _("Let go outside the circle to take this bet back."));
}

typedef struct {
    const Frame *frame;
    const Scene *scene;
    BettingCircle circle;
} Whereabouts;

static StageRect place_circle(const void *data)
{
    const Whereabouts *where = data;
    const Scene *scene = where->scene;
    const Ring ring = layout_betting_circle(&scene->layout, &scene->view.rules, where->circle);
    const StageRect area = table_picture_on_screen(
        where->frame, scene, stage_rect_around(ring.site.at, 2 * ring.radius, 2 * ring.radius));
    const float least =
        LEAST_TARGET * fminf(frame_view_width(where->frame) / SCREEN_LEAST_WIDTH, 1);
    return stage_grow(area, fmaxf(least - area.w, 0) / 2);
}

static void add_circle(LiveTable *live, Frame *frame, Circle circle)
{
    const int32_t held = stakes_in(&live->betting.bets, circle);
    const bool is_chosen = circle == live->betting.chosen;
    const bool is_idle = live_is_idle(live);
    const bool has_chips = held > 0 && is_idle && bj_moves_have(live_view(live)->legal, BJ_BET);
    const Words why_not = held == 0 || is_chosen
                              ? betting_why_not_add(live, circle, live->betting.chip)
                              : (Words){{0}};
    const Words spoken = circles_words(live, circle);
    const StageName name = name_of(circle);
    const Button button = {name.text,
                           .spoken = spoken.text,
                           .handler = pick,
                           .value = circle,
                           .why_not = why_not.text,
                           .waiting = !is_idle,
                           .secondary = has_chips ? take_chip : NULL,
                           .drop = has_chips ? drop_stack : NULL,
                           .takes_drops = is_idle};
    const StageControlState state = button_state(frame, &button);
    StageNode *node = add_control(frame->view, &button);
    const Whereabouts where = {frame, &live->top.scene, {circle_spot(circle), circle_side(circle)}};
    stage_node_place(node, place_circle, &where, sizeof where);
    node->is_checked = is_chosen;
    node->box.radius = 999;
    if (state.is_drop_target || state.hovered)
        node->box.fill = stage_fade(STAGE_WHITE, state.is_drop_target ? 0.3F : 0.16F);
    if (state.dragged && has_chips)
        hold_stack(live, frame, held, state.pointer);
}

Words circles_words(const LiveTable *live, Circle circle)
{
    const int32_t chips = stakes_in(&live->betting.bets, circle);
    const int32_t side = circle_side(circle);
    const bool has_spots = bj_rules_spots(&live_view(live)->rules) > 1;
    const char *bet = side >= 0 ? word_for_side_bet((BjSideBet)side) : _("Main bet");
    const char *spot = has_spots ? word_for_spot(circle_spot(circle)) : NULL;
    const Words amount = chips ? words_of_count(chips) : words("%s", _("no bet"));
    if (spot && side >= 0)
        /* TRANSLATORS: a spot, a side bet on it, and an amount or "no bet". */
        return words(_("%s, %s: %s."), spot, bet, amount.text);
    /* TRANSLATORS: a betting circle, and an amount or "no bet". */
    return words(_("%s: %s."), spot ? spot : bet, amount.text);
}

void circles_update(LiveTable *live)
{
    const StageControl *dragged = stage_ui_dragged(&live->shell->ui);
    scene_lift(&live->top.scene, NULL);
    for (Circle circle = 0; dragged && circle < CIRCLES; circle++)
        if (strcmp(dragged->name.text, name_of(circle).text) == 0)
            scene_lift(&live->top.scene,
                       &(BettingCircle){circle_spot(circle), circle_side(circle)});
}

void circles_describe(LiveTable *live, Frame *frame)
{
    for (Circle circle = 0; circle < CIRCLES; circle++)
        if (circle_exists(&live_view(live)->rules, circle))
            add_circle(live, frame, circle);
}
