/* Sounds as samples, at a few pitches: what the speaker and a recording both mix. */
#pragma once

#include <stage/loop.h>

enum { CLIP_RATE = 44100, MAX_CLIPS = 128, MAX_VOICES = 16 };

/* One channel. */
typedef struct {
    uint64_t key;
    int16_t *samples;
    size_t count;
} Clip;

/* All zeros is ready for use. */
typedef struct {
    Clip clips[MAX_CLIPS];
    size_t count;
    uint32_t variations; /* so far: the same sounds in the same order always vary alike */
} Clips;

typedef struct {
    const Clip *clip; /* NULL if there is nothing to hear; good until clips_free */
    float volume;
} Voice;

Voice clips_voice(Clips *clips, StageAssets *assets, StageSound sound);
void clips_free(Clips *clips);
