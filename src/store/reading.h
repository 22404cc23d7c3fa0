/* Opening a save to read it, whatever a killed game has left beside it. For the store itself. */
#pragma once

#include "store/sql.h"

/* Connects to the save's file, with its journal or its log if that is truly its own. */
void reading_connect(Save *save);

/* Deletes a journal or a log that is not. The caller holds the folder's lock. */
void reading_remove_stale_companions(const Path *file);
