/* Reads every picture that a player comes to rest on, in the least window. Each text must be whole
 * and in its place, and each sentence or label of two words or more must be in a list. */
#pragma once

#include "game/player.h"

/* From its present picture on. The list is named as in sentence_list.h. */
void listen_to(Player *player, const char *name);

/* Until the listening stops, any other mode is passed over. */
void listen_only_in(ModeId mode);

/* Points at a control that is disabled, for the rail to say why. */
void ask_why_not(Player *player, const char *name);

/* The list must be just what was heard. */
void stop_listening(Player *player);
