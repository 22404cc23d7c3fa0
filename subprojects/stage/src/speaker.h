/* An open audio device mixes silence for ever, so it is opened for a sound and closed when idle. */
#pragma once

#include "clips.h"

#include <SDL_mixer.h>

/* All zeros is ready for use. */
typedef struct {
    bool open;
    StageNanoseconds next_try; /* after a failure, when to look for a device again */
    StageNanoseconds last_played;
    Clips clips;
    Mix_Chunk chunks[MAX_VOICES]; /* what each of the mixer's channels last played */
} Speaker;

void speaker_play(Speaker *speaker, StageAssets *assets, StageSound sound, StageNanoseconds now);

/* When it should be closed, or STAGE_FOREVER. */
StageNanoseconds speaker_idle_time(const Speaker *speaker);

/* The next sound opens whichever device there is by then. */
void speaker_close(Speaker *speaker);
