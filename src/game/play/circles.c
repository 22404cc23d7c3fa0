#include "game/play/betting.h"

#include "game/screen/tabletop.h"
#include "game/screen/widgets.h"

#include <string.h>

static const float HELD_CHIP_SIZE = 56;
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

static void draw_held_stack(const LiveTable *live, Frame *frame, int32_t chips, StagePoint at)
{
    int32_t index = ART_CHIP_VALUES - 1;
    while (art_chip_value(index) > (BjTenths)chips * BJ_TENTHS_PER_CHIP)
        index--;
    stage_image(frame->picture,
                art_chip_top(art_chip_value(index), settings_look(&frame->shell->settings)).text,
                stage_rect_around(at, HELD_CHIP_SIZE, HELD_CHIP_SIZE), STAGE_WHITE);
    frame->why =
        words(circles_are_several(&live_view(live)->rules)
                  ? "Let go on another circle to move this bet, or anywhere else to take it back."
                  : "Let go outside the circle to take this bet back.");
}

static void draw_circle(LiveTable *live, Frame *frame, Circle circle)
{
    const StageRect area =
        table_picture_circle(frame, &live->top, circle_spot(circle), circle_side(circle));
    const int32_t held = stakes_in(&live->betting.bets, circle);
    const bool is_chosen = circle == live->betting.chosen;
    const bool is_idle = live_is_idle(live);
    const bool has_chips = held > 0 && is_idle && bj_moves_have(live_view(live)->legal, BJ_BET);
    const Words why_not = held == 0 || is_chosen
                              ? betting_why_not_add(live, circle, live->betting.chip)
                              : (Words){{0}};
    const float margin = area.w < LEAST_TARGET * (1 - frame->drawer)
                             ? (LEAST_TARGET * (1 - frame->drawer) - area.w) / 2
                             : 0;
    const StageControlState state = widget_control(
        frame, stage_grow(area, margin),
        &(Button){name_of(circle).text, .handler = pick, .value = circle, .why_not = why_not.text,
                  .waiting = !is_idle, .secondary = has_chips ? take_chip : NULL,
                  .drop = has_chips ? drop_stack : NULL, .takes_drops = is_idle});
    if (state.is_drop_target || state.hovered) {
        const StageRect glow = stage_grow(area, state.is_drop_target ? 10 : 4);
        stage_box(frame->picture, glow,
                  (StageBox){.radius = glow.w / 2,
                             .fill = stage_fade(STAGE_WHITE, state.is_drop_target ? 0.3F : 0.16F)});
    }
    if (state.focused)
        widget_focus_ring(frame, stage_grow(area, 4), area.w / 2 + 4);
    if (state.dragged && has_chips)
        draw_held_stack(live, frame, held, state.pointer);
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

void circles_draw(LiveTable *live, Frame *frame)
{
    for (Circle circle = 0; circle < CIRCLES; circle++)
        if (circle_exists(&live_view(live)->rules, circle))
            draw_circle(live, frame, circle);
}
