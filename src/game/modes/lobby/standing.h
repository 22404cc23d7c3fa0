/* Where the player stands in each game, in a line for the lobby. */
#pragma once

#include "career/daily.h"
#include "game/scene/words.h"
#include "game/shell/slots.h"

#include "career/date.h"

typedef struct {
    Words line;
    float progress; /* 0 to 1; negative for a game that has no end */
} Standing;

Standing standing_in_free_play(Session *home);

/* False if the slot's save cannot be read. */
bool standing_in_slot(Slots *slots, SaveSlot slot, Date today, Standing *standing,
                      Failure *failure);

/* For a daily try that is begun and not over. */
Standing standing_in_try(const DailyTry *attempt, Date today);
