/* The layout, and what is read from a tree. */
#include "support/suite.h"

#include <stage/tree.h>

#include <stdlib.h>
#include <string.h>

static const StageTextStyle TYPE = {"fonts/body", 20, .color = STAGE_WHITE};
static const char SENTENCE[] = "The dealer must draw to sixteen and stand on all seventeens.";

static StageTree tree;
static StagePicture picture;
static StageUi ui;

static void set_up(void)
{
    picture.assets = stage_assets_open(ASSETS);
    memset(&ui, 0, sizeof ui);
}

static void tear_down(void)
{
    stage_assets_close(picture.assets);
}

static StageNode *begin(StageLayout layout, float text_scale)
{
    return stage_tree_begin(&tree, (StageNode){.layout = layout}, text_scale, NULL);
}

static void show(int32_t width, int32_t height)
{
    stage_picture_begin(&picture, picture.assets, (StageSize){width, height});
    stage_ui_begin(&ui);
    stage_tree_show(&tree, &picture, &ui);
    stage_ui_end(&ui);
}

static StageNode *add(StageNode *parent, StageLayout layout)
{
    return stage_add(parent, (StageNode){.layout = layout});
}

static StageNode *add_text(StageNode *parent, const char *text)
{
    return stage_add(parent, (StageNode){.text = text, .style = TYPE});
}

static void expect_area(const StageNode *node, StageRect area)
{
    ck_assert_float_eq_tol(node->area.x, area.x, 0.1F);
    ck_assert_float_eq_tol(node->area.y, area.y, 0.1F);
    ck_assert_float_eq_tol(node->area.w, area.w, 0.1F);
    ck_assert_float_eq_tol(node->area.h, area.h, 0.1F);
}

START_TEST(a_row_shares_out_what_is_spare)
{
    StageNode *row = begin((StageLayout){STAGE_ROW, 10, .padding = {5, 20}}, 1);
    const StageNode *fixed = add(row, (StageLayout){.width = 60, .height = 20, .down = STAGE_END});
    const StageNode *one = add(row, (StageLayout){.grow = 1});
    const StageNode *two = add(row, (StageLayout){.grow = 2});
    const StageNode *square = add(row, (StageLayout){.most_width = 40, .grow = 5, .aspect = 1});
    show(440, 100);
    expect_area(fixed, (StageRect){5, 60, 60, 20});
    expect_area(one, (StageRect){75, 20, 100, 60});
    expect_area(two, (StageRect){185, 20, 200, 60});
    expect_area(square, (StageRect){395, 30, 40, 40});
}
END_TEST

START_TEST(a_long_text_wraps_before_a_short_one)
{
    StageNode *row = add(begin((StageLayout){0}, 1), (StageLayout){.flow = STAGE_ROW});
    const StageNode *label = add_text(row, "Soft 17");
    const StageNode *sentence = add_text(row, SENTENCE);
    show(300, 300);
    ck_assert_float_eq_tol(label->area.w, stage_text_width(&picture, "Soft 17", TYPE), 0.1F);
    ck_assert_float_eq_tol(label->area.w + sentence->area.w, 300, 0.1F);
    ck_assert(picture.count == 1 + 3 && row->area.h > 3 * TYPE.size && !sentence->is_cut);
}
END_TEST

START_TEST(a_grid_keeps_its_lines_even)
{
    static const int32_t ACROSS[][2] = {{430, 4}, {429, 2}, {210, 2}, {209, 1}};
    StageNode *grid = begin((StageLayout){STAGE_GRID, 10, .cell = 100}, 1);
    for (int32_t i = 0; i < 4; i++)
        add(grid, (StageLayout){0});
    show(ACROSS[_i][0], 400);
    int32_t across = 0;
    for (const StageNode *cell = grid->first; cell; cell = cell->next)
        across += cell->area.y == 0;
    ck_assert_int_eq(across, ACROSS[_i][1]);
    ck_assert_float_eq_tol(grid->last->area.y + grid->last->area.h, 400, 0.1F);
}
END_TEST

