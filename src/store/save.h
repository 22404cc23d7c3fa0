/* A saved game's database, which history.h, reviews.h, statistics.h, own_tables.h and settings.h
 * read and write. A game in play has one: see session.h. Use each on one thread only. */
#pragma once

#include "store/failure.h"

typedef struct Save Save;

/* Takes no lock and creates nothing. A folder with no save reads as a game not yet begun. */
Save *save_open_to_read(const char *folder, Failure *failure);

void save_close(Save *save);
