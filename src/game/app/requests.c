#include "game/app/parts.h"

static bool grant(App *app, const Request *request)
{
    switch (request->kind) {
    case REQUEST_TOGGLE_PANEL:
        if (drawer_panel(&app->drawer) == request->panel)
            drawer_close(&app->drawer);
        else
            drawer_open(&app->drawer, request);
        return true;
    case REQUEST_OPEN_PANEL:
        drawer_open(&app->drawer, request);
        return true;
    case REQUEST_CLOSE_PANEL:
        drawer_close(&app->drawer);
        return true;
    case REQUEST_SCROLL:
        drawer_scroll(&app->drawer, request->number);
        return true;
    case REQUEST_OPEN_MODE:
        return modes_open(app, request);
    case REQUEST_LEAVE:
        app->shell.notice.text[0] = '\0';
        modes_leave_overlay(app);
        if (request->panel)
            drawer_open(&app->drawer, request);
        return true;
    case REQUEST_DEMO:
        app->wants_demo = true;
        return true;
    case REQUEST_QUIT:
        app->quitting = true;
        return true;
    case REQUEST_TRY_AGAIN:
        return recovery_try_again(app);
    case REQUEST_SET_ASIDE:
        return recovery_set_aside(app);
    case REQUEST_PLAY_UNSAVED:
        return recovery_play_unsaved(app);
    default:
        return modes_act(app, request);
    }
}

bool requests_grant(void *context, const Request *request)
{
    modes_update_drawer(context);
    const bool done =
        drawer_may_close(&((App *)context)->drawer, request) && grant(context, request);
    modes_update_drawer(context);
    return done;
}
