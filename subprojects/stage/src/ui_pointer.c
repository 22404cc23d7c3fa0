#include "ui_private.h"

#include <math.h>

/* How far the pointer may slip in a click, in pixels. */
static const float SLIP = 8;

const StageControl *stage_ui_pointed_at(const StageUi *ui)
{
    for (size_t i = ui->count; i-- > 0;)
        if (stage_contains(ui->controls[i].area, ui->pointer))
            return &ui->controls[i];
    return NULL;
}

const StageControl *stage_ui_dragged(const StageUi *ui)
{
    return ui->dragging ? stage_ui_find(ui, ui->held.text) : NULL;
}

static const StageControl *drop_target(const StageUi *ui)
{
    for (size_t i = ui->count; i-- > 0;)
        if (ui->controls[i].takes_drops && stage_contains(ui->controls[i].area, ui->pointer))
            return &ui->controls[i];
    return NULL;
}

/* A run of clicks, such as one that hurries the cards, is not meant for a control that has since
 * come under the pointer. */
static bool is_stray(const StageUi *ui, const StageInput *input, const StageControl *control)
{
    return input->repeated && stage_contains(control->area, ui->clicked_at) &&
           !same(&control->name, &ui->clicked);
}

static void take_press(StageUi *ui, const StageInput *input, const StageControl *control)
{
    const bool stray = control && is_stray(ui, input, control);
    if (!stray) {
        ui->clicked = control ? control->name : NOBODY;
        ui->clicked_at = input->at;
    }
    if (control && control->drop) {
        ui->held = control->name;
        ui->held_at = input->at;
    }
    if (control && control->field) {
        ui->focused = control->name;
        control->field->selected = !control->field->selected;
    } else if (control && !control->disabled && !stray) {
        ui->pressed = control->name;
    }
}

static void take_move(StageUi *ui)
{
    const float distance = hypotf(ui->pointer.x - ui->held_at.x, ui->pointer.y - ui->held_at.y);
    if (ui->held.text[0] && distance > SLIP)
        ui->dragging = true;
}

/* What is put back where it was taken from has been clicked, however far the pointer slipped. */
static void take_release(StageUi *ui, const StageControl *control, void *context)
{
    const StageControl *dragged = stage_ui_dragged(ui);
    const bool was_pressed = control && same(&control->name, &ui->pressed);
    ui_let_go(ui);
    if (was_pressed)
        ui_activate(ui, control, context);
    else if (dragged && dragged->drop && dragged != control)
        dragged->drop(context, dragged->value, drop_target(ui));
}

static bool take_other_press(StageUi *ui, const StageInput *input, void *context)
{
    const StageControl *control = stage_ui_pointed_at(ui);
    if (!input->secondary || !control || !control->secondary)
        return false;
    ui_let_go(ui);
    control->secondary(context, control->value);
    return true;
}

bool ui_take_pointer(StageUi *ui, const StageInput *input, void *context)
{
    ui->pointer = input->at;
    ui->pointer_is_fresh = true;
    const StageControl *control = stage_ui_pointed_at(ui);
    const bool taken = control || stage_ui_dragged(ui);
    if (input->kind == STAGE_INPUT_MOVE) {
        take_move(ui);
        return taken;
    }
    ui->keys_in_use = false;
    if (input->kind == STAGE_INPUT_OTHER_PRESS)
        return take_other_press(ui, input, context);
    if (input->kind == STAGE_INPUT_RELEASE) {
        take_release(ui, control, context);
    } else {
        ui_let_go(ui);
        take_press(ui, input, control);
    }
    return taken;
}
