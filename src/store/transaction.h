/* Transactions, each of which first makes sure that the file is still this game's. One begun within
 * another is part of it. For the store itself. */
#pragma once

#include "store/sql.h"

typedef enum { ACCESS_READ, ACCESS_WRITE } Access;

void transaction_begin(Save *save, Access access);

/* Commits, and waits for the disk; or, after an error, rolls back and says why. Outside a
 * transaction it only reports. */
bool transaction_end(Save *save, Failure *failure);

/* Connects to the file of a game in play, and stamps it as this sitting's. */
void transaction_take_file(Save *save);

/* Leaves that file in its folder, without its journal. */
void transaction_leave_file(Save *save);

/* Writes the database out as a file of this name, in the folder of the game in play. */
void transaction_copy_file(Save *save, const Path *name);
