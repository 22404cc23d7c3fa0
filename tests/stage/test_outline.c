/* What a screen reader is given of a tree, and what it is told. */
#include "support/suite.h"

#include <stage/reader.h>

#include <string.h>

static StageTree tree;
static StageUi ui;
static StagePicture picture;
static StageAssets *assets;
static StageReader *reader;
static StageOutline *outline;
static int presses;

static void take(void *context, StageOutline *taken)
{
    (void)context;
    stage_outline_free(outline);
    outline = taken;
}

static void set_up(void)
{
    assets = stage_assets_open(ASSETS);
    reader = stage_reader_new(take, NULL);
}

static void tear_down(void)
{
    stage_outline_free(outline);
    stage_reader_free(reader);
    stage_assets_close(assets);
}

static StageNode *begin(void)
{
    stage_picture_begin(&picture, assets, (StageSize){400, 400});
    stage_ui_begin(&ui);
    return stage_tree_begin(&tree, (StageNode){0}, 1, NULL);
}

static const char *show(void)
{
    stage_tree_show(&tree, &picture, &ui);
    stage_ui_end(&ui);
    stage_reader_show(reader, &tree, &ui);
    return outline->speech;
}

static StageNode *add(StageNode *parent, StageRole role, const char *label)
{
    return stage_add(parent, (StageNode){.role = role, .label = label, .layout.height = 10});
}

static void count_press(void *context, int32_t value)
{
    (void)context, (void)value;
    presses++;
}

static StageNode *add_button(StageNode *parent, const char *name)
{
    StageNode *button = add(parent, STAGE_ROLE_BUTTON, NULL);
    button->control = (StageControl){stage_name("%s", name), .handler = count_press};
    add(button, STAGE_ROLE_PLAIN, name);
    return button;
}

static void expect_speech(const char *expected)
{
    const char *speech = show();
    ck_assert_str_eq(speech, expected);
}

START_TEST(only_what_means_something_is_outlined)
{
    StageNode *root = begin();
    StageNode *column = add(root, STAGE_ROLE_PLAIN, NULL);
    add_button(column, "Go");
    add_button(column, "Inert")->is_inert = true;
    add(column, STAGE_ROLE_PLAIN, "Absent")->is_left_out = true;
    add(column, STAGE_ROLE_IMAGE, NULL);
    StageNode *figure = add(root, STAGE_ROLE_GROUP, NULL);
    add(figure, STAGE_ROLE_PLAIN, "Rounds");
    add(figure, STAGE_ROLE_PLAIN, "12");
    add_button(add(root, STAGE_ROLE_GROUP, "Speed"), "Fast");
    show();

    static const char *const NAMES[] = {"", "Go", "Rounds, 12", "Speed", "Fast"};
    static const int32_t PARENTS[] = {STAGE_NO_ITEM, 0, 0, 0, 3};
    ck_assert_int_eq(outline->count, 5);
    for (int32_t i = 0; i < outline->count; i++) {
        ck_assert_str_eq(outline->items[i].name, NAMES[i]);
        ck_assert_int_eq(outline->items[i].parent, PARENTS[i]);
    }
}
END_TEST

START_TEST(an_item_keeps_its_identity_as_others_come_and_go)
{
    StageNode *root = begin();
    add_button(root, "Go");
    add(root, STAGE_ROLE_PLAIN, "1");
    add(root, STAGE_ROLE_PLAIN, "1");
    show();
    const uint64_t go = outline->items[1].identity, label = outline->items[2].identity;
    ck_assert(outline->items[3].identity != label);

    root = begin();
    add_button(root, "Stop");
    add(root, STAGE_ROLE_PLAIN, "2");
    add_button(add(root, STAGE_ROLE_GROUP, "Moved"), "Go");
    show();
    ck_assert(outline->items[1].identity != go);
    ck_assert(outline->items[2].identity == label);
    ck_assert(outline->items[4].identity == go);
}
END_TEST

