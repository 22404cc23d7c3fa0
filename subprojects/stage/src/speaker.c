#include "speaker.h"

#include <SDL.h>

/* Looking for a device can take a frame's time, so it is not done for every sound. */
enum { BUFFER_SAMPLES = 1024, IDLE_SECONDS = 8, RETRY_SECONDS = 3 };

static bool open_device(void)
{
    /* Audio that did not start must not be quit: SDL would count that against its events too. */
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return false;
    /* No change of format is allowed, so SDL converts the clips' own to the device's. */
    if (Mix_OpenAudioDevice(CLIP_RATE, AUDIO_S16SYS, 1, BUFFER_SAMPLES, NULL, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    Mix_AllocateChannels(MAX_VOICES);
    return true;
}

void speaker_play(Speaker *speaker, StageAssets *assets, StageSound sound, StageNanoseconds now)
{
    if (!speaker->open && now >= speaker->next_try) {
        speaker->open = open_device();
        if (!speaker->open)
            speaker->next_try = now + RETRY_SECONDS * STAGE_SECOND;
    }
    if (!speaker->open)
        return;
    speaker->last_played = now;
    const Voice voice = clips_voice(&speaker->clips, assets, sound);
    const int channel = Mix_GroupAvailable(-1);
    if (!voice.clip || channel < 0)
        return;
    Mix_Chunk *chunk = &speaker->chunks[channel];
    *chunk = (Mix_Chunk){.abuf = (Uint8 *)voice.clip->samples,
                         .alen = (Uint32)(voice.clip->count * sizeof *voice.clip->samples),
                         .volume = (Uint8)(voice.volume * MIX_MAX_VOLUME)};
    Mix_PlayChannel(channel, chunk, 0);
}

StageNanoseconds speaker_idle_time(const Speaker *speaker)
{
    return speaker->open ? speaker->last_played + IDLE_SECONDS * STAGE_SECOND : STAGE_FOREVER;
}

/* SDL's audio is stopped too, or it would go on talking to a sound server that has gone. */
void speaker_close(Speaker *speaker)
{
    if (!speaker->open)
        return;
    Mix_CloseAudio();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    clips_free(&speaker->clips);
    speaker->open = false;
}
