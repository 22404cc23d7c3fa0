/* What a mode describes besides a table: a page that fills the window, or a strip along its top. */
#pragma once

#include "game/screen/widgets.h"

/* Adds the wall and the heading, and returns the body: a column that takes the rest of the view,
 * which is 1,200 by 540 units in the least window. The page scrolls if it needs more. A body that
 * is given a `most_width` or a `most_height` is centred. */
StageNode *page_open(Frame *frame, const char *id, const char *title, const char *subtitle);

/* At the left of the bar. Esc presses it. */
void page_back_button(Frame *frame, Button button);

/* Returns the strip: a row whose height is set by the window alone, so that the table below never
 * shifts. Its type shrinks to fit. It begins with a name over a line, unless `name` is NULL. */
StageNode *strip_open(Frame *frame, const char *name, const char *line, StageColor line_color);

/* The room that the Lobby button takes in the top left corner. */
float lobby_button_room(const Frame *frame);
