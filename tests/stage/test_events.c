/* SDL's events as input: keyboard layouts, modifiers and the pointer's scale. */
#include "support/suite.h"
#include "window_private.h"

static const StagePoint UNSCALED = {1, 1};

static StageInput press(SDL_Scancode place, SDL_Keycode symbol, Uint16 modifiers, bool held)
{
    const SDL_Event event = {
        .key = {.type = SDL_KEYDOWN, .repeat = held, .keysym = {place, symbol, modifiers, 0}}};
    StageInput input;
    ck_assert(input_from_event(&event, UNSCALED, &input));
    return input;
}

static const struct {
    const char *what;
    SDL_Scancode place;
    SDL_Keycode symbol;
    Uint16 modifiers;
    StageKey key;
} KEYS[] = {
    {"QWERTY", SDL_SCANCODE_H, 'h', KMOD_NONE, 'h'},
    {"capitals", SDL_SCANCODE_H, 'h', KMOD_LSHIFT | KMOD_CAPS | KMOD_NUM, 'h'},
    {"Russian, by its place", SDL_SCANCODE_H, 0x440, KMOD_NONE, 'h'},
    {"Greek, by its place", SDL_SCANCODE_S, 0x3C3, KMOD_NONE, 's'},
    {"Dvorak, by its letter", SDL_SCANCODE_H, 'd', KMOD_NONE, 'd'},
    {"Dvorak's S, off the letter keys", SDL_SCANCODE_SEMICOLON, 's', KMOD_NONE, 's'},
    {"Dvorak's full stop, on a letter key", SDL_SCANCODE_E, '.', KMOD_NONE, STAGE_KEY_NONE},
    {"AZERTY's A", SDL_SCANCODE_Q, 'a', KMOD_NONE, 'a'},
    {"AZERTY's comma, where M would be", SDL_SCANCODE_M, ',', KMOD_NONE, STAGE_KEY_NONE},
    {"Turkish F's dotless i, where R would be", SDL_SCANCODE_R, 0x131, KMOD_NONE, STAGE_KEY_NONE},
    {"a dead key, on a letter key", SDL_SCANCODE_Y, SDLK_SCANCODE_MASK, KMOD_NONE, STAGE_KEY_NONE},
    {"a digit, which comes as text", SDL_SCANCODE_4, '4', KMOD_NONE, STAGE_KEY_NONE},
    {"the keypad's 8", SDL_SCANCODE_KP_8, SDLK_KP_8, KMOD_NUM, STAGE_KEY_NONE},
    {"that without Num Lock", SDL_SCANCODE_KP_8, SDLK_KP_8, KMOD_NONE, STAGE_KEY_UP},
    {"the keypad's 4, shifted", SDL_SCANCODE_KP_4, SDLK_KP_4, KMOD_NUM | KMOD_LSHIFT,
     STAGE_KEY_LEFT},
    {"the keypad's Delete", SDL_SCANCODE_KP_PERIOD, SDLK_KP_PERIOD, KMOD_NONE, STAGE_KEY_DELETE},
    {"Ctrl+C", SDL_SCANCODE_C, 'c', KMOD_LCTRL, STAGE_KEY_COPY},
    {"the keypad's Enter", SDL_SCANCODE_KP_ENTER, SDLK_KP_ENTER, KMOD_NONE, STAGE_KEY_ENTER},
    {"Caps Lock as Escape", SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE, KMOD_NONE, STAGE_KEY_ESCAPE},
    {"Shift+Tab", SDL_SCANCODE_TAB, SDLK_TAB, KMOD_LSHIFT, STAGE_KEY_BACK_TAB},
    {"Ctrl+A", SDL_SCANCODE_A, 'a', KMOD_LCTRL, STAGE_KEY_SELECT_ALL},
    {"Ctrl+S", SDL_SCANCODE_S, 's', KMOD_RCTRL, STAGE_KEY_NONE},
    {"Alt+Tab", SDL_SCANCODE_TAB, SDLK_TAB, KMOD_LALT, STAGE_KEY_NONE},
    {"the right Alt and D", SDL_SCANCODE_D, 'd', KMOD_RALT, STAGE_KEY_NONE},
    {"Super+D", SDL_SCANCODE_D, 'd', KMOD_LGUI, STAGE_KEY_NONE},
};

START_TEST(keys_mean_the_same_on_any_layout)
{
    const StageInput input = press(KEYS[_i].place, KEYS[_i].symbol, KEYS[_i].modifiers, false);
    ck_assert_msg(input.kind == STAGE_INPUT_KEY && input.key == KEYS[_i].key && !input.repeated,
                  "%s gives %d", KEYS[_i].what, input.key);
}
END_TEST

START_TEST(a_held_key_is_marked)
{
    ck_assert(press(SDL_SCANCODE_H, 'h', KMOD_NONE, true).repeated);
}
END_TEST

