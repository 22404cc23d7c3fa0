/* Controls and the text field. */
#include "support/suite.h"

#include <stage/ui.h>

#include <stdlib.h>
#include <string.h>

/* Four controls in a row, each 100 pixels wide. */
typedef enum { YES, NO, OFF, FIELD, CONTROLS } Control;

static struct {
    StageUi ui;
    StagePicture picture;
    StageField field;
    StageControlState states[CONTROLS];
    int presses[CONTROLS];
    int right_clicks, drops;
    int32_t dropped_on; /* or -1 */
} form;

static void count_press(void *presses, int32_t control)
{
    ((int *)presses)[control]++;
}

static void count_right_click(void *presses, int32_t control)
{
    (void)presses;
    form.right_clicks += control == OFF;
}

static void note_drop(void *presses, int32_t control, const StageControl *target)
{
    (void)presses;
    form.drops += control == YES;
    form.dropped_on = target ? target->value : -1;
}

static void declare(Control count)
{
    stage_picture_begin(&form.picture, NULL, (StageSize){400, 50});
    stage_ui_begin(&form.ui);
    for (Control i = 0; i < count; i++) {
        const StageControl control = {.name = stage_name("%d", i),
                                      .area = {(float)i * 100, 0, 100, 50},
                                      .handler = count_press,
                                      .value = (int32_t)i,
                                      .key = "yno"[i],
                                      .disabled = i == OFF,
                                      .is_default = i == NO,
                                      .field = i == FIELD ? &form.field : NULL,
                                      .secondary = i == OFF ? count_right_click : NULL,
                                      .drop = i == YES ? note_drop : NULL,
                                      .takes_drops = i == NO};
        form.states[i] = stage_ui_state(&form.ui, &form.picture, &control);
        stage_ui_add(&form.ui, &form.picture, control);
    }
    stage_ui_end(&form.ui);
}

static void set_up(void)
{
    memset(&form, 0, sizeof form);
    form.field.limit = 12;
    declare(CONTROLS);
}

static void tear_down(void)
{
    stage_field_free(&form.field);
}

static void send(StageInput input)
{
    stage_ui_input(&form.ui, &input, form.presses);
    declare(CONTROLS);
}

static void point(StageInputKind kind, Control control)
{
    send((StageInput){.kind = kind, .at = {(float)control * 100 + 50, 25}});
}

static void press(StageKey key)
{
    send((StageInput){.kind = STAGE_INPUT_KEY, .key = key});
}

static void hold(StageKey key)
{
    send((StageInput){.kind = STAGE_INPUT_KEY, .key = key, .repeated = true});
}

static void type(const char *text)
{
    send((StageInput){.kind = STAGE_INPUT_TYPED, .text = text});
}

static void expect_presses(int yes, int no, int field)
{
    const int expected[CONTROLS] = {[YES] = yes, [NO] = no, [FIELD] = field};
    for (Control i = 0; i < CONTROLS; i++)
        ck_assert_int_eq(form.presses[i], expected[i]);
}

START_TEST(a_click_is_a_press_and_a_release_on_one_control)
{
    point(STAGE_INPUT_MOVE, YES);
    ck_assert(form.states[YES].hovered && !form.states[YES].pressed && !form.states[NO].hovered);
    point(STAGE_INPUT_PRESS, YES);
    ck_assert(form.states[YES].pressed);
    point(STAGE_INPUT_RELEASE, NO);
    point(STAGE_INPUT_RELEASE, YES);
    expect_presses(0, 0, 0);

    point(STAGE_INPUT_PRESS, YES);
    point(STAGE_INPUT_MOVE, NO);
    ck_assert(!form.states[YES].pressed && !form.states[NO].pressed);
    point(STAGE_INPUT_RELEASE, YES);
    point(STAGE_INPUT_RELEASE, YES);
    expect_presses(1, 0, 0);
}
END_TEST

static void drag(Control from, Control to)
{
    point(STAGE_INPUT_PRESS, from);
    point(STAGE_INPUT_MOVE, to);
}

