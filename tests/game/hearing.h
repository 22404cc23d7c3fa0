/* A screen reader for a Player: it keeps the last outline, and all that has been spoken. */
#pragma once

#include "game/player.h"

typedef struct {
    StageReader *reader;
    StageOutline *outline;
    char speech[1 << 15]; /* since it was last taken, with a space between sentences */
} Hearing;

/* Turns it on, and returns with the picture at rest. End it after the player has left. */
Hearing *hearing_begin(Player *player);
void hearing_end(Hearing *hearing);

/* Returns what has been spoken, and forgets it. */
Words hearing_take(Hearing *hearing);

/* The item of exactly this name, or NULL. */
const StageItem *hearing_find(const Hearing *hearing, const char *name);

/* Whether the two have the same outline, and have been told the same. */
bool hearings_agree(const Hearing *one, const Hearing *other);
