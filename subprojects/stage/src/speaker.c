#include "speaker.h"

#include "assets_private.h"
#include "hash.h"

enum { SAMPLE_RATE = 44100, BUFFER_SAMPLES = 1024, IDLE_SECONDS = 8 };

static Mix_Chunk *load(Speaker *speaker, StageAssets *assets, const char *name)
{
    const uint64_t key = hash_bytes(HASH_START, name, strlen(name));
    for (size_t i = 0; i < speaker->count; i++)
        if (speaker->sounds[i].key == key)
            return speaker->sounds[i].chunk;
    if (speaker->count == MAX_SOUNDS)
        return NULL;
    const Path path = assets_path(assets, name);
    Mix_Chunk *chunk = Mix_LoadWAV(path.text);
    if (chunk)
        speaker->sounds[speaker->count++] = (Sound){key, chunk};
    else
        assets_fail(assets, path.text, Mix_GetError());
    return chunk;
}

void speaker_play(Speaker *speaker, StageAssets *assets, const char *name, float volume,
                  StageNanoseconds now)
{
    if (!speaker->open && !speaker->absent) {
        speaker->open = Mix_OpenAudio(SAMPLE_RATE, MIX_DEFAULT_FORMAT, 2, BUFFER_SAMPLES) == 0;
        speaker->absent = !speaker->open;
    }
    Mix_Chunk *chunk = speaker->open ? load(speaker, assets, name) : NULL;
    if (!chunk)
        return;
    Mix_VolumeChunk(chunk, (int)(volume * MIX_MAX_VOLUME));
    Mix_PlayChannel(-1, chunk, 0);
    speaker->last_played = now;
}

StageNanoseconds speaker_idle_time(const Speaker *speaker)
{
    return speaker->open ? speaker->last_played + IDLE_SECONDS * STAGE_SECOND : STAGE_FOREVER;
}

void speaker_close(Speaker *speaker)
{
    if (!speaker->open)
        return;
    while (speaker->count > 0)
        Mix_FreeChunk(speaker->sounds[--speaker->count].chunk);
    Mix_CloseAudio();
    speaker->open = false;
}
