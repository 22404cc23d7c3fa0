#include "clips.h"

#include "assets_private.h"
#include "hash.h"

#include <math.h>

enum { CENTS_PER_OCTAVE = 1200 };

/* Few pitches, since each is worked out once and kept. The two arrays' lengths share no factor, so
 * a run of sounds does not fall into a pattern that the ear can follow. */
static const int32_t CENTS_OFF[] = {0, 70, -35, 35, -70, 35, -35};
static const float LEVELS[] = {1, 0.86F, 0.95F, 0.8F, 0.91F};

/* The pitch is changed by resampling, as if the file had another sample rate. */
static Clip load(const char *path, int32_t cents)
{
    SDL_AudioSpec spec;
    Uint8 *bytes = NULL;
    Uint32 length = 0;
    if (!SDL_LoadWAV(path, &spec, &bytes, &length))
        return (Clip){0};
    const int rate = (int)lround(spec.freq * exp2((double)cents / CENTS_PER_OCTAVE));
    Clip clip = {0};
    SDL_AudioCVT job;
    if (SDL_BuildAudioCVT(&job, spec.format, spec.channels, rate, AUDIO_S16SYS, 1, CLIP_RATE) >=
        0) {
        clip.samples = stage_allocate((size_t)length * (size_t)job.len_mult + 1);
        job.buf = memcpy(clip.samples, bytes, length);
        job.len = (int)length;
        clip.count = SDL_ConvertAudio(&job) == 0 ? (size_t)job.len_cvt / sizeof *clip.samples : 0;
    }
    SDL_FreeWAV(bytes);
    if (!clip.samples)
        return clip;
    int16_t *const oversized = clip.samples;
    const size_t size = clip.count * sizeof *oversized;
    clip.samples = memcpy(stage_allocate(size + 1), oversized, size);
    free(oversized);
    return clip;
}

static const Clip *find(Clips *clips, StageAssets *assets, const char *name, int32_t cents)
{
    const uint64_t key =
        hash_bytes(hash_bytes(HASH_START, &cents, sizeof cents), name, strlen(name));
    for (size_t i = 0; i < clips->count; i++)
        if (clips->clips[i].key == key)
            return &clips->clips[i];
    if (clips->count == MAX_CLIPS)
        return NULL;
    const Path path = assets_path(assets, name);
    Clip clip = load(path.text, cents);
    if (!clip.samples) {
        assets_fail(assets, path.text, SDL_GetError());
        return NULL;
    }
    clip.key = key;
    clips->clips[clips->count] = clip;
    return &clips->clips[clips->count++];
}

Voice clips_voice(Clips *clips, StageAssets *assets, StageSound sound)
{
    int32_t cents = 0;
    float volume = stage_clamp(sound.volume, 0, 1);
    if (sound.varied) {
        cents = CENTS_OFF[clips->variations % SDL_arraysize(CENTS_OFF)];
        volume *= LEVELS[clips->variations++ % SDL_arraysize(LEVELS)];
    }
    return (Voice){find(clips, assets, sound.name, cents), volume};
}

void clips_free(Clips *clips)
{
    while (clips->count > 0)
        free(clips->clips[--clips->count].samples);
}
