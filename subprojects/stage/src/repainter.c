#include "repainter.h"

#include "assets_private.h"

/* Only its thread may write to it until `finished` is set. */
typedef struct {
    StagePicture picture;                   /* with assets of its own, since they keep caches */
    StageBitmap bitmaps[STAGE_MAX_SPRITES]; /* for the first sprite of each key */
    Uint32 done;
    SDL_atomic_t finished;
    SDL_Thread *thread;
} Job;

struct Repainter {
    Uint32 done;
    Job *job;
    StagePicture last;
};

static const void *rebased(const void *pointer, const StagePicture *from, const StagePicture *to)
{
    return pointer ? to->bytes + ((const char *)pointer - from->bytes) : NULL;
}

static void copy_picture(StagePicture *copy, const StagePicture *picture)
{
    stage_picture_begin(copy, picture->assets, picture->size);
    memcpy(copy->bytes, picture->bytes, picture->bytes_used);
    copy->bytes_used = picture->bytes_used;
    for (; copy->count < picture->count; copy->count++) {
        StageSprite *sprite = &copy->sprites[copy->count];
        *sprite = picture->sprites[copy->count];
        sprite->label = rebased(sprite->label, picture, copy);
        sprite->recipe = rebased(sprite->recipe, picture, copy);
    }
}

static bool is_first_of_its_key(const StagePicture *picture, size_t index)
{
    for (size_t i = 0; i < index; i++)
        if (picture->sprites[i].key == picture->sprites[index].key)
            return false;
    return true;
}

static int paint_all(void *context)
{
    Job *job = context;
    const StagePicture *picture = &job->picture;
    for (size_t i = 0; i < picture->count; i++)
        if (picture->sprites[i].painter && is_first_of_its_key(picture, i))
            job->bitmaps[i] = bitmap_of_sprite(picture->assets, &picture->sprites[i]);
    SDL_AtomicSet(&job->finished, true);
    SDL_PushEvent(&(SDL_Event){.type = job->done});
    return 0;
}

static Job *start_job(const StagePicture *picture, Uint32 done)
{
    Job *job = stage_allocate(sizeof *job);
    copy_picture(&job->picture, picture);
    job->picture.assets = stage_assets_open(picture->assets->folder);
    job->done = done;
    job->thread = SDL_CreateThread(paint_all, "repaint", job);
    if (!job->thread)
        paint_all(job);
    return job;
}

/* With no renderer, what it painted is thrown away. */
static void end_job(Job *job, Renderer *renderer)
{
    SDL_WaitThread(job->thread, NULL);
    if (renderer)
        renderer_resize(renderer, job->picture.size);
    /* If a file failed to load, keep nothing. The program's own assets will then report it. */
    const bool keeps = renderer && !stage_assets_error(job->picture.assets);
    for (size_t i = 0; i < job->picture.count; i++) {
        if (keeps && job->bitmaps[i].pixels)
            textures_add(&renderer->textures, job->picture.sprites[i].key, job->bitmaps[i]);
        else
            stage_bitmap_free(&job->bitmaps[i]);
    }
    stage_assets_close(job->picture.assets);
    free(job);
}

Repainter *repainter_new(Uint32 done)
{
    Repainter *repainter = stage_allocate(sizeof *repainter);
    repainter->done = done;
    return repainter;
}

void repainter_free(Repainter *repainter)
{
    if (repainter->job)
        end_job(repainter->job, NULL);
    free(repainter);
}

const StagePicture *repainter_choose(Repainter *repainter, Renderer *renderer,
                                     const StagePicture *picture)
{
    if (repainter->job && SDL_AtomicGet(&repainter->job->finished)) {
        copy_picture(&repainter->last, &repainter->job->picture);
        repainter->last.assets = picture->assets;
        end_job(repainter->job, renderer);
        repainter->job = NULL;
    }
    if (!repainter->last.assets || stage_same_size(picture->size, renderer->size))
        copy_picture(&repainter->last, picture);
    else if (!repainter->job)
        repainter->job = start_job(picture, repainter->done);
    return &repainter->last;
}
