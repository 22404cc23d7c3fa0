/* The inside of a Game, for src/game/ and its tests. */
#pragma once

#include "game/game.h"
#include "game/oracle.h"
#include "game/panels/panel_state.h"
#include "game/scene/scene.h"

typedef enum { MODE_LIVE, MODE_REPLAY, MODE_DRILL } Mode;

/* A decision of the live game, with all that the coach needs to weigh it. */
typedef struct {
    uint64_t moment;
    BjCoach coach;
    BjView view;
    BjCommandKind move;
} Decision;

/* Each number is the moment that it holds for; at any other it has lapsed. */
typedef struct {
    uint64_t hint_moment;
    uint64_t warning_moment;
    BjCommandKind warned_move;
    uint64_t verdict_moment;
    Decision judged;
    BjCoach shown;  /* lags like the scene, so the count never runs ahead of the cards */
    BjCoach at_bet; /* as the next round, or the one in play, is dealt */
    uint64_t bet_moment;
    uint64_t quiz_moment;
    int32_t rounds_since_quiz;
    int32_t quiz_lowest; /* of the answers offered */
} Coaching;

typedef struct {
    ReviewJob job;
    uint64_t moment;
    bool may_be_waiting;
} Reviewing;

typedef struct {
    PastRound round;
    BjTable *table;
    uint64_t moment;
    uint8_t moves_played;
    bool has_paused; /* before the next one, as a player would */
} Replay;

typedef struct {
    BjDrillKind kind;
    BjSeed random;
    BjTable *table; /* NULL until the chart is ready and the first hand is dealt */
    BjDrillQuestion question;
    uint64_t moment;
    bool answered;
    bool exhausted;
    BjCommandKind given;
    int32_t asked, right;
} Drill;

struct Game {
    const SessionSetup *setup;
    Session *session;
    Failure trouble; /* why the save did not open, while a stand-in session holds its place */
    Settings settings;
    const StageHost *host;
    Oracle *oracle;
    StageUi ui;

    uint64_t tick;
    uint64_t calm_tick;    /* no move is taken before it */
    uint64_t moments;      /* hands out numbers that name a state of affairs */
    uint64_t moment;       /* the live game's */
    uint64_t explain_tick; /* a disabled control says why once the pointer has stayed until then */
    StageTween veil;       /* lifts from a table that has just been swapped for another */
    bool hurrying;
    bool quitting;
    bool wants_demo;
    Words notice; /* until the next move */
    StageColor notice_color;

    Mode mode;
    Scene live;
    Scene aside; /* for a replay or a drill */
    int32_t bet; /* the next one, in whole chips */
    bool typing_bet;
    Coaching coaching;
    Reviewing reviewing;
    Replay replay;
    Drill drill;
    Panels panels;
};

static inline Scene *game_scene(Game *game)
{
    return game->mode == MODE_LIVE ? &game->live : &game->aside;
}

static inline int32_t game_setting(const Game *game, SettingId id)
{
    return game->settings.of[id];
}

static inline Save *game_save(const Game *game)
{
    return session_save(game->session);
}

static inline double game_seconds(const Game *game)
{
    return (double)game->tick / STAGE_TICKS_PER_SECOND;
}

/* Whether the table has stopped moving and can take a move. */
bool game_is_calm(const Game *game);

/* A motion that starts now, on the clock of game_seconds; at the instant speed, already over. */
StageTween game_tween(const Game *game, double seconds);

uint64_t game_tick_after(const Game *game, double seconds);

/* Whatever may touch the disk waits until the table is still, so that no animation stutters. */
void game_attend_to_chores(Game *game);

/* Keeps the table from taking a move for a while, so that a double click is one move. */
void game_pause(Game *game, double seconds);

/* Scene seconds for each real one. */
double game_pace(const Game *game);

void game_animate(Game *game, const BjResponse *response);
void game_play_sound(Game *game, Sound sound);
void game_notify(Game *game, const char *text, StageColor color);

/* Returns `succeeded`, having shown the failure if not. */
bool game_check(Game *game, bool succeeded, const Failure *failure);

void game_set(Game *game, SettingId id, int32_t value);

/* Handlers for controls; the context is the game. */
void game_quit(void *context, int32_t unused);
void game_return(void *context, int32_t unused); /* from a replay or a drill */

/* Goes on with another session in place of the stand-in. */
void game_adopt(Game *game, Session *session);

/* Shows the session afresh, after it has changed other than by a command. */
void game_resync(Game *game);

/* Leaves a replay or a drill, or sets the live game aside for one. */
void game_enter(Game *game, Mode mode);

/* Animates a response from the table of a replay or a drill. */
void game_animate_aside(Game *game, BjResponse *response);
