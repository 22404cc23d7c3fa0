/* An offscreen host's picture and sound, frame by frame, in formats for a video encoder. */
#pragma once

#include <stage/offscreen.h>

enum { STAGE_FILM_SAMPLE_RATE = 44100 };

typedef struct StageFilm StageFilm;

/* Valid until the next frame is taken. */
typedef struct {
    const uint8_t *planes; /* Y, Cb and Cr at 4:2:0, by BT.709, in the limited range */
    size_t plane_bytes;
    const int16_t *samples; /* one channel, from this frame until the next */
    size_t sample_count;
} StageFilmFrame;

/* The host's size must be even both ways and must not change. Only the film may render it. */
StageFilm *stage_film_new(StageOffscreen *offscreen);
void stage_film_free(StageFilm *film);

/* Once after each frame of the loop. */
StageFilmFrame stage_film_take(StageFilm *film);
