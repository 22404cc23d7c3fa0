/* The parts of the app, for its own files. */
#pragma once

#include "game/app/state.h"
#include "game/shell/request.h"

/* input.c: where input goes: to the controls first, and what they leave to the panel or the mode.
 */
void input_take(App *app, const StageInput *input);

/* modes.c: which modes there are, and which are on. */

/* A game takes the place of the game and of any aside; an aside, of any other aside. */
bool modes_open(App *app, const Request *request);
void modes_leave_overlay(App *app);

/* Offers a request to the aside, and then to the game, which comes to the front if it takes it. */
bool modes_act(App *app, const Request *request);

/* Closes those that have been left. No function of theirs may be running. */
void modes_close_left(App *app);
void modes_close_all(App *app);

/* Tells the drawer how things stand now. */
void modes_brief_drawer(App *app);

/* opening.c: where the window opens: in the lobby at a first start, and later where the player left
 * off. */

/* Free play is on already. Any flag that sets up a game leaves it on. */
void opening_choose(App *app);

/* Notes where the player is, for the next start. */
void opening_update(App *app);

Request opening_lobby_request(const App *app);

/* picture.c: the whole picture: the table, the mode's controls, any open panel and the rail's
 * message. */
void picture_draw(App *app, StagePicture *picture, float between);

/* recovery.c: what becomes of a saved game that cannot be used, whether that is found at the start
 * or later. */

/* An unsaved game, to hold the place of one that will not open. */
Session *recovery_stand_in(const SessionSetup *setup);

/* Stops play and asks the player what to do, if there is trouble with the save. No function of a
 * mode may be running. */
void recovery_update(App *app);

/* The ways on. Each returns whether there is a game again. */
bool recovery_try_again(App *app);
bool recovery_set_aside(App *app);
bool recovery_play_unsaved(App *app);

/* requests.c: does what panels and modes ask for. */

/* The context is the app. Returns whether it was done. */
bool requests_grant(void *context, const Request *request);
