/* The state of play, which is saved whole after every command. For the store itself. */
#pragma once

#include "store/session.h"

typedef struct {
    BjTable *table; /* owned */
    TableName table_name;
    BjCoach coach;
    int32_t last_bet;
} SavedGame;

/* Both work inside the caller's transaction. Where no game has been saved, the table is NULL. */
SavedGame saved_game_read(Save *save);
void saved_game_write(Save *save, const SavedGame *game);

/* As session_apply and session_set_table, without saving. */
bool saved_game_apply(SavedGame *game, BjCommand command, BjResponse *response);
bool saved_game_set_table(SavedGame *game, const char *name, const BjRules *rules,
                          Failure *failure);

/* The folder's saved game, or a new one, as the setup wants it. Nothing is written. Whatever the
 * result, the caller frees the table. */
bool saved_game_set_up(SavedGame *game, const SessionSetup *setup, Failure *failure);
