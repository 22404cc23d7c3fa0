#include "ui_private.h"

const StageControl *ui_control_with_key(const StageUi *ui, StageKey key)
{
    for (size_t i = ui->count; i-- > 0;)
        if (key != STAGE_KEY_NONE && ui->controls[i].key == key)
            return &ui->controls[i];
    return NULL;
}

const StageControl *stage_ui_edited(const StageUi *ui)
{
    return ui->edited.text[0] ? stage_ui_find(ui, ui->edited.text) : NULL;
}

void ui_begin_editing(StageUi *ui, const StageControl *field)
{
    if (same(&ui->edited, &field->name))
        return;
    ui->edited = field->name;
    ui->focused = NO_NAME;
    field->field->selected = true;
    stage_ui_reveal(ui, field);
}

void stage_ui_end_editing(StageUi *ui)
{
    if (ui->edited.text[0])
        ui->focused = ui->edited;
    ui->edited = NO_NAME;
}

bool ui_take_key(StageUi *ui, const StageInput *input, void *context)
{
    const StageKey key = input->key;
    const bool was_editing = stage_ui_edited(ui);
    stage_ui_end_editing(ui);
    if (was_editing && key == STAGE_KEY_ESCAPE)
        return true;
    const StageControl *focused = stage_ui_focused(ui);
    ui->keys_in_use = true;
    if (!input->repeated)
        ui->key_was_shortcut = false;
    ui->skips_character = ui->key_was_shortcut;
    if (key == STAGE_KEY_ESCAPE && stage_ui_dragged(ui)) {
        ui_cancel_press(ui);
        return true;
    }
    if (key == STAGE_KEY_TAB || key == STAGE_KEY_BACK_TAB) {
        stage_ui_move_focus(ui, key == STAGE_KEY_TAB ? 1 : -1);
        return true;
    }
    const bool is_character = key < STAGE_KEY_ENTER || key == STAGE_KEY_SPACE;
    if (focused && focused->field && (is_character || stage_field_key(focused->field, key)))
        return true;

    if (ui_scroll_by_page(ui, key))
        return true;

    const bool presses_focus = key == STAGE_KEY_ENTER || key == STAGE_KEY_SPACE;
    const StageControl *control = presses_focus ? focused : ui_control_with_key(ui, key);
    if (!control || input->repeated)
        return control != NULL;
    ui->key_was_shortcut = ui->skips_character = is_character;
    ui_activate(ui, control, context);
    return true;
}

bool ui_take_text(StageUi *ui, const StageInput *input)
{
    const StageControl *focused = stage_ui_focused(ui);
    const bool skipped = input->kind == STAGE_INPUT_TYPED && ui->skips_character;
    ui->skips_character = false; /* an input method sends its text with no key before it */
    if (!focused || !focused->field || skipped)
        return skipped;
    if (input->text[0]) /* an empty clipboard must not wipe out what is selected */
        stage_field_insert(focused->field, input->text);
    return true;
}
