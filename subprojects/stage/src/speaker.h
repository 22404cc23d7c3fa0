/* Sound. An open device mixes silence for ever, so it is opened for a sound and closed when idle.
 */
#pragma once

#include <stage/loop.h>

#include <SDL_mixer.h>

enum { MAX_SOUNDS = 32 };

typedef struct {
    uint64_t key;
    Mix_Chunk *chunk;
} Sound;

/* All zeros is ready for use. */
typedef struct {
    bool open;
    bool absent; /* there is no device, which means silence */
    StageNanoseconds last_played;
    Sound sounds[MAX_SOUNDS];
    size_t count;
} Speaker;

void speaker_play(Speaker *speaker, StageAssets *assets, const char *name, float volume,
                  StageNanoseconds now);

/* When it should be closed, or STAGE_FOREVER. */
StageNanoseconds speaker_idle_time(const Speaker *speaker);
void speaker_close(Speaker *speaker);
