/* The sum of the buy-ins, which may have any number of digits. For the store itself, inside a
 * transaction. */
#pragma once

#include "store/totals.h"

/* For the caller to free(); NULL after an error. */
char *bought_read(Save *save, Scope scope);

void bought_add(Save *save, const char *typed);
void bought_clear(Save *save, Scope scope);
