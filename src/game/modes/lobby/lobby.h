/* The four ways to play, each with a word on where the player stands. It stands in front of the
 * game that is on, whose ModeId is the request's `number`. */
#pragma once

#include "game/modes/mode.h"

enum { LOBBY_KEY = 'l' };

#define NOT_SAVED "Nothing is saved, as --seed or --stack was given without --data-dir."

/* The demo is not saved either, but nobody expects it to be. */
static inline bool lobby_warns_unsaved(const SessionSetup *setup)
{
    return !setup->folder && (setup->seed_given || setup->stack);
}

extern const Mode LOBBY_MODE;
