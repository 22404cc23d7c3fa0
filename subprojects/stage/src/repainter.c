#include "repainter.h"

#include "paint_job.h"

struct Repainter {
    Uint32 done;
    PaintJob *job;
    StagePicture last;
};

Repainter *repainter_new(Uint32 done)
{
    Repainter *repainter = stage_allocate(sizeof *repainter);
    repainter->done = done;
    return repainter;
}

void repainter_free(Repainter *repainter)
{
    if (repainter->job)
        paint_job_end(repainter->job, NULL);
    free(repainter);
}

const StagePicture *repainter_choose(Repainter *repainter, Renderer *renderer,
                                     const StagePicture *picture)
{
    if (repainter->job && paint_job_is_finished(repainter->job)) {
        picture_copy(&repainter->last, paint_job_picture(repainter->job));
        repainter->last.assets = picture->assets;
        renderer_resize(renderer, repainter->last.size);
        paint_job_end(repainter->job, &renderer->textures);
        repainter->job = NULL;
    }
    if (!repainter->last.assets || stage_same_size(picture->size, renderer->size))
        picture_copy(&repainter->last, picture);
    else if (!repainter->job)
        repainter->job = paint_job_start(picture, &renderer->textures, true, repainter->done);
    return &repainter->last;
}
