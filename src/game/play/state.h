/* A live table: a session played in the window, with its bet, its animation and its coach. */
#pragma once

#include "game/counting/answer.h"
#include "game/counting/counter.h"
#include "game/play/stakes.h"
#include "game/screen/tabletop.h"
#include "store/reviews.h"
#include "store/session.h"

#include <blackjack/judge.h>

typedef struct LiveTable LiveTable;

/* A command, and the position that it was given in. */
typedef struct {
    uint64_t revision;
    BjCoach coach;
    BjView view;
    BjCommandKind move;
    bool hinted; /* the hint was on show, or a warning had been given */
} Decision;

/* How a mode's table differs from the plain one. Anything may be left out. */
typedef struct {
    bool has_buy_in;
    bool no_coach;         /* no hint, warning or verdict */
    bool no_count;         /* nor its quiz */
    bool hints_on_request; /* and no other word from the coach, whatever the settings say */
    bool no_bankroll;      /* the mode shows a figure of its own */
    int32_t fixed_bet;     /* in chips, so that there are none to choose */
    /* Why this move, or with BJ_BET the deal, is not on offer; NULL if it is. */
    const char *(*forbids)(LiveTable *live, BjCommandKind move);
    /* Called as a move is made. False holds it back. */
    bool (*lets)(LiveTable *live, BjCommandKind move);
    /* In place of the one that the player chose. False while it is being worked out. */
    bool (*judge)(LiveTable *live, BjJudge *judge);
    /* In place of session_apply. */
    bool (*apply)(LiveTable *live, BjCommand command, BjResponse *response);
    /* Called once a command is played and saved, before any of it is shown. */
    void (*played)(LiveTable *live, const Decision *decision, const BjResponse *response);
} LiveStyle;

enum { TYPED_BYTES = 32, UNDO_STEPS = 32 };

/* A run of typing into the chosen circle. All zeros is none. */
typedef struct {
    bool is_on;
    char text[TYPED_BYTES];
    BjBets before;
    bool is_a_step; /* it has changed the bets, and so added a step to undo */
} Typing;

typedef struct {
    BjBets bets; /* the next */
    Circle chosen;
    int32_t chip;       /* the last one used, which a click on a circle adds */
    bool is_touched;    /* since the last round: a bet was changed, or a circle chosen */
    bool has_bought_in; /* likewise, so that its result is old news */
    Typing typing;
    BjBets steps[UNDO_STEPS]; /* the bets before each change */
    int32_t step_count;
} Betting;

/* Each number is the moment that it holds for; at any other it has lapsed. */
typedef struct {
    uint64_t hint_revision;
    uint64_t warning_revision;
    BjCommandKind warned_move;
    uint64_t verdict_revision;
    Decision judged;
} Coaching;

typedef struct {
    BjCoach shown;  /* lags like the scene, so the count never runs ahead of the cards */
    BjCoach at_bet; /* as the next round, or the one in play, is dealt */
    uint64_t bet_revision;
    uint64_t check_revision; /* all of the count is on show */
    uint64_t quiz_revision;
    int32_t rounds_since_quiz;
    int32_t quiz_lowest; /* of the answers offered, in hundredths */
    Answer quiz_typed;
} Counting;

typedef struct {
    ReviewJob job;
    uint64_t revision;
    bool may_be_waiting;
} Reviewing;

/* A mode has it as the first member of its state, so that a pointer to one is to the other. */
struct LiveTable {
    Shell *shell;
    Session *session; /* borrowed */
    LiveStyle style;
    Tabletop top;
    uint64_t revision;   /* changes with every command */
    bool has_lent_chart; /* to the neighbours */
    Betting betting;
    Coaching coaching;
    Counting counting;
    Reviewing reviewing;
};

/* As it will be once the cards have landed. It has no `chips`. */
static inline const BjView *live_view(const LiveTable *live)
{
    return &live->top.scene.view;
}

static inline bool live_has_landed(const LiveTable *live)
{
    return !scene_is_behind(&live->top.scene);
}

static inline bool live_is_idle(const LiveTable *live)
{
    return tabletop_is_idle(&live->top);
}
