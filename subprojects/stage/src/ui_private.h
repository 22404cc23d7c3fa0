/* What the files of the controls share. */
#pragma once

#include <stage/ui.h>

#include <string.h>

#define NO_NAME ((StageName){{0}})

static inline bool same(const StageName *a, const StageName *b)
{
    return strcmp(a->text, b->text) == 0;
}

static inline const StageName *focus_of(const StageUi *ui)
{
    return ui->focused.text[0] ? &ui->focused : &ui->default_focus;
}

/* Runs the control's handler, or notes that a disabled one was tried. */
void ui_activate(StageUi *ui, const StageControl *control, void *context);
void ui_cancel_press(StageUi *ui);

/* Each returns whether a control took the input. */
bool ui_take_pointer(StageUi *ui, const StageInput *input, void *context);
bool ui_take_key(StageUi *ui, const StageInput *input, void *context);
bool ui_take_finger(StageUi *ui, const StageInput *input, void *context);
bool ui_take_pad(StageUi *ui, const StageInput *input, void *context);
bool ui_take_text(StageUi *ui, const StageInput *input);
bool ui_take_wheel(StageUi *ui, const StageInput *input);
bool ui_scroll_by_page(StageUi *ui, StageKey key);

const StageControl *ui_control_with_key(const StageUi *ui, StageKey key);
void ui_begin_editing(StageUi *ui, const StageControl *field);

/* Notes what the gamepad's buttons now do, and returns whether the picture must show a change. */
bool ui_review_pad(StageUi *ui);
StageKey ui_pad_button(const StageUi *ui, const StageControl *control);

void ui_lose_pointer(StageUi *ui);

/* Notes what lies under the pointer, and returns whether that has changed. */
bool ui_look_under_pointer(StageUi *ui);

/* The topmost scroller that has somewhere to go: at this point or, with NULL, anywhere. */
StageScroller *ui_scroller_at(StageUi *ui, const StagePoint *at);

/* Returns whether it moved. */
bool ui_scroll(StageScroller *scroller, float units);
