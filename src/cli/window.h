/* What blackjack-window does besides showing the game. */
#pragma once

#include "cli/flags.h"
#include "game/app/app.h"
#include "store/session.h"

#include <stage/assets.h>

/* chart_file.c: blackjack chart --output: the chart as a page to print. */
ExitStatus write_chart_file(const Options *options, StageAssets *assets);

/* record.c: `blackjack demo --record`: the window's own loop, stepped off screen and into a video.
 */

/* Anything but STATUS_DONE has been reported, unless an asset failed to load. */
ExitStatus record_demo(const Options *options, const SessionSetup *setup, StageAssets *assets);

/* trace.c: --trace: what the window shows, as a line of JSON, for programs that watch or drive it.
 */

/* Prints a line for the picture of a game at rest, unless it would be the same as the last line,
 * whose text is kept in `last` for the caller to free(). */
void trace_print(App *app, const StagePicture *picture, char **last);
