/* A screen reader sees the keys, and can keep its own, only if the program passes them on. */
#pragma once

#include <SDL_events.h>
#include <atk/atk.h>
#include <stdbool.h>

/* For AtkUtilClass. The bridge is the only listener. */
guint keys_add_listener(AtkKeySnoopFunc listener, gpointer context);
void keys_remove_listener(guint id);

/* Returns whether the screen reader keeps it. */
bool keys_offer(const SDL_KeyboardEvent *event);
