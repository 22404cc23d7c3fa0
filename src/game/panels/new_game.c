#include "game/panels/column.h"
#include "game/screen/placed.h"

static void draw(Column *column)
{
    column_text(column, "Start again, with no chips, no history and no statistics?", COLOR_TEXT);
    column_text(column,
                "Your settings, your own tables and your progress in the drills carry over. Your "
                "career and your daily shoes are not touched.",
                COLOR_DIM);
    if (column->ctx->facts.is_saved)
        column_text(column, "The old game's file is kept beside the new one.", COLOR_DIM);
    column_skip(column, 12);
    const StageRect row = column_row(column, 56);
    widget_button(column->frame, part_of(row, 0, 2),
                  (Button){"Keep playing", "Keep playing", .style = BUTTON_PRIMARY,
                           .request.kind = REQUEST_CLOSE_PANEL, .is_default = true});
    widget_button(column->frame, part_of(row, 1, 2),
                  (Button){"Start again", "Start again", .request.kind = REQUEST_NEW_GAME});
}

const Panel NEW_GAME_PANEL = {.title = "New game", .parent = &MENU_PANEL, .draw = draw};
