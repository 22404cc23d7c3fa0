/* The lobby: the four ways to play, each with a line on the player's progress. It is an overlay,
 * and the request's `number` is the ModeId of the game behind it. */
#pragma once

#include "game/modes/mode.h"

enum { LOBBY_KEY = 'l' };

#define NOT_SAVED _("Nothing is saved, as --seed or --stack was given without --data-dir.")

/* Whether to warn that nothing is saved. The demo is not saved either, but needs no warning. */
static inline bool lobby_warns_unsaved(const SessionSetup *setup)
{
    return !setup->folder && (setup->seed_given || setup->stack);
}

extern const Mode LOBBY_MODE;
