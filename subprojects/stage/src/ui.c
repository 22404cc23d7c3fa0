#include <stage/ui.h>

#include <assert.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const StageName NOBODY = {{0}};

StageName stage_name(const char *format, ...)
{
    StageName name = NOBODY;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name.text, sizeof name.text, format, arguments);
    va_end(arguments);
    return name;
}

static bool same(const StageName *a, const StageName *b)
{
    return strcmp(a->text, b->text) == 0;
}

const StageControl *stage_ui_find(const StageUi *ui, const char *name)
{
    for (size_t i = 0; i < ui->count; i++)
        if (strcmp(ui->controls[i].name.text, name) == 0)
            return &ui->controls[i];
    return NULL;
}

static const StageName *focus_of(const StageUi *ui)
{
    return ui->focused.text[0] ? &ui->focused : &ui->fallback;
}

const StageControl *stage_ui_focused(const StageUi *ui)
{
    return stage_ui_find(ui, focus_of(ui)->text);
}

void stage_ui_begin(StageUi *ui)
{
    ui->count = 0;
}

StageControlState stage_ui_add(StageUi *ui, const StagePicture *picture, StageControl control)
{
    assert(ui->count < STAGE_MAX_CONTROLS && !stage_ui_find(ui, control.name.text));
    control.area = stage_on_screen(picture, control.area);
    if (ui->count < STAGE_MAX_CONTROLS)
        ui->controls[ui->count++] = control;

    const bool pointed_at = stage_contains(control.area, ui->pointer);
    const bool singled_out = same(&control.name, &ui->focused) || same(&control.name, &ui->tried);
    return (StageControlState){
        .hovered = pointed_at && !control.disabled,
        .pressed = pointed_at && !control.disabled && same(&control.name, &ui->pressed),
        .focused = same(&control.name, focus_of(ui)),
        .questioned = control.disabled && (singled_out || (pointed_at && ui->pointer_is_fresh)),
    };
}

bool stage_ui_end(StageUi *ui)
{
    const StageName before = *focus_of(ui);
    if (!stage_ui_find(ui, ui->focused.text))
        ui->focused = NOBODY;
    ui->fallback = NOBODY;
    for (size_t i = 0; i < ui->count; i++)
        if (ui->controls[i].is_default)
            ui->fallback = ui->controls[i].name;
    return !same(&before, focus_of(ui));
}

void stage_ui_move_focus(StageUi *ui, int32_t steps)
{
    const int32_t count = (int32_t)ui->count;
    if (count == 0)
        return;
    const StageControl *focused = stage_ui_focused(ui);
    const int32_t from = focused ? (int32_t)(focused - ui->controls) : steps > 0 ? -1 : 0;
    ui->focused = ui->controls[((from + steps) % count + count) % count].name;
}

/* How far one range lies from another; 0 where they overlap. */
static float gap_between(float start, float length, float other_start, float other_length)
{
    return fmaxf(0, fmaxf(start - other_start - other_length, other_start - start - length));
}

void stage_ui_steer_focus(StageUi *ui, StagePoint direction)
{
    const StageControl *from = stage_ui_focused(ui);
    if (!from) {
        stage_ui_move_focus(ui, 1);
        return;
    }
    const StageRect a = from->area;
    float nearest = INFINITY;
    for (const StageControl *to = ui->controls; to < ui->controls + ui->count; to++) {
        const StageRect b = to->area;
        const StagePoint gap = {gap_between(a.x, a.w, b.x, b.w), gap_between(a.y, a.h, b.y, b.h)};
        const StagePoint offset = {stage_centre(b).x - stage_centre(a).x,
                                   stage_centre(b).y - stage_centre(a).y};
        const bool sideways = direction.x != 0;
        const float ahead = sideways ? gap.x : gap.y;
        /* Staying in line counts for most, and being squarely in line settles a tie. */
        const float distance =
            ahead + 3 * (sideways ? gap.y : gap.x) + fabsf(sideways ? offset.y : offset.x) / 100;
        if (ahead > 0 && offset.x * direction.x + offset.y * direction.y > 0 &&
            distance < nearest) {
            nearest = distance;
            ui->focused = to->name;
        }
    }
}

