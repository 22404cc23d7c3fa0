/* Has the worker review each finished round, and saves what it finds. */
#pragma once

#include "game/play/state.h"

/* Called whenever the table is calm. */
void reviewing_attend(LiveTable *live);
