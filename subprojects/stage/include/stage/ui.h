/* Pointer and keyboard for a set of controls. A program declares its controls as it draws them, and
 * draws them as it likes; input then goes to the controls last declared. */
#pragma once

#include <stage/field.h>
#include <stage/picture.h>

typedef void (*StageHandler)(void *context, int32_t value);

typedef struct {
    char text[48];
} StageName;

typedef struct StageControl StageControl;

/* `value` is that of the control which was dragged. `target` is NULL if it was let go elsewhere. */
typedef void (*StageDropHandler)(void *context, int32_t value, const StageControl *target);

struct StageControl {
    StageName name; /* a stable id, which need not be its label */
    StageRect area; /* declared in units, kept in pixels */
    StageHandler handler;
    int32_t value;
    StageKey key;
    bool disabled;
    bool is_default;        /* has the focus until Tab moves it; the last one declared wins */
    StageField *field;      /* makes it a text field, whose handler runs on Enter */
    StageHandler secondary; /* for the right button, even while it is disabled */
    StageDropHandler drop;  /* lets it be dragged, even while it is disabled */
    bool takes_drops;
};

typedef struct {
    bool hovered;
    bool pressed;
    bool focused;
    bool wants_reason; /* disabled, and the user is trying it, so the program should say why */
    bool dragged;
    bool is_drop_target; /* what is being dragged would be dropped on it */
    StagePoint pointer;  /* in the units that it was declared in */
} StageControlState;

enum { STAGE_MAX_CONTROLS = 128 };

/* All zeros is ready for use. */
typedef struct {
    StageControl controls[STAGE_MAX_CONTROLS];
    size_t count;
    StagePoint pointer;
    bool pointer_has_moved; /* since a control last acted */
    StageName pressed;
    StageName held; /* a control that can be dragged, and where it was taken hold of */
    StagePoint held_at;
    bool dragging;
    StageName clicked; /* the target of the latest series of quick clicks, and where */
    StagePoint clicked_at;
    StageName focused; /* if empty, the default has the focus */
    StageName default_focus;
    StageName tried;       /* a disabled control that the user has just tried to press */
    bool keys_in_use;      /* the last press was of a key, not of a mouse button */
    bool key_was_shortcut; /* that key pressed a control, and also types a character */
    bool skips_character;  /* drop the next typed character, since it comes from that key */
} StageUi;

__attribute__((format(printf, 1, 2))) StageName stage_name(const char *format, ...);

void stage_ui_begin(StageUi *ui);
StageControlState stage_ui_add(StageUi *ui, StagePicture *picture, StageControl control);

/* STAGE_INPUT_TYPED comes only while the picture says that something can be typed, and where. A
 * field that has the focus says so itself. */
void stage_expect_text(StagePicture *picture, StageRect where);

/* Returns true if the focus has moved, so that the picture needs drawing again. */
bool stage_ui_end(StageUi *ui);

/* Runs at most one handler, and returns whether a control took the input. The character that a
 * control's key types counts as taken. */
bool stage_ui_input(StageUi *ui, const StageInput *input, void *context);

/* NULL if there is none. */
const StageControl *stage_ui_find(const StageUi *ui, const char *name);
const StageControl *stage_ui_focused(const StageUi *ui);
const StageControl *stage_ui_pointed_at(const StageUi *ui);
const StageControl *stage_ui_dragged(const StageUi *ui);

/* In the order of declaration, or to the nearest control along one axis. */
void stage_ui_move_focus(StageUi *ui, int32_t steps);
void stage_ui_move_focus_towards(StageUi *ui, StagePoint direction);

void stage_ui_reset_focus(StageUi *ui);
