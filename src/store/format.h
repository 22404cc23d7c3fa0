/* The formats of a save, which docs/saves.md describes. For the store itself. */
#pragma once

#include "store/sql.h"

enum { FORMAT_VERSION = 2, FORMAT_PAGE_BYTES = 4096 };

/* The version of a save that this release can read; for any other file, notes why not. */
int format_check(Save *save);

/* Brings the database from that version to the present one, each step in a transaction of its own.
 * An empty database is of version 0, so a new save is made by the same steps as an old one. */
void format_migrate(Save *save, int version);
