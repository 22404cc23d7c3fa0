/* The tournament's table. While the page is TOURNAMENT_TABLE, the mode's functions are these. The
 * context of its handlers is the TournamentPlay. */
#pragma once

#include "game/modes/mode.h"

typedef struct TournamentPlay TournamentPlay;

/* It starts as zeros. A rehearsal copies it, so it owns no memory that table_begin frees. */
typedef struct {
    Tabletop top;
} TournamentTable;

/* Shows `play->shown` at once: a new table, a resumed one, one that is over, or a replay. */
void table_begin(TournamentPlay *play);

void table_update(TournamentPlay *play);
bool table_take_input(TournamentPlay *play, const StageInput *input);

/* Sets `top`, and `is_moving` if need be. The mode has set the rest, with the room. */
void table_show(TournamentPlay *play, Showing *showing);
void table_describe(TournamentPlay *play, Frame *frame);
void table_speak(TournamentPlay *play, Message *message);
