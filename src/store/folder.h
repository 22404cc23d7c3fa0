/* The data folder, and the files in it. */
#pragma once

#include "store/failure.h"

#include <limits.h>

typedef struct {
    char text[PATH_MAX];
} Path;

/* Each way to play is saved in a file of its own, so that damage to one spares the others. */
typedef enum { SLOT_FREE, SLOT_CAREER, SLOT_DAILY, SLOT_LESSON } SaveSlot;

/* `given`, or if that is NULL the user's own: $XDG_DATA_HOME/blackjack or
 * ~/.local/share/blackjack. Nothing is created. */
bool folder_choose(const char *given, Path *folder, Failure *failure);

Path folder_save_file(const char *folder, SaveSlot slot);

/* The rest is for the store itself. */

__attribute__((format(printf, 1, 2))) Path path_of(const char *format, ...);

/* With its parents, if need be. */
bool folder_make(const char *folder);

/* Says what errno means for the folder, and returns false. */
bool folder_cannot_write(const char *folder, Failure *failure);

/* A name beside the save that is not taken: blackjack-LABEL-1.db. A NULL label is today's date. */
Path folder_spare_name(const char *folder, SaveSlot slot, const char *label);

/* A new file is put together as a draft, so that no crash leaves half of one under a real name.
 * This removes any earlier draft and says where the next goes. Where the name that it is given is a
 * symbolic link, the link stays, and the draft becomes what it leads to. */
Path folder_clear_draft(const char *folder);
bool folder_copy_to_draft(const char *folder, const Path *file, Failure *failure);
bool folder_name_draft(const char *folder, const Path *name, Failure *failure);

/* The companions are what SQLite keeps beside a database: its journal, or its log. They lie beside
 * what a symbolic link leads to. */
Path folder_companion(const Path *file, const char *ending);
void folder_remove_companions(const Path *file);
bool folder_move_with_companions(const Path *file, const Path *name);
