#include "pads.h"

#define MILLISECOND (STAGE_SECOND / 1000)
#define READING_INTERVAL (10 * MILLISECOND)
#define SEARCHING_INTERVAL (200 * MILLISECOND)
#define SEARCHING_TIME (4 * STAGE_SECOND)
#define DOUBLE_PRESS_TIME (700 * MILLISECOND)
#define REPEAT_DELAY (400 * MILLISECOND)
#define REPEAT_INTERVAL (110 * MILLISECOND)

/* Of 32,767. The gap keeps a trembling finger from pressing twice. */
enum { PUSHED = 21000, LET_GO = 17000 };

enum { FIRST_AXIS = SDL_CONTROLLER_BUTTON_MAX }; /* numbers the axes after the buttons */

static const StageKey BUTTONS[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_A] = STAGE_PAD_A,
    [SDL_CONTROLLER_BUTTON_B] = STAGE_PAD_B,
    [SDL_CONTROLLER_BUTTON_X] = STAGE_PAD_X,
    [SDL_CONTROLLER_BUTTON_Y] = STAGE_PAD_Y,
    [SDL_CONTROLLER_BUTTON_BACK] = STAGE_PAD_VIEW,
    [SDL_CONTROLLER_BUTTON_START] = STAGE_PAD_START,
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = STAGE_PAD_LB,
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = STAGE_PAD_RB,
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = STAGE_PAD_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = STAGE_PAD_RIGHT,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = STAGE_PAD_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = STAGE_PAD_DOWN};

/* For each direction. The right stick is a wheel instead. */
static const StageKey AXES[SDL_CONTROLLER_AXIS_MAX][2] = {
    [SDL_CONTROLLER_AXIS_LEFTX] = {STAGE_STICK_LEFT, STAGE_STICK_RIGHT},
    [SDL_CONTROLLER_AXIS_LEFTY] = {STAGE_STICK_UP, STAGE_STICK_DOWN},
    [SDL_CONTROLLER_AXIS_TRIGGERLEFT] = {STAGE_KEY_NONE, STAGE_PAD_LT},
    [SDL_CONTROLLER_AXIS_TRIGGERRIGHT] = {STAGE_KEY_NONE, STAGE_PAD_RT}};

