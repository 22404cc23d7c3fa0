/* A picture as a PNG file. */
#pragma once

#include <stage/picture.h>

#include <stdio.h>

/* Renders it in software. False if it could not be written; the file is left open either way. */
bool stage_write_png(const StagePicture *picture, FILE *file);
