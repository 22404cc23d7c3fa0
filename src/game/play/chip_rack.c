#include "game/play/controls.h"

#include "game/play/betting.h"
#include "game/screen/bar.h"

#include <math.h>

static const float CHIP_SIZE = 64;
static const float CHIP_PITCH = 78;
static const float UNDO_WIDTH = 52;
static const float CLEAR_WIDTH = 84;

static void add_to_chosen(void *table, int32_t chips)
{
    LiveTable *live = table;
    live->betting.chip = chips;
    betting_add(live, live->betting.chosen, chips);
}

static void drop_chip(void *table, int32_t chips, const int32_t *circle)
{
    LiveTable *live = table;
    if (!circle)
        return;
    live->betting.chip = chips;
    betting_add(live, *circle, chips);
}

static void undo(void *table, int32_t unused)
{
    (void)unused;
    betting_undo(table);
}

static void clear(void *table, int32_t unused)
{
    (void)unused;
    LiveTable *live = table;
    betting_change(live, &(BjBets){0});
    live->betting.chosen = circle_spot(live->betting.chosen) * CIRCLES_PER_SPOT;
}

/* A chip stays enabled while any circle has room, since it can be dragged there. */
static Words why_not_use(const LiveTable *live, int32_t chips)
{
    for (Circle circle = 0; circle < CIRCLES; circle++)
        if (circle_exists(&live_view(live)->rules, circle) && betting_has_room(live, circle))
            return (Words){{0}};
    return betting_why_not_add(live, live->betting.chosen, chips);
}

static StageControlState draw_chip(const LiveTable *live, Frame *frame, StageRect area,
                                   BjTenths value)
{
    const int32_t chips = (int32_t)(value / BJ_TENTHS_PER_CHIP);
    const Words why_not = why_not_use(live, chips);
    const StageName name = stage_name("Chip %d", chips);
    const StageControlState state = widget_control(
        frame, area,
        &(Button){name.text, .handler = add_to_chosen, .value = chips, .why_not = why_not.text,
                  .waiting = !live_is_idle(live), .drop = live_is_idle(live) ? drop_chip : NULL});
    area.y += state.pressed ? 1 : state.hovered ? -4 : 0;
    if (chips == live->betting.chip && circles_are_several(&live_view(live)->rules))
        stage_box(
            frame->picture, stage_grow(area, 2.5F),
            (StageBox){.radius = area.w / 2 + 2.5F, .line = COLOR_GOLD_LIGHT, .line_width = 2});
    stage_image(frame->picture, art_chip_top(value, settings_look(&frame->shell->settings)).text,
                area, why_not.text[0] ? 0xFF5A5A5AU : STAGE_WHITE);
    if (state.focused)
        widget_focus_ring(frame, area, area.w / 2);
    return state;
}

static void draw_buttons(const LiveTable *live, Frame *frame, StageRect row)
{
    const bool waiting = !live_is_idle(live);
    const bool is_empty =
        bj_bets_total(&live->betting.bets) == 0 || !bj_moves_have(live_view(live)->legal, BJ_BET);
    const float zoom = frame_bar_zoom(frame);
    const StageRect end = {row.x + row.w - CLEAR_WIDTH * zoom, row.y + 8 * zoom, CLEAR_WIDTH * zoom,
                           44 * zoom};
    widget_button(
        frame, (StageRect){end.x - UNDO_WIDTH * zoom, end.y, (UNDO_WIDTH - 6) * zoom, end.h},
        (Button){"Undo", .icon = "undo", .handler = undo, .key = 'u', .waiting = waiting,
                 .why_not =
                     live->betting.step_count ? NULL : "There is no change of bet to undo."});
    widget_button(frame, end,
                  (Button){"Clear", "Clear", .text_size = 18, .handler = clear, .key = 'c',
                           .why_not = is_empty && !live->betting.typing.text[0]
                                          ? "There is no bet to clear."
                                          : NULL,
                           .waiting = waiting});
}

void chip_rack_draw(LiveTable *live, Frame *frame)
{
    const BjTenths most = (BjTenths)live_view(live)->rules.max_bet * BJ_TENTHS_PER_CHIP;
    int32_t first = 0;
    while (art_chip_value(first) < BJ_TENTHS_PER_CHIP)
        first++;
    int32_t end = ART_CHIP_VALUES;
    while (art_chip_value(end - 1) > most)
        end--;

    const float count = (float)(end - first);
    const float buttons = UNDO_WIDTH + CLEAR_WIDTH + 4;
    const float pitch = fminf(CHIP_PITCH, (BAR_MIDDLE_WIDTH - buttons) / count);
    const float zoom = frame_bar_zoom(frame);
    const float size = fminf(CHIP_SIZE, pitch - 4) * zoom;
    const StageRect row = bar_row(frame, count * pitch + buttons);
    BjTenths held = 0;
    StagePoint pointer = {0};
    for (int32_t i = first; i < end; i++) {
        const StagePoint centre = {row.x + (float)(i - first) * pitch * zoom + size / 2,
                                   stage_centre(row).y};
        const StageControlState state =
            draw_chip(live, frame, stage_rect_around(centre, size, size), art_chip_value(i));
        held = state.dragged ? art_chip_value(i) : held;
        pointer = state.pointer;
    }
    draw_buttons(live, frame, row);
    if (held > 0)
        stage_image(frame->picture, art_chip_top(held, settings_look(&frame->shell->settings)).text,
                    stage_rect_around(pointer, size, size), STAGE_WHITE);
}
