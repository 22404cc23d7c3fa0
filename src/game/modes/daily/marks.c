#include "game/modes/daily/pages.h"

#include "game/screen/page.h"
#include "game/screen/placed.h"

void marks_draw(Frame *frame, StageRect area, int32_t across, const DailyTry *attempt,
                int32_t marked)
{
    /* Each has a shape as well as a colour. */
    static const struct {
        StageColor color;
        const char *icon;
    } MARKS[] = {[MARK_CLEAN] = {0xFF55BE7CU, "check"},
                 [MARK_SLIP] = {0xFFE8C04FU, "minus"},
                 [MARK_BLUNDER] = {0xFFE5675BU, "close"}};
    const float pitch = area.w / (float)across;
    const float side = pitch * 0.84F;
    for (int32_t round = 0; round < DAILY_ROUNDS; round++) {
        const int32_t row = round / across;
        const StagePoint middle = {area.x + pitch * ((float)(round % across) + 0.5F),
                                   area.y + pitch * ((float)row + 0.5F)};
        const DailyMark mark = daily_mark(&attempt->rounds[round]);
        StageBox box = {side / 4, round < marked ? MARKS[mark].color : COLOR_RAISED,
                        .line_width = 1.5F};
        box.line = round == marked ? COLOR_GOLD : 0;
        stage_box(frame->picture, stage_rect_around(middle, side, side), box);
        if (round < marked)
            page_icon(frame, MARKS[mark].icon, middle, side * 0.7F, COLOR_WELL);
    }
}
