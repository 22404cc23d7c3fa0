/* Playing a recorded round again, a command at a time or all at once. The neighbours make the moves
 * that they made then. */
#pragma once

#include <blackjack/record.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct BjReplay BjReplay;

/* It stands before the bet, and keeps its own copy of both. NULL if the rules fail bj_rules_check,
 * the record holds what is no bet or no card, or memory is out. */
BjReplay *bj_replay_new(const BjRules *rules, const BjRecord *record);
void bj_replay_free(BjReplay *replay);

/* Plays the bet or else the player's next move. False if the replay is over, or the record turns
 * out to be no round under these rules. The response's chips are made up, and ample. */
bool bj_replay_step(BjReplay *replay, BjResponse *response);

/* Whether every step has been played, or one has failed. */
bool bj_replay_is_over(const BjReplay *replay);

/* The player's moves so far, which is the index of the next in the record's `moves`. */
size_t bj_replay_moves_played(const BjReplay *replay);

/* The table now. Before a move, `funds` and `legal` are what the player then had to spare. */
BjView bj_replay_view(const BjReplay *replay);

/* The table as the round ended, with "" for its chips. False if the record is no round under these
 * rules, or memory is out. */
bool bj_record_view(const BjRules *rules, const BjRecord *record, BjView *view);

#ifdef __cplusplus
}
#endif
