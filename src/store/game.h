/* The state of play, which is saved whole after every command. For the store itself. */
#pragma once

#include "store/session.h"

typedef struct {
    BjTable *table; /* owned */
    TableName table_name;
    BjCoach coach;
    int32_t last_bet;
} Game;

/* Both work inside the caller's transaction. Where no game has been saved, the table is NULL. */
Game game_read(Save *save);
void game_write(Save *save, const Game *game);

/* As session_apply and session_set_table, without saving. */
bool game_apply(Game *game, BjCommand command, BjResponse *response);
bool game_set_table(Game *game, const char *name, const BjRules *rules, Failure *failure);

/* The folder's saved game, or a new one, as the setup wants it. Nothing is written. Whatever the
 * result, the caller frees the table. */
bool game_set_up(Game *game, const SessionSetup *setup, Failure *failure);
