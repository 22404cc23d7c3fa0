#include "paint_job.h"

#include "assets_private.h"

/* Once the thread has started, only it writes: to the bitmaps, and to the picture's assets. */
struct PaintJob {
    StagePicture picture; /* with assets of its own, since they keep caches */
    const StageSprite *wanted[STAGE_MAX_SPRITES];
    StageBitmap bitmaps[STAGE_MAX_SPRITES];
    size_t count;
    bool in_software;
    Uint32 done;
    SDL_atomic_t stopped, finished;
    SDL_Thread *thread;
};

static const void *rebased(const void *pointer, const StagePicture *from, const StagePicture *to)
{
    return pointer ? to->bytes + ((const char *)pointer - from->bytes) : NULL;
}

void picture_copy(StagePicture *copy, const StagePicture *picture)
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

static int paint_all(void *context)
{
    PaintJob *job = context;
    for (size_t i = 0; i < job->count && !SDL_AtomicGet(&job->stopped); i++)
        job->bitmaps[i] = bitmap_of_sprite(job->picture.assets, job->wanted[i], job->in_software);
    SDL_AtomicSet(&job->finished, true);
    SDL_PushEvent(&(SDL_Event){.type = job->done});
    return 0;
}

PaintJob *paint_job_start(const StagePicture *picture, const Textures *textures, bool afresh,
                          Uint32 done)
{
    PaintJob *job = stage_allocate(sizeof *job);
    picture_copy(&job->picture, picture);
    for (size_t i = 0; i < picture->count; i++) {
        const StageSprite *sprite = &job->picture.sprites[i];
        if (sprite->painter && (afresh || textures_lack(textures, sprite)) &&
            !paint_job_includes(job, sprite->key))
            job->wanted[job->count++] = sprite;
    }
    job->picture.assets = stage_assets_open(picture->assets->folder);
    job->in_software = !textures->sdl;
    job->done = done;
    job->thread = SDL_CreateThread(paint_all, "paint", job);
    if (!job->thread)
        paint_all(job);
    return job;
}

const StagePicture *paint_job_picture(const PaintJob *job)
{
    return &job->picture;
}

bool paint_job_includes(const PaintJob *job, uint64_t key)
{
    for (size_t i = 0; i < job->count; i++)
        if (job->wanted[i]->key == key)
            return true;
    return false;
}

bool paint_job_is_finished(PaintJob *job)
{
    return SDL_AtomicGet(&job->finished);
}

void paint_job_stop(PaintJob *job)
{
    SDL_AtomicSet(&job->stopped, true);
}

void paint_job_end(PaintJob *job, Textures *textures)
{
    if (!textures)
        paint_job_stop(job);
    SDL_WaitThread(job->thread, NULL);
    /* If a file failed to load, keep nothing. The program's own assets will then report it. */
    const bool keeps = textures && !stage_assets_error(job->picture.assets);
    for (size_t i = 0; i < job->count; i++) {
        if (keeps && job->bitmaps[i].pixels && textures_lack(textures, job->wanted[i]))
            textures_add(textures, job->wanted[i]->key, job->bitmaps[i]);
        else
            stage_bitmap_free(&job->bitmaps[i]);
    }
    stage_assets_close(job->picture.assets);
    free(job);
}
