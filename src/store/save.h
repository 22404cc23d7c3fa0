/* A saved game's database, which history.h, reviews.h, statistics.h, own_tables.h, settings.h,
 * drills.h and notes.h read and write. A game in play has one: see session.h. Use each on one
 * thread only. */
#pragma once

#include "store/lock.h"

typedef struct Save Save;

/* Takes no lock and creates nothing. A folder with no save reads as a game not yet begun. */
Save *save_open_to_read(const char *folder, SaveSlot slot, Failure *failure);

void save_close(Save *save);

/* The rest is for session.c. */

/* Makes a save that was opened to read writable. Creates its file if there is none, and migrates
 * one of an earlier format. The lock must outlive the save. */
bool save_start_writing(Save *save, Lock *lock, Failure *failure);

/* An empty, writable save that vanishes when closed. */
Save *save_open_temporary(Failure *failure);

/* Copies the save to a dated name beside itself. */
bool save_keep_copy(Save *save, Path *kept, Failure *failure);

/* Gives the space of deleted rows back to the disk, if it can. */
void save_shrink(Save *save);
