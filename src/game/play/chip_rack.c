#include "game/play/chip_rack.h"

#include "game/play/betting.h"
#include "game/screen/bar.h"

#include <math.h>

static const float CHIP_SIZE = 64;
static const float CHIP_PITCH = 78;
static const float CLEAR_WIDTH = 100;

static void draw_chip(const LiveTable *live, Frame *frame, StageRect area, BjTenths value)
{
    const int32_t chips = (int32_t)(value / BJ_TENTHS_PER_CHIP);
    const Words why_not = betting_why_not_add(live, chips);
    const StageName name = stage_name("Chip %d", chips);
    const StageControlState state =
        widget_control(frame, area,
                       &(Button){name.text, .handler = betting_add, .value = chips,
                                 .why_not = why_not.text, .waiting = !live_is_calm(live)});
    area.y += state.pressed ? 1 : state.hovered ? -4 : 0;
    stage_image(frame->picture, art_chip_top(value).text, area,
                why_not.text[0] ? 0xFF5A5A5AU : STAGE_WHITE);
    if (state.focused)
        widget_focus_ring(frame, area, area.w / 2);
}

void chip_rack_draw(LiveTable *live, Frame *frame)
{
    const BjView *view = live_view(live);
    const BjTenths most = (BjTenths)view->rules.max_bet * BJ_TENTHS_PER_CHIP;
    int32_t first = 0;
    while (art_chip_value(first) < BJ_TENTHS_PER_CHIP)
        first++;
    int32_t end = ART_CHIP_VALUES;
    while (art_chip_value(end - 1) > most)
        end--;

    const float count = (float)(end - first);
    const float pitch = fminf(CHIP_PITCH, (BAR_MIDDLE_WIDTH - CLEAR_WIDTH) / count);
    const float size = fminf(CHIP_SIZE, pitch - 3);
    const StageRect row = bar_row(frame, count * pitch + CLEAR_WIDTH);
    for (int32_t i = first; i < end; i++) {
        const StagePoint centre = {row.x + (float)(i - first) * pitch + size / 2,
                                   stage_centre(row).y};
        draw_chip(live, frame, stage_rect_around(centre, size, size), art_chip_value(i));
    }
    const bool is_empty = live->betting.chips == 0 || !bj_moves_have(view->legal, BJ_BET);
    widget_button(frame,
                  (StageRect){row.x + row.w - CLEAR_WIDTH + 4, row.y + 8, CLEAR_WIDTH - 4, 44},
                  (Button){"Clear", "Clear", .text_size = 18, .handler = betting_clear, .key = 'c',
                           .why_not = is_empty ? "There is no bet to clear." : NULL,
                           .waiting = !live_is_calm(live)});
}
