/* Makes sure that a game in play writes to the file that has the save's name. Another program may
 * delete, replace or overwrite that file at any moment. For the store itself, and only for a save
 * that has the folder's lock. Except for watch_contents, call these outside any transaction. */
#pragma once

#include "store/sql.h"

/* Connects to the file to write, and stamps it as this sitting's. */
void watch_start(Save *save);

/* Marks the file as closed, and deletes its journal. */
void watch_stop(Save *save);

/* Notes a failure if another file has the name. If the file has been deleted, or replaced by a copy
 * of itself, the game still has the original open: before a write, that is written out again. */
void watch_file(Save *save, Access access);

/* Notes a failure unless the database holds what this game last wrote. */
void watch_contents(Save *save);

/* Notes a failure unless the file that has the name holds the transaction just committed. */
void watch_commit(Save *save);

/* Writes the database out under the save's name, unless another save has taken it. */
bool watch_write_file(Save *save);

/* Writes the database out under a dated name. */
void watch_keep_copy(Save *save, Path *kept);
