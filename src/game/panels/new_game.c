#include "game/panels/parts.h"

static void describe(PanelContext *ctx, StageNode *body)
{
    add_prose(body, _("Start again, with no chips, no history and no statistics?"), COLOR_TEXT);
    add_prose(body,
              _("Your settings, your own tables and your progress in the drills carry over. Your "
                "career and your daily shoes are not touched."),
              COLOR_DIM);
    if (ctx->facts.is_saved)
        add_prose(body, _("The old game's file is kept beside the new one."), COLOR_DIM);
    StageNode *row = add_grid(body, WIDGET_GAP, 0);
    row->layout.padding.y = 10;
    add_button(row, (Button){"Keep playing", _("Keep playing"), .style = BUTTON_PRIMARY,
                             .request.kind = REQUEST_CLOSE_PANEL, .is_default = true});
    add_button(row, (Button){"Start again", _("Start again"), .request.kind = REQUEST_NEW_GAME});
    with_height(56, row);
}

const Panel NEW_GAME_PANEL = {.title = N_("New game"), .parent = &MENU_PANEL, .describe = describe};
