#pragma once

#include "cli/history_format.h"

/* The wide one has columns for spots, side bets and neighbours too. */
extern const HistoryFormat HISTORY_AS_CSV, HISTORY_AS_WIDE_CSV;
