/* --trace: what the window shows, as a line of JSON, for programs that watch or drive it. */
#pragma once

#include "game/app/app.h"

/* Prints a line for the picture of a game at rest, unless it would be the same as the last line,
 * whose text is kept in `last` for the caller to free(). */
void trace_print(App *app, const StagePicture *picture, char **last);
