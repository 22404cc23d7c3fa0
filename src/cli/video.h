/* An H.264 and AAC video being encoded by ffmpeg. The file gets its real name only once it is
 * complete. */
#pragma once

#include "store/failure.h"

#include <stage/film.h>

typedef struct Video Video;

/* The width and the height must be even. Until video_close, signals such as Ctrl-C are blocked, and
 * make video_write fail instead. */
Video *video_open(const char *name, StageSize size, int32_t frames_per_second, Failure *failure);

bool video_write(Video *video, StageFilmFrame frame, Failure *failure);

/* Finishes encoding, and renames the file to its real name. */
bool video_finish(Video *video, Failure *failure);

/* Frees the video, and deletes its temporary files. */
void video_close(Video *video);
