#include "game/app/recovery.h"

#include "game/app/modes.h"

void recovery_begin(App *app, const Failure *failure)
{
    app->trouble = *failure;
    drawer_open(&app->drawer, &(Request){.panel = &TROUBLE_PANEL});
}

static bool go_on_with(App *app, const SessionSetup *setup, const char *notice)
{
    Session *session = session_open(setup, &app->trouble);
    if (!session)
        return false;
    modes_close_all(app);
    session_close(app->home);
    app->home = session;
    app->trouble.kind = FAILURE_NONE;
    modes_open(app, &(Request){.mode = MODE_FREE});
    drawer_close(&app->drawer);
    shell_notify(&app->shell, notice, COLOR_TEXT);
    return true;
}

bool recovery_set_aside(App *app)
{
    Path kept;
    return folder_set_aside(app->setup->folder, &kept, &app->trouble) &&
           go_on_with(app, app->setup, words("The old file is kept as %s", kept.text).text);
}

bool recovery_play_unsaved(App *app)
{
    SessionSetup setup = *app->setup;
    setup.folder = setup.tables_folder = NULL;
    return go_on_with(app, &setup, "This game is not being saved.");
}
