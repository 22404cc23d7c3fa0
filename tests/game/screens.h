/* Walks through screens in each language, shape of window and size of text, reading the tree. Set
 * SHOTS to a folder to have a picture of each. */
#pragma once

#include "game/player.h"

/* For tcase_add_loop_test: a walk is taken once in each. The first is English in the least window,
 * and the second is the made-up language there. */
enum { SETUPS = 6 };

Player *sit_down_in(int setup, Seating seating);

/* No text is cut, overlaps another, leaves its box or stays English, and every control can be
 * reached and has a name for a screen reader. `name` is for the failure, and the picture's file. */
void expect_screen(Player *player, const char *name);

/* Clicks through a route, and expects a sound screen at each step. */
void walk(Player *player, const char *route);
