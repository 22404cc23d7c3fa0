/* Paints a picture that may come next, on another thread, so that its first frame finds every
 * bitmap in the cache. */
#pragma once

#include "renderer.h"

typedef struct Prepainter Prepainter;

/* Call prepainter_collect whenever the event `done` comes. */
Prepainter *prepainter_new(Renderer *renderer, Uint32 done);
void prepainter_free(Prepainter *prepainter);

/* Takes the place of any picture that was asked for before. */
void prepainter_ask(Prepainter *prepainter, const StagePicture *picture);
void prepainter_collect(Prepainter *prepainter);

/* Waits for a large bitmap that this picture needs, which is quicker than starting it again. */
void prepainter_await(Prepainter *prepainter, const StagePicture *picture);
