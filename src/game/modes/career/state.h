/* What the career's table and pages share, and what their controls do. Every change is made to a
 * copy of the career, which is saved together with the table and only then adopted. */
#pragma once

#include "career/career.h"
#include "game/counting/answer.h"
#include "game/play/state.h"

typedef enum {
    CAREER_TABLE,
    CAREER_AWARD, /* over the table */
    CAREER_ROOM,
    CAREER_INDICES,
    CAREER_ROOMS,
    CAREER_SUMMARY,
    CAREER_BEGIN_AGAIN
} CareerPage;

typedef struct {
    LiveTable live;
    Career career;
    CareerPage page;
    RoomId room_on_show;

    bool has_book; /* for this room; until then, nothing is played */
    BjStrategy chart;
    BjIndices indices; /* none, unless the room counts */
    Answer answer;     /* to a count check */

    Words remark;    /* on the last bet, decision or count, if it was wrong */
    Words chips;     /* as the last round left them, before any prize */
    CareerNews news; /* of that round, until they have been told */
    bool is_result_seen;
    StageTween celebration;
} CareerPlay;

static inline const Room *room_in_play(const CareerPlay *play)
{
    return room_info(play->career.room);
}

/* The index plays that a room which counts asks for. False until they are worked out. */
bool career_find_indices(Shell *shell, RoomId room, BjIndices *indices);

/* Seats the player in the first room of this career, with its first chips. */
bool career_start(CareerPlay *play, const Career *career, Failure *failure);

/* Plays a command, judges it, and pays for any goal that it wins. */
bool career_apply(LiveTable *live, BjCommand command, BjResponse *response);

/* Saves a changed career, and these chips more on the table. A failure is shown. */
bool career_keep(CareerPlay *play, const Career *career, int32_t chips);

/* Shows the table afresh with the least bet on it, whatever was bet before. */
void career_reset_table(CareerPlay *play);

/* Handlers for controls. */
void career_turn_to(void *state, int32_t page);
void career_show_room(void *state, int32_t room);
void career_take_seat(void *state, int32_t room);
void career_begin_again(void *state, int32_t unused);