START_TEST(paste_works_on_any_layout)
{
    ck_assert_int_eq(press(SDL_SCANCODE_V, 'v', KMOD_LCTRL, false).kind, STAGE_INPUT_PASTED);
    ck_assert_int_eq(press(SDL_SCANCODE_V, 0x43C, KMOD_LCTRL, false).kind, STAGE_INPUT_PASTED);
    ck_assert_int_eq(press(SDL_SCANCODE_INSERT, SDLK_INSERT, KMOD_LSHIFT, false).kind,
                     STAGE_INPUT_PASTED);
    ck_assert_int_eq(press(SDL_SCANCODE_V, 'k', KMOD_LCTRL, false).kind, STAGE_INPUT_KEY);
}
END_TEST

START_TEST(the_pointer_is_given_in_pixels)
{
    const SDL_Event move = {.motion = {.type = SDL_MOUSEMOTION, .x = 101, .y = 40}};
    const SDL_Event click = {
        .button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = 101, .y = 40}};
    StageInput input;
    ck_assert(input_from_event(&move, (StagePoint){1.5F, 1.5F}, &input));
    ck_assert(input.kind == STAGE_INPUT_MOVE && input.at.x == 151.5F && input.at.y == 60);
    ck_assert(input_from_event(&click, (StagePoint){2, 2}, &input));
    ck_assert(input.kind == STAGE_INPUT_PRESS && input.at.x == 202 && input.at.y == 80);
}
END_TEST

START_TEST(only_the_primary_button_clicks)
{
    StageInput input;
    SDL_Event event = {.button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_RIGHT}};
    ck_assert(!input_from_event(&event, UNSCALED, &input));
    event.button.button = SDL_BUTTON_LEFT;
    ck_assert(input_from_event(&event, UNSCALED, &input) && input.kind == STAGE_INPUT_RELEASE);
    ck_assert(!input.repeated);
    event.button.clicks = 2;
    ck_assert(input_from_event(&event, UNSCALED, &input) && input.repeated);
}
END_TEST

START_TEST(a_pointer_that_leaves_is_over_nothing)
{
    const SDL_Event event = {.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_LEAVE}};
    StageInput input;
    ck_assert(input_from_event(&event, UNSCALED, &input));
    ck_assert(input.kind == STAGE_INPUT_MOVE && input.at.x < 0 && input.at.y < 0);
}
END_TEST

static bool touch(SDL_TouchFingerEvent event, SDL_TouchFingerEvent *followed, StageInput *input)
{
    return input_from_touch(&(SDL_Event){.tfinger = event}, (StageSize){800, 400}, followed, input);
}

START_TEST(the_last_finger_to_come_down_is_the_pointer)
{
    SDL_TouchFingerEvent followed = {0};
    StageInput input;
    ck_assert(touch((SDL_TouchFingerEvent){SDL_FINGERDOWN, 100, 7, 1, .x = 0.25F, .y = 0.5F},
                    &followed, &input));
    ck_assert(input.kind == STAGE_INPUT_PRESS && input.device == STAGE_FINGER && !input.repeated);
    ck_assert(input.at.x == 200 && input.at.y == 200);
    ck_assert(
        touch((SDL_TouchFingerEvent){SDL_FINGERDOWN, 200, 7, 2, .x = 0.9F}, &followed, &input));
    ck_assert(!input.repeated);
    ck_assert(
        !touch((SDL_TouchFingerEvent){SDL_FINGERUP, 210, 7, .fingerId = 1}, &followed, &input));
    ck_assert(
        touch((SDL_TouchFingerEvent){SDL_FINGERUP, 220, 7, .fingerId = 2}, &followed, &input));
    ck_assert(input.kind == STAGE_INPUT_RELEASE);
    ck_assert(
        touch((SDL_TouchFingerEvent){SDL_FINGERDOWN, 400, 7, 3, .x = 0.91F}, &followed, &input));
    ck_assert(input.repeated);
}
END_TEST

START_TEST(the_mouse_events_that_are_made_from_a_touch_are_dropped)
{
    const SDL_Event events[] = {
        {.motion = {SDL_MOUSEMOTION, .which = SDL_TOUCH_MOUSEID}},
        {.button = {SDL_MOUSEBUTTONDOWN, .which = SDL_TOUCH_MOUSEID, .button = SDL_BUTTON_LEFT}},
        {.button = {SDL_MOUSEBUTTONUP, .which = SDL_TOUCH_MOUSEID, .button = SDL_BUTTON_LEFT}}};
    for (size_t i = 0; i < SDL_arraysize(events); i++)
        ck_assert(!input_from_event(&events[i], UNSCALED, &(StageInput){0}));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_last_finger_to_come_down_is_the_pointer);
    tcase_add_test(tests, the_mouse_events_that_are_made_from_a_touch_are_dropped);
    tcase_add_loop_test(tests, keys_mean_the_same_on_any_layout, 0, SDL_arraysize(KEYS));
    tcase_add_test(tests, a_held_key_is_marked);
    tcase_add_test(tests, paste_works_on_any_layout);
    tcase_add_test(tests, the_pointer_is_given_in_pixels);
    tcase_add_test(tests, only_the_primary_button_clicks);
    tcase_add_test(tests, a_pointer_that_leaves_is_over_nothing);
}