START_TEST(a_drag_ends_on_a_target_or_on_nothing)
{
    drag(YES, NO);
    ck_assert(form.states[YES].dragged && form.states[NO].is_drop_target &&
              !form.states[NO].hovered);
    ck_assert_float_eq(form.states[YES].pointer.x, 150);
    point(STAGE_INPUT_RELEASE, NO);
    ck_assert(form.drops == 1 && form.dropped_on == NO && !form.states[YES].dragged);

    drag(YES, OFF);
    ck_assert(!form.states[OFF].is_drop_target);
    point(STAGE_INPUT_RELEASE, OFF);
    ck_assert(form.drops == 2 && form.dropped_on == -1);
    expect_presses(0, 0, 0);
}
END_TEST

START_TEST(a_drag_that_is_interrupted_drops_nothing)
{
    drag(YES, NO);
    if (_i)
        press(STAGE_KEY_ESCAPE);
    else
        declare(0);
    point(STAGE_INPUT_MOVE, NO);
    point(STAGE_INPUT_RELEASE, NO);
    ck_assert(form.drops == 0 && !stage_ui_dragged(&form.ui));
    expect_presses(0, 0, 0);
}
END_TEST

START_TEST(the_right_button_has_a_handler_of_its_own)
{
    send((StageInput){.kind = STAGE_INPUT_OTHER_PRESS, .at = {250, 25}});
    send((StageInput){.kind = STAGE_INPUT_OTHER_PRESS, .at = {50, 25}, .secondary = true});
    ck_assert_int_eq(form.right_clicks, 0);
    send((StageInput){.kind = STAGE_INPUT_OTHER_PRESS, .at = {250, 25}, .secondary = true});
    ck_assert_int_eq(form.right_clicks, 1);
    expect_presses(0, 0, 0);
}
END_TEST

START_TEST(text_is_expected_only_while_a_field_has_the_focus)
{
    ck_assert_float_eq(form.picture.typing.w, 0);
    point(STAGE_INPUT_PRESS, FIELD);
    ck_assert_float_eq(form.picture.typing.x, 300);
    press(STAGE_KEY_TAB);
    ck_assert_float_eq(form.picture.typing.w, 0);
}
END_TEST

START_TEST(a_key_cancels_the_click_that_it_interrupts)
{
    point(STAGE_INPUT_PRESS, YES);
    press('y');
    point(STAGE_INPUT_RELEASE, YES);
    expect_presses(1, 0, 0);
}
END_TEST

START_TEST(a_disabled_control_only_explains_itself)
{
    press('o');
    ck_assert(form.states[OFF].wants_reason);
    press('x');
    ck_assert(!form.states[OFF].wants_reason);
    point(STAGE_INPUT_PRESS, OFF);
    ck_assert(form.states[OFF].wants_reason && !form.states[OFF].pressed);
    point(STAGE_INPUT_RELEASE, OFF);
    press(STAGE_KEY_TAB);
    ck_assert(form.states[OFF].focused);
    press(STAGE_KEY_ENTER);
    expect_presses(0, 0, 0);
}
END_TEST

START_TEST(the_focus_starts_on_the_default_and_goes_round)
{
    press(STAGE_KEY_ENTER);
    press(STAGE_KEY_BACK_TAB);
    press(STAGE_KEY_SPACE);
    expect_presses(1, 1, 0);
    press(STAGE_KEY_BACK_TAB);
    ck_assert(form.states[FIELD].focused);
    press(STAGE_KEY_TAB);
    ck_assert(form.states[YES].focused);
}
END_TEST

START_TEST(the_focus_falls_back_when_its_control_goes)
{
    point(STAGE_INPUT_PRESS, FIELD);
    ck_assert(form.states[FIELD].focused);
    declare(FIELD);
    ck_assert_ptr_eq(stage_ui_focused(&form.ui), &form.ui.controls[NO]);
}
END_TEST

START_TEST(a_held_key_acts_once)
{
    press('y');
    hold('y');
    press(STAGE_KEY_ENTER);
    hold(STAGE_KEY_ENTER);
    expect_presses(1, 1, 0);
}
END_TEST

