#include "ui_private.h"

#include <math.h>

/* Left and right go along a row before they leave it, and up and down through a scroller. */
static const float LEAVING = 1e4F;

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

/* Seen from outside its scroller, a control that is scrolled away lies along the scroller's edge.
 */
static StageRect seen_from(const StageUi *ui, const StageControl *control, const StageControl *from)
{
    return control->scroller == 0 || control->scroller == from->scroller
               ? control->area
               : stage_intersection(control->area, ui->scrollers[control->scroller - 1].area);
}

/* How far one control lies from another in a direction, or INFINITY if it does not lie that way. */
static float distance_towards(const StageUi *ui, const StageControl *from, const StageControl *to,
                              StagePoint direction)
{
    StageRect a = seen_from(ui, from, to), b = seen_from(ui, to, from);
    const float hidden = fabsf(stage_centre(b).y - stage_centre(to->area).y);
    if (direction.x == 0) {
        a = (StageRect){a.y, a.x, a.h, a.w};
        b = (StageRect){b.y, b.x, b.h, b.w};
    }
    const float ahead = direction.x + direction.y > 0 ? b.x - a.x - a.w : a.x - b.x - b.w;
    if (to == from || ahead < -fminf(a.w, b.w) / 4 - 1)
        return INFINITY;
    /* Prefer controls in the same row or column. Alignment of the centres breaks a tie. */
    const float aside = gap_between(a.y, a.h, b.y, b.h);
    const bool leaves =
        direction.x != 0 ? aside > 0 || b.h == 0 : from->scroller && to->scroller != from->scroller;
    return fmaxf(ahead, 0) + 3 * aside + hidden + (leaves ? LEAVING : 0) +
           fabsf(stage_centre(b).y - stage_centre(a).y) / 100;
}

void stage_ui_move_focus_towards(StageUi *ui, StagePoint direction)
{
    const StageControl *from = stage_ui_focused(ui);
    if (!from) {
        stage_ui_move_focus(ui, 1);
        return;
    }
    const StageControl *found = NULL;
    float nearest = INFINITY;
    for (const StageControl *to = ui->controls; to < ui->controls + ui->count; to++) {
        const float distance = distance_towards(ui, from, to, direction);
        if (distance < nearest) {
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
    if ((is_near || from->types || !stage_ui_scroll(ui, (int32_t)direction.y)) && found)
        focus_on(ui, found);
}

void stage_ui_reset_focus(StageUi *ui)
{
    ui->focused = NO_NAME;
}