void pads_start(Pads *pads, const char *devices, Uint32 plug_event)
{
    *pads = (Pads){
        .is_started = true, .watch = plug_watch_new(devices, plug_event), .plug_event = plug_event};
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void pads_stop(Pads *pads)
{
    plug_watch_free(pads->watch);
    *pads = (Pads){0};
}

StageNanoseconds pads_next_time(const Pads *pads)
{
    if (pads->count > 0)
        return pads->read_time + READING_INTERVAL;
    return pads->read_time < pads->search_end ? pads->read_time + SEARCHING_INTERVAL
                                              : STAGE_FOREVER;
}

static bool is_still_held(const Pads *pads)
{
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(pads->held_on);
    return pads->held < FIRST_AXIS
               ? SDL_GameControllerGetButton(pad, pads->held)
               : abs(SDL_GameControllerGetAxis(pad, pads->held - FIRST_AXIS)) > LET_GO;
}

bool pads_update(Pads *pads, StageNanoseconds now, StageInput *input)
{
    if (now < pads_next_time(pads))
        return false;
    pads->read_time = now;
    SDL_GameControllerUpdate();
    if (pads->repeat_time && !is_still_held(pads))
        pads->repeat_time = 0;
    if (!pads->repeat_time || now < pads->repeat_time)
        return false;
    pads->repeat_time = now + REPEAT_INTERVAL;
    *input = pads->last;
    input->repeated = true;
    return true;
}

static bool has_shapes(SDL_JoystickID id)
{
    const SDL_GameControllerType type =
        SDL_GameControllerGetType(SDL_GameControllerFromInstanceID(id));
    return type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 ||
           type == SDL_CONTROLLER_TYPE_PS5;
}

static bool press(Pads *pads, SDL_JoystickID id, int32_t source, StageNanoseconds now,
                  StageInput *input)
{
    const bool is_wheel = input->kind == STAGE_INPUT_WHEEL;
    if (!input->key && !is_wheel)
        return false;
    input->device = STAGE_PAD;
    input->has_shapes = has_shapes(id);
    input->repeated = input->key == pads->last.key && now - pads->last_time < DOUBLE_PRESS_TIME;
    pads->last = *input;
    pads->last_time = now;
    pads->held = source;
    pads->held_on = id;
    pads->repeat_time = is_wheel                       ? now + REPEAT_INTERVAL
                        : input->key >= STAGE_PAD_LEFT ? now + REPEAT_DELAY
                                                       : 0;
    return true;
}

/* Returns the sign of a new push, or 0. An axis that one pad has pushed is deaf to the others. */
static int32_t move_axis(Pads *pads, SDL_JoystickID id, int32_t axis, int32_t value)
{
    const int32_t sign = pads->pushed[axis].sign;
    if (sign && (pads->pushed[axis].pad != id || value * sign > LET_GO))
        return 0;
    pads->pushed[axis].pad = id;
    return pads->pushed[axis].sign = (value > PUSHED) - (value < -PUSHED);
}

static bool take_axis(Pads *pads, const SDL_ControllerAxisEvent *event, StageNanoseconds now,
                      StageInput *input)
{
    const int32_t axis = event->axis;
    const int32_t sign = move_axis(pads, event->which, axis, event->value);
    const bool is_diagonal = axis <= SDL_CONTROLLER_AXIS_LEFTY && pads->pushed[!axis].sign;
    *input = axis == SDL_CONTROLLER_AXIS_RIGHTY
                 ? (StageInput){.kind = STAGE_INPUT_WHEEL, .notches = -sign}
                 : (StageInput){.kind = STAGE_INPUT_KEY, .key = AXES[axis][sign > 0]};
    return sign && !is_diagonal && press(pads, event->which, FIRST_AXIS + axis, now, input);
}

/* Whatever is held down as a pad is plugged in is not a press. */
static void plug_in(Pads *pads, int index)
{
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
    SDL_GameController *pad =
        SDL_GameControllerFromInstanceID(id) ? NULL : SDL_GameControllerOpen(index);
    if (!pad)
        return;
    pads->count++;
    SDL_GameControllerUpdate();
    SDL_FlushEvent(SDL_CONTROLLERBUTTONDOWN);
    for (SDL_GameControllerAxis axis = 0; axis < SDL_CONTROLLER_AXIS_MAX; axis++)
        move_axis(pads, id, axis, SDL_GameControllerGetAxis(pad, axis));
}

static bool unplug(Pads *pads, SDL_JoystickID id)
{
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    if (!pad)
        return false;
    SDL_GameControllerClose(pad);
    for (int32_t axis = 0; axis < SDL_CONTROLLER_AXIS_MAX; axis++)
        move_axis(pads, id, axis, 0);
    return --pads->count == 0;
}

/* SDL itself drops the presses that come while another window has the focus. */
bool pads_take_event(Pads *pads, const SDL_Event *event, StageNanoseconds now, StageInput *input)
{
    const SDL_ControllerButtonEvent *button = &event->cbutton;
    switch (event->type) {
    case SDL_CONTROLLERBUTTONDOWN:
        *input = (StageInput){.kind = STAGE_INPUT_KEY,
                              .key = button->button < FIRST_AXIS ? BUTTONS[button->button] : 0};
        return press(pads, button->which, button->button, now, input);
    case SDL_CONTROLLERAXISMOTION:
        return take_axis(pads, &event->caxis, now, input);
    case SDL_CONTROLLERDEVICEADDED:
        plug_in(pads, event->cdevice.which);
        return false;
    case SDL_CONTROLLERDEVICEREMOVED:
        *input = (StageInput){.kind = STAGE_INPUT_UNPLUGGED};
        return unplug(pads, event->cdevice.which);
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            pads->repeat_time = 0;
        return false;
    default:
        if (event->type == pads->plug_event)
            pads->search_end = now + SEARCHING_TIME;
        return false;
    }
}
