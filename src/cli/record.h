/* `blackjack demo --record`: the window's own loop, stepped off screen and into a video. */
#pragma once

#include "cli/options.h"
#include "store/session.h"

#include <stage/assets.h>

/* Anything but STATUS_DONE has been reported, unless an asset failed to load. */
ExitStatus record_demo(const Options *options, const SessionSetup *setup, StageAssets *assets);
