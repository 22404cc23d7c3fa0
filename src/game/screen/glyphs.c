#include "game/screen/glyphs.h"

static const float SIZE = 26;

typedef struct {
    const char *icon, *name;
} Mark;

static Mark mark_of(const Frame *frame, StageKey button)
{
    static const struct {
        Mark letters, shapes;
    } MARKS[] = {{{"pad_a", "A"}, {"close", "×"}},
                 {{"pad_b", "B"}, {"pad_circle", "○"}},
                 {{"pad_x", "X"}, {"pad_square", "□"}},
                 {{"pad_y", "Y"}, {"pad_triangle", "△"}},
                 {{"pad_lb", "LB"}, {"pad_l1", "L1"}},
                 {{"pad_rb", "RB"}, {"pad_r1", "R1"}},
                 {{"pad_lt", "LT"}, {"pad_l2", "L2"}},
                 {{"pad_rt", "RT"}, {"pad_r2", "R2"}},
                 {{"copy", "View"}, {"copy", "Share"}},
                 {{"menu", "Start"}, {"menu", "Options"}},
                 [STAGE_PAD_LEFT - STAGE_PAD_A] = {{"pad_across", "← →"}, {"pad_across", "← →"}},
                 [STAGE_PAD_UP - STAGE_PAD_A] = {{"pad_upright", "↑ ↓"}, {"pad_upright", "↑ ↓"}}};
    const int32_t index = button - STAGE_PAD_A;
    return frame->shell->ui.has_shapes ? MARKS[index].shapes : MARKS[index].letters;
}

const char *glyph_name(const Frame *frame, StageKey button)
{
    return mark_of(frame, button).name;
}

static StageNode *add_badge(StageNode *parent, StageKey button, float scale)
{
    const Mark mark = mark_of(frame_of(parent), button);
    const bool is_shoulder = button >= STAGE_PAD_LB && button <= STAGE_PAD_RT;
    const float width = is_shoulder ? SIZE + 6 : SIZE;
    const float inset = button == STAGE_PAD_VIEW || button == STAGE_PAD_START ? 5.5F : 3;
    StageNode *badge = stage_add(
        parent,
        (StageNode){.role = STAGE_ROLE_IMAGE,
                    .label = mark.name,
                    .is_verbatim = true,
                    .layout = {.padding = {((width - SIZE) / 2 + inset) * scale, inset * scale},
                               .width = width * scale,
                               .height = SIZE * scale,
                               .across = STAGE_START,
                               .down = STAGE_MIDDLE},
                    .box = {(is_shoulder ? 7 : SIZE / 2) * scale, COLOR_TEXT, .line = COLOR_WELL,
                            .line_width = 1.5F}});
    stage_add(badge, (StageNode){.image = art_icon(mark.icon).text,
                                 .style.color = COLOR_WELL,
                                 .layout.grow = 1});
    return badge;
}

StageNode *add_glyph(StageNode *parent, StageKey button)
{
    return add_badge(parent, button, stage_mix(1, frame_of(parent)->text_scale, 0.4F));
}

/* It does not grow with the text, which it would cover. */
void pin_glyph(StageNode *control, StageKey button, StageAnchor side)
{
    if (!button || frame_of(control)->shell->ui.device != STAGE_PAD)
        return;
    StageNode *badge = add_badge(control, button, 1);
    badge->is_inert = badge->layout.floats = true;
    badge->layout.across = side;
    badge->layout.down = STAGE_START;
    badge->layout.shift = (StagePoint){side == STAGE_START ? -5 : side == STAGE_END ? 5 : 0, -11};
}
