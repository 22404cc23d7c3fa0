#include "ui_private.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

StageName stage_name(const char *format, ...)
{
    StageName name = NO_NAME;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name.text, sizeof name.text, format, arguments);
    va_end(arguments);
    return name;
}

const StageControl *stage_ui_find(const StageUi *ui, const char *name)
{
    for (size_t i = 0; i < ui->count; i++)
        if (strcmp(ui->controls[i].name.text, name) == 0)
            return &ui->controls[i];
    return NULL;
}

void stage_ui_begin(StageUi *ui)
{
    ui->count = 0;
    ui->scrollers_declared = 0;
    ui->is_unsettled = false;
    for (size_t i = 0; i < STAGE_MAX_SCROLLERS; i++)
        ui->scrollers[i].order = 0;
}

void stage_expect_text(StagePicture *picture, StageRect where)
{
    picture->typing = stage_on_screen(picture, where);
}

static StagePoint in_units(const StagePen *pen, StagePoint pixels)
{
    return (StagePoint){((pixels.x - pen->zoom_shift.x) / pen->zoom - pen->origin.x) / pen->scale,
                        ((pixels.y - pen->zoom_shift.y) / pen->zoom - pen->origin.y) / pen->scale};
}

StageControlState stage_ui_state(const StageUi *ui, const StagePicture *picture,
                                 const StageControl *control)
{
    const StageName *name = &control->name;
    const bool pointed_at = same(name, &ui->hovered) && !ui->dragging;
    const bool selected_by_key = same(name, &ui->focused) || same(name, &ui->tried);
    return (StageControlState){
        .hovered = pointed_at && !control->disabled,
        .pressed = pointed_at && !control->disabled && same(name, &ui->pressed),
        .focused = same(name, focus_of(ui)),
        .wants_reason =
            control->disabled && (selected_by_key || (pointed_at && ui->pointer_has_moved)),
        .dragged = ui->dragging && same(name, &ui->held),
        .is_drop_target = ui->dragging && same(name, &ui->drop_target),
        .pointer = in_units(&picture->pen, ui->pointer),
    };
}

void stage_ui_add(StageUi *ui, StagePicture *picture, StageControl control)
{
    assert(ui->count < STAGE_MAX_CONTROLS && !stage_ui_find(ui, control.name.text));
    if (control.field && same(&control.name, focus_of(ui)))
        stage_expect_text(picture, control.area);
    control.area = stage_on_screen(picture, control.area);
    control.visible = stage_intersection(control.area, picture->pen.clip);
    control.scroller = ui->in_scroller;
    if (ui->count < STAGE_MAX_CONTROLS)
        ui->controls[ui->count++] = control;
}

bool stage_ui_end(StageUi *ui)
{
    const StageName before = *focus_of(ui);
    if (!stage_ui_find(ui, ui->focused.text))
        ui->focused = NO_NAME;
    if (ui->held.text[0] && !stage_ui_find(ui, ui->held.text))
        ui_cancel_press(ui);
    ui->default_focus = NO_NAME;
    for (size_t i = 0; i < ui->count; i++)
        if (ui->controls[i].is_default)
            ui->default_focus = ui->controls[i].name;
    for (size_t i = 0; i < STAGE_MAX_SCROLLERS; i++)
        if (ui->scrollers[i].order == 0)
            ui->scrollers[i] = (StageScroller){0};
    const bool has_focus_moved = !same(&before, focus_of(ui));
    if (has_focus_moved && ui->keys_in_use && stage_ui_focused(ui))
        stage_ui_reveal(ui, stage_ui_focused(ui));
    return ui_look_under_pointer(ui) || has_focus_moved || ui->is_unsettled;
}

void ui_cancel_press(StageUi *ui)
{
    ui->pressed = ui->held = NO_NAME;
    ui->dragging = false;
}

void ui_activate(StageUi *ui, const StageControl *control, void *context)
{
    if (control->disabled) {
        ui->tried = control->name;
        ui->tries++;
        return;
    }
    /* A mouse button that is still down must not act on the state that the handler leaves. */
    ui_cancel_press(ui);
    ui->pointer_has_moved = false;
    if (control->handler)
        control->handler(context, control->value);
}

/* As with a click, pressing a field gives it the focus. */
static bool take_request(StageUi *ui, const StageInput *input, void *context)
{
    const StageControl *control = stage_ui_find(ui, input->text);
    ui->tried = NO_NAME;
    if (!control)
        return false;
    stage_ui_reveal(ui, control);
    if (input->kind == STAGE_INPUT_ACTIVATE && !control->field) {
        ui_activate(ui, control, context);
    } else {
        ui->focused = control->name;
        ui->keys_in_use = true;
    }
    return true;
}

bool stage_ui_input(StageUi *ui, const StageInput *input, void *context)
{
    switch (input->kind) {
    case STAGE_INPUT_MOVE:
    case STAGE_INPUT_PRESS:
    case STAGE_INPUT_RELEASE:
    case STAGE_INPUT_OTHER_PRESS:
        ui->tried = NO_NAME;
        return ui_take_pointer(ui, input, context);
    case STAGE_INPUT_WHEEL:
        return ui_take_wheel(ui, input);
    case STAGE_INPUT_KEY:
        ui->tried = NO_NAME;
        return ui_take_key(ui, input, context);
    case STAGE_INPUT_TYPED:
    case STAGE_INPUT_PASTED:
        return ui_take_text(ui, input);
    case STAGE_INPUT_ACTIVATE:
    case STAGE_INPUT_FOCUS:
        return take_request(ui, input, context);
    default:
        return false;
    }
}
