/* Does what panels and modes ask for. */
#pragma once

#include "game/shell/request.h"

/* The context is the app. Returns whether it was done. */
bool requests_grant(void *context, const Request *request);
