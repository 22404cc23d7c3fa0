/* A sound, as a program asks for it. */
#pragma once

#include <stdbool.h>

typedef struct {
    const char *name; /* an asset */
    float volume;     /* 0 to 1 */
    bool varied;      /* a little different each time in pitch and level, as real things are */
} StageSound;
