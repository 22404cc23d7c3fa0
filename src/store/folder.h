/* The data folder, and the files in it. */
#pragma once

#include "store/failure.h"

#include <limits.h>

typedef struct {
    char text[PATH_MAX];
} Path;

/* `given`, or if that is NULL the user's own: $XDG_DATA_HOME/blackjack or
 * ~/.local/share/blackjack. Nothing is created. */
bool folder_choose(const char *given, Path *folder, Failure *failure);

/* Where a folder's game is saved. */
Path folder_save_file(const char *folder);

/* Renames a save that cannot be opened, unchanged, so that the next game starts afresh. `kept` is
 * its new path. */
bool folder_set_aside(const char *folder, Path *kept, Failure *failure);

/* The rest is for the store itself. */

/* Creates the folder if need be, and locks it until the descriptor is closed. -1 on failure. */
int folder_lock(const char *folder, Failure *failure);

/* A new file is put together as a draft, so that no crash leaves half of one under a real name.
 * This removes any earlier draft and says where the next goes. */
Path folder_clear_draft(const char *folder);

/* Makes the draft the save of a folder that has none. */
bool folder_adopt_draft(const char *folder, Failure *failure);

/* Gives the draft a dated name beside the save. */
bool folder_keep_draft(const char *folder, Path *kept, Failure *failure);