START_TEST(letters_in_a_field_are_text_and_not_shortcuts)
{
    type("lost");
    point(STAGE_INPUT_PRESS, FIELD);
    press('y');
    type("y");
    press(STAGE_KEY_SPACE);
    type(" ");
    press(STAGE_KEY_ENTER);
    ck_assert_str_eq(stage_field_text(&form.field), "y ");
    expect_presses(0, 0, 1);
}
END_TEST

/* An input method hands over its text with no key before it. */
START_TEST(the_key_that_opens_a_field_types_nothing_and_blocks_nothing)
{
    const StageKey key = _i ? STAGE_KEY_ENTER : 'n';
    press(key);
    stage_ui_move_focus(&form.ui, FIELD - NO);
    if (key == 'n') {
        type("n");
        hold(key);
        type("n");
    }
    type("東京");
    ck_assert_str_eq(stage_field_text(&form.field), "東京");
}
END_TEST

START_TEST(a_field_is_edited_by_whole_characters)
{
    StageField *field = &form.field;
    stage_field_set(field, "aж🂡b");
    stage_field_key(field, STAGE_KEY_LEFT);
    stage_field_key(field, STAGE_KEY_BACKSPACE);
    stage_field_key(field, STAGE_KEY_HOME);
    stage_field_key(field, STAGE_KEY_BACKSPACE);
    stage_field_key(field, STAGE_KEY_RIGHT);
    stage_field_key(field, STAGE_KEY_DELETE);
    stage_field_insert(field, "é");
    stage_field_key(field, STAGE_KEY_END);
    stage_field_key(field, STAGE_KEY_DELETE);
    stage_field_insert(field, "\t!\r\n");
    ck_assert_str_eq(stage_field_text(field), "aéb !  ");

    stage_field_key(field, STAGE_KEY_SELECT_ALL);
    stage_field_insert(field, "new");
    ck_assert_str_eq(stage_field_text(field), "new");
}
END_TEST

START_TEST(an_edit_past_the_limit_changes_nothing)
{
    StageField *field = &form.field;
    stage_field_set(field, "123456789012");
    ck_assert(!field->overflowed);
    stage_field_insert(field, "3");
    ck_assert(field->overflowed);
    stage_field_key(field, STAGE_KEY_SELECT_ALL);
    stage_field_insert(field, "thirteen long");
    ck_assert_str_eq(stage_field_text(field), "123456789012");
    stage_field_insert(field, "short");
    ck_assert(!field->overflowed && strcmp(stage_field_text(field), "short") == 0);
}
END_TEST

START_TEST(pasted_cells_stay_apart)
{
    StageField field = {.limit = 20};
    stage_field_insert(&field, "\n10\t100\n5\r\n");
    ck_assert_str_eq(stage_field_text(&field), " 10;100;5  ");
    stage_field_free(&field);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, pasted_cells_stay_apart);
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_click_is_a_press_and_a_release_on_one_control);
    tcase_add_test(tests, a_drag_ends_on_a_target_or_on_nothing);
    tcase_add_loop_test(tests, a_drag_that_is_interrupted_drops_nothing, 0, 2);
    tcase_add_test(tests, the_right_button_has_a_handler_of_its_own);
    tcase_add_test(tests, text_is_expected_only_while_a_field_has_the_focus);
    tcase_add_test(tests, a_key_cancels_the_click_that_it_interrupts);
    tcase_add_test(tests, a_disabled_control_only_explains_itself);
    tcase_add_test(tests, the_focus_starts_on_the_default_and_goes_round);
    tcase_add_test(tests, the_focus_falls_back_when_its_control_goes);
    tcase_add_test(tests, a_held_key_acts_once);
    tcase_add_test(tests, letters_in_a_field_are_text_and_not_shortcuts);
    tcase_add_loop_test(tests, the_key_that_opens_a_field_types_nothing_and_blocks_nothing, 0, 2);
    tcase_add_test(tests, a_field_is_edited_by_whole_characters);
    tcase_add_test(tests, an_edit_past_the_limit_changes_nothing);
}
