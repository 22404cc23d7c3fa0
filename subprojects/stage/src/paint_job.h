/* Painting a picture's bitmaps on a thread of its own. */
#pragma once

#include "textures.h"

typedef struct PaintJob PaintJob;

/* Paints a copy of the picture for `textures`, leaving out what those hold unless `afresh`. Sends
 * the event `done` once it has finished. */
PaintJob *paint_job_start(const StagePicture *picture, const Textures *textures, bool afresh,
                          Uint32 done);

const StagePicture *paint_job_picture(const PaintJob *job);
bool paint_job_includes(const PaintJob *job, uint64_t key);
bool paint_job_is_finished(PaintJob *job);

/* Has it finish after the bitmap that it is on. */
void paint_job_stop(PaintJob *job);

/* Waits for it, and frees it. What it painted goes to `textures`, or with NULL is thrown away. */
void paint_job_end(PaintJob *job, Textures *textures);

/* The copy has labels and recipes of its own. */
void picture_copy(StagePicture *copy, const StagePicture *picture);