void stage_ui_reset_focus(StageUi *ui)
{
    ui->focused = NOBODY;
}

static bool activate(StageUi *ui, const StageControl *control, void *context)
{
    if (!control)
        return false;
    if (control->disabled) {
        ui->tried = control->name;
        return true;
    }
    /* One press of the button must not outlive the state that it began in. */
    ui->pressed = NOBODY;
    ui->pointer_is_fresh = false;
    control->handler(context, control->value);
    return true;
}

const StageControl *stage_ui_pointed_at(const StageUi *ui)
{
    for (size_t i = ui->count; i-- > 0;)
        if (stage_contains(ui->controls[i].area, ui->pointer))
            return &ui->controls[i];
    return NULL;
}

static const StageControl *control_with_key(const StageUi *ui, StageKey key)
{
    for (size_t i = ui->count; i-- > 0;)
        if (key != STAGE_KEY_NONE && ui->controls[i].key == key)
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
    if (control && control->field) {
        ui->focused = control->name;
        control->field->selected = !control->field->selected;
    } else if (control && !control->disabled && !stray) {
        ui->pressed = control->name;
    }
}

static bool take_pointer(StageUi *ui, const StageInput *input, void *context)
{
    ui->pointer = input->at;
    ui->pointer_is_fresh = true;
    const StageControl *control = stage_ui_pointed_at(ui);
    if (input->kind == STAGE_INPUT_MOVE)
        return control != NULL;
    const bool was_pressed = control && same(&control->name, &ui->pressed);
    ui->keys_in_use = false;
    ui->pressed = NOBODY;
    if (input->kind == STAGE_INPUT_PRESS)
        take_press(ui, input, control);
    else if (was_pressed)
        activate(ui, control, context);
    return control != NULL;
}

static bool take_key(StageUi *ui, const StageInput *input, void *context)
{
    const StageKey key = input->key;
    const StageControl *focused = stage_ui_focused(ui);
    ui->keys_in_use = true;
    if (!input->repeated)
        ui->key_was_shortcut = false;
    ui->skips_character = ui->key_was_shortcut;
    if (key == STAGE_KEY_TAB || key == STAGE_KEY_BACK_TAB) {
        stage_ui_move_focus(ui, key == STAGE_KEY_TAB ? 1 : -1);
        return true;
    }
    const bool is_character = key < STAGE_KEY_ENTER || key == STAGE_KEY_SPACE;
    if (focused && focused->field && (is_character || stage_field_key(focused->field, key)))
        return true;

    const bool presses_focus = key == STAGE_KEY_ENTER || key == STAGE_KEY_SPACE;
    const StageControl *control = presses_focus ? focused : control_with_key(ui, key);
    if (!control || input->repeated)
        return control != NULL;
    ui->key_was_shortcut = ui->skips_character = is_character;
    return activate(ui, control, context);
}

static bool take_text(StageUi *ui, const StageInput *input)
{
    const StageControl *focused = stage_ui_focused(ui);
    const bool skipped = input->kind == STAGE_INPUT_TYPED && ui->skips_character;
    ui->skips_character = false; /* an input method sends its text with no key before it */
    if (!focused || !focused->field || skipped)
        return false;
    stage_field_insert(focused->field, input->text);
    return true;
}

bool stage_ui_input(StageUi *ui, const StageInput *input, void *context)
{
    switch (input->kind) {
    case STAGE_INPUT_MOVE:
    case STAGE_INPUT_PRESS:
    case STAGE_INPUT_RELEASE:
        ui->tried = NOBODY;
        return take_pointer(ui, input, context);
    case STAGE_INPUT_KEY:
        ui->tried = NOBODY;
        return take_key(ui, input, context);
    case STAGE_INPUT_TYPED:
    case STAGE_INPUT_PASTED:
        return take_text(ui, input);
    default:
        return false;
    }
}
