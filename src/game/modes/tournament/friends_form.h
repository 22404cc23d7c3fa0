/* What friends choose before they play, as it is being typed. */
#pragma once

#include "career/match.h"
#include "game/scene/words.h"
#include "store/own_tables.h"

#include <stage/field.h>

enum { FRIEND_NAME_LETTERS = 16 };

typedef struct {
    bool is_filled;
    uint8_t people, players, strength;
    NamedTable table;
    StageField names[BJ_MAX_PLAYERS], rounds, chips;
    Words fault; /* why it was last refused */
} FriendsForm;

/* With the choices of the friends' last game or, if `last` is NULL, the usual ones. */
void friends_form_fill(FriendsForm *form, Save *home, const Match *last,
                       const BjTournamentSettings *settings);
void friends_form_free(FriendsForm *form);

/* To the next table or the one before, among those built in and the player's own. */
void friends_form_step_table(FriendsForm *form, Save *home, int32_t step);

/* The table's rules for so many players. */
BjRules friends_form_rules(const FriendsForm *form);

/* Returns false, and sets the fault, unless the game can be played. */
bool friends_form_read(FriendsForm *form, int64_t lot, Match *match,
                       BjTournamentSettings *settings);
