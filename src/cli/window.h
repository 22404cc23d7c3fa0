/* What blackjack-window does besides showing the game. */
#pragma once

#include "cli/flags.h"
#include "game/app/app.h"
#include "store/session.h"

#include <stage/assets.h>

/* `blackjack chart --output`: writes the chart as a PNG page to print. */
ExitStatus write_chart_file(const Options *options, StageAssets *assets);

/* `blackjack demo --record`: runs the window's loop off screen, and records it as a video. It
 * reports any failure itself, except an asset that failed to load. */
ExitStatus record_demo(const Options *options, const SessionSetup *setup, StageAssets *assets);

/* `--trace`: prints what the window shows as a line of JSON, for programs that watch or drive it.
 * It prints nothing while the picture is moving, or if the line equals the previous one, which is
 * kept in `last` for the caller to free(). */
void trace_print(App *app, const StagePicture *picture, char **last);
