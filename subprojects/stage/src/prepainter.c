#include "prepainter.h"

#include "paint_job.h"

enum { AREA_WORTH_WAITING_FOR = 256 * 256, AREA_WORTH_A_THREAD = 160 * 160 };

struct Prepainter {
    Renderer *renderer;
    Uint32 done;
    PaintJob *job;
    bool is_holding_back; /* the picture of that job */
    StagePicture next;    /* waits for the job to stop; has no sprites at other times */
};

Prepainter *prepainter_new(Renderer *renderer, Uint32 done)
{
    Prepainter *prepainter = stage_allocate(sizeof *prepainter);
    prepainter->renderer = renderer;
    prepainter->done = done;
    return prepainter;
}

void prepainter_free(Prepainter *prepainter)
{
    if (prepainter->job)
        paint_job_end(prepainter->job, NULL);
    free(prepainter);
}

static void start(Prepainter *prepainter, const StagePicture *picture)
{
    Renderer *renderer = prepainter->renderer;
    if (stage_same_size(picture->size, renderer->size) &&
        textures_mark(&renderer->textures, picture) > 0)
        prepainter->job = paint_job_start(picture, &renderer->textures, false, prepainter->done);
}

void prepainter_ask(Prepainter *prepainter, const StagePicture *picture)
{
    if (prepainter->job) {
        paint_job_stop(prepainter->job);
        picture_copy(&prepainter->next, picture);
    } else {
        start(prepainter, picture);
    }
}

static void end_job(Prepainter *prepainter)
{
    Renderer *renderer = prepainter->renderer;
    const bool fits = stage_same_size(paint_job_picture(prepainter->job)->size, renderer->size);
    paint_job_end(prepainter->job, fits ? &renderer->textures : NULL);
    prepainter->job = NULL;
    prepainter->is_holding_back = false;
    start(prepainter, &prepainter->next);
    prepainter->next.count = 0;
}

void prepainter_collect(Prepainter *prepainter)
{
    if (!prepainter->job || !paint_job_is_finished(prepainter->job))
        return;
    end_job(prepainter);
    /* Now, rather than in the next frame. */
    textures_trim(&prepainter->renderer->textures, prepainter->renderer->size);
}

bool prepainter_holds_back(Prepainter *prepainter, const StagePicture *picture, Uint32 wake)
{
    Textures *textures = &prepainter->renderer->textures;
    if (prepainter->job) {
        prepainter_collect(prepainter);
    } else if (textures_mark(textures, picture) >= (float)AREA_WORTH_A_THREAD) {
        prepainter->job = paint_job_start(picture, textures, false, wake);
        prepainter->is_holding_back = true;
    }
    return prepainter->is_holding_back;
}

void prepainter_await(Prepainter *prepainter, const StagePicture *picture)
{
    float area = 0;
    for (size_t i = 0; i < picture->count && prepainter->job; i++) {
        const StageSprite *sprite = &picture->sprites[i];
        if (textures_lack(&prepainter->renderer->textures, sprite) &&
            paint_job_includes(prepainter->job, sprite->key))
            area += sprite->area.w * sprite->area.h;
    }
    if (area >= (float)AREA_WORTH_WAITING_FOR)
        end_job(prepainter);
}
