#include <stage/film.h>

#include "clips.h"
#include "offscreen_private.h"

#include <math.h>

_Static_assert((int)STAGE_FILM_SAMPLE_RATE == (int)CLIP_RATE, "Clips are mixed as they are");

typedef struct {
    Voice voice;
    size_t played; /* samples */
} Playing;

struct StageFilm {
    StageOffscreen *offscreen;
    StageSize size;
    uint8_t *planes;
    Clips clips;
    Playing playing[MAX_VOICES];
    size_t playing_count;
    int16_t *samples;
    uint64_t frames;
};

static void on_sound(void *context, StageSound sound)
{
    StageFilm *film = context;
    const Voice voice =
        clips_voice(&film->clips, stage_offscreen_host(film->offscreen)->assets, sound);
    if (voice.clip && film->playing_count < MAX_VOICES)
        film->playing[film->playing_count++] = (Playing){voice, 0};
}

static size_t pixel_count(const StageFilm *film)
{
    return (size_t)film->size.w * (size_t)film->size.h;
}

StageFilm *stage_film_new(StageOffscreen *offscreen)
{
    const StageHost *host = stage_offscreen_host(offscreen);
    StageFilm *film = stage_allocate(sizeof *film);
    film->offscreen = offscreen;
    film->size = host->size(host->context);
    film->planes = stage_allocate(pixel_count(film) * 3 / 2);
    film->samples = stage_allocate(CLIP_RATE * sizeof *film->samples);
    offscreen_listen(offscreen, (SoundListener){on_sound, film});
    return film;
}

void stage_film_free(StageFilm *film)
{
    offscreen_listen(film->offscreen, (SoundListener){0});
    clips_free(&film->clips);
    free(film->planes);
    free(film->samples);
    free(film);
}

/* BT.709's weights for red, green and blue in the limited range, in 65,536ths. */
typedef struct {
    int32_t red, green, blue, offset;
} Weights;

static const Weights LUMA = {11966, 40254, 4064, 16};
static const Weights CB = {-6596, -22189, 28785, 128};
static const Weights CR = {28784, -26145, -2639, 128};

static inline int32_t weigh(Weights weights, StageColor color)
{
    return weights.red * (int32_t)(color >> 16 & 0xFF) +
           weights.green * (int32_t)(color >> 8 & 0xFF) + weights.blue * (int32_t)(color & 0xFF) +
           weights.offset * 0x10000 + 0x8000;
}

/* A square of four pixels has a brightness for each, and one colour. */
static inline void convert_square(StageFilm *film, const StageBitmap *pixels, int32_t x, int32_t y)
{
    int32_t cb = 0;
    int32_t cr = 0;
    for (int32_t corner = 0; corner < 4; corner++) {
        const ptrdiff_t index = (ptrdiff_t)(y + corner / 2) * pixels->w + x + corner % 2;
        const StageColor color = pixels->pixels[index];
        film->planes[index] = (uint8_t)(weigh(LUMA, color) >> 16);
        cb += weigh(CB, color);
        cr += weigh(CR, color);
    }
    uint8_t *chroma =
        film->planes + pixel_count(film) + (ptrdiff_t)(y / 2) * (pixels->w / 2) + x / 2;
    chroma[0] = (uint8_t)(cb >> 18);
    chroma[pixel_count(film) / 4] = (uint8_t)(cr >> 18);
}

/* Converts only what has changed, since converting a whole frame costs as much as encoding it. */
static void convert_picture(StageFilm *film)
{
    Damage damage;
    const StageBitmap *pixels = offscreen_render(film->offscreen, &damage);
    for (const SDL_Rect *part = damage.rects; part < damage.rects + damage.count; part++) {
        const int32_t right = SDL_min(part->x + part->w, pixels->w);
        const int32_t bottom = SDL_min(part->y + part->h, pixels->h);
        for (int32_t y = SDL_max(part->y, 0) / 2 * 2; y < bottom; y += 2)
            for (int32_t x = SDL_max(part->x, 0) / 2 * 2; x < right; x += 2)
                convert_square(film, pixels, x, y);
    }
}

/* Compresses levels above the knee, to a ceiling low enough that an encoder does not clip. */
static int16_t soft_limit(float level)
{
    const float knee = 0.6F * INT16_MAX;
    const float room = 0.2F * INT16_MAX;
    const float excess = fabsf(level) - knee;
    return (int16_t)lroundf(excess > 0 ? copysignf(knee + room * tanhf(excess / room), level)
                                       : level);
}

static int16_t next_sample(StageFilm *film)
{
    float level = 0;
    for (size_t i = film->playing_count; i-- > 0;) {
        Playing *playing = &film->playing[i];
        if (playing->played < playing->voice.clip->count)
            level += (float)playing->voice.clip->samples[playing->played++] * playing->voice.volume;
        else
            *playing = film->playing[--film->playing_count];
    }
    return soft_limit(level);
}

StageFilmFrame stage_film_take(StageFilm *film)
{
    convert_picture(film);
    const uint64_t rate = (uint64_t)stage_offscreen_host(film->offscreen)->frames_per_second;
    const size_t count = (film->frames + 1) * CLIP_RATE / rate - film->frames * CLIP_RATE / rate;
    film->frames++;
    for (size_t i = 0; i < count; i++)
        film->samples[i] = next_sample(film);
    return (StageFilmFrame){film->planes, pixel_count(film) * 3 / 2, film->samples, count};
}
