/* Sounds as samples, at a few pitches, for both the speaker and a recording. */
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
    uint32_t variations; /* a count, not a random number, so that a recording is repeatable */
} Clips;

typedef struct {
    const Clip *clip; /* NULL if there is nothing to hear; valid until clips_free */
    float volume;
} Voice;

Voice clips_voice(Clips *clips, StageAssets *assets, StageSound sound);
void clips_free(Clips *clips);