START_TEST(the_cells_of_a_table_line_up)
{
    StageNode *table = begin((StageLayout){.flow = STAGE_TABLE}, 1);
    const StageNode *seconds[2];
    for (int32_t i = 0; i < 2; i++) {
        StageNode *row = add(table, (StageLayout){.flow = STAGE_ROW});
        add_text(row, i ? "Surrender" : "Hit");
        seconds[i] = add_text(row, i ? "R" : SENTENCE);
    }
    show(300, 300);
    ck_assert_float_eq(seconds[0]->area.x, seconds[1]->area.x);
    ck_assert_float_ge(seconds[0]->area.x, stage_text_width(&picture, "Surrender", TYPE) - 0.1F);
}
END_TEST

START_TEST(type_shrinks_before_anything_is_left_out)
{
    static const struct {
        float height;
        bool is_shrunk, has_both;
    } CASES[] = {{120, false, true}, {90, true, true}, {56, false, false}};
    StageNode *plate =
        add(begin((StageLayout){0}, 1), (StageLayout){.height = CASES[_i].height, .shrinks = true});
    add_text(plate, SENTENCE);
    add_text(plate, SENTENCE)->layout.is_optional = true;
    show(320, 300);
    ck_assert_int_eq(plate->zoom < 1, CASES[_i].is_shrunk);
    ck_assert_int_eq(!plate->last->is_left_out, CASES[_i].has_both);
    ck_assert_float_eq(plate->overflow, 0);
}
END_TEST

START_TEST(lines_break_where_unicode_allows)
{
    static const char *const CASES[][2] = {{"twenty-one points", "twenty-"},
                                           {"pay 1\u00A0000\u00A0000", "pay"},
                                           {"a\nb", "a"},
                                           {"any more ?", "any"}};
    add_text(begin((StageLayout){0}, 1), CASES[_i][0]);
    show(100, 300);
    ck_assert_str_eq(picture.sprites[0].label, CASES[_i][1]);
}
END_TEST

START_TEST(a_word_is_broken_only_as_a_last_resort)
{
    const StageNode *word = add_text(begin((StageLayout){0}, 1), "Penetration");
    show(_i ? 40 : 95, 300);
    ck_assert_float_lt(word->zoom, 1);
    ck_assert_int_eq(word->is_cut, _i);
    ck_assert_int_eq(picture.count > 1, _i);
}
END_TEST

static void show_list(void)
{
    StageNode *list =
        stage_add(begin((StageLayout){0}, 1), (StageNode){"list", .layout.scrolls = true});
    for (int32_t i = 0; i < 10; i++)
        stage_add(list, (StageNode){.control.name = stage_name("%d", i), .layout.height = 50});
    show(100, 200);
}

static void send(StageInput input)
{
    stage_ui_input(&ui, &input, NULL);
    show_list();
}

START_TEST(a_list_scrolls_by_the_wheel_and_after_the_focus)
{
    show_list();
    ck_assert_float_eq(stage_ui_room(&ui, "list").y, 200);
    ck_assert_float_eq(stage_ui_find(&ui, "9")->visible.h, 0);
    send((StageInput){STAGE_INPUT_KEY, .key = STAGE_KEY_BACK_TAB});
    ck_assert_float_eq(stage_ui_find(&ui, "9")->visible.h, 50);
    send((StageInput){STAGE_INPUT_MOVE, .at = {50, 10}});
    ck_assert_str_eq(stage_ui_pointed_at(&ui)->name.text, "6");
    send((StageInput){STAGE_INPUT_WHEEL, .notches = 99});
    ck_assert_str_eq(stage_ui_pointed_at(&ui)->name.text, "0");
    send((StageInput){STAGE_INPUT_KEY, .key = STAGE_KEY_PAGE_DOWN});
    ck_assert_str_eq(stage_ui_pointed_at(&ui)->name.text, "2");
}
END_TEST

