/* A file of H.264 and AAC in the making, by ffmpeg. It has its name only once it is whole. */
#pragma once

#include "store/failure.h"

#include <stage/film.h>

typedef struct Video Video;

/* The size must be even both ways. Until video_close, an interruption such as Ctrl-C is held back
 * and makes video_write fail. */
Video *video_open(const char *name, StageSize size, int32_t frames_per_second, Failure *failure);

bool video_write(Video *video, StageFilmFrame frame, Failure *failure);

/* Gives the file its name. */
bool video_finish(Video *video, Failure *failure);

/* Removes all trace of a video that was not finished. */
void video_close(Video *video);
