/* A gamepad has two ways of working. While it steers the focus, A presses what has the focus and B
 * goes back. Otherwise the face buttons are shortcuts like the rest. */
#include "ui_private.h"

/* A control that has a button of its own is never the way back. */
static const StageControl *way_back(const StageUi *ui)
{
    const StageControl *back = ui_control_with_key(ui, STAGE_PAD_B);
    back = back ? back : ui_control_with_key(ui, STAGE_KEY_ESCAPE);
    return back && !back->pad ? back : NULL;
}

bool stage_ui_is_steered(const StageUi *ui)
{
    const StageControl *focused = stage_ui_focused(ui);
    return focused && (ui->focused.text[0] || !focused->needs_steering);
}

static StageKey shortcut_of(const StageUi *ui, const StageControl *control)
{
    return ui->was_steered && control->pad <= STAGE_PAD_Y && !control->types ? STAGE_KEY_NONE
                                                                             : control->pad;
}

static const StageControl *control_with_shortcut(const StageUi *ui, StageKey key)
{
    for (size_t i = ui->count; i-- > 0;)
        if (shortcut_of(ui, &ui->controls[i]) == key)
            return &ui->controls[i];
    return NULL;
}

StageKey ui_pad_button(const StageUi *ui, const StageControl *control)
{
    if (ui->device != STAGE_PAD || (ui->edited.text[0] && !control->types))
        return STAGE_KEY_NONE;
    return same(&control->name, &ui->way_back) ? STAGE_PAD_B : shortcut_of(ui, control);
}

bool ui_review_pad(StageUi *ui)
{
    const bool was_steered = ui->was_steered;
    const StageName before = ui->way_back;
    const StageControl *back = way_back(ui);
    ui->was_steered = stage_ui_is_steered(ui);
    ui->way_back = back && !control_with_shortcut(ui, STAGE_PAD_B) ? back->name : NO_NAME;
    return ui->device == STAGE_PAD &&
           (was_steered != ui->was_steered || !same(&before, &ui->way_back));
}

/* Nothing is pressed unseen. */
static void confirm(StageUi *ui, const StageControl *control, void *context)
{
    if (control->visible.h < control->area.h / 2 && stage_ui_reveal(ui, control))
        return;
    if (control->field)
        ui_begin_editing(ui, control);
    else
        ui_activate(ui, control, context);
}

static bool turn_page(StageUi *ui, StageKey key, void *context)
{
    const StageControl *control = ui_control_with_key(ui, key);
    if (!ui_scroll_by_page(ui, key) && control)
        ui_activate(ui, control, context);
    return true;
}

bool ui_take_pad(StageUi *ui, const StageInput *input, void *context)
{
    const StageKey key = input->key;
    ui->keys_in_use = true;
    const StageControl *control = control_with_shortcut(ui, key);
    /* Quick presses of a shortcut must not confirm or dismiss whatever it has led to. */
    if (!control && input->repeated && key == ui->last_shortcut)
        return true;
    ui->last_shortcut = control ? key : STAGE_KEY_NONE;
    if (!control && key == STAGE_PAD_B)
        control = way_back(ui);
    if (control) {
        ui_activate(ui, control, context);
        return true;
    }
    if (!ui->was_steered)
        return false;
    if (key == STAGE_PAD_LB || key == STAGE_PAD_RB)
        return turn_page(ui, key == STAGE_PAD_LB ? STAGE_KEY_PAGE_UP : STAGE_KEY_PAGE_DOWN,
                         context);
    if (key == STAGE_PAD_A && stage_ui_focused(ui))
        confirm(ui, stage_ui_focused(ui), context);
    return key == STAGE_PAD_A;
}
