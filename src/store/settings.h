/* Named integers, such as the window's settings. New game keeps them. */
#pragma once

#include "store/save.h"

#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *key;
    int64_t value;
} Setting;

/* `fallback` if the key was never set, or cannot be read. */
int64_t settings_get(Save *save, const char *key, int64_t fallback);

/* Saves all of them, or none. */
bool settings_put(Save *save, const Setting *settings, size_t count, Failure *failure);
