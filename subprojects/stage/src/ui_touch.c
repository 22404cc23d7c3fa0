/* A finger is a pointer that is blunt and unsteady, scrolls what it drags, and is nowhere once it
 * has lifted. */
#include "ui_private.h"

#include <math.h>

/* In units. */
static const float REACH = 18;  /* from a tap to a control that it finds */
static const float TREMOR = 16; /* a tap may move this far */
static const float ROW = 48;    /* of dragging, for a notch of the wheel */

/* The nearest point on a control within reach, or else the point itself. */
static StagePoint aim(const StageUi *ui, StagePoint at)
{
    StagePoint found = at;
    float nearest = REACH * ui->scale;
    for (size_t i = ui->count; i-- > 0;) {
        const StageRect area = stage_grow(ui->controls[i].visible, -1);
        const StagePoint on = {stage_clamp(at.x, area.x, area.x + area.w),
                               stage_clamp(at.y, area.y, area.y + area.h)};
        const float distance = hypotf(on.x - at.x, on.y - at.y);
        if (area.w > 0 && area.h > 0 && distance < nearest) {
            nearest = distance;
            found = on;
        }
    }
    return found;
}

/* What no scroller can take is left over, for a list that goes by rows. */
static void pan(StageUi *ui, float y)
{
    StageFinger *finger = &ui->finger;
    StageScroller *scroller = ui_scroller_at(ui, &finger->start);
    if (!scroller || !ui_scroll(scroller, (finger->y - y) / scroller->scale))
        finger->spare += (y - finger->y) / ui->scale;
    finger->y = y;
}

int32_t stage_ui_take_notches(StageUi *ui)
{
    const float notches = truncf(ui->finger.spare / ROW);
    ui->finger.spare -= notches * ROW;
    return (int32_t)notches;
}

static void follow(StageUi *ui, StagePoint at)
{
    StageFinger *finger = &ui->finger;
    const StagePoint moved = {at.x - finger->start.x, at.y - finger->start.y};
    finger->has_moved |= hypotf(moved.x, moved.y) > TREMOR * ui->scale;
    finger->is_panning |= !ui->held.text[0] && fabsf(moved.y) > TREMOR * ui->scale;
    if (finger->is_panning) {
        ui_cancel_press(ui);
        ui_lose_pointer(ui);
        pan(ui, at.y);
    }
}

bool ui_take_finger(StageUi *ui, const StageInput *input, void *context)
{
    StageFinger *finger = &ui->finger;
    StageInput pointer = *input;
    if (input->kind == STAGE_INPUT_PRESS)
        *finger = (StageFinger){true, .start = input->at, .y = input->at.y};
    if (!finger->is_down)
        return true;
    follow(ui, input->at);
    finger->is_down = input->kind != STAGE_INPUT_RELEASE;
    if (finger->is_panning)
        return true;

    if (input->kind == STAGE_INPUT_PRESS || (finger->has_moved && !finger->is_down))
        pointer.at = aim(ui, input->at);
    else if (!finger->has_moved)
        pointer.at = ui->pointer;
    const StageControl *tapped =
        finger->is_down || finger->has_moved ? NULL : stage_ui_pointed_at(ui);
    if (tapped && tapped->disabled)
        ui->tried = tapped->name;
    else if (tapped && tapped->field)
        ui_begin_editing(ui, tapped);
    const bool taken = ui_take_pointer(ui, &pointer, context);
    if (!finger->is_down)
        ui_lose_pointer(ui);
    return taken;
}