START_TEST(a_list_leaves_out_the_lines_that_do_not_fit)
{
    static const int32_t HEIGHTS[] = {20, 109, 110, 900}, KEPT[] = {2, 2, 4, 6};
    StageNode *list =
        add(begin((StageLayout){0}, 1), (StageLayout){STAGE_GRID, 10, .columns = 2, .trims = true});
    for (int32_t i = 0; i < 6; i++)
        add(list, (StageLayout){.height = i == 3 ? 60 : 40});
    show(200, HEIGHTS[_i]);
    int32_t place = 0;
    for (const StageNode *item = list->first; item; item = item->next)
        ck_assert(item->is_left_out == (place++ >= KEPT[_i]));
}
END_TEST

START_TEST(what_is_inert_has_no_controls_and_is_not_read)
{
    StageNode *root = begin((StageLayout){0}, 1);
    add_text(root, "Hit");
    StageNode *behind = stage_add(root, (StageNode){.is_inert = true});
    stage_add(behind,
              (StageNode){.control.name = stage_name("Deal"), .text = "Deal", .style = TYPE});
    add_text(root, "né");
    show(100, 100);
    ck_assert(ui.count == 0 && picture.count == 3 &&
              stage_tree_find(&tree, "Deal") == behind->first);
    char label[9];
    stage_node_label(root, label, sizeof label);
    ck_assert_str_eq(label, "Hit, né");
    stage_node_label(root, label, sizeof label - 1);
    ck_assert_str_eq(label, "Hit, n");
}
END_TEST

static void grow_at_random(StageNode *node, int32_t depth, unsigned *seed)
{
    for (int32_t count = 1 + rand_r(seed) % 4; count > 0; count--) {
        StageLayout layout = {.flow = (StageFlow)(rand_r(seed) % (STAGE_TABLE + 1))};
        layout.gap = (float)(rand_r(seed) % 4);
        layout.grow = (float)(rand_r(seed) % 2);
        layout.across = (StageAnchor)(rand_r(seed) % 4);
        layout.down = (StageAnchor)(rand_r(seed) % 4);
        layout.justify = (StageAnchor)(rand_r(seed) % 4);
        if (depth == 0 || rand_r(seed) % 3 == 0)
            add_text(node, SENTENCE + rand_r(seed) % 50)->layout.grow = layout.grow;
        else
            grow_at_random(add(node, layout), depth - 1, seed);
    }
}

START_TEST(children_stay_apart_and_within_their_parent)
{
    for (unsigned round = 0; round < 60; round++) {
        unsigned seed = round;
        StageNode *root = begin((StageLayout){0}, round % 2 ? 1 : 2);
        grow_at_random(root, 2, &seed);
        show(1200 + rand_r(&seed) % 1000, 9000);
        for (const StageNode *node = root->first; node; node = stage_node_after(node, root)) {
            const StageRect core = stage_grow(node->area, -0.1F);
            const StageRect within = stage_intersection(core, node->parent->area);
            ck_assert_msg(within.w > core.w - 0.01F && within.h > core.h - 0.01F, "round %u",
                          round);
            for (const StageNode *other = node->next; other; other = other->next)
                ck_assert_msg(!stage_overlap(core, other->area), "round %u", round);
        }
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_row_shares_out_what_is_spare);
    tcase_add_test(tests, a_long_text_wraps_before_a_short_one);
    tcase_add_loop_test(tests, a_grid_keeps_its_lines_even, 0, 4);
    tcase_add_test(tests, the_cells_of_a_table_line_up);
    tcase_add_loop_test(tests, type_shrinks_before_anything_is_left_out, 0, 3);
    tcase_add_loop_test(tests, lines_break_where_unicode_allows, 0, 4);
    tcase_add_loop_test(tests, a_word_is_broken_only_as_a_last_resort, 0, 2);
    tcase_add_test(tests, a_list_scrolls_by_the_wheel_and_after_the_focus);
    tcase_add_loop_test(tests, a_list_leaves_out_the_lines_that_do_not_fit, 0, 4);
    tcase_add_test(tests, what_is_inert_has_no_controls_and_is_not_read);
    tcase_add_test(tests, children_stay_apart_and_within_their_parent);
}
