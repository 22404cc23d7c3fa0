#include "game/panels/column.h"
#include "game/screen/placed.h"

static const float GAP = 8;

void column_skip(Column *column, float height)
{
    column->room.y += height;
    column->room.h -= height;
}

StageRect column_row(Column *column, float height)
{
    const StageRect row = {column->room.x, column->room.y, column->room.w, height};
    column_skip(column, height + GAP);
    return row;
}

StageRect column_last_row(Column *column, float height)
{
    StageRect *room = &column->room;
    room->h -= height + GAP;
    return (StageRect){room->x, room->y + room->h + GAP, room->w, height};
}

void column_heading(Column *column, const char *text)
{
    const StageRect row = column_row(column, 28);
    stage_text(column->frame->picture, text, (StagePoint){row.x, row.y + 20},
               bold_text(18, COLOR_GOLD));
}

void column_text(Column *column, const char *text, StageColor color)
{
    const StageRect room = column->room;
    column_row(column, stage_paragraph(column->frame->picture, text, (StagePoint){room.x, room.y},
                                       within(room.w, body_text(18, color))));
}

void column_entry(Column *column, const char *term, const char *meaning, float indent)
{
    const StageRect room = column->room;
    StagePicture *picture = column->frame->picture;
    stage_paragraph(picture, term, (StagePoint){room.x, room.y},
                    within(indent, bold_text(18, COLOR_GOLD)));
    column_row(column, stage_paragraph(picture, meaning, (StagePoint){room.x + indent, room.y},
                                       within(room.w - indent, body_text(18, COLOR_TEXT))));
}

StageRect column_labelled(Column *column, const char *label, float height, float control_width)
{
    const StageRect row = column_row(column, height);
    stage_text(column->frame->picture, label, (StagePoint){row.x, stage_centre(row).y},
               within(row.w - control_width, body_text(18, COLOR_TEXT)));
    return (StageRect){row.x + row.w - control_width, row.y, control_width, height};
}

void column_figure(Column *column, const char *label, const char *figure, StageColor color)
{
    const StageRect row = column_row(column, 21);
    const float middle = stage_centre(row).y;
    const float used = stage_text(column->frame->picture, label, (StagePoint){row.x, middle},
                                  body_text(18, COLOR_DIM));
    stage_text(column->frame->picture, figure, (StagePoint){row.x + row.w, middle},
               flush_right(within(row.w - used - GAP, bold_text(18, color))));
}

void column_page_buttons(Frame *frame, StageRect row, int32_t page, bool has_before, bool has_after)
{
    widget_button(frame, part_of(row, 0, 7),
                  (Button){"Page up", .icon = "up", .request = {REQUEST_SCROLL, .number = -page},
                           .key = STAGE_KEY_PAGE_UP,
                           .why_not = has_before ? NULL : "This is the top of the list."});
    widget_button(frame, part_of(row, 6, 7),
                  (Button){"Page down", .icon = "down", .request = {REQUEST_SCROLL, .number = page},
                           .key = STAGE_KEY_PAGE_DOWN,
                           .why_not = has_after ? NULL : "This is the end of the list."});
}

void column_pager(Column *column, const char *caption, int32_t page, bool has_before,
                  bool has_after)
{
    const StageRect row = column_last_row(column, 38);
    column_page_buttons(column->frame, row, page, has_before, has_after);
    stage_text(column->frame->picture, caption, stage_centre(row),
               centred(body_text(17, COLOR_DIM)));
}
