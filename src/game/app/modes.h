/* Which modes there are, and which are on. */
#pragma once

#include "game/app/state.h"

/* A game takes the place of the game and of any aside; an aside, of any other aside. */
bool modes_open(App *app, const Request *request);
void modes_leave_aside(App *app);

/* Offers a request to the aside, and then to the game, which comes to the front if it takes it. */
bool modes_act(App *app, const Request *request);

/* Closes those that have been left. No function of theirs may be running. */
void modes_close_left(App *app);
void modes_close_all(App *app);

/* Tells the drawer how things stand now. */
void modes_brief_drawer(App *app);
