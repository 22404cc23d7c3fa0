/* The demo: a separate game, played through the real controls by a visible pointer. */
#pragma once

#include "game/app/app.h"

/* This seed deals everything that the tour needs to show, early enough. tests/demo/ checks that. */
#define DEMO_SEED 281661

typedef struct Demo Demo;

/* The setup is as for a game, but need not outlive the call: only what it points to must. A game
 * with no folder and no given seed is dealt from DEMO_SEED. */
Demo *demo_open(const SessionSetup *setup, Failure *failure);
void demo_close(Demo *demo);

App *demo_app(Demo *demo);

/* Copies the player's look, text size, speed and sound, but no setting that would change the play.
 */
void demo_borrow_settings(Demo *demo, const Settings *settings);

/* Call it once. The program finishes at any click or key, after `seconds` unless that is 0, or if a
 * move cannot be saved. */
StageProgram demo_start(Demo *demo, const StageHost *host, uint32_t seconds);

/* Roughly how much of the first tour has been shown: exactly 1 once all of it has. */
float demo_progress(const Demo *demo);

/* Whether it finished because the window was closed. */
bool demo_was_quit(const Demo *demo);

/* Why it could not go on, or NULL. */
const char *demo_trouble(const Demo *demo);
