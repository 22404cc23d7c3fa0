/* The game in its window, as a program for stage's loop. */
#pragma once

#include "game/app/state.h"

#include <stage/loop.h>

/* The setup must outlive the app. If the save is damaged, too new or unwritable, this still returns
 * an app, which offers ways to recover. `failure` is set in either case. */
App *app_open(const SessionSetup *setup, Failure *failure);
void app_close(App *app);

/* The settings determine the window, so they can be read and overridden before there is a host. */
Settings *app_settings(App *app);

/* Settings are saved as they change, and on closing. This lets a caller report a failure to save
 * them after the window has gone. */
bool app_save_settings(App *app, Failure *failure);

/* Makes app_start open the lobby, or the game that was last played, rather than free play. */
void app_open_on_last_mode(App *app);

/* Call it once. The host must outlive the app. */
StageProgram app_start(App *app, const StageHost *host);

StageActivity app_activity(const App *app);

/* True once for each time that the player asks for the demonstration. */
bool app_take_demo_request(App *app);
