/* Transactions. One begun within another is part of it. For a game in play, each first makes sure
 * that the file is still this game's. For the store itself. */
#pragma once

#include "store/sql.h"

void transaction_begin(Save *save, Access access);

/* Like transaction_end, but leaves any error in the save for a later transaction_end to report. */
void transaction_finish(Save *save);

/* Commits, and waits for the disk; or, after an error, rolls back and says why. Outside a
 * transaction it only reports. */
bool transaction_end(Save *save, Failure *failure);
