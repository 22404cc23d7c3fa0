#include "ui_private.h"

#include <math.h>

const StageControl *stage_ui_focused(const StageUi *ui)
{
    return stage_ui_find(ui, focus_of(ui)->text);
}

static void focus_on(StageUi *ui, const StageControl *control)
{
    ui->focused = control->name;
    stage_ui_reveal(ui, control);
}

void stage_ui_move_focus(StageUi *ui, int32_t steps)
{
    const int32_t count = (int32_t)ui->count;
    if (count == 0)
        return;
    const StageControl *focused = stage_ui_focused(ui);
    const int32_t from = focused ? (int32_t)(focused - ui->controls) : steps > 0 ? -1 : 0;
    focus_on(ui, &ui->controls[((from + steps) % count + count) % count]);
}

/* How far one range lies from another; 0 where they overlap. */
static float gap_between(float start, float length, float other_start, float other_length)
{
    return fmaxf(0, fmaxf(start - other_start - other_length, other_start - start - length));
}

void stage_ui_move_focus_towards(StageUi *ui, StagePoint direction)
{
    const StageControl *from = stage_ui_focused(ui);
    if (!from) {
        stage_ui_move_focus(ui, 1);
        return;
    }
    const StageRect a = from->area;
    const StageControl *found = NULL;
    float nearest = INFINITY;
    for (const StageControl *to = ui->controls; to < ui->controls + ui->count; to++) {
        const StageRect b = to->area;
        const StagePoint gap = {gap_between(a.x, a.w, b.x, b.w), gap_between(a.y, a.h, b.y, b.h)};
        const StagePoint offset = {stage_centre(b).x - stage_centre(a).x,
                                   stage_centre(b).y - stage_centre(a).y};
        const bool sideways = direction.x != 0;
        const float ahead = sideways ? gap.x : gap.y;
        /* Prefer controls in the same row or column. Alignment of the centres breaks a tie. */
        const float distance =
            ahead + 3 * (sideways ? gap.y : gap.x) + fabsf(sideways ? offset.y : offset.x) / 100;
        if (ahead > 0 && offset.x * direction.x + offset.y * direction.y > 0 &&
            distance < nearest) {
            nearest = distance;
            found = to;
        }
    }
    /* Text that lies between two controls must be scrolled through, not jumped over. */
    const StageScroller *scroller = ui_scroller_at(ui, NULL);
    const int32_t in = scroller ? (int32_t)(scroller - ui->scrollers) + 1 : 0;
    const bool is_near = found && found->scroller == in &&
                         (!scroller || gap_between(found->area.y, found->area.h, scroller->area.y,
                                                   scroller->area.h) < scroller->area.h / 2);
    if ((is_near || !stage_ui_scroll(ui, (int32_t)direction.y)) && found)
        focus_on(ui, found);
}

void stage_ui_reset_focus(StageUi *ui)
{
    ui->focused = NO_NAME;
}
