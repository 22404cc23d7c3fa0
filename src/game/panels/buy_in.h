/* What the Buy in panel offers first. */
#pragma once

#include "game/scene/words.h"

Words buy_in_usual(const BjRules *rules);
