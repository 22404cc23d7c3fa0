/* What the player can do about a saved game that will not open. */
#include "game/panels/panel.h"

static void go_on_with(Game *game, const SessionSetup *setup, const char *notice)
{
    Session *session = session_open(setup, &game->trouble);
    if (!session)
        return;
    game_adopt(game, session);
    panels_close(game, 0);
    game_notify(game, notice, COLOR_TEXT);
}

static void set_aside(void *context, int32_t unused)
{
    (void)unused;
    Game *game = context;
    Path kept;
    if (folder_set_aside(game->setup->folder, &kept, &game->trouble))
        go_on_with(game, game->setup, words("The old file is kept as %s", kept.text).text);
}

static void play_unsaved(void *context, int32_t unused)
{
    (void)unused;
    Game *game = context;
    SessionSetup setup = *game->setup;
    setup.folder = setup.tables_folder = NULL;
    go_on_with(game, &setup, "This game is not being saved.");
}

static void draw(Column *column)
{
    Frame *frame = column->frame;
    const Failure *trouble = &frame->game->trouble;
    const bool unreadable = trouble->kind == FAILURE_DAMAGED || trouble->kind == FAILURE_NEWER;
    column_text(column, trouble->text, COLOR_TEXT);
    column_skip(column, 12);
    if (unreadable)
        widget_button(frame, column_row(column, 56),
                      (Button){.label = "Set it aside and start afresh",
                               .style = BUTTON_PRIMARY,
                               .handler = set_aside,
                               .is_default = true});
    widget_button(frame, column_row(column, 56),
                  (Button){.label = "Play without saving", .handler = play_unsaved});
    widget_button(frame, column_row(column, 56),
                  (Button){.label = "Quit", .handler = game_quit, .is_default = !unreadable});
}

const Panel TROUBLE_PANEL = {.title = "Your saved game", .draw = draw};
