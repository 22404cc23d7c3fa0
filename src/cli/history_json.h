#pragma once

#include "cli/history_format.h"

extern const HistoryFormat HISTORY_AS_JSON;
