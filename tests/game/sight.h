/* What a picture shows, read from its sprites. */
#pragma once

#include "game/scene/scene.h"

#include <stage/picture.h>

typedef struct {
    char text[3000];
} Texts;

/* Its lines of text, with spaces between them. */
Texts all_texts(const StagePicture *picture);
bool says(const StagePicture *picture, const char *part);
void expect_said(const StagePicture *picture, const char *part);

/* The first sprite with just this text or file name, or NULL. */
const StageSprite *find_label(const StagePicture *picture, const char *label);
bool is_card(const StageSprite *sprite);
bool is_card_face(const StageSprite *sprite);

/* The place of the first sprite that differs, or -1. With `any_faces`, all faces are alike. */
int32_t first_difference(const StagePicture *a, const StagePicture *b, bool any_faces);

/* Its cards, totals, results and chips must be those of the view. */
void expect_scene_is(const Scene *scene, const BjView *view);
