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

/* For a picture that can wait a moment. Returns true while it is being painted, if there is much to
 * paint; the event `wake` then comes once that is done. */
bool prepainter_holds_back(Prepainter *prepainter, const StagePicture *picture, Uint32 wake);

/* Waits for the thread if this picture needs much of its work, which is quicker than redoing it. */
void prepainter_await(Prepainter *prepainter, const StagePicture *picture);
