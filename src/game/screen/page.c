#include "game/screen/page.h"

#include "game/screen/bar.h"

static const float WIDEST_BODY = 2100;
static const float MESSAGE_ROOM = 38;

float lobby_button_room(const Frame *frame)
{
    return 44 + 24 * frame->text_scale;
}

/* Flat bands, since a gradient would be one more bitmap the size of the window. */
static void paint_wall(StagePicture *picture, StageRect area, const void *data)
{
    (void)data;
    enum { BANDS = 32 };
    const float band = area.h / BANDS;
    for (int32_t i = 0; i < BANDS; i++)
        stage_fill(picture, (StageRect){0, band * (float)i, area.w + 1, band + 2},
                   stage_mix_colors(0xFF11291FU, 0xFF090C0BU, (float)i / (BANDS - 1)));
}

static void add_flourish(StageNode *row)
{
    stage_add(
        row,
        (StageNode){.layout = {.height = 1.5F, .most_width = 120, .grow = 1, .down = STAGE_MIDDLE},
                    .box.fill = stage_fade(COLOR_GOLD_DARK, 0.5F)});
}

StageNode *page_open(Frame *frame, const char *id, const char *title, const char *subtitle)
{
    frame->root->paint = paint_wall;
    frame->is_page = frame->berth->is_left_out = true;
    StageNode *page = add_scroller(frame->view, id, 0);
    page->layout.padding = (StagePoint){frame->is_tall ? 24 : 40, 8};
    page->layout.justify = STAGE_MIDDLE;

    StageNode *row = add_row(page, 12);
    row->layout.justify = STAGE_MIDDLE;
    row->layout.padding.x = lobby_button_room(frame) - 24;
    add_flourish(row);
    add_icon(row, "diamonds", 13, COLOR_GOLD_DARK);
    /* A title is large enough already, so it grows less than other text. */
    const float size = 56 * stage_mix(1, 1 / frame->text_scale, 0.7F);
    add_heading(row, title, centred(serif_text(size, COLOR_GOLD_LIGHT)))->layout.padding.x = 10;
    add_icon(row, "diamonds", 13, COLOR_GOLD_DARK);
    add_flourish(row);
    add_text(page, subtitle, centred(body_text(20, COLOR_DIM)));
    stage_add(page, (StageNode){.layout.height = 16});

    StageNode *body =
        stage_add(page, (StageNode){.layout = {.gap = 12, .most_width = WIDEST_BODY, .grow = 1}});
    stage_add(page, (StageNode){.layout.height = MESSAGE_ROOM - 8});
    return body;
}

void page_back_button(Frame *frame, Button button)
{
    button.icon = "left";
    button.key = STAGE_KEY_ESCAPE;
    bar_small_button(frame, button);
    frame->aside->last->layout.width = 150;
}

StageNode *strip_open(Frame *frame, const char *name, const char *line, StageColor line_color)
{
    StageNode *strip = frame->strip;
    strip->is_left_out = false;
    strip->box.fill = COLOR_WELL;
    StageNode *row = add_row(strip, 16);
    stage_add(strip, (StageNode){.layout.height = 1.5F, .box.fill = COLOR_EDGE});
    row->layout.padding = (StagePoint){16, 2};
    row->layout.height = (frame->is_tall ? 100 : 62.5F) * frame->text_scale;
    row->layout.shrinks = true;
    stage_add(row, (StageNode){.layout.width = lobby_button_room(frame) - 32});

    StageNode *heading = add_column(row, -5);
    heading->is_left_out = !name;
    heading->layout.justify = STAGE_MIDDLE;
    add_heading(heading, name, serif_text(26, COLOR_GOLD_LIGHT));
    add_text(heading, line, body_text(16, line_color));
    return row;
}