static StageNode *describe_status(const char *first, const char *second)
{
    StageNode *status = add(begin(), STAGE_ROLE_STATUS, NULL);
    add(status, STAGE_ROLE_PLAIN, first);
    add(status, STAGE_ROLE_PLAIN, second);
    return status;
}

START_TEST(each_part_of_a_status_is_spoken_once)
{
    describe_status("One.", NULL);
    stage_reader_say(reader, "First.");
    expect_speech("First.\nOne.");
    describe_status("One.", "Two.");
    expect_speech("Two.");
    describe_status("One.", "Three.")->is_inert = true;
    expect_speech("");
    describe_status("One.", "Three.");
    expect_speech("Three.");
    describe_status("Is it? One. It is!", "Three.");
    expect_speech("Is it? It is!");
    describe_status(NULL, NULL);
    expect_speech("");
    describe_status("One.", NULL);
    expect_speech("One.");
}
END_TEST

static void describe_page(const char *dialog_title, bool takes_focus)
{
    StageNode *root = begin();
    add(root, STAGE_ROLE_HEADING, "Page");
    add(root, STAGE_ROLE_PLAIN, "On the page.");
    if (!dialog_title)
        return;
    StageNode *dialog = add(root, STAGE_ROLE_DIALOG, NULL);
    add(dialog, STAGE_ROLE_HEADING, dialog_title);
    add(dialog, STAGE_ROLE_PLAIN, "In the dialog.");
    add_button(dialog, "Close")->control.is_default = takes_focus;
}

START_TEST(what_opens_is_announced_and_can_be_read_out)
{
    describe_page(NULL, false);
    expect_speech("Page");
    describe_page("Chart", false);
    expect_speech("Chart");
    describe_page("Chart", false);
    stage_reader_read_all(reader);
    expect_speech("Page\nOn the page.");

    /* The screen reader names it, as the focus enters. */
    describe_page("Menu", true);
    expect_speech("");
    ck_assert_str_eq(outline->items[outline->items[outline->focus].parent].name, "Menu");
    describe_page("Help", true);
    expect_speech("Help");
    describe_page("Help", true);
    stage_reader_read_all(reader);
    expect_speech("Help\nIn the dialog.");
}
END_TEST

START_TEST(a_default_that_is_waiting_gets_the_focus_once_it_is_ready)
{
    static const bool DISABLED[] = {true, false, true};
    for (int i = 0; i < 3; i++) {
        StageNode *button = add_button(begin(), "Deal");
        button->control.is_default = true;
        button->control.disabled = DISABLED[i];
        show();
        ck_assert_int_eq(outline->focus, i == 0 ? STAGE_NO_ITEM : 1);
    }
}
END_TEST

START_TEST(an_action_presses_only_what_a_click_could)
{
    StageNode *root = begin();
    add_button(root, "On");
    add_button(root, "Off")->control.disabled = true;
    add_button(root, "Inert")->is_inert = true;
    show();
    static const char *const NAMES[] = {"Off", "Inert", "Gone", "On"};
    for (int i = 0; i < 4; i++) {
        stage_ui_input(&ui, &(StageInput){STAGE_INPUT_ACTIVATE, .text = NAMES[i]}, NULL);
        ck_assert_int_eq(presses, i == 3);
    }
    stage_ui_input(&ui, &(StageInput){STAGE_INPUT_FOCUS, .text = "On"}, NULL);
    ck_assert_str_eq(stage_ui_focused(&ui)->name.text, "On");
    ck_assert_int_eq(presses, 1);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, only_what_means_something_is_outlined);
    tcase_add_test(tests, an_item_keeps_its_identity_as_others_come_and_go);
    tcase_add_test(tests, each_part_of_a_status_is_spoken_once);
    tcase_add_test(tests, what_opens_is_announced_and_can_be_read_out);
    tcase_add_test(tests, a_default_that_is_waiting_gets_the_focus_once_it_is_ready);
    tcase_add_test(tests, an_action_presses_only_what_a_click_could);
}
