/* Playing a recorded round again, a command at a time or all at once. The neighbours make the moves
 * that they made then. */
#pragma once

#include <blackjack/record.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct BjReplay BjReplay;

/* A replay positioned before the bet. It copies the rules and the record. NULL if the rules fail
 * bj_rules_check, the record has an invalid bet or card, or memory runs out. */
BjReplay *bj_replay_new(const BjRules *rules, const BjRecord *record);
void bj_replay_free(BjReplay *replay);

/* Plays the bet first, and then one of the player's moves per call. False if the replay is over, or
 * the record is not a valid round under these rules. The response's chips are a made-up amount,
 * enough for any move. */
bool bj_replay_step(BjReplay *replay, BjResponse *response);

/* Whether every step has been played, or one has failed. */
bool bj_replay_is_over(const BjReplay *replay);

/* How many of the player's moves have been played: the index of the next in the record's
 * `moves`. */
size_t bj_replay_moves_played(const BjReplay *replay);

/* The current view. Before a move, `funds` and `legal` reflect the spare chips that the player had
 * in the recorded round. */
BjView bj_replay_view(const BjReplay *replay);

/* The view at the end of the round, with "" for its chips. False if the record is not a valid round
 * under these rules, or memory runs out. */
bool bj_record_view(const BjRules *rules, const BjRecord *record, BjView *view);

#ifdef __cplusplus
}
#endif
